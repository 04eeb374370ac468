import { OPTIONS } from "../../src/job/job.js";
import { sayList } from "../../src/study/words.js";
import { labelOf } from "./labels.js";
import { baseName, heldName, isCollection, layersOf, mainLayerOf, usedPaths } from "./layers.js";
import { MODES } from "./modes.js";
import { PAINTED } from "./query.js";
import { takesPlaces, takesRaster } from "./slots.js";
import { isSuggested, jobOf, type State, textsOf } from "./state.js";

function isHeld(state: State, path: string): boolean {
  const [start] = path.split(/[*?]/);
  return (
    heldName(state, path) !== undefined ||
    (isCollection(path) && [...state.files.keys()].some((name) => name.startsWith(start)))
  );
}

/** The layers, of any mode, for which there is no file. */
export const missingLayers = (state: State) => layersOf(state).filter(({ path }) => !isHeld(state, path));

/** The paths of the job now asked for which there is no file. Two paths cannot share one. */
export function missingPaths(state: State): string[] {
  const paths = usedPaths(state);
  const names = paths.map((path) => heldName(state, path));
  return paths.filter(
    (path, at) => !isHeld(state, path) || (names[at] && names.indexOf(names[at]) !== names.lastIndexOf(names[at])),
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
  const painted = names.find((name) => name.startsWith(PAINTED));
  const saved = painted ? ` “Save job” gave ${painted} beside the job: it holds the barriers that were painted.` : "";
  return `This job needs ${sayList(missing, 20)}: open ${them}, or drop ${them} here.${fetching}${saved}`;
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
