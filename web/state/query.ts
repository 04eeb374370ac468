import type { Query } from "../worker/messages.js";
import { baseName, heldName, isCollection, jobWithPaths, layersOf, stemOf, usedPaths } from "./layers.js";
import { MODES } from "./modes.js";
import { barrierText } from "./positions.js";
import type { State } from "./state.js";

/** The held files that reading these paths may take: they, and those that lie beside them. */
export function filesFor(state: State, paths: string[]): Query["files"] {
  const stems = paths.map(stemOf);
  return new Map([...state.files].filter(([name]) => paths.some(isCollection) || stems.includes(stemOf(name))));
}

export const PAINTED = "painted-barrier";

/** Painted barriers go into a job as a file, so that the page and the command line block the very same cells. */
export function barrierOf(state: State): Query["barrier"] {
  if (!state.painted) return undefined;
  const taken = layersOf(state).map(({ path }) => baseName(path));
  for (let count = 1; ; count++) {
    const name = `${PAINTED}${count > 1 ? `-${count}` : ""}.geojson`;
    if (!taken.includes(name)) return { name, text: barrierText(state.painted) };
  }
}

/** What the worker is asked. Its job names held files only, so no link or job file can make it fetch another. */
export const queryOf = (state: State): Query => ({
  job: jobWithPaths(state, (path) => heldName(state, path) ?? path),
  barrier: barrierOf(state),
  files: filesFor(state, usedPaths(state)),
});

/** Two states with the same key have the same answer. */
export function keyOf(state: State): string {
  if (!MODES[state.mode]) return JSON.stringify(state.contest);
  const { job, barrier, files } = queryOf(state);
  return JSON.stringify([state.mode, job, barrier, [...files.values()].map(({ id }) => id)]);
}
