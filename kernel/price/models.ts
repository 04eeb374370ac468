// The slope models, two slopes at a time. docs/rules.md gives their sources. Each turns NaN into NaN.
import { ASCENT, HERZOG, IRMISCHER_CLARKE, LANGMUIR, MINETTI, WHEELED } from "../../src/cost/model-codes";

// @inline
function times(x: v128, factor: f64): v128 {
  return f64x2.mul(x, f64x2.splat(factor));
}

// @inline
function plus(x: v128, term: f64): v128 {
  return f64x2.add(x, f64x2.splat(term));
}

/** One step of Horner's rule. */
// @inline
function horner(sum: v128, x: v128, term: f64): v128 {
  return plus(f64x2.mul(sum, x), term);
}

/** 2^x for x >= 0, within 3e-9: the whole part by the exponent's bits, and the rest by a fitted polynomial. */
// @inline
export function exp2(x: v128): v128 {
  // Adding 1.5 x 2^52 rounds to a whole number, and leaves that in the lowest bits.
  const ROUNDER = 6755399441055744.0 + 1023;
  const capped = f64x2.pmin(x, f64x2.splat(1000));
  const rounded = plus(capped, ROUNDER);
  const r = f64x2.sub(capped, f64x2.sub(rounded, f64x2.splat(ROUNDER)));
  const r2 = f64x2.mul(r, r);
  const even = horner(horner(plus(times(r2, 0.000153375768727), 0.00961851953418), r2, 0.240226466087), r2, 1);
  const odd = horner(plus(times(r2, 0.00133998603628), 0.0555032899752), r2, 0.693147205601);
  return f64x2.mul(f64x2.add(even, f64x2.mul(odd, r)), i64x2.shl(rounded, 52));
}

// @inline
function langmuir(s: v128): v128 {
  const down = v128.bitselect(f64x2.splat(-1.9998), f64x2.splat(1.9998), f64x2.lt(s, f64x2.splat(-0.2125)));
  return plus(f64x2.mul(s, v128.bitselect(down, f64x2.splat(6), f64x2.lt(s, f64x2.splat(0)))), 0.72);
}

function irmischerClarke(s: v128): v128 {
  const percent = plus(times(s, 100), 5);
  const one = f64x2.splat(1);
  return f64x2.div(one, plus(f64x2.div(one, exp2(times(f64x2.mul(percent, percent), Math.LOG2E / 1800))), 0.11));
}

function minetti(s: v128): v128 {
  const cost = horner(horner(horner(horner(plus(times(s, 280.5), -58.7), s, -76.8), s, 51.9), s, 19.6), s, 2.5);
  return v128.or(cost, f64x2.gt(f64x2.abs(s), f64x2.splat(0.45 * (1 + 1e-12))));
}

function herzog(s: v128): v128 {
  const high = horner(horner(plus(times(s, 1337.8), 278.19), s, -517.39), s, -78.199);
  return horner(horner(horner(high, s, 93.419), s, 19.825), s, 1.64);
}

/** The cost of a metre at slope `s`, for every model but Tobler's, which is in climb.ts. */
// @inline
export function rate(model: i32, criticalSlope: f64, s: v128): v128 {
  if (model === LANGMUIR) return langmuir(s);
  if (model === ASCENT) return f64x2.pmax(s, f64x2.splat(0));
  if (model === IRMISCHER_CLARKE) return irmischerClarke(s);
  if (model === MINETTI) return minetti(s);
  if (model === HERZOG) return herzog(s);
  if (model === WHEELED) return plus(times(f64x2.mul(s, s), 1 / (criticalSlope * criticalSlope)), 1);
  return f64x2.sqrt(plus(f64x2.mul(s, s), 1));
}
