// Costs that depend on a step's bearing. Each cell has a vector, the ground's gradient or a flow, and what counts is how
// much of it lies along the step and across it. x runs along a row on the ground, and y square to it, toward the row above.
import { FLOW, GRADIENT, SHAPE } from "../../src/cost/ground-layout";
import { FRAME, STRIDE } from "../../src/grid/tile-layout";
import { SCRATCH } from "../scratch";
import { cellUnder, spread } from "./planes";

const PLANE = FRAME * 4;
/** Three planes: the x and y of each step's direction, and the inverse of its length. */
const HEADINGS = SCRATCH + memory.data(3 * PLANE, 16);
/** Two planes: the mean flow under each step. */
const MEANS = SCRATCH + memory.data(2 * PLANE, 16);
/** A plane of the degrees between step and flow. */
const ANGLES = SCRATCH + memory.data(PLANE, 16);

// @inline
function all(value: f32): v128 {
  return f32x4.splat(value);
}

// @inline
function bothEnds(at: usize, apart: i32, weight: v128): v128 {
  return f32x4.mul(f32x4.add(v128.load(at), v128.load(at + apart)), weight);
}

/** Of a vector whose x is at `at`, for the step whose heading is at `heading`. */
// @inline
function along(at: usize, heading: usize): v128 {
  return f32x4.add(
    f32x4.mul(v128.load(at), v128.load(heading)),
    f32x4.mul(v128.load(at, PLANE), v128.load(heading, PLANE)),
  );
}

// @inline
function across(at: usize, heading: usize): v128 {
  return f32x4.abs(
    f32x4.sub(f32x4.mul(v128.load(at), v128.load(heading, PLANE)), f32x4.mul(v128.load(at, PLANE), v128.load(heading))),
  );
}

/** Passes go from the byte `start` of a frame up to `end`. Headings are the same for `alike` bytes at a time. */
export function findHeadings(frames: usize, start: i32, end: i32, alike: i32, dRow: i32, dCol: i32): void {
  const shape = frames + SHAPE * PLANE;
  const headings = HEADINGS;
  const apart = (dRow * STRIDE + dCol) * 4;
  const cols = all(f32(dCol) / 2);
  const rows = all(f32(dRow) / 2);
  let at = start;
  do {
    const x = f32x4.add(bothEnds(shape + at, apart, cols), bothEnds(shape + PLANE + at, apart, rows));
    const y = bothEnds(shape + 2 * PLANE + at, apart, rows);
    const inverse = f32x4.div(all(1), f32x4.sqrt(f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y))));
    const unitX = f32x4.mul(x, inverse);
    const unitY = f32x4.mul(y, inverse);
    const next = at + alike;
    do {
      v128.store(headings + at, unitX);
      v128.store(headings + at, unitY, PLANE);
      v128.store(headings + at, inverse, 2 * PLANE);
      at += 16;
    } while (at < next);
  } while (at < end);
}

/** Forbids, both ways, the steps over a cell whose ground falls away to the side by more than `limit`. */
export function forbidSideSlopes(frames: usize, forward: usize, start: i32, end: i32, cells: i32, limit: f32): void {
  const headings = HEADINGS;
  for (let cell = 0; cell < cells; cell++) {
    const gradient = frames + GRADIENT * PLANE + cellUnder(cell);
    let at = start;
    do {
      const steep = f32x4.gt(across(gradient + at, headings + at), all(limit));
      v128.store(forward + at, v128.or(v128.load(forward + at), steep));
      v128.store(forward + at, v128.or(v128.load(forward + at, PLANE), steep), PLANE);
      at += 16;
    } while (at < end);
  }
}

export function findMeanFlow(frames: usize, first: i32, rows: i32, ones: usize, cells: i32): void {
  for (let part = 0; part < 2; part++)
    spread(MEANS + part * PLANE, first, rows, ones, frames + (FLOW + part) * PLANE, cells);
}

/** A craft of speed v makes good along + sqrt(v^2 - across^2). Both are given over the step's length, so v is 1 / time. */
// @inline
function drifted(time: v128, ahead: v128, aside: v128): v128 {
  const share = f32x4.mul(time, aside);
  const gain = f32x4.add(f32x4.mul(time, ahead), f32x4.sqrt(f32x4.sub(all(1), f32x4.mul(share, share))));
  // A craft that just stems the flow is left with rounding for its speed.
  return v128.or(f32x4.div(time, gain), f32x4.le(gain, all(1e-6)));
}

export function drift(forward: usize, start: i32, end: i32): void {
  const headings = HEADINGS;
  const means = MEANS;
  let at = start;
  do {
    const inverse = v128.load(headings + at, 2 * PLANE);
    const ahead = f32x4.mul(along(means + at, headings + at), inverse);
    const aside = f32x4.mul(across(means + at, headings + at), inverse);
    v128.store(forward + at, drifted(v128.load(forward + at), ahead, aside));
    v128.store(forward + at, drifted(v128.load(forward + at, PLANE), f32x4.neg(ahead), aside), PLANE);
    at += 16;
  } while (at < end);
}

export function driftedTime(time: f32, ahead: f32, aside: f32): f32 {
  return f32x4.extract_lane(drifted(all(time), all(ahead), all(aside)), 0);
}

// @inline
function term(sum: v128, square: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, square), all(coefficient));
}

/** From 0 to 180 degrees, and -1 where there is no flow. The arc tangent is Abramowitz and Stegun's 4.4.49. */
function findAngles(start: i32, end: i32): void {
  const headings = HEADINGS;
  const means = MEANS;
  const angles = ANGLES;
  let at = start;
  do {
    const ahead = along(means + at, headings + at);
    const aside = across(means + at, headings + at);
    const size = f32x4.abs(ahead);
    const larger = f32x4.pmax(size, aside);
    const t = f32x4.div(f32x4.pmin(size, aside), larger);
    const s = f32x4.mul(t, t);
    const tail = term(term(term(all(0.0028662257), s, -0.0161657367), s, 0.0429096138), s, -0.07528964);
    const sum = term(term(term(term(tail, s, 0.1065626393), s, -0.1420889944), s, 0.1999355085), s, -0.3333314528);
    let angle = f32x4.mul(term(sum, s, 1), f32x4.mul(t, all(<f32>(180 / Math.PI))));
    angle = v128.bitselect(f32x4.sub(all(90), angle), angle, f32x4.gt(aside, size));
    angle = v128.bitselect(f32x4.sub(all(180), angle), angle, f32x4.lt(ahead, all(0)));
    v128.store(angles + at, v128.bitselect(all(-1), angle, f32x4.eq(larger, all(0))));
    at += 16;
  } while (at < end);
}

/** By a span's line that starts at `line`. Rounding may take a factor of 0 just below it. */
// @inline
function factorsOn(line: usize, from: v128): v128 {
  return f32x4.abs(f32x4.add(v128.load32_splat(line), f32x4.mul(from, v128.load32_splat(line, 4))));
}

/** `table` is laid out as src/cost/flow-factors.ts says. Neighbours mostly share a span, so the search starts at the last. */
export function scaleByAngle(forward: usize, start: i32, end: i32, table: usize): void {
  const angles = ANGLES;
  findAngles(start, end);
  let at = start;
  do {
    const angle = v128.load(angles + at);
    // The lanes whose span is still to be found.
    let left = i32x4.splat(-1);
    let there = left;
    let back = left;
    while (true) {
      const least = v128.load32_splat(table);
      const from = f32x4.sub(angle, least);
      there = v128.bitselect(factorsOn(table + 8, from), there, left);
      back = v128.bitselect(factorsOn(table + 16, from), back, left);
      left = v128.and(left, v128.or(f32x4.le(angle, least), f32x4.gt(angle, v128.load32_splat(table, 4))));
      if (!v128.any_true(left)) break;
      const next = load<f32>(angles + at + 4 * ctz(i32x4.bitmask(left)));
      while (next > load<f32>(table, 4)) table += 24;
      while (next <= load<f32>(table)) table -= 24;
    }
    v128.store(forward + at, f32x4.mul(v128.load(forward + at), there));
    v128.store(forward + at, f32x4.mul(v128.load(forward + at, PLANE), back), PLANE);
    at += 16;
  } while (at < end);
}
