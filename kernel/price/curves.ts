// The cost of a metre by its slope, two slopes at a time, in float64. docs/rules.md gives the sources.
import { BICYCLE, CAMPBELL, IRMISCHER_CLARKE } from "../../src/cost/curve-codes";
import { SCRATCH } from "../scratch";

/** float64: the numbers of the model in use, as src/cost/models.ts lists them. */
export const TERMS = SCRATCH + memory.data(8 * 8, 16);

// @inline
export function term(index: i32): v128 {
  return v128.load64_splat(TERMS + index * 8);
}

// @inline
export function times(x: v128, factor: f64): v128 {
  return f64x2.mul(x, f64x2.splat(factor));
}

// @inline
export function plus(x: v128, amount: f64): v128 {
  return f64x2.add(x, f64x2.splat(amount));
}

/** One step of Horner's rule. */
// @inline
export function horner(sum: v128, x: v128, next: v128): v128 {
  return f64x2.add(f64x2.mul(sum, x), next);
}

// @inline
function inverse(x: v128): v128 {
  return f64x2.div(f64x2.splat(1), x);
}

/** 2^x for x >= 0, within 3e-9: the whole part by the exponent's bits, and the rest by a fitted polynomial. */
// @inline
function exp2(x: v128): v128 {
  // Adding 1.5 x 2^52 rounds to a whole number, and leaves that in the lowest bits.
  const ROUNDER = 6755399441055744.0 + 1023;
  const capped = f64x2.pmin(x, f64x2.splat(1000));
  const rounded = plus(capped, ROUNDER);
  const r = f64x2.sub(capped, plus(rounded, -ROUNDER));
  const r2 = f64x2.mul(r, r);
  const high = plus(f64x2.mul(plus(times(r2, 0.000153375768727), 0.00961851953418), r2), 0.240226466087);
  const odd = plus(f64x2.mul(plus(times(r2, 0.00133998603628), 0.0555032899752), r2), 0.693147205601);
  return f64x2.mul(horner(odd, r, plus(f64x2.mul(high, r2), 1)), i64x2.shl(rounded, 52));
}

// @inline
function irmischerClarke(s: v128): v128 {
  const percent = plus(times(s, 100), 5);
  const growth = exp2(times(f64x2.mul(percent, percent), Math.LOG2E / 1800));
  return f64x2.div(growth, plus(times(growth, 0.11), 1));
}

// @inline
function secant(s: v128): v128 {
  return f64x2.sqrt(plus(f64x2.mul(s, s), 1));
}

/** The angle is halved twice, after which the series of the arctangent is within 1e-11 for slopes up to 1. */
// @inline
function campbell(s: v128): v128 {
  for (let halvings = 0; halvings < 2; halvings++) s = f64x2.div(s, plus(secant(s), 1));
  const square = f64x2.neg(f64x2.mul(s, s));
  let series = f64x2.splat(0);
  for (let odd = 13.0; odd > 0; odd -= 2) series = plus(f64x2.mul(series, square), 1 / odd);
  const degrees = times(f64x2.mul(series, s), (4 * 180) / Math.PI);
  return inverse(plus(f64x2.mul(plus(times(degrees, -1.127e-3), -5.191e-3), degrees), 1.662));
}

/**
 * A bicycle's seconds a metre, for a rider who keeps up the power that gives `level` seconds a metre on the flat.
 * With forces as shares of the weight, the pace is u times that, where (ROLLING + drag) u^3 = (ROLLING + s) u^2 + drag.
 */
export function bicycle(level: v128, s: v128): v128 {
  const ROLLING = 0.012;
  /** Half of 0.445 m2 of front x 1.1245 kg/m3 of air, over the weight of 95 kg. */
  const AIR = (0.5 * 0.445 * 1.2078 * 0.9310627797040227) / (9.8 * 95);
  /** Brakes hold the speed to twice that on the flat. */
  const BRAKED = f64x2.splat(0.5);
  const drag = f64x2.div(f64x2.splat(AIR), f64x2.mul(level, level));
  const onFlat = plus(drag, ROLLING);
  const onSlope = plus(s, ROLLING);
  // Newton's method, which rises to the root from below, and needs most steps where drag is all.
  let u = f64x2.pmax(f64x2.div(onSlope, onFlat), BRAKED);
  for (let steps = 0; steps < 6; steps++) {
    const cube = f64x2.mul(f64x2.mul(u, u), u);
    const next = f64x2.div(horner(onSlope, cube, times(f64x2.mul(drag, u), 3)), horner(onFlat, cube, times(drag, 2)));
    u = f64x2.pmax(next, BRAKED);
  }
  return f64x2.mul(u, level);
}

/** The curves in which a step and its reverse have no work to share. */
export function rate(curve: i32, s: v128): v128 {
  if (curve === IRMISCHER_CLARKE) return irmischerClarke(s);
  if (curve === CAMPBELL) return campbell(s);
  return curve === BICYCLE ? bicycle(term(0), s) : secant(s);
}
