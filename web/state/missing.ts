import { sayList } from "../../src/study/words.js";
import { baseName, gridLayerOf, heldName, isCollection, usedPaths } from "./layers.js";
import type { State } from "./state.js";

/** The paths of the job now asked for which there is no file. Two paths cannot share one. */
export function missingPaths(state: State): string[] {
  const paths = usedPaths(state);
  const names = paths.map((path) => heldName(state, path));
  const isAmong = (path: string) => [...state.files.keys()].some((name) => name.startsWith(path.split(/[*?]/)[0]));
  return paths.filter((path, at) =>
    names[at] ? names.indexOf(names[at]) !== names.lastIndexOf(names[at]) : !(isCollection(path) && isAmong(path)),
  );
}

/** What the user must open before the job can be asked, if anything. */
export function lackOf(state: State): string | undefined {
  const missing = missingPaths(state);
  if (!gridLayerOf(state)) return "There is no ground to cross: open a raster of heights or costs.";
  if (!missing.length) return undefined;
  const names = missing.map(baseName);
  if (new Set(names).size < names.length)
    return `This job needs ${sayList(missing)}, and the page tells files apart by their names alone: use leastcost view.`;
  const them = missing.length > 1 ? "them" : "it";
  const fetching = missing.some((path) => path.includes("://")) ? " The page fetches nothing from other sites." : "";
  return `This job needs ${sayList(missing, 20)}: open ${them}, or drop ${them} here.${fetching}`;
}
