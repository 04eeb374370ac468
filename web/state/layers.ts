// The files that a state names, and what each is taken for.
import { isRasterName } from "../../src/formats/names.js";
import { type JobInput, OPTIONS } from "../../src/job/job.js";
import { mapPaths } from "../../src/job/job-file.js";
import { raster } from "../../src/job/kinds.js";
import { parsePoint } from "../../src/job/points.js";
import { splitValue } from "../../src/job/selection.js";
import type { Solved } from "../worker/messages.js";
import { helpIn, MODES } from "./modes.js";
import {
  applies,
  type HeldFile,
  isOutput,
  jobOf,
  keyOfSlot,
  PLACES,
  SPARE,
  type State,
  slotOf,
  withSlot,
} from "./state.js";

export interface StudyLayer {
  /** What it is taken for. */
  slot: string;
  /** Among the slot's values. */
  index: number;
  path: string;
  /** What follows the path: a layer's name, options, a value. */
  rest: string;
}

/** A path runs to the first extension that ends the text, or that has a layer, an option or a value after it. */
export function splitPath(text: string): [path: string, rest: string] {
  const at = /\.\w+(?=$|[|=:])/.exec(text);
  const end = at ? at.index + at[0].length : text.search(/[|=]|$/);
  return [text.slice(0, end), text.slice(end)];
}

export const baseName = (path: string) => path.split(/[/\\]/).at(-1) as string;

/** Files that say more of another, and are nothing alone. */
export const isSidecar = (name: string) =>
  /\.(prj|shx|dbf|cpg|qix|sb[nx]|qmd|xml|ovr|msk|wld|\w\ww|tiffw)$/i.test(name);

export const stemOf = (path: string) => baseName(path).split(".")[0].toLowerCase();

/** A folder, a pattern or a VRT, which stands for other files. */
export const isCollection = (path: string) => /[*?]|\.vrt$|^[^.]*$/i.test(baseName(path));

function hasPath(slot: string, text: string): boolean {
  if (slot === PLACES || slot === SPARE) return !parsePoint(text);
  const key = keyOfSlot(slot);
  return !isOutput(key) && Boolean(OPTIONS[key].kind.hasPath?.(text));
}

export function layersOf({ values }: State): StudyLayer[] {
  const slots = [...Object.keys(OPTIONS), PLACES, SPARE];
  const rank = ({ slot }: StudyLayer) => slots.indexOf(keyOfSlot(slot));
  return Object.entries(values)
    .flatMap(([slot, texts]) =>
      texts.flatMap((text, index) => {
        const [path, rest] = splitPath(text);
        return hasPath(slot, text) ? [{ slot, index, path, rest }] : [];
      }),
    )
    .sort((a, b) => rank(a) - rank(b));
}

const isGrid = ({ slot, path }: StudyLayer) =>
  ["elevation", "cost", "grid"].includes(slot) || ((slot === "multiply" || slot === "add") && isRasterName(path));

/** The first raster of the ground. */
export const gridLayerOf = (state: State) => layersOf(state).find(isGrid);

/** Whether the job now asked has the layer. */
export const isUsed = (state: State, { slot }: StudyLayer) =>
  Object.keys(OPTIONS).some((key) => slotOf(state.mode, key) === slot && applies(state, key));

/** The slots that a file can be put in. */
export function rolesOf({ mode }: State): string[] {
  const takesFiles = (key: string) => !isOutput(key) && OPTIONS[key].kind.hasPath?.("a.csv");
  const isOffered = (key: string) => helpIn(mode, key) || key === "population";
  const keys = Object.keys(OPTIONS).filter((key) => takesFiles(key) && isOffered(key));
  return [...new Set([...keys.map((key) => slotOf(mode, key)), PLACES, SPARE])];
}

/** Whether a file in this slot has a value after it, as a road has its speed. */
export const takesValue = (slot: string) => Boolean(OPTIONS[keyOfSlot(slot)]?.kind.value);

/** The name under which a path's file is held. An opened file has no folder, so it is found by its name alone. */
export function heldName({ files }: State, path: string): string | undefined {
  if (files.has(path)) return path;
  const isIt = ([name, file]: [string, HeldFile]) =>
    file.blob ? baseName(name) === baseName(path) : file.path === path;
  return [...files].find(isIt)?.[0];
}

export const usedPaths = (state: State) => [
  ...new Set(layersOf(state).flatMap((layer) => (isUsed(state, layer) ? layer.path : []))),
];

/** The job now asked, with the path of each input changed. */
export const jobWithPaths = (state: State, change: (path: string) => string): JobInput =>
  mapPaths(jobOf(state), (text, key) => {
    const [path, rest] = splitPath(text);
    return isOutput(key) ? text : change(path) + rest;
  });

export const withoutLayer = (state: State, { slot, index }: StudyLayer) =>
  withSlot(state, slot, state.values[slot].toSpliced(index, 1));

/** Several rasters in one slot would be tiles of one, which is seldom what a second is meant as. */
export function holdsOne(slot: string): boolean {
  const option = OPTIONS[keyOfSlot(slot)];
  return Boolean(option) && (!option.repeats || option.kind === raster);
}

/** A file takes the place of typed points. Where a slot holds one file, the one that was there is set aside. */
export function withLayer(state: State, slot: string, text: string): State {
  const others = layersOf(state).filter((layer) => layer.slot === slot && layer.path !== splitPath(text)[0]);
  if (!holdsOne(slot)) return withSlot(state, slot, [...others.map(textOf), text]);
  return others.reduce((made, { path }) => withLayer(made, SPARE, path), withSlot(state, slot, [text]));
}

const textOf = ({ path, rest }: StudyLayer) => path + rest;

export function splitRest(layer: StudyLayer): [options: string, value: string] {
  const [file, value = ""] = takesValue(layer.slot) ? splitValue(textOf(layer)) : [textOf(layer)];
  return [file.slice(layer.path.length), value];
}

export const withRole = (state: State, layer: StudyLayer, slot: string) =>
  withLayer(withoutLayer(state, layer), slot, layer.path + splitRest(layer)[0]);

/** Cells and painted barriers lie on a grid, so they go when another takes its place. So does what was chosen for it. */
export function withoutCells(state: State): State {
  const kept = (slot: string) =>
    state.chosen.includes(slot) ? [] : state.values[slot].filter((text) => parsePoint(text)?.kind !== "cell");
  return Object.keys(state.values).reduce<State>((made, slot) => withSlot(made, slot, kept(slot)), {
    ...state,
    strokes: [],
    cellsOn: undefined,
  });
}

/** The state once its study is open: its cells are on that study's grid. */
export function settledOn(state: State, { grid, moves, moved }: NonNullable<Solved["settled"]>): State {
  const isSame = JSON.stringify([grid, moves]) === JSON.stringify([state.cellsOn, state.moves]);
  if (!moved) return isSame ? state : { ...state, cellsOn: grid, moves };
  const texts = new Map(Object.entries(moved.texts));
  const values = Object.entries(state.values).map(([slot, all]) => [slot, all.map((text) => texts.get(text) ?? text)]);
  return { ...state, cellsOn: grid, moves, values: Object.fromEntries(values), strokes: moved.strokes };
}

export const regridded = (before: State, after: State) =>
  gridLayerOf(before)?.path === gridLayerOf(after)?.path ? after : withoutCells(after);

/** Says which map a state is drawn on. */
export function groundOf(state: State): string | undefined {
  if (!MODES[state.mode]) return state.mode;
  const { path = "" } = gridLayerOf(state) ?? {};
  return path && `${path} ${state.files.get(heldName(state, path) ?? "")?.id} ${state.values.extent}`;
}
