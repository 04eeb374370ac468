// A plane is a float32 frame that holds one move's cost from each cell. NaN and Infinity both forbid the step.
// Each pass covers `rows` rows of PRICED cells, from the frame cell `first`. Other cells are given as offsets.
import { FRAME_ROWS, MAX_MOVES, PRICED, STRIDE } from "../../src/grid/tile-layout";
import { FRICTION } from "./layers";

/** float64: each edge's length from each row that it covers. */
export const LENGTHS = memory.data((MAX_MOVES / 2) * FRAME_ROWS * 8, 16);
/** float64: stands in for lengths where an effort is applied later. */
export const ONES = memory.data(FRAME_ROWS * 8, 16);

/** plane = length x (shareA x layer at a + shareB x layer at b), on top of what it holds if `add`. */
export function spread(
  plane: usize,
  first: i32,
  rows: i32,
  lengths: usize,
  layer: usize,
  a: i32,
  shareA: f32,
  b: i32,
  shareB: f32,
  add: bool,
): void {
  const weightA = f32x4.splat(shareA);
  const weightB = f32x4.splat(shareB);
  const layerA = layer + a * 4;
  const layerB = layer + b * 4;
  for (let row = 0; row < rows; row++) {
    const length = f32x4.splat(<f32>load<f64>(lengths + row * 8));
    const start = (first + row * STRIDE) * 4;
    let at = start;
    do {
      const mean = f32x4.add(f32x4.mul(v128.load(layerA + at), weightA), f32x4.mul(v128.load(layerB + at), weightB));
      let cost = f32x4.mul(mean, length);
      if (add) cost = f32x4.add(cost, v128.load(plane + at));
      v128.store(plane + at, cost);
      at += 16;
    } while (at < start + PRICED * 4);
  }
}

/** Forbids the steps whose side cells a and b are both blocked. To forbid on one, pass it twice. */
export function blockCorner(plane: usize, first: i32, rows: i32, a: i32, b: i32): void {
  for (let row = 0; row < rows; row++) {
    const start = (first + row * STRIDE) * 4;
    let at = start;
    do {
      const sideA = v128.load(FRICTION + at + a * 4);
      const sideB = v128.load(FRICTION + at + b * 4);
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
