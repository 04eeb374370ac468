// The effort of an edge in both directions, summed piece by piece in float64. Passes cover what those of planes.ts do.
import { LANGMUIR, TOBLER } from "../../src/cost/model-codes";
import { FRAME, PRICED, STRIDE } from "../../src/grid/tile-layout";
import { narrowFour } from "../memory";
import { HEIGHTS } from "./layers";
import { exp2, rate } from "./models";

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
    let at = start;
    do {
      const rise = f64x2.sub(heightAt(at, toLow, toHigh, toShare), heightAt(at, fromLow, fromHigh, fromShare));
      v128.store(RISES + at, v128.or(rise, f64x2.gt(f64x2.abs(rise), maxRise)));
      at += 16;
    } while (at < start + PRICED * 8);
  }
}

// @inline
function putEffort(at: usize, forward: v128, backward: v128, add: bool): void {
  v128.store(FORWARD_EFFORT + at, add ? f64x2.add(forward, v128.load(FORWARD_EFFORT + at)) : forward);
  v128.store(BACKWARD_EFFORT + at, add ? f64x2.add(backward, v128.load(BACKWARD_EFFORT + at)) : backward);
}

/** Tobler's 0.6 exp(3.5 |s + 0.05|), split so that a step and its reverse share one exponential. */
function addToblerRow(start: i32, length: f64, add: bool): void {
  const SHIFT = 1.1912462166123581; // exp(3.5 x 0.05)
  const steepness = f64x2.splat((3.5 * Math.LOG2E) / length);
  const above = f64x2.splat(0.6 * SHIFT * length);
  const below = f64x2.splat((0.6 / SHIFT) * length);
  let at = start;
  do {
    const rise = v128.load(RISES + at);
    const growth = exp2(f64x2.mul(f64x2.abs(rise), steepness));
    const uphill = f64x2.mul(growth, above);
    const downhill = f64x2.pmax(f64x2.mul(growth, below), f64x2.div(above, growth));
    const swap = v128.and(v128.xor(uphill, downhill), f64x2.lt(rise, f64x2.splat(0)));
    putEffort(at, v128.xor(uphill, swap), v128.xor(downhill, swap), add);
    at += 16;
  } while (at < start + PRICED * 8);
}

// @inline
function addModelRow(model: i32, criticalSlope: f64, start: i32, length: f64, add: bool): void {
  const run = f64x2.splat(length);
  let at = start;
  do {
    const slope = f64x2.div(v128.load(RISES + at), run);
    const forward = f64x2.mul(rate(model, criticalSlope, slope), run);
    putEffort(at, forward, f64x2.mul(rate(model, criticalSlope, f64x2.neg(slope)), run), add);
    at += 16;
  } while (at < start + PRICED * 8);
}

/** With no choice of model inside the loop, its constants stay in registers. */
function addLangmuirRow(start: i32, length: f64, add: bool): void {
  addModelRow(LANGMUIR, 0, start, length, add);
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
  for (let row = 0; row < rows; row++) {
    const start = (first + row * STRIDE) * 8;
    const length = load<f64>(lengths + row * 8) / pieces;
    if (model === TOBLER) addToblerRow(start, length, add);
    else if (model === LANGMUIR) addLangmuirRow(start, length, add);
    else addModelRow(model, criticalSlope, start, length, add);
  }
}

/** Multiplies a plane of friction by a frame of effort. */
export function applyEffort(plane: usize, first: i32, rows: i32, effort: usize): void {
  for (let start = first; start < first + rows * STRIDE; start += STRIDE) {
    let at = start;
    do {
      v128.store(plane + at * 4, f32x4.mul(v128.load(plane + at * 4), narrowFour(effort + at * 8)));
      at += 4;
    } while (at < start + PRICED);
  }
}
