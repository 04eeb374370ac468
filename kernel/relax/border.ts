// A visit reads its neighbours' edges, and writes only its own tile. So tiles that do not touch can be visited at once.
import { FRAME, IN_TILE, ORIGIN, STRIDE, TILE, TILE_BITS, TILE_CELLS } from "../../src/grid/tile-layout";
import {
  EXIT_COLS,
  EXIT_COUNT,
  EXIT_ROWS,
  EXITS,
  HALO,
  HEADINGS,
  KEY_ROWS,
  KEYS,
  LIMIT,
  LISTS_EXITS,
  MIDDLE,
  MOVE_COUNT,
  OFFERED_COLS,
  OFFERED_ROWS,
  TOTALS_AT,
  TURN_COST,
} from "../../src/search/visit-layout";
import { numberIn, putIn, wholeIn } from "../scratch";
import { colStep, costsOf, rowStep, turnsAfter } from "./moves";
import { totalsOf } from "./tile";

/** Where a cell lies in the totals of its own tile, in bytes. */
// @inline
function placeOf(row: i32, col: i32): usize {
  return (((row & IN_TILE) << TILE_BITS) | (col & IN_TILE)) * 8;
}

// @inline
function lower(at: usize, total: f64): void {
  const old = v128.load64_zero(at);
  const offer = f64x2.splat(total);
  v128.store64_lane(at, v128.bitselect(f64x2.neg(offer), old, f64x2.lt(offer, f64x2.abs(old))), 0);
}

/** Takes the steps from one side to the cells that were offered less, and marks the totals that fall. */
export function enterFrom(visit: usize, planes: usize, side: i32): void {
  const own = <usize>wholeIn(visit, TOTALS_AT + MIDDLE);
  const theirs = <usize>wholeIn(visit, TOTALS_AT + side);
  const turns = wholeIn(visit, HEADINGS) > 1;
  const turnCost = numberIn(visit, TURN_COST);
  const rows = wholeIn(visit, OFFERED_ROWS);
  const cols = wholeIn(visit, OFFERED_COLS);
  const sideTop = (side / 3 - 1) * TILE;
  const sideLeft = ((side % 3) - 1) * TILE;
  for (let move = 0, moves = wholeIn(visit, MOVE_COUNT); move < moves; move++) {
    // The rectangle where such steps end.
    const top = max(sideTop + rowStep(move), ctz(rows));
    const left = max(sideLeft + colStep(move), ctz(cols));
    const height = min(sideTop + rowStep(move), -clz(rows)) + TILE - top;
    const width = min(sideLeft + colStep(move), -clz(cols)) + TILE - left;
    if (height <= 0 || width <= 0) continue;
    const heading = turns ? move * TILE_CELLS * 8 : 0;
    const from = theirs + heading + placeOf(top - rowStep(move), left - colStep(move));
    const to = own + placeOf(top, left);
    const costs = costsOf(planes, move, top - rowStep(move)) + (left - colStep(move)) * 4;
    // The inner loop runs along its longer side.
    const isWide = width >= height;
    const step = isWide ? 8 : TILE * 8;
    const costStep = isWide ? 4 : STRIDE * 4;
    for (let line = 0; line < min(width, height); line++) {
      let at = line * (isWide ? TILE * 8 : 8);
      let cost = costs + line * (isWide ? STRIDE * 4 : 4);
      const end = at + max(width, height) * step;
      do {
        const arrival = abs(load<f64>(from + at)) + <f64>load<f32>(cost);
        lower(to + heading + at, arrival);
        for (let after = turns ? turnsAfter(visit, move, top + (at >> (TILE_BITS + 3))) : 0; after; after &= after - 1)
          lower(to + ctz(after) * TILE_CELLS * 8 + at, arrival + turnCost);
        at += step;
        cost += costStep;
      } while (at < end);
    }
  }
}

/** Clears the margin on one side, as far as it lies in a span of rows and columns, and notes what would fall there. */
function takeSide(visit: usize, side: i32, top: i32, bottom: i32, left: i32, right: i32): void {
  const theirs = <usize>wholeIn(visit, TOTALS_AT + side);
  const headings = wholeIn(visit, HEADINGS);
  const limit = numberIn(visit, LIMIT);
  const lists = wholeIn(visit, LISTS_EXITS);
  const frame = totalsOf(0, 0);
  let exits = wholeIn(visit, EXIT_COUNT);
  let key = Infinity;
  let keyRow = 0;
  let rows = 0;
  let cols = 0;
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      let at = frame + (row * STRIDE + col) * 8;
      let least = Infinity;
      let heading = 0;
      do {
        const total = load<f64>(at);
        store<f64>(at, Infinity);
        if (total < least && (!theirs || total < abs(load<f64>(theirs + heading * TILE_CELLS * 8 + placeOf(row, col)))))
          least = total;
        at += FRAME * 8;
      } while (++heading < headings);
      if (least === Infinity || least > limit) continue;
      rows |= 1 << (row & IN_TILE);
      cols |= 1 << (col & IN_TILE);
      if (least < key) {
        key = least;
        keyRow = row;
      }
      if (!lists) continue;
      putIn(visit, EXITS + 2 * exits, least);
      putIn(visit, EXITS + 2 * exits++ + 1, ORIGIN + row * STRIDE + col);
    }
  }
  putIn(visit, EXIT_COUNT, exits);
  putIn(visit, EXIT_ROWS + side, rows);
  putIn(visit, EXIT_COLS + side, cols);
  putIn(visit, KEYS + side, key);
  putIn(visit, KEY_ROWS + side, keyRow);
}

/** Goes through the margin, as far as it is within a move of the rows and columns where totals fell. */
export function takeExits(visit: usize, rows: u32, cols: u32): void {
  const halo = wholeIn(visit, HALO);
  for (let side = 0; side < 9; side++) {
    const row = (side / 3 - 1) * TILE;
    const col = ((side % 3) - 1) * TILE;
    const top = max(row, <i32>ctz(rows) - halo);
    const bottom = min(row, halo - <i32>clz(rows)) + IN_TILE;
    const left = max(col, <i32>ctz(cols) - halo);
    const right = min(col, halo - <i32>clz(cols)) + IN_TILE;
    if (side !== MIDDLE && top <= bottom && left <= right) takeSide(visit, side, top, bottom, left, right);
  }
}
