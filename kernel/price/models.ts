// The slope models, two slopes at a time. docs/rules.md gives their sources. Each turns NaN into NaN.
import { DISTANCE, HERZOG, IRMISCHER_CLARKE, LANGMUIR, MINETTI, WHEELED } from "../../src/cost/model-codes";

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

/** e^x for x >= 0, within 1e-8: 2^n by the exponent's bits, and the rest by Taylor's series. */
// @inline
function exp(x: v128): v128 {
  const ROUNDER = 6755399441055744.0 + 1023;
  const capped = f64x2.pmin(x, f64x2.splat(700));
  const rounded = plus(times(capped, Math.LOG2E), ROUNDER);
  const r = f64x2.sub(capped, times(plus(rounded, -ROUNDER), Math.LN2));
  const r2 = f64x2.mul(r, r);
  const low = f64x2.add(plus(r, 1), f64x2.mul(r2, plus(times(r, 1.0 / 6), 0.5)));
  const high = f64x2.add(plus(times(r, 1.0 / 120), 1.0 / 24), f64x2.mul(r2, plus(times(r, 1.0 / 5040), 1.0 / 720)));
  return f64x2.mul(f64x2.add(low, f64x2.mul(f64x2.mul(r2, r2), high)), i64x2.shl(rounded, 52));
}

// Tobler's 0.6 exp(3.5 |s + 0.05|) is split so that a step and its reverse share one exponential.
const TOBLER_SHIFT = 1.1912462166123581; // exp(3.5 x 0.05)

// @inline
export function toblerGrowth(slope: v128): v128 {
  return exp(times(f64x2.abs(slope), 3.5));
}

// @inline
export function toblerUphill(growth: v128): v128 {
  return times(growth, 0.6 * TOBLER_SHIFT);
}

// @inline
export function toblerDownhill(growth: v128): v128 {
  return f64x2.pmax(times(growth, 0.6 / TOBLER_SHIFT), f64x2.div(f64x2.splat(0.6 * TOBLER_SHIFT), growth));
}

// @inline
function langmuir(s: v128): v128 {
  const down = v128.bitselect(f64x2.splat(-1.9998), f64x2.splat(1.9998), f64x2.lt(s, f64x2.splat(-0.2125)));
  return plus(f64x2.mul(s, v128.bitselect(down, f64x2.splat(6), f64x2.lt(s, f64x2.splat(0)))), 0.72);
}

function irmischerClarke(s: v128): v128 {
  const percent = plus(times(s, 100), 5);
  const one = f64x2.splat(1);
  return f64x2.div(one, plus(f64x2.div(one, exp(times(f64x2.mul(percent, percent), 1.0 / 1800))), 0.11));
}

function minetti(s: v128): v128 {
  const cost = horner(horner(horner(horner(plus(times(s, 280.5), -58.7), s, -76.8), s, 51.9), s, 19.6), s, 2.5);
  return v128.or(cost, f64x2.gt(f64x2.abs(s), f64x2.splat(0.45 * (1 + 1e-12))));
}

function herzog(s: v128): v128 {
  const high = horner(horner(plus(times(s, 1337.8), 278.19), s, -517.39), s, -78.199);
  return horner(horner(horner(high, s, 93.419), s, 19.825), s, 1.64);
}

/** The cost of a metre at slope `s`, for every model but Tobler's. */
// @inline
export function rate(model: i32, criticalSlope: f64, s: v128): v128 {
  if (model === LANGMUIR) return langmuir(s);
  if (model === IRMISCHER_CLARKE) return irmischerClarke(s);
  if (model === MINETTI) return minetti(s);
  if (model === HERZOG) return herzog(s);
  if (model === WHEELED) return plus(times(f64x2.mul(s, s), 1 / (criticalSlope * criticalSlope)), 1);
  if (model === DISTANCE) return f64x2.sqrt(plus(f64x2.mul(s, s), 1));
  return f64x2.pmax(s, f64x2.splat(0));
}
