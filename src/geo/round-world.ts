import type { Cell } from "../grid/layer.js";
import { MARGIN } from "../grid/tile-layout.js";
import { Tiling } from "../grid/tiling.js";
import { Georeference } from "./georeference.js";
import type { Grid } from "./grid.js";

/** In cells. Files give 1/120 of a degree to as few as eight digits. */
const MAX_GAP = 0.1;

/** Whether a grid goes once round the earth, so that its last column lies beside its first. */
export function isRound(grid: Grid): boolean {
  const { width, transform: t } = grid;
  if (!t || t[2] || t[4] || width <= 2 * MARGIN) return false;
  return Math.abs(new Georeference(grid).turn / Math.abs(t[1]) - width) < MAX_GAP;
}

/** A route's cells, with columns that run on past the edge of a round grid instead of starting again at the other. */
export function unrolled(cells: Cell[], grid: Grid): Cell[] {
  if (!isRound(grid)) return cells;
  const tiling = new Tiling(grid.width, grid.height, true);
  let shift = 0;
  return cells.map(([row, col], index) => {
    const dCol = index && col - cells[index - 1][1];
    shift += tiling.shortWay(dCol) - dCol;
    return [row, col + shift];
  });
}
