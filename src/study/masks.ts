import { type Layer, rowsOf, wholeOf } from "../grid/layer.js";
import { align } from "./rasters.js";
import type { Setting } from "./setting.js";

/** A further raster, on the study's grid. */
export async function openLayer(name: string, { files, grid, notify }: Setting): Promise<Layer> {
  return align(await files.raster(name, {}), grid, notify);
}

/** Visits the cells of a mask that have a value other than 0. */
export function eachMarked(mask: Layer, visit: (row: number, col: number, value: number) => void): void {
  for (const { row, values } of rowsOf(mask, wholeOf(mask))) {
    for (let col = 0; col < values.length; col++)
      if (values[col] && Number.isFinite(values[col])) visit(row, col, values[col]);
  }
}
