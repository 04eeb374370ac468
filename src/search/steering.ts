// A lower bound by distance holds only for routes that take no jump. These bounds hold for the others too.
import type { Estimate, LeastCost } from "../cost/estimate.js";
import type { Rules } from "../cost/rules.js";
import type { Area, Cell } from "../grid/layer.js";
import { rowsApart } from "../grid/tiling.js";
import type { Field } from "./field.js";
import { boxAround } from "./places.js";

/** Steers by the totals of a search from the other end, which are final up to `most`. */
export const estimateBy = (ahead: Field, most = Infinity, margin = 0): Estimate => ({
  from: (row, col) => Math.max(Math.min(ahead.at(row, col), most) - margin, 0),
});

/** Steers a backward search toward the area where travel starts. */
export function estimateFrom({ tiling, shortcuts }: Rules, least: LeastCost, area: Area): Estimate | undefined {
  if (!shortcuts && !tiling.wraps) return least.toward(area);
  if (!least.of(1, 1)) return undefined;
  const overland = (box: Area, row: number, col: number) => least.of(rowsApart(box, row), tiling.colsApart(box, col));
  // A route that saves by shortcuts pays for reaching its first and taking it, and then comes from its last.
  const saving =
    shortcuts?.moves.filter(({ dRow, dCol, cost }) => cost < least.of(Math.abs(dRow), Math.abs(dCol))) ?? [];
  if (!saving.length) return { from: (row, col) => overland(area, row, col) };
  const first = saving.reduce((low, { from, cost }) => Math.min(low, overland(area, ...from) + cost), Infinity);
  const exits = boxAround(saving.map(({ to }) => to));
  return { from: (row, col) => Math.min(overland(area, row, col), first + overland(exits, row, col)) };
}

/** No route between these cells that takes a jump costs less. */
export function leastByJumps({ tiling, shortcuts }: Rules, least: LeastCost, from: Cell, to: Cell): number {
  const apart = (a: Cell, b: Cell) => least.of(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
  const toSeam = (cell: Cell) => (tiling.wraps ? least.of(0, Math.min(cell[1], tiling.width - 1 - cell[1])) : Infinity);
  let [before, after] = [toSeam(from), toSeam(to)];
  for (const shortcut of shortcuts?.moves ?? []) {
    before = Math.min(before, apart(from, shortcut.from));
    after = Math.min(after, shortcut.cost + apart(shortcut.to, to));
  }
  return before + after;
}
