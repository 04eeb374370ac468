// Moves a tile's totals in and out of the frames where they are relaxed: one frame for each heading.
// Between visits, the margins hold Infinity. Sets of cells in a row are bit masks, column 0 lowest.
import { FRAME, IN_TILE, MAX_MOVES, ORIGIN, STRIDE, TILE, TILE_CELLS } from "../../src/grid/tile-layout";
import { SCRATCH } from "../scratch";

const TOTALS = SCRATCH + memory.data(MAX_MOVES * FRAME * 8, 16);
let readyFrames = 0;

export function fillInfinity(start: usize, count: i32): void {
  for (let at = start; at < start + count * 8; at += 16) v128.store(at, f64x2.splat(Infinity));
}

/** Frames are filled when they are first needed, since most programs never turn. */
export function prepareFrames(headings: i32): void {
  for (; readyFrames < headings; readyFrames++) fillInfinity(TOTALS + readyFrames * FRAME * 8, FRAME);
}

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

/** Returns the row's marked cells: a minus sign marks a stored total that has fallen since the last visit. */
// @inline
export function loadRow(stored: usize, heading: i32, row: i32): u32 {
  const from = stored + (heading * TILE_CELLS + row * TILE) * 8;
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
export function storeRow(stored: usize, heading: i32, row: i32): void {
  const from = totalsOf(heading, row);
  const to = stored + (heading * TILE_CELLS + row * TILE) * 8;
  for (let at = 0; at < TILE * 8; at += 32) {
    v128.store(to + at, v128.load(from + at));
    v128.store(to + at, v128.load(from + at, 16), 16);
  }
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
