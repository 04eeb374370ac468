import type { Path } from "../legs.js";

/** The two things that a route spends. A search minimises one and limits the other. */
export const COST = 0;
export const USE = 1;
export type Axis = typeof COST | typeof USE;
export type CostAndUse = readonly [cost: number, use: number];

export const ONLY_COST: CostAndUse = [1, 0];
export const ONLY_USE: CostAndUse = [0, 1];

export const weigh = (weights: CostAndUse, spent: CostAndUse): number =>
  weights[COST] * spent[COST] + weights[USE] * spent[USE];

export interface Solution {
  readonly path: Path;
  readonly spent: CostAndUse;
  /** It breaks a rule that bounds leave out, and so can be no answer. */
  readonly isBarred?: boolean;
  /** The lightest route without that rule, where this is the lightest found with it. */
  readonly relaxed?: Solution;
}

/** The routes found so far that no other beats on both cost and use, cheapest first. */
export class Front {
  solutions: Solution[] = [];

  add(solution: Solution): void {
    const [cost, use] = solution.spent;
    if (solution.isBarred) return;
    if (this.solutions.some(({ spent }) => spent[COST] <= cost && spent[USE] <= use)) return;
    const unbeaten = this.solutions.filter(({ spent }) => spent[COST] < cost || spent[USE] < use);
    this.solutions = [...unbeaten, solution].sort((a, b) => a.spent[COST] - b.spent[COST]);
  }

  /** The least along `axis`, of those whose other axis fits. */
  best(axis: Axis, fits: (other: number) => boolean): Solution | undefined {
    const fitting = ({ spent }: Solution) => fits(spent[1 - axis]);
    return axis === COST ? this.solutions.find(fitting) : this.solutions.findLast(fitting);
  }
}

/** "What is the least along `axis`, with the other axis limited?" */
export interface Objective {
  readonly axis: Axis;
  /** The lower bound holds for routes whose other axis is at most this. */
  readonly ceiling: number;
  /** Which routes may be the answer, by their other axis. */
  fits(other: number): boolean;
  /** The search may stop once the answer is at most 1 + gap times the lower bound. */
  readonly gap: number;
}
