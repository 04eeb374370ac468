// The two commonest models, four steps at a time.
// Rises are float64, and so is whatever float32 is too coarse for: Tobler's exponent, and Langmuir's threshold.
import { FRAME_ROWS, PRICED, STRIDE } from "../../src/grid/tile-layout";
import { lowHalves, narrowLanes } from "../lanes";
import { SCRATCH } from "../scratch";
import { TERMS } from "./curves";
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
/** exp(3.5 x 0.05), squared. */
const SHIFT_SQUARED = 1.4190675485932571;
const PIECE_BYTES = FRAME_ROWS * PRICED * 4;
/** For each piece: exp(3.5 (s + 0.05)), and before that its exponent. */
const POWERS = SCRATCH + memory.data(3 * PIECE_BYTES, 16);

function findExponents(out: usize, first: i32, rows: i32, lengths: usize, pieces: i32, piece: i32): void {
  const offset = f64x2.splat(TO_FIXED_POINT + 3.5 * 0.05 * Math.LOG2E);
  let from = station(piece) + first * 8;
  let to = station(piece + 1) + first * 8;
  const lastLength = lengths + rows * 8;
  do {
    const steepness = f64x2.splat((3.5 * Math.LOG2E * pieces) / load<f64>(lengths));
    const end = out + PRICED * 4;
    do {
      const low = f64x2.mul(f64x2.sub(v128.load(to), v128.load(from)), steepness);
      const high = f64x2.mul(f64x2.sub(v128.load(to, 16), v128.load(from, 16)), steepness);
      v128.store(out, lowHalves(f64x2.add(low, offset), f64x2.add(high, offset)));
      from += 32;
      to += 32;
      out += 16;
    } while (out < end);
    from += (STRIDE - PRICED) * 8;
    to += (STRIDE - PRICED) * 8;
    lengths += 8;
  } while (lengths < lastLength);
}

/** 2^x within 2e-7: the whole part goes into the exponent's bits, and the rest into a fitted polynomial. */
function raise(at: usize, end: usize): void {
  do {
    const fixed = v128.load(at);
    const fraction = v128.and(fixed, i32x4.splat(0x7fffff));
    const r = f32x4.sub(v128.or(fraction, all(1)), all(1.5));
    const r2 = f32x4.mul(r, r);
    const tail = f32x4.add(f32x4.mul(line(r, 0.00132647333, 0.00967151264), r2), line(r, 0.0555073372, 0.240222421));
    const power = f32x4.add(f32x4.mul(tail, r2), line(r, 0.693146978, 1));
    v128.store(at, i32x4.add(power, v128.xor(fixed, fraction)));
    at += 16;
  } while (at < end);
}

// @inline
function backFrom(power: v128, inverse: v128): v128 {
  return f32x4.pmax(f32x4.mul(power, all(1 / SHIFT_SQUARED)), f32x4.mul(inverse, all(SHIFT_SQUARED)));
}

// @inline
function sumPieces(pieces: i32, forward: usize, backward: usize, rows: i32, lengths: usize): void {
  const fastest = load<f64>(TERMS) / pieces;
  const lastLength = lengths + rows * 8;
  let at = POWERS;
  do {
    const level = all(fastest * load<f64>(lengths));
    const end = at + PRICED * 4;
    do {
      let power = v128.load(at);
      let inverse = f32x4.div(all(1), power);
      let there = f32x4.pmax(power, inverse);
      let back = backFrom(power, inverse);
      if (pieces > 1) {
        power = v128.load(at, PIECE_BYTES);
        inverse = f32x4.div(all(1), power);
        there = f32x4.add(there, f32x4.pmax(power, inverse));
        back = f32x4.add(back, backFrom(power, inverse));
      }
      if (pieces > 2) {
        power = v128.load(at, 2 * PIECE_BYTES);
        inverse = f32x4.div(all(1), power);
        there = f32x4.add(there, f32x4.pmax(power, inverse));
        back = f32x4.add(back, backFrom(power, inverse));
      }
      v128.store(forward, f32x4.mul(there, level));
      v128.store(backward, f32x4.mul(back, level));
      forward += 16;
      backward += 16;
      at += 16;
    } while (at < end);
    forward += (STRIDE - PRICED) * 4;
    backward += (STRIDE - PRICED) * 4;
    lengths += 8;
  } while (lengths < lastLength);
}

/**
 * exp(3.5 |s + 0.05|), such that a step and its reverse share one power. It takes three passes, since the processor
 * overlaps short chains of work far better than one long one.
 */
export function priceTobler(forward: usize, backward: usize, first: i32, rows: i32, lengths: usize, pieces: i32): void {
  for (let piece = 0; piece < pieces; piece++) {
    const powers = POWERS + piece * PIECE_BYTES;
    findExponents(powers, first, rows, lengths, pieces, piece);
    raise(powers, powers + rows * PRICED * 4);
  }
  if (pieces === 1) sumPieces(1, forward + first * 4, backward + first * 4, rows, lengths);
  else if (pieces === 2) sumPieces(2, forward + first * 4, backward + first * 4, rows, lengths);
  else sumPieces(3, forward + first * 4, backward + first * 4, rows, lengths);
}

/** Prices one piece of an edge, on top of the pieces before it. */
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
