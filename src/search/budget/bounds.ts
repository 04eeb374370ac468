import type { Estimate } from "../../cost/estimate.js";
import type { Cell } from "../../grid/layer.js";
import { Field } from "../field.js";
import type { Legs } from "../legs.js";
import { cellsOf } from "../places.js";
import { part, type Task } from "../task.js";
import { COST, type Front, type Objective, ONLY_COST, ONLY_USE, type Pair, type Solution, USE } from "./front.js";
import { type Problem, weigh } from "./problem.js";

/** A Lagrangian relaxation. For one weighting of cost and use: the least that the rest of the journey weighs, from every state. */
export interface Bound {
  readonly weights: Pair;
  readonly legs: Legs;
  /** Totals times this are sure lower bounds, whichever way the blend's float32 steps were rounded. */
  readonly trust: number;
  /** No whole route weighs less. */
  readonly least: number;
}

const MAX_BOUNDS = 24;
/** A region is worth finding once routes of interest are within this share of the lightest. */
const FIRST_SLACK = 0.03;

/** The weighted surfaces of a problem, and the routes that they found on the convex hull of its trade-offs. */
export class Bounds {
  /** From all cost to all use. */
  all: Bound[] = [];
  readonly #hull: Solution[];
  readonly #tried = new Set<number>();
  #bytesEach = 0;
  /** Keeps surfaces to the tiles that a route of interest may pass, and the slack that those were found with. */
  #region?: Estimate;
  #regionSlack = FIRST_SLACK;

  constructor(
    private readonly problem: Problem,
    private readonly front: Front,
    /** Routes that spend more than this on either axis are of no interest. */
    private readonly worst: () => Pair,
  ) {
    this.#hull = [...front.solutions];
  }

  /** What the surfaces alone prove about the answer. */
  lowerBound({ axis, ceiling }: Objective): number {
    const proofs = this.all.map(({ weights, least }) => (least - weights[1 - axis] * ceiling) / weights[axis] || 0);
    return Math.max(0, ...proofs);
  }

  /**
   * The weights that make the hull's two routes around the limit tie, which is where a new surface proves the most.
   * Undefined once it could gain no more than the share `tolerance` of the cost.
   */
  nextWeights(objective: Objective, tolerance: number): Pair | undefined {
    const { axis, ceiling } = objective;
    const sorted = this.#hull.map(({ spent }) => spent).sort((a, b) => a[1 - axis] - b[1 - axis] || a[axis] - b[axis]);
    const under = sorted.findLast((spent) => spent[1 - axis] <= ceiling);
    const over = sorted.find((spent) => spent[1 - axis] > ceiling);
    if (!under || !over || under[axis] <= over[axis]) return undefined;
    const rate = (under[axis] - over[axis]) / (over[1 - axis] - under[1 - axis]);
    const gain = under[axis] - rate * (ceiling - under[1 - axis]) - this.lowerBound(objective);
    if (gain / (axis === COST ? 1 : rate) <= tolerance * under[COST]) return undefined;
    const costOfUse = Math.fround(axis === COST ? rate : 1 / rate);
    if (this.#tried.has(costOfUse) || !(costOfUse > 0 && costOfUse < Infinity)) return undefined;
    this.#tried.add(costOfUse);
    return costOfUse <= 1 ? [1, costOfUse] : [Math.fround(1 / costOfUse), 1];
  }

  /** Labels need the surfaces of cost alone and use alone. They come last, when the most can be ruled out. */
  missingPure(): Pair | undefined {
    return [ONLY_COST, ONLY_USE].find((weights) => !this.all.some((bound) => bound.weights === weights));
  }

  *add(weights: Pair): Task<void> {
    const { problem } = this;
    this.#makeRoom(weights);
    const trust = weights.includes(0) ? 1 : 1 - 2 ** -22;
    const limit = this.#limitOf(weights, trust);
    const before = problem.allowance.left;
    const legs = yield* problem.grow(weights, () => ({ goal: { limit }, estimate: this.#region }));
    this.#bytesEach = before - problem.allowance.left;

    let [least, start] = [limit, undefined as Cell | undefined];
    for (const cell of cellsOf(problem.itinerary.starts)) {
      const total = weigh(weights, problem.spentAt(cell)) + legs.fields[0].leastAt(cell[0], cell[1]);
      if (total < least || (total === least && !start)) [least, start] = [total, cell];
    }
    this.all = [...this.all, { weights, legs, trust, least: least * trust }].sort(
      (a, b) => leaning(a.weights) - leaning(b.weights),
    );
    if (!start) return;
    const solution = yield* problem.solutionOf(yield* legs.pathFrom(start));
    this.#hull.push(solution);
    this.front.add(solution);
    const slack = this.#limitOf(weights, trust) / least - 1;
    if (trust < 1 && slack < this.#regionSlack) {
      yield* part(1, 1, this.#narrow(legs, this.#limitOf(weights, trust)));
      this.#regionSlack = slack / 8;
    }
  }

  #limitOf(weights: Pair, trust: number): number {
    return (weigh(weights, this.worst()) / trust) * (1 + 1e-12);
  }

  /** A forward search that a bound steers visits just the tiles through which a route can weigh `limit` or less. */
  *#narrow({ fields }: Legs, limit: number): Task<void> {
    const { itinerary, allowance } = this.problem;
    const from = (row: number, col: number) =>
      fields.reduce((least, leg) => Math.min(least, leg.leastAt(row, col)), Infinity);
    const forward = new Field(fields[0].steps, { estimate: { from }, allowance });
    for (const [row, col] of cellsOf(itinerary.starts)) forward.seed(row, col, 0, 0);
    yield* forward.grow({ limit });
    const { tiling } = forward;
    const tiles = new Set(forward.finish().keys());
    forward.release();
    this.#region = { from: (row, col) => (tiles.has(tiling.tileOf(row, col)) ? 0 : Infinity) };
  }

  release(): void {
    for (const bound of this.all) bound.legs.release();
  }

  /** Surfaces may take two thirds of the memory. Past that, the mixed one least like the new one goes. */
  #makeRoom(weights: Pair): void {
    const { allowance } = this.problem;
    const unlike = (bound: Bound) => Math.abs(Math.log(leaning(bound.weights) / leaning(weights)));
    while (this.all.length >= MAX_BOUNDS || allowance.left - this.#bytesEach < allowance.bytes / 3) {
      const [spare] = this.all.filter((bound) => bound.trust < 1).sort((a, b) => unlike(b) - unlike(a));
      if (!spare) return;
      spare.legs.release();
      this.all = this.all.filter((bound) => bound !== spare);
    }
  }
}

/** What a unit of use weighs in units of cost. */
const leaning = (weights: Pair): number => weights[USE] / weights[COST];
