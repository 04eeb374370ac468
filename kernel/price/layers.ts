// Turns a tile's layers into frames that pricing can use. A blocked cell is one whose friction is NaN.
// Each pass covers `rows` rows of `cols` cells, from the frame cell `first`.
import { FRAME, STRIDE } from "../../src/grid/tile-layout";
import { narrowFour } from "../lanes";

/** Gives every cell of a frame the same friction. */
export function fillFriction(friction: usize, value: f32): void {
  for (let at = friction; at < friction + FRAME * 4; at += 16) v128.store(at, f32x4.splat(value));
}

/** Copies float64 values to a float32 frame, with NaN for infinities. Returns whether one is negative. */
export function narrow(frame: usize, values: usize, first: i32, rows: i32, cols: i32): bool {
  let least = f32x4.splat(0);
  for (let start = first; start < first + rows * STRIDE; start += STRIDE) {
    let at = start;
    do {
      const value = narrowFour(values + at * 8);
      const finite = f32x4.add(value, f32x4.sub(value, value));
      least = f32x4.pmin(least, finite);
      v128.store(frame + at * 4, finite);
      at += 4;
    } while (at < start + cols);
  }
  return v128.any_true(f32x4.lt(least, f32x4.splat(0)));
}

/** Blocks the cells where a float64 frame is not finite. */
export function blockMissing(friction: usize, frame: usize, first: i32, rows: i32, cols: i32): void {
  for (let start = first; start < first + rows * STRIDE; start += STRIDE) {
    let at = start;
    do {
      const value = narrowFour(frame + at * 8);
      v128.store(friction + at * 4, f32x4.add(v128.load(friction + at * 4), f32x4.sub(value, value)));
      at += 4;
    } while (at < start + cols);
  }
}

/** Blocks the cells whose float64 value is not 0. A lane of ones is a NaN. */
export function blockWalls(friction: usize, values: usize, first: i32, rows: i32, cols: i32): void {
  for (let start = first; start < first + rows * STRIDE; start += STRIDE) {
    let at = start;
    do {
      const wall = f32x4.ne(narrowFour(values + at * 8), f32x4.splat(0));
      v128.store(friction + at * 4, v128.or(v128.load(friction + at * 4), wall));
      at += 4;
    } while (at < start + cols);
  }
}

export function hasBlocked(frame: usize, first: i32, rows: i32, cols: i32): bool {
  let blocked = f32x4.splat(0);
  for (let start = first; start < first + rows * STRIDE; start += STRIDE) {
    let at = start;
    do {
      const friction = v128.load(frame + at * 4);
      blocked = v128.or(blocked, f32x4.ne(friction, friction));
      at += 4;
    } while (at < start + cols);
  }
  return v128.any_true(blocked);
}
