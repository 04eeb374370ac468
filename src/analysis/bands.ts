import { rowsOf } from "../grid/layer.js";
import { ceilingOf, isInside } from "../limit.js";
import type { ResultGrid } from "../types/core.js";

/** Each level adds to the work of a scan. */
export const MAX_LEVELS = 255;

/** Takes the cells of `row` from `first` up to `end`, counted from the corner of the bounds. */
type Visit = (row: number, first: number, end: number, band: number) => void;

/** Goes through a result's bounds in runs of cells that share a band: the index of the first level that holds them. */
export function eachRun(grid: ResultGrid, risingLevels: readonly number[], visit: Visit): void {
  const { bounds } = grid;
  for (const { row, values } of rowsOf(grid, bounds)) splitRow(values, row - bounds.row, risingLevels, visit);
}

function splitRow(values: Float64Array, row: number, levels: readonly number[], visit: Visit): void {
  for (let first = 0, end = 1; first < values.length; first = end++) {
    let band = 0;
    while (band < levels.length && !isInside(values[first], levels[band])) band++;
    const low = band > 0 ? ceilingOf(levels[band - 1]) : -Infinity;
    const high = band < levels.length ? levels[band] : Infinity;
    while (end < values.length && values[end] > low && values[end] <= high) end++;
    if (band < levels.length) visit(row, first, end, band);
  }
}
