// --multiply and --add: map algebra on the friction, worked out as each tile is read.
import { negativeValue } from "../../cost/rules.js";
import { LeastcostError } from "../../errors.js";
import type { Area, Layer } from "../../grid/layer.js";
import { view } from "../../grid/views.js";
import type { Valued } from "../../job/options/ground.js";
import { parseAmount } from "../../job/units.js";
import { isRaster, select } from "../files.js";
import { openLayer } from "../masks.js";
import type { Setting } from "../setting.js";
import { openOverlay } from "./cover.js";
import { changedUnder } from "./overlay.js";

export type Operation = "multiply" | "add";

/** Applies one flag to a layer. */
export type Term = (layer: Layer) => Layer;

export async function openTerm(operation: Operation, { file, value }: Valued, setting: Setting): Promise<Term> {
  const selection = select(file, setting.files);
  const amount = value === undefined ? undefined : parseAmount(value, "cost", `The --${operation} value`, "it");
  // A raster that is chosen from is a mask, and stands for features.
  if ((await isRaster(selection, setting.files)) && !selection.where.length && selection.buffer === undefined) {
    if (operation === "multiply" && amount !== undefined)
      throw new LeastcostError(
        `--multiply ${file} takes no factor, since its values are the factors; for a mask, write "${file}|where=value!=0=${value}".`,
      );
    const raster = await openLayer(file, operation, setting, operation === "add" ? "signed" : "costs");
    return (layer) => combined(layer, raster, operation, amount ?? 1);
  }
  if (amount === undefined)
    throw new LeastcostError(`--${operation} ${file} needs a value for the ground under it, as in "${file}=3".`);
  const { overlay } = await openOverlay([file], setting);
  const [factor, extra] = operation === "add" ? [1, amount] : [amount, 0];
  return (layer) =>
    changedUnder(overlay, layer, (values, start, end) => {
      // A negative value is left for the engine to refuse.
      for (let at = start; at < end; at++) if (values[at] >= 0) values[at] = values[at] * factor + extra;
    });
}

/** Nodata in either layer blocks. A negative value of the first is left for the engine to refuse. */
export function combined(layer: Layer, other: Layer, operation: Operation, weight = 1): Layer {
  let spare = new Float64Array();
  return view(layer, [layer, other], (area, into, offset, stride) => {
    const { width, height } = area;
    if (spare.length < width * height) spare = new Float64Array(width * height);
    const terms = spare;
    layer.read(area, into, offset, stride);
    other.read(area, terms, 0, width);
    const adds = operation === "add";
    for (let r = 0, cell = 0; r < height; r++) {
      for (let at = offset + r * stride, end = at + width; at < end; at++, cell++) {
        const value = into[at];
        const term = terms[cell];
        if (value < 0) continue;
        into[at] = adds ? value + weight * term : value * term;
        if (term < 0 && term > -Infinity && (!adds || into[at] < 0)) throw negativeAt(other, area, cell, term);
      }
    }
  });
}

const negativeAt = (layer: Layer, { row, col, width }: Area, cell: number, value: number) =>
  negativeValue(layer, row + Math.floor(cell / width), col + (cell % width), value);
