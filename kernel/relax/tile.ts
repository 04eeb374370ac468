// Moves a tile's totals in and out of the frames where they are relaxed: one frame for each heading.
// Between visits, the margins hold Infinity. Sets of cells in a row are bit masks, column 0 lowest.
import { FRAME, IN_TILE, MAX_MOVES, ORIGIN, STRIDE, TILE, TILE_BITS, TILE_CELLS } from "../../src/grid/tile-layout";

/** The totals as the caller keeps them. A minus sign marks one that has fallen since the last visit. */
export const STORED = memory.data(MAX_MOVES * TILE_CELLS * 8, 16);

const MAX_EXITS = MAX_MOVES * (FRAME - TILE_CELLS);
/** What the tile offers its neighbours: a total, and its index in the neighbour x 16 + the neighbour, from 0 to 8. */
export const EXIT_TOTALS = memory.data(MAX_EXITS * 8, 16);
export const EXIT_PLACES = memory.data(MAX_EXITS * 4, 16);

const TOTALS = memory.data(MAX_MOVES * FRAME * 8, 16);
for (let at = 0; at < MAX_MOVES * FRAME; at++) store<f64>(TOTALS + at * 8, Infinity);

// @inline
export function totalsOf(heading: i32, row: i32): usize {
  return TOTALS + (heading * FRAME + ORIGIN + row * STRIDE) * 8;
}

/** The first column of each pair of columns that holds one of `cells`. */
// @inline
export function pairsOf(cells: u32): u32 {
  return (cells | (cells >>> 1)) & 0x55555555;
}

/** The same for each four columns. */
// @inline
export function foursOf(cells: u32): u32 {
  const pairs = cells | (cells >>> 1);
  return (pairs | (pairs >>> 2)) & 0x11111111;
}

/** Moves a set of cells `by` columns, either way. */
// @inline
export function shifted(cells: u32, by: i32): u32 {
  return <u32>(((<u64>cells) << (by + 4)) >>> 4);
}

/** A bit for the sign of each of four float64 lanes. */
// @inline
export function signsOf(low: v128, high: v128): u32 {
  return i32x4.bitmask(v128.shuffle<f32>(low, high, 1, 3, 5, 7));
}

/** Returns the row's marked cells. */
// @inline
export function loadRow(heading: i32, row: i32): u32 {
  const from = STORED + (heading * TILE_CELLS + row * TILE) * 8;
  const to = totalsOf(heading, row);
  let marked: u32 = 0;
  for (let col = 0; col < TILE; col += 4) {
    const low = v128.load(from + col * 8);
    const high = v128.load(from + col * 8, 16);
    marked |= signsOf(low, high) << col;
    v128.store(to + col * 8, f64x2.abs(low));
    v128.store(to + col * 8, f64x2.abs(high), 16);
  }
  return marked;
}

// @inline
export function storeRow(heading: i32, row: i32): void {
  const from = totalsOf(heading, row);
  const to = STORED + (heading * TILE_CELLS + row * TILE) * 8;
  for (let at = 0; at < TILE * 8; at += 32) {
    v128.store(to + at, v128.load(from + at));
    v128.store(to + at, v128.load(from + at, 16), 16);
  }
}

/** Lists the totals in `count` cells of the margin, along a row or `down` a column, and clears them. */
function takeLine(exits: i32, heading: i32, firstRow: i32, firstCol: i32, down: i32, count: i32): i32 {
  const stride = down ? STRIDE * 8 : 8;
  let at = totalsOf(heading, firstRow) + firstCol * 8;
  for (let along = 0; along < count; along++, at += stride) {
    const total = load<f64>(at);
    if (!(total < Infinity)) continue;
    store<f64>(at, Infinity);
    const row = firstRow + (along & -down);
    const col = firstCol + (along & (down - 1));
    const neighbour = ((row >> TILE_BITS) + 1) * 3 + (col >> TILE_BITS) + 1;
    const index = heading * TILE_CELLS + (row & IN_TILE) * TILE + (col & IN_TILE);
    store<f64>(exits * 8, total, EXIT_TOTALS);
    store<i32>(exits++ * 4, index * 16 + neighbour, EXIT_PLACES);
  }
  return exits;
}

/** Lists the margin, side by side, as far as it is within `halo` of the rows and columns where totals fell. */
export function takeExits(exits: i32, heading: i32, halo: i32, rows: u32, cols: u32): i32 {
  const top = <i32>ctz(rows) - halo;
  const bottom = IN_TILE - <i32>clz(rows) + halo;
  const left = <i32>ctz(cols) - halo;
  const right = IN_TILE - <i32>clz(cols) + halo;
  const width = right - left + 1;
  for (let row = top; row < 0; row++) exits = takeLine(exits, heading, row, left, 0, width);
  for (let row = TILE; row <= bottom; row++) exits = takeLine(exits, heading, row, left, 0, width);
  const first = max(top, 0);
  const height = min(bottom, IN_TILE) - first + 1;
  for (let col = left; col < 0; col++) exits = takeLine(exits, heading, first, col, 1, height);
  for (let col = TILE; col <= right; col++) exits = takeLine(exits, heading, first, col, 1, height);
  return exits;
}

/** Walks along a row, `way` 1 or -1, from each of `starts` for as long as totals fall. Returns the cells that fell. */
// @inline
export function runAlong(totals: usize, costs: usize, starts: u32, way: i32): u32 {
  const end = way > 0 ? IN_TILE : 0;
  let fallen: u32 = 0;
  while (starts) {
    const start = <i32>(way > 0 ? ctz(starts) : IN_TILE - clz(starts));
    let col = start;
    let total = load<f64>(totals + col * 8);
    while (col !== end) {
      total += <f64>load<f32>(costs + col * 4);
      if (!(total < load<f64>(totals + (col + way) * 8))) break;
      col += way;
      store<f64>(totals + col * 8, total);
    }
    const ahead: u32 = way > 0 ? (<u32>-2) << col : (1 << col) - 1;
    fallen |= ahead ^ (way > 0 ? (<u32>-2) << start : (1 << start) - 1);
    starts &= ahead;
  }
  return fallen;
}
