// Where the page keeps an option, and what an option's declaration says of the values there.
import { OPTIONS } from "../../src/job/job.js";
import type { Kind } from "../../src/job/option.js";
import { splitValue } from "../../src/job/selection.js";
import { MODES } from "./modes.js";

/** The slot of the study's places, which each mode gives to an option of its own. */
export const PLACES = "places";
/** The slot of files that are open, and taken for nothing. */
export const SPARE = "spare";

/** These mean something else in each mode. */
const MODES_OWN = ["within", "levels", "gap", "count", "pick", "output"];

/** Most options are shared under their keys, so that a change of mode keeps the study. */
export function slotOf(mode: string, key: string): string {
  const { places } = MODES[mode];
  if (key === places) return PLACES;
  const isOwn = MODES_OWN.includes(key) || (places && (key === "from" || key === "to"));
  return isOwn ? `${mode}.${key}` : key;
}

export const keyOfSlot = (slot: string) => slot.slice(slot.indexOf(".") + 1);

const optionOf = (slot: string) => OPTIONS[slot === PLACES ? "from" : slot === SPARE ? "barrier" : keyOfSlot(slot)];

export const kindOf = (slot: string): Kind<unknown, never> => optionOf(slot).kind;

export const isSwitch = (slot: string) => kindOf(slot).types.includes("boolean");
export const takesPlaces = (slot: string) => ["place", "line"].includes(kindOf(slot).name);
export const takesRaster = (slot: string) => kindOf(slot).name === "raster";
export const isInput = (slot: string, text: string) => !kindOf(slot).output && Boolean(kindOf(slot).hasPath?.(text));

/** Several rasters in one slot are the tiles of one. */
export const holdsOne = (slot: string) => !optionOf(slot).repeats || takesRaster(slot);

/** `roads.gpkg`, `|where=kind=track` and `15km/h`. */
export interface FileText {
  path: string;
  options: string;
  value: string;
}

/** A path runs to the first extension that ends the file's text, or that has a layer or an option after it. */
export function splitText(slot: string, text: string): FileText {
  const [file, value = ""] = !kindOf(slot).value ? [text] : text.endsWith("=") ? [text.slice(0, -1)] : splitValue(text);
  const at = /\.\w+(?=$|\||:(?!\d+\/))/.exec(file);
  const end = at ? at.index + at[0].length : file.search(/\||$/);
  return { path: file.slice(0, end), options: file.slice(end), value };
}

/** Where a value is still to come, a last `=` keeps the end of an option from being taken for it. */
export function joinText(slot: string, { path, options, value }: FileText): string {
  const isAwaited = kindOf(slot).value === "required" && options;
  return path + options + (value || isAwaited ? `=${value}` : "");
}
