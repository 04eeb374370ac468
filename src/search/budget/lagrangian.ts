import type { CostAndUse, Objective } from "./front.js";

/** Sums of the same steps in another order differ by less than this share. */
export const ROUNDING = 1e-12;
const TERMS = 5;

/** For one weighting of cost and use: the least that the rest of a journey weighs, from each state. */
export interface Bound {
  readonly weights: CostAndUse;
  /** Its totals times this are sure lower bounds, whichever way a blend's float32 steps were rounded. */
  readonly trust: number;
  /** No whole route weighs less. */
  readonly least: number;
  release(): void;
}

/**
 * Lower bounds by Lagrangian relaxation. A route through a label weighs at least what the label does, plus a bound's
 * total at its state. Take away what the limited axis may weigh, and the remainder bounds the other axis.
 */
export class Lagrangian {
  /** Which bound gave the last lower bound. */
  tightest = 0;
  /** For each bound: the weights of cost, use and its total, what the limit weighs, and 1 / the objective's weight. */
  private readonly terms: Float64Array;

  constructor(bounds: readonly Bound[], { axis, ceiling }: Objective) {
    this.terms = Float64Array.from(
      bounds.flatMap(({ weights, trust }) => [
        ...weights,
        trust,
        weights[1 - axis] * ceiling * (1 + ROUNDING),
        1 / weights[axis],
      ]),
    );
  }

  /** The greatest of what the bounds prove, or the first that comes to `enough`. */
  lowerBound(totals: readonly Float64Array[], state: number, cost: number, use: number, enough: number): number {
    const { terms } = this;
    let greatest = 0;
    for (let bound = 0, at = 0; bound < totals.length; bound++, at += TERMS) {
      const weight = terms[at] * cost + terms[at + 1] * use + terms[at + 2] * Math.abs(totals[bound][state]);
      // A bound with no weight on the axis gives +-Infinity or NaN: it only says whether the limit can be met.
      const least = (weight - terms[at + 3]) * terms[at + 4];
      if (!(least > greatest)) continue;
      greatest = least;
      this.tightest = bound;
      if (greatest >= enough) break;
    }
    return greatest;
  }
}
