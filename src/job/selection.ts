// Choosing from a file: `roads.gpkg|layername=lines|where=kind=track|buffer=20m`, as in QGIS.
import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { type Condition, parseCondition } from "./condition.js";
import { parseAmount, parseArea, parseChoice, parseCount, parseNodata } from "./units.js";

const READERS = {
  layername: (text: string) => text,
  band: (text: string) => parseCount(text, "band ="),
  nodata: (text: string) => parseNodata(text, "nodata ="),
  where: parseCondition,
  id: (text: string) => text,
  buffer: (text: string) => parseAmount(text, "m", "buffer =", "a buffer"),
  patches: (text: string) => parseArea(text, "patches ="),
  snap: (text: string) => parseAmount(text, "m", "snap =", "a distance"),
  outside: (text: string) => parseChoice(text, ["skip"], "outside ="),
};

export type Selector = keyof typeof READERS;

export type Selection = { name: string; where: Condition[] } & {
  [K in Exclude<Selector, "where">]?: ReturnType<(typeof READERS)[K]>;
};

/** A file that exists under the whole of `spec`, bars and all, is taken as it is. */
export function parseSelection(spec: string, exists: (name: string) => boolean): Selection {
  const [name, ...parts] = spec.includes("|") && !exists(spec) ? spec.split("|") : [spec];
  const selection: Selection = { name, where: [] };
  for (const part of parts) {
    const [, word = part, value] = /^([^=]*)=(.+)$/s.exec(part) ?? [];
    const key = word.trim().toLowerCase() as Selector;
    const fault = (why: string) => new LeastcostError(`${excerpt(part) || "An empty option"} after ${name} ${why}.`);
    if (!Object.hasOwn(READERS, key)) throw fault(`is not known: choose from ${Object.keys(READERS).join(", ")}`);
    if (!value?.trim()) throw fault("needs = and a value");
    if (key === "where") selection.where.push(parseCondition(value));
    else if (key in selection) throw fault("is given twice");
    else Object.assign(selection, { [key]: READERS[key](value.trim()) });
  }
  return selection;
}

/** What says how any raster is read. */
export const OF_RASTERS = ["band", "layername", "nodata"] as const;

/** What says which cells a raster marks. */
export const OF_MASKS = [...OF_RASTERS, "where", "patches"] as const;

/** Refuses the selectors that would have no effect on what the file is `used` as. */
export function checkSelectors(selection: Selection, allowed: readonly Selector[], used: string): void {
  const given = (key: Selector) => (key === "where" ? selection.where.length > 0 : key in selection);
  const idle = (Object.keys(READERS) as Selector[]).find((key) => given(key) && !allowed.includes(key));
  if (idle)
    throw new LeastcostError(`${selection.name} is read as ${used}, which ${idle}= does not apply to: leave it out.`);
}

const AMOUNT_OR_FIELD = /^(@.+|[\d.]{1,20}(e[-+]?\d{1,3})? ?[a-z/]{0,6})$/i;

/** `FILE=VALUE`, where the value follows the last `=`, unless that belongs to a selector or to a URL's query. */
export function splitValue(text: string): [file: string, value?: string] {
  const at = text.lastIndexOf("=");
  const file = text.slice(0, at);
  const last = file
    .split(file.includes("://") ? /[|?&]/ : "|")
    .slice(1)
    .at(-1);
  const isTaken =
    last !== undefined &&
    (Object.hasOwn(READERS, last.trim().toLowerCase()) || (file.includes("://") && !last.includes("=")));
  // A signature may hold = too, and an error would show what was cut from it.
  const isInQuery =
    file.includes("://") && file.includes("?") && !file.includes("|") && !AMOUNT_OR_FIELD.test(text.slice(at + 1));
  return at > 0 && at < text.length - 1 && !isTaken && !isInQuery ? [file, text.slice(at + 1)] : [text];
}
