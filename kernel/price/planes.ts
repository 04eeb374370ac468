// A plane is a float32 frame that holds one move's cost from each cell. NaN and Infinity both forbid the step.
// Each pass covers `rows` rows of PRICED cells, from the frame cell `first`. Other cells are given as offsets.
import { FRAME, PRICED, STRIDE } from "../../src/grid/tile-layout";
import { SCRATCH } from "../scratch";

/** A plane for what is about to be multiplied into, or added to, others. */
export const SPARE = SCRATCH + memory.data(FRAME * 4, 16);
/** For each of the two, four or six cells under the edge in hand: its offset in bytes, and its float32 share. */
export const UNDER = SCRATCH + memory.data(6 * 8, 16);

// @inline
export function cellUnder(index: i32): i32 {
  return load<i32>(UNDER + index * 8);
}

// @inline
export function shareOf(index: i32): f32 {
  return load<f32>(UNDER + index * 8, 4);
}

/** plane = length x the sum of each cell's share of the layer. */
export function spread(plane: usize, first: i32, rows: i32, lengths: usize, layer: usize, cells: i32): void {
  if (cells === 2) spreadOver(2, plane, first, rows, lengths, layer);
  else if (cells === 4) spreadOver(4, plane, first, rows, lengths, layer);
  else spreadOver(6, plane, first, rows, lengths, layer);
}

// @inline
function pair(at: i32, a: usize, shareA: v128, b: usize, shareB: v128): v128 {
  return f32x4.add(f32x4.mul(v128.load(a + at), shareA), f32x4.mul(v128.load(b + at), shareB));
}

// @inline
function spreadOver(cells: i32, plane: usize, first: i32, rows: i32, lengths: usize, layer: usize): void {
  const a = layer + cellUnder(0);
  const b = layer + cellUnder(1);
  const c = layer + cellUnder(2);
  const d = layer + cellUnder(3);
  const e = layer + cellUnder(4);
  const f = layer + cellUnder(5);
  const shareA = f32x4.splat(shareOf(0));
  const shareB = f32x4.splat(shareOf(1));
  const shareC = f32x4.splat(shareOf(2));
  const shareD = f32x4.splat(shareOf(3));
  const shareE = f32x4.splat(shareOf(4));
  const shareF = f32x4.splat(shareOf(5));
  for (let row = 0; row < rows; row++) {
    const length = f32x4.splat(<f32>load<f64>(lengths + row * 8));
    const start = (first + row * STRIDE) * 4;
    let at = start;
    do {
      let mean = pair(at, a, shareA, b, shareB);
      if (cells > 2) mean = f32x4.add(mean, pair(at, c, shareC, d, shareD));
      if (cells > 4) mean = f32x4.add(mean, pair(at, e, shareE, f, shareF));
      v128.store(plane + at, f32x4.mul(mean, length));
      at += 16;
    } while (at < start + PRICED * 4);
  }
}

/** Multiplies a plane by another. */
export function scale(plane: usize, first: i32, rows: i32, factors: usize): void {
  let at = first * 4;
  do {
    v128.store(plane + at, f32x4.mul(v128.load(plane + at), v128.load(factors + at)));
    at += 16;
  } while (at < (first + rows * STRIDE) * 4);
}

/** Forbids the steps whose side cells, whose frictions start at a and b, are both blocked. For one, pass it twice. */
export function blockCorner(plane: usize, first: i32, rows: i32, a: usize, b: usize): void {
  for (let row = 0; row < rows; row++) {
    const start = (first + row * STRIDE) * 4;
    let at = start;
    do {
      const sideA = v128.load(a + at);
      const sideB = v128.load(b + at);
      const shut = v128.and(f32x4.ne(sideA, sideA), f32x4.ne(sideB, sideB));
      v128.store(plane + at, v128.or(v128.load(plane + at), shut));
      at += 16;
    } while (at < start + PRICED * 4);
  }
}

/** plane = weightA x a + weightB x b. What either forbids stays forbidden, even at weight 0. */
export function blend(plane: usize, first: i32, rows: i32, a: usize, weightA: f32, b: usize, weightB: f32): void {
  const timesA = f32x4.splat(weightA);
  const timesB = f32x4.splat(weightB);
  let at = first * 4;
  do {
    v128.store(plane + at, f32x4.add(f32x4.mul(v128.load(a + at), timesA), f32x4.mul(v128.load(b + at), timesB)));
    at += 16;
  } while (at < (first + rows * STRIDE) * 4);
}
