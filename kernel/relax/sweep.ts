// Sweeps a tile's rows down and up, four cells at a time, looking again only at cells that fell.
// `pmin` keeps its first operand against a NaN, so forbidden steps drop out.
import { IN_TILE, MAX_MOVES, STRIDE, TILE } from "../../src/grid/tile-layout";
import { SCRATCH } from "../scratch";
import { ALONG, addFallen, DOWN, EVER, markFallen, takeFallen, UP } from "./fallen";
import { colStep, costsOf, rowStep } from "./moves";
import { foursOf, runAlong, signsOf, totalsOf } from "./tile";

/** For each move, from a cell of row 0: where the total lies that steps to its column, and the cost of that step. */
const SOURCES = SCRATCH + memory.data(MAX_MOVES * 8, 16);

// What the first two, and the last two, of four cells offer by one move.
// @inline
function lowOffers(totals: usize, costs: usize): v128 {
  return f64x2.add(v128.load(totals), f64x2.promote_low_f32x4(v128.load64_zero(costs)));
}

// @inline
function highOffers(totals: usize, costs: usize): v128 {
  return f64x2.add(v128.load(totals, 16), f64x2.promote_low_f32x4(v128.load64_zero(costs, 8)));
}

/** Tries the moves from `first` to before `end`, which all lead from `row` to one row. Returns the cells that fell. */
// @inline
function stepAcross(first: i32, end: i32, row: i32, fours: u32): u32 {
  const to = totalsOf(0, row + rowStep(first));
  const firstMove = SOURCES + first * 8;
  const endMove = SOURCES + end * 8;
  let fallen: u32 = 0;
  do {
    const col = ctz(fours);
    const oldLow = v128.load(to + col * 8);
    const oldHigh = v128.load(to + col * 8, 16);
    let low = oldLow;
    let high = oldHigh;
    let move = firstMove;
    const cell = (row * STRIDE + col) * 4;
    do {
      const from = load<usize>(move) + 2 * cell;
      const cost = load<usize>(move, 4) + cell;
      low = f64x2.pmin(low, lowOffers(from, cost));
      high = f64x2.pmin(high, highOffers(from, cost));
      move += 8;
    } while (move < endMove);
    v128.store(to + col * 8, low);
    v128.store(to + col * 8, high, 16);
    fallen |= signsOf(f64x2.lt(low, oldLow), f64x2.lt(high, oldHigh)) << col;
    fours &= fours - 1;
  } while (fours);
  return fallen;
}

/** Which of four cells would lower the one `way` of them. */
// @inline
function winners(at: usize, costs: usize, way: i32): u32 {
  const next = at + way * 8;
  return signsOf(f64x2.lt(lowOffers(at, costs), v128.load(next)), f64x2.lt(highOffers(at, costs), v128.load(next, 16)));
}

/** Tries the steps along a row. A vector test finds the few cells where a run of falling totals starts. */
// @inline
function stepAlong(planes: usize, east: i32, west: i32, row: i32, cells: u32): u32 {
  const totals = totalsOf(0, row);
  const eastCosts = costsOf(planes, max(east, 0), row);
  const westCosts = costsOf(planes, max(west, 0), row);
  let eastward: u32 = 0;
  let westward: u32 = 0;
  let fours = foursOf(cells);
  do {
    const col = ctz(fours);
    eastward |= winners(totals + col * 8, eastCosts + col * 4, 1) << col;
    westward |= winners(totals + col * 8, westCosts + col * 4, -1) << col;
    fours &= fours - 1;
  } while (fours);
  const fallen = runAlong(totals, eastCosts, east < 0 ? 0 : eastward & 0x7fffffff, 1);
  return fallen | runAlong(totals, westCosts, west < 0 ? 0 : westward & ~1, -1);
}

/** Sweeps `rows` one `way`, with the moves from `first` to before `end`. Returns the rows where cells fell. */
function sweep(planes: usize, way: i32, first: i32, end: i32, east: i32, west: i32, rows: u32): u32 {
  let changed: u32 = 0;
  while (rows) {
    const row = <i32>(way > 0 ? ctz(rows) : IN_TILE - clz(rows));
    rows ^= 1 << row;
    const along = takeFallen(row, ALONG);
    if (along) {
      const fallen = stepAlong(planes, east, west, row, along);
      addFallen(row, EVER, fallen);
      addFallen(row, DOWN, fallen);
      addFallen(row, UP, fallen);
      changed |= u32(fallen !== 0) << row;
    }
    const cells = takeFallen(row, way > 0 ? DOWN : UP);
    // The cells that a move may reach: one column aside, or three where there are long moves.
    let near = cells | (cells << 1) | (cells >>> 1);
    if (end - first > 3) near |= (near << 2) | (near >>> 2);
    for (let move = first, next = first; cells && move < end; move = next) {
      const step = rowStep(move);
      do next++;
      while (next < end && rowStep(next) === step);
      if (<u32>(row + step) >= <u32>TILE) continue;
      const fallen = stepAcross(move, next, row, foursOf(near));
      markFallen(row + step, fallen);
      const bit = u32(fallen !== 0) << (row + step);
      rows |= bit;
      changed |= bit;
    }
  }
  return changed;
}

/** Sweeps from the fallen cells of `rows` until nothing falls. */
export function sweepAll(planes: usize, moves: i32, rows: u32, startRow: i32): void {
  let east = -1;
  let west = -1;
  let firstDown = 0;
  let endDown = 0;
  let firstUp = 0;
  let endUp = 0;
  for (let move = 0; move < moves; move++) {
    store<usize>(SOURCES + move * 8, totalsOf(0, 0) - colStep(move) * 8);
    store<usize>(SOURCES + move * 8, costsOf(planes, move, 0) - colStep(move) * 4, 4);
    if (rowStep(move) > 0) {
      if (!endDown) firstDown = move;
      endDown = move + 1;
    } else if (rowStep(move) < 0) {
      if (!endUp) firstUp = move;
      endUp = move + 1;
    } else if (colStep(move) > 0) east = move;
    else west = move;
  }

  // Costs spread away from the least total, so the rows above it are better swept up first.
  let downward = rows & ((<u32>-1) << startRow);
  let postponed = rows ^ downward;
  for (let upward = rows; downward | upward; upward = postponed = 0) {
    upward |= sweep(planes, 1, firstDown, endDown, east, west, downward);
    downward = postponed | sweep(planes, -1, firstUp, endUp, east, west, upward);
  }
}
