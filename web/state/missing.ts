import { OPTIONS } from "../../src/job/job.js";
import { sayList } from "../../src/study/words.js";
import { labelOf } from "./labels.js";
import { baseName, heldName, isCollection, mainLayerOf, usedPaths } from "./layers.js";
import { MODES } from "./modes.js";
import { takesPlaces, takesRaster } from "./slots.js";
import { isSuggested, jobOf, type State, textsOf } from "./state.js";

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
  if (!mainLayerOf(state)) return "There is no ground to cross: open a raster of heights or costs.";
  if (!missing.length) return undefined;
  const names = missing.map(baseName);
  if (new Set(names).size < names.length)
    return `This job needs ${sayList(missing)}, and the page tells files apart by their names alone: use leastcost view.`;
  const them = missing.length > 1 ? "them" : "it";
  const fetching = missing.some((path) => path.includes("://")) ? " The page fetches nothing from other sites." : "";
  return `This job needs ${sayList(missing, 20)}: open ${them}, or drop ${them} here.${fetching}`;
}

/** What the question still needs, in the words of its field. */
export function wantOf(state: State): { message: string; field: string } | undefined {
  const { command, places, suggests = [] } = MODES[state.mode];
  const job = jobOf(state);
  const isNeeded = (key: string) =>
    OPTIONS[key].requiredBy?.includes(command) || (key === places && suggests.includes(key));
  const field = Object.keys(OPTIONS).find((key) => isNeeded(key) && !(key in job));
  if (!field) return undefined;
  const mend = takesPlaces(field)
    ? "click the map, or open a file"
    : takesRaster(field)
      ? "open a raster"
      : "fill it in";
  return { message: `“${labelOf(state.mode, field)}” is empty: ${mend}.`, field };
}

/** Says which places on the map are the page's own. */
export function sayExamples(state: State): string[] {
  const keys = MODES[state.mode]?.suggests?.filter((key) => takesPlaces(key) && isSuggested(state, key)) ?? [];
  if (!keys.length) return [];
  const are = keys.length > 1 || textsOf(state, keys[0]).length > 1 ? "are examples" : "is an example";
  return [`${sayList(keys.map((key) => `“${labelOf(state.mode, key)}”`))} ${are}: click the map to set your own.`];
}
