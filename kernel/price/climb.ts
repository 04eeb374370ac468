// Writes the effort of an edge into its two planes, summed piece by piece. Passes cover what those of planes.ts do.
import { LANGMUIR, POLYNOMIAL, RISE, TOBLER } from "../../src/cost/curve-codes";
import { PRICED, STRIDE } from "../../src/grid/tile-layout";
import { storeTwo, widen } from "../lanes";
import { SCRATCH } from "../scratch";
import { bicycle, horner, rate, TERMS, term, times } from "./curves";
import { cellUnder, shareOf } from "./planes";
import { forbidSteep, risesOf, STATIONS, station } from "./stations";
import { addLangmuir, priceTobler } from "./walking";

/** The other models sum their pieces in float64, so that a climb of whole metres stays whole. */
function priceRow(curve: i32, forward: usize, backward: usize, start: i32, pieces: i32, length: f64): void {
  const run = f64x2.splat(length);
  let at = start * 4;
  do {
    let there = f64x2.splat(0);
    let back = there;
    let piece = 0;
    do {
      const s = f64x2.div(risesOf(piece, at * 2), run);
      if (curve === POLYNOMIAL) {
        // Even powers are the same for a step and its reverse, and odd ones change sign.
        const s2 = f64x2.mul(s, s);
        const even = horner(horner(horner(term(7), s2, term(5)), s2, term(3)), s2, term(0));
        const odd = f64x2.mul(horner(horner(term(6), s2, term(4)), s2, term(2)), s);
        const common = horner(term(1), f64x2.abs(s), even);
        there = f64x2.add(there, f64x2.add(common, odd));
        back = f64x2.add(back, f64x2.sub(common, odd));
      } else {
        there = f64x2.add(there, rate(curve, s));
        back = f64x2.add(back, rate(curve, f64x2.neg(s)));
      }
    } while (++piece < pieces);
    storeTwo(forward + at, f64x2.mul(there, run));
    storeTwo(backward + at, f64x2.mul(back, run));
    at += 8;
  } while (at < (start + PRICED) * 4);
}

/** Adds up the rises, and for the way back the falls. */
function sumRises(pieces: i32, forward: usize, backward: usize, first: i32, rows: i32): void {
  const zero = f64x2.splat(0);
  const a = station(0);
  const b = station(1);
  const c = station(2);
  const d = station(3);
  for (let start = first * 8; start < (first + rows * STRIDE) * 8; start += STRIDE * 8) {
    let at = start;
    do {
      let rise = f64x2.sub(v128.load(b + at), v128.load(a + at));
      let up = f64x2.pmax(rise, zero);
      let down = f64x2.sub(up, rise);
      if (pieces > 1) {
        rise = f64x2.sub(v128.load(c + at), v128.load(b + at));
        up = f64x2.add(up, f64x2.pmax(rise, zero));
        down = f64x2.sub(down, f64x2.pmin(rise, zero));
      }
      if (pieces > 2) {
        rise = f64x2.sub(v128.load(d + at), v128.load(c + at));
        up = f64x2.add(up, f64x2.pmax(rise, zero));
        down = f64x2.sub(down, f64x2.pmin(rise, zero));
      }
      storeTwo(forward + (at >> 1), up);
      storeTwo(backward + (at >> 1), down);
      at += 16;
    } while (at < start + PRICED * 8);
  }
}

/** No rise is greater than `relief`, which spares most tiles the test of the slope limit. */
export function climb(
  forward: usize,
  backward: usize,
  first: i32,
  rows: i32,
  lengths: usize,
  pieces: i32,
  curve: i32,
  maxSlope: f64,
  relief: f64,
): void {
  if (curve === TOBLER) priceTobler(forward, backward, first, rows, lengths, pieces);
  if (curve === RISE) sumRises(pieces, forward, backward, first, rows);
  for (let piece = 0; curve === LANGMUIR && piece < pieces; piece++)
    addLangmuir(forward, backward, first, rows, lengths, pieces, piece);
  for (let row = 0; row < rows; row++) {
    const start = first + row * STRIDE;
    const run = load<f64>(lengths + row * 8) / pieces;
    if (curve !== TOBLER && curve !== LANGMUIR && curve !== RISE)
      priceRow(curve, forward, backward, start, pieces, run);
    if (relief <= run * maxSlope) continue;
    for (let piece = 0; piece < pieces; piece++) forbidSteep(forward, backward, start, piece, run * maxSlope);
  }
}

const LEVEL = SCRATCH + memory.data(PRICED * 8, 16);
const RUN = SCRATCH + memory.data(8, 8);

/** Prices PRICED pieces of one length by their rises, into float32 `efforts`. These have room for twice as many. */
export function effortsOf(efforts: usize, rises: usize, length: f64, curve: i32, terms: usize, maxSlope: f64): void {
  memory.copy(TERMS, terms, 8 * 8);
  store<usize>(STATIONS, LEVEL);
  store<usize>(STATIONS, rises, 4);
  store<f64>(RUN, length);
  climb(efforts, efforts + PRICED * 4, 0, 1, RUN, 1, curve, maxSlope, NaN);
}

/** Adds the time by bicycle over each of the `cells` under an edge's steps. A pace of 0 means that none is ridden. */
export function addCycling(
  forward: usize,
  backward: usize,
  first: i32,
  rows: i32,
  lengths: usize,
  pieces: i32,
  paces: usize,
  cells: i32,
): void {
  const zero = f64x2.splat(0);
  for (let row = 0; row < rows; row++) {
    const run = f64x2.splat(load<f64>(lengths + row * 8) / pieces);
    for (let at = (first + row * STRIDE) * 4, end = at + PRICED * 4; at < end; at += 8) {
      let there = widen(forward + at);
      let back = widen(backward + at);
      // Neighbours mostly have one pace, so its sums are kept.
      let known = zero;
      let up = zero;
      let down = zero;
      for (let cell = 0; cell < cells; cell++) {
        const level = widen(paces + at + cellUnder(cell));
        const isRidden = f64x2.gt(level, zero);
        if (v128.any_true(v128.and(isRidden, f64x2.ne(level, known)))) {
          known = level;
          up = down = zero;
          for (let piece = 0; piece < pieces; piece++) {
            const s = f64x2.div(risesOf(piece, at * 2), run);
            up = f64x2.add(up, bicycle(level, s));
            down = f64x2.add(down, bicycle(level, f64x2.neg(s)));
          }
        }
        const weight = times(run, shareOf(cell));
        there = f64x2.add(there, v128.and(f64x2.mul(up, weight), isRidden));
        back = f64x2.add(back, v128.and(f64x2.mul(down, weight), isRidden));
      }
      storeTwo(forward + at, there);
      storeTwo(backward + at, back);
    }
  }
}

export function cyclingPace(level: f64, slope: f64): f64 {
  return f64x2.extract_lane(bicycle(f64x2.splat(level), f64x2.splat(slope)), 0);
}
