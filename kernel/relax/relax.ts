// Lowers a tile's totals until no step inside it lowers one more, and then takes the steps out of it.
import { IN_TILE, STRIDE, TILE } from "../../src/grid/tile-layout";
import { widen } from "../lanes";
import { takeExits } from "./border";
import { crawl, THIN } from "./crawl";
import { EVER, fallenIn, resetFallen } from "./fallen";
import { colStep, costsOf, rowStep } from "./moves";
import { sweepAll } from "./sweep";
import { loadRow, shifted, storeRow, totalsOf } from "./tile";

// @inline
function stepOutFrom(at: usize, cost: usize, jump: i32): void {
  const offer = f64x2.add(v128.load64_zero(at), widen(cost));
  v128.store64_lane(at + jump, f64x2.pmin(v128.load64_zero(at + jump), offer), 0);
}

/** Writes into the margin what each step out of the tile offers, from the span of rows and columns where totals fell. */
function stepOut(planes: usize, moves: i32, rows: u32, cols: u32): void {
  const top = <i32>ctz(rows);
  const bottom = IN_TILE - <i32>clz(rows);
  const left = <i32>ctz(cols);
  const right = IN_TILE - <i32>clz(cols);
  for (let move = 0; move < moves; move++) {
    const jump = (rowStep(move) * STRIDE + colStep(move)) * 8;
    for (let edge = rows & ~shifted(-1, -rowStep(move)); edge; edge &= edge - 1) {
      const totals = totalsOf(0, ctz(edge));
      const costs = costsOf(planes, move, ctz(edge));
      for (let col = left; col <= right; col++) stepOutFrom(totals + col * 8, costs + col * 4, jump);
    }
    for (let edge = cols & ~shifted(-1, -colStep(move)); edge; edge &= edge - 1) {
      const totals = totalsOf(0, 0) + ctz(edge) * 8;
      const costs = costsOf(planes, move, 0) + ctz(edge) * 4;
      for (let at = top * STRIDE; at <= bottom * STRIDE; at += STRIDE)
        stepOutFrom(totals + at * 8, costs + at * 4, jump);
    }
  }
}

/** Starts at the row of the least marked total. */
export function relax(visit: usize, stored: usize, planes: usize, moves: i32, startRow: i32): void {
  let waiting: u32 = 0;
  let marked = 0;
  for (let row = 0; row < TILE; row++) {
    const cells = loadRow(stored, 0, row);
    resetFallen(row, cells);
    waiting |= u32(cells !== 0) << row;
    marked += popcnt(cells);
  }
  if (marked <= THIN) waiting = crawl(planes, moves, waiting);
  if (waiting) sweepAll(planes, moves, waiting, startRow);

  let rows: u32 = 0;
  let cols: u32 = 0;
  for (let row = 0; row < TILE; row++) {
    rows |= u32(fallenIn(row, EVER) !== 0) << row;
    cols |= fallenIn(row, EVER);
  }
  for (let left = rows; left; left &= left - 1) storeRow(stored, 0, ctz(left));
  if (waiting) stepOut(planes, moves, rows, cols);
  if (rows) takeExits(visit, rows, cols);
}
