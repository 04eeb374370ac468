import type { Backdrop, Scene } from "../../src/picture/scene.js";
import type { Solved } from "../worker/messages.js";
import type { Positions } from "./positions.js";
import type { State } from "./state.js";

/** What is on the map. */
export interface Shown extends Omit<Solved, "scene"> {
  /** What it answers. */
  state: State;
  /** Of that state. It has none where only the ground is left, or where the answer is a quick stand-in. */
  key?: string;
  scene: Scene;
  /** Of the grid that it is drawn on. */
  positions?: Positions;
}

/** The worker leaves out the pictures that the page `held` when it asked. */
export function sceneOf({ scene, keys }: Solved, held?: Shown): Scene {
  const backdrop = (scene.backdrop ?? held?.scene.backdrop) as Backdrop;
  return { ...scene, backdrop, wash: keys.wash ? (scene.wash ?? held?.scene.wash) : undefined };
}

/** The ground and the points that can be dragged, with nothing that could be taken for an answer. */
export function groundOnly({ scene, keys, handles, searches, groundNotices, positions }: Shown, state: State): Shown {
  const pins = handles.map(({ role, cell }) => ({ role, name: "", cell }));
  return {
    state,
    scene: { title: "", summary: [], unit: scene.unit, backdrop: scene.backdrop, tracks: [], pins },
    keys: { backdrop: keys.backdrop },
    handles,
    positions,
    notices: [],
    groundNotices,
    searches,
  };
}
