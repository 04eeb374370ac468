// The files that a state names, and what each is taken for.
import { isRasterName } from "../../src/formats/names.js";
import { type JobInput, OPTIONS } from "../../src/job/job.js";
import { mapPaths } from "../../src/job/variants.js";
import { helpIn, MODES } from "./modes.js";
import { type FileText, isInput, joinText, keyOfSlot, PLACES, SPARE, slotOf, splitText } from "./slots.js";
import { applies, type HeldFile, jobOf, type State, textsIn } from "./state.js";

export interface StudyLayer extends FileText {
  /** What it is taken for. */
  slot: string;
  /** Among the slot's texts. */
  index: number;
}

export const baseName = (path: string) => path.split(/[/\\]/).at(-1) as string;

/** Files that say more of another, and are nothing alone. */
export const isSidecar = (name: string) =>
  /\.(prj|shx|dbf|cpg|qix|sb[nx]|qmd|xml|ovr|msk|wld|\w\ww|tiffw)$/i.test(name);

export const stemOf = (path: string) => baseName(path).split(".")[0].toLowerCase();

/** A folder, a pattern or a VRT, which stands for other files. */
export const isCollection = (path: string) => /[*?]|\.vrt$|^[^.]*$/i.test(baseName(path));

const ORDER = [...Object.keys(OPTIONS), PLACES];

/** The files that are taken for something, in any mode. */
export function layersOf(state: State): StudyLayer[] {
  const slots = new Set([...Object.keys(state.values), ...state.guesses.map(({ slot }) => slot)]);
  return [...slots]
    .filter((slot) => slot !== SPARE)
    .sort((a, b) => ORDER.indexOf(keyOfSlot(a)) - ORDER.indexOf(keyOfSlot(b)))
    .flatMap((slot) =>
      textsIn(state, slot).flatMap((text, index) =>
        isInput(slot, text) ? { slot, index, ...splitText(slot, text) } : [],
      ),
    );
}

/** The files that are open, and taken for nothing. */
export function sparesOf(state: State): StudyLayer[] {
  const paths = [...layersOf(state).map(({ path }) => path), ...variedPaths(state)];
  const taken = paths.map((path) => heldName(state, path));
  // Any file may be a part of a collection.
  const opened = paths.some(isCollection)
    ? []
    : [...state.files].filter(([name, { blob }]) => blob && !isSidecar(name));
  const parts = new Map<string | undefined, Omit<FileText, "path">>(
    opened.map(([name]) => [name, { options: "", value: "" }]),
  );
  for (const { slot, text, value = "" } of state.guesses) {
    const { path, options } = splitText(slot, text);
    parts.set(heldName(state, path), { options, value });
  }
  return [...parts]
    .flatMap(([path, rest]) => (path && !taken.includes(path) ? { slot: SPARE, index: 0, path, ...rest } : []))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

const isGrid = ({ slot, path }: StudyLayer) =>
  ["elevation", "cost", "flowEast", "grid"].includes(slot) ||
  ((slot === "multiply" || slot === "add") && isRasterName(path));

/** The first raster of the ground. */
export const mainLayerOf = (state: State) => layersOf(state).find(isGrid);

/** Whether the job now asked has the layer. */
export function isUsed(state: State, { slot }: StudyLayer): boolean {
  const key = slot === PLACES ? MODES[state.mode].places : keyOfSlot(slot);
  return key !== undefined && key in OPTIONS && slotOf(state.mode, key) === slot && applies(state, key);
}

/** The slots that a file can be put in. */
export function rolesOf({ mode }: State): string[] {
  const isOffered = (key: string) => helpIn(mode, key) || key === "population";
  const keys = Object.keys(OPTIONS).filter((key) => isInput(key, "a.csv") && isOffered(key));
  return [...new Set([...keys.map((key) => slotOf(mode, key)), PLACES, SPARE])];
}

/** The name under which a path's file is held. An opened file has no folder, so it is found by its name alone. */
export function heldName({ files }: State, path: string): string | undefined {
  if (files.has(path)) return path;
  const isIt = ([name, file]: [string, HeldFile]) =>
    file.blob ? baseName(name) === baseName(path) : file.path === path;
  return [...files].find(isIt)?.[0];
}

export const heldAt = (state: State, path: string) => state.files.get(heldName(state, path) ?? "");

export const usedPaths = (state: State) => [
  ...new Set([...layersOf(state).flatMap((layer) => (isUsed(state, layer) ? layer.path : [])), ...variedPaths(state)]),
];

/** The files that variants name. */
function variedPaths(state: State): string[] {
  const paths: string[] = [];
  const varied = { command: "route", vary: textsIn(state, "vary"), variants: textsIn(state, "variants") } as const;
  mapPaths(varied, (text, key) => {
    if (isInput(key, text)) paths.push(splitText(key, text).path);
    return text;
  });
  return paths;
}

/** An input's text, with its path changed. Any other text is left as it is. */
export function withPath(slot: string, text: string, change: (path: string) => string): string {
  if (!isInput(slot, text)) return text;
  const parts = splitText(slot, text);
  return joinText(slot, { ...parts, path: change(parts.path) });
}

/** The job now asked, with the path of each input changed. */
export const jobWithPaths = (state: State, change: (path: string) => string): JobInput =>
  mapPaths(jobOf(state), (text, key) => withPath(key, text, change));

/** Says which map a state is drawn on. */
export function groundOf(state: State): string | undefined {
  if (!MODES[state.mode]) return state.mode;
  const { path = "" } = mainLayerOf(state) ?? {};
  return path && `${path} ${heldAt(state, path)?.id} ${textsIn(state, "extent")}`;
}
