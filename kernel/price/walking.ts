// The two commonest models, four steps at a time. Each prices one piece of an edge, on top of the pieces before it.
// Rises are float64, and so is whatever float32 is too coarse for: Tobler's exponent, and Langmuir's threshold.
import { PRICED, STRIDE } from "../../src/grid/tile-layout";
import { lowHalves, narrowLanes } from "../memory";
import { TERMS } from "./curves";
import { SPARE } from "./planes";
import { station } from "./stations";

// @inline
function all(value: f64): v128 {
  return f32x4.splat(<f32>value);
}

// @inline
function line(x: v128, slope: f64, level: f64): v128 {
  return f32x4.add(f32x4.mul(x, all(slope)), all(level));
}

// @inline
function difference(to: usize, from: usize, at: i32, offset: i32): v128 {
  return f64x2.sub(v128.load(to + at * 2 + offset), v128.load(from + at * 2 + offset));
}

// @inline
function put(at: usize, effort: v128, piece: i32): void {
  v128.store(at, piece ? f32x4.add(effort, v128.load(at)) : effort);
}

/** 1.5 x 2^29 + 1/2. Added to a float64 x, it leaves x + 1/2 in the low 32 bits, with 23 of them after the point. */
const TO_FIXED_POINT = 805306368.5;
/** exp(3.5 x 0.05) */
const SHIFT = 1.1912462166123581;

/**
 * exp(3.5 |s + 0.05|), such that a step and its reverse share exp(3.5 s). It takes three passes through SPARE,
 * since the processor overlaps short chains of work far better than one long one.
 */
export function addTobler(
  forward: usize,
  backward: usize,
  first: i32,
  rows: i32,
  lengths: usize,
  pieces: i32,
  piece: i32,
): void {
  const from = station(piece);
  const to = station(piece + 1);
  let out = 0;
  let row = 0;
  do {
    const steepness = f64x2.splat((3.5 * Math.LOG2E * pieces) / load<f64>(lengths + row * 8));
    let at = (first + row * STRIDE) * 4;
    const end = out + PRICED * 4;
    do {
      const low = f64x2.add(f64x2.mul(difference(to, from, at, 0), steepness), f64x2.splat(TO_FIXED_POINT));
      const high = f64x2.add(f64x2.mul(difference(to, from, at, 16), steepness), f64x2.splat(TO_FIXED_POINT));
      v128.store(out, lowHalves(low, high), SPARE);
      at += 16;
      out += 16;
    } while (out < end);
  } while (++row < rows);

  // 2^x within 2e-7: the whole part goes into the exponent's bits, and the rest into a fitted polynomial.
  do {
    out -= 16;
    const fixed = v128.load(out, SPARE);
    const fraction = v128.and(fixed, i32x4.splat(0x7fffff));
    const r = f32x4.sub(v128.or(fraction, all(1)), all(1.5));
    const r2 = f32x4.mul(r, r);
    const tail = f32x4.add(f32x4.mul(line(r, 0.00132647333, 0.00967151264), r2), line(r, 0.0555073372, 0.240222421));
    const power = f32x4.add(f32x4.mul(tail, r2), line(r, 0.693146978, 1));
    v128.store(out, i32x4.add(power, v128.xor(fixed, fraction)), SPARE);
  } while (out);

  const fastest = load<f64>(TERMS) / pieces;
  row = 0;
  do {
    const above = all(fastest * SHIFT * load<f64>(lengths + row * 8));
    const below = all((fastest / SHIFT) * load<f64>(lengths + row * 8));
    let at = (first + row * STRIDE) * 4;
    const end = out + PRICED * 4;
    do {
      const growth = v128.load(out, SPARE);
      put(forward + at, f32x4.pmax(f32x4.mul(above, growth), f32x4.div(below, growth)), piece);
      put(backward + at, f32x4.pmax(f32x4.mul(below, growth), f32x4.div(above, growth)), piece);
      at += 16;
      out += 16;
    } while (out < end);
  } while (++row < rows);
}

export function addLangmuir(
  forward: usize,
  backward: usize,
  first: i32,
  rows: i32,
  lengths: usize,
  pieces: i32,
  piece: i32,
): void {
  const from = station(piece);
  const to = station(piece + 1);
  let row = 0;
  do {
    const run = load<f64>(lengths + row * 8) / pieces;
    // A slope of just 0.2125 counts as gentle, however the product is rounded.
    const gentle = f64x2.splat(run * (0.2125 * (1 + 4e-16)));
    const level = all(0.72 * run);
    let at = (first + row * STRIDE) * 4;
    const end = at + PRICED * 4;
    do {
      const low = difference(to, from, at, 0);
      const high = difference(to, from, at, 16);
      const rise = narrowLanes(low, high);
      const size = v128.and(rise, i32x4.splat(0x7fffffff));
      const isGentle = lowHalves(f64x2.le(f64x2.abs(low), gentle), f64x2.le(f64x2.abs(high), gentle));
      const up = f32x4.add(level, f32x4.mul(size, all(6)));
      const down = f32x4.add(level, v128.xor(f32x4.mul(size, all(1.9998)), i32x4.shl(isGentle, 31)));
      const swap = v128.and(v128.xor(up, down), i32x4.shr_s(rise, 31));
      put(forward + at, v128.xor(up, swap), piece);
      put(backward + at, v128.xor(down, swap), piece);
      at += 16;
    } while (at < end);
  } while (++row < rows);
}
