import { parsePoint } from "../../src/job/points.js";
import type { Query } from "../worker/messages.js";
import { heldName, isCollection, jobWithPaths, stemOf, usedPaths } from "./layers.js";
import { MODES } from "./modes.js";
import { type State, textsOf } from "./state.js";
import { barrierName } from "./takeaway.js";

/** The held files that reading these paths may take: they, and those that lie beside them. */
export function filesFor(state: State, paths: string[]): Query["files"] {
  const stems = paths.map(stemOf);
  return new Map([...state.files].filter(([name]) => paths.some(isCollection) || stems.includes(stemOf(name))));
}

/** The options that are still for the worker to choose. */
export const unchosen = (state: State) => MODES[state.mode].chosen?.filter((key) => !textsOf(state, key).length) ?? [];

/** What the worker is asked. Its job names held files only, so no link or job file can make it fetch another. */
export function queryOf(state: State): Query {
  return {
    job: jobWithPaths(state, (path) => heldName(state, path) ?? path),
    unchosen: unchosen(state),
    painted: state.strokes.length ? { name: barrierName(state), strokes: state.strokes } : undefined,
    files: filesFor(state, usedPaths(state)),
    cells: {
      texts: Object.values(state.values)
        .flat()
        .filter((text) => parsePoint(text)?.kind === "cell"),
      grid: state.cellsOn,
    },
  };
}

/** Two states with the same key have the same answer. */
export function keyOf(state: State): string {
  if (!MODES[state.mode]) return JSON.stringify(state.contest);
  const { job, painted, files } = queryOf(state);
  return JSON.stringify([state.mode, job, painted, [...files.values()].map(({ id }) => id)]);
}
