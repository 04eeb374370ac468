// The effort of an edge in both directions, summed piece by piece in float64. Passes cover what those of planes.ts do.
import { ASCENT, LANGMUIR, TOBLER } from "../../src/cost/model-codes";
import { FRAME, PRICED, STRIDE } from "../../src/grid/tiles";
import { narrowFour } from "../memory";
import { HEIGHTS } from "./layers";
import { rate, toblerDownhill, toblerGrowth, toblerUphill } from "./models";

export const RISES = memory.data(FRAME * 8, 16);
export const FORWARD_EFFORT = memory.data(FRAME * 8, 16);
export const BACKWARD_EFFORT = memory.data(FRAME * 8, 16);

// @inline
function heightAt(at: usize, low: i32, high: i32, share: f64): v128 {
  const base = v128.load(HEIGHTS + at + low * 8);
  if (low === high) return base;
  return f64x2.add(base, f64x2.mul(f64x2.sub(v128.load(HEIGHTS + at + high * 8), base), f64x2.splat(share)));
}

/** Each rise between two points, which lie `share` of the way from a low to a high cell; NaN where it is too steep. */
export function findRises(
  first: i32,
  rows: i32,
  lengths: usize,
  maxRisePerLength: f64,
  fromLow: i32,
  fromHigh: i32,
  fromShare: f64,
  toLow: i32,
  toHigh: i32,
  toShare: f64,
): void {
  for (let row = 0; row < rows; row++) {
    const maxRise = f64x2.splat(load<f64>(lengths + row * 8) * maxRisePerLength);
    const start = (first + row * STRIDE) * 8;
    for (let at = start; at < start + PRICED * 8; at += 16) {
      const rise = f64x2.sub(heightAt(at, toLow, toHigh, toShare), heightAt(at, fromLow, fromHigh, fromShare));
      v128.store(RISES + at, v128.or(rise, f64x2.gt(f64x2.abs(rise), maxRise)));
    }
  }
}

// @inline
function addEffortOf(
  model: i32,
  criticalSlope: f64,
  first: i32,
  rows: i32,
  lengths: usize,
  pieces: i32,
  add: bool,
): void {
  for (let row = 0; row < rows; row++) {
    const length = f64x2.splat(load<f64>(lengths + row * 8) / pieces);
    const start = (first + row * STRIDE) * 8;
    for (let at = start; at < start + PRICED * 8; at += 16) {
      const slope = f64x2.div(v128.load(RISES + at), length);
      let forward: v128;
      let backward: v128;
      if (model === TOBLER) {
        const growth = toblerGrowth(slope);
        const uphill = toblerUphill(growth);
        const swap = v128.and(v128.xor(uphill, toblerDownhill(growth)), f64x2.lt(slope, f64x2.splat(0)));
        forward = v128.xor(uphill, swap);
        backward = v128.xor(toblerDownhill(growth), swap);
      } else {
        forward = rate(model, criticalSlope, slope);
        backward = rate(model, criticalSlope, f64x2.neg(slope));
      }
      forward = f64x2.mul(forward, length);
      backward = f64x2.mul(backward, length);
      if (add) {
        forward = f64x2.add(forward, v128.load(FORWARD_EFFORT + at));
        backward = f64x2.add(backward, v128.load(BACKWARD_EFFORT + at));
      }
      v128.store(FORWARD_EFFORT + at, forward);
      v128.store(BACKWARD_EFFORT + at, backward);
    }
  }
}

/** The model's cost of RISES, on top of the earlier pieces if `add`. */
export function addEffort(
  model: i32,
  criticalSlope: f64,
  first: i32,
  rows: i32,
  lengths: usize,
  pieces: i32,
  add: bool,
): void {
  // The most used models get a loop with no choice inside it.
  if (model === TOBLER) addEffortOf(TOBLER, 0, first, rows, lengths, pieces, add);
  else if (model === LANGMUIR) addEffortOf(LANGMUIR, 0, first, rows, lengths, pieces, add);
  else if (model === ASCENT) addEffortOf(ASCENT, 0, first, rows, lengths, pieces, add);
  else addEffortOf(model, criticalSlope, first, rows, lengths, pieces, add);
}

/** Multiplies a plane of friction by a frame of effort. */
export function applyEffort(plane: usize, first: i32, rows: i32, effort: usize): void {
  for (let start = first; start < first + rows * STRIDE; start += STRIDE) {
    for (let at = start; at < start + PRICED; at += 4) {
      v128.store(plane + at * 4, f32x4.mul(v128.load(plane + at * 4), narrowFour(effort + at * 8)));
    }
  }
}
