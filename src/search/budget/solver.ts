// Lagrangian relaxation finds the price on use that proves the most. Pareto labels then close what gap is left.
import type { Progress } from "../../types/core.js";
import type { Allowance } from "../allowance.js";
import { part, type Task } from "../task.js";
import { COST, type CostAndUse, type Front, type Objective, type Solution, USE } from "./front.js";
import { type LabelGraph, LabelSearch } from "./label-search.js";
import type { Bound } from "./lagrangian.js";

/** How a kind of journey is searched under one weighting of cost and use, and how its labels then move. */
export interface Relaxation<B extends Bound = Bound> {
  /** How many bounds are worth holding. */
  readonly most: number;
  /** Routes that spend more than `worst` are of no interest. It shows `found` the lightest of the others. */
  bound(weights: CostAndUse, worst: () => CostAndUse, found: (solution: Solution) => void): Task<B>;
  /** The weightings that labels cannot do without, given the one that proves the most. */
  needs(tightest: CostAndUse): CostAndUse[];
  /** Readies a bound for labels. */
  widen?(bound: B, search: LabelSearch): Task<void>;
  /** The bounds go from all cost to all use. */
  labels(bounds: readonly B[], search: LabelSearch): LabelGraph;
}

/** With no gap, a new bound must be able to raise the lower bound by this share. */
const WORTH_A_BOUND = 1e-6;

/** What a unit of use weighs in units of cost. */
const leaning = (weights: CostAndUse): number => weights[USE] / weights[COST];

type Proof = Pick<Bound, "weights" | "least">;

const provenBy = ({ weights, least }: Proof, { axis, ceiling }: Objective): number =>
  (least - weights[1 - axis] * ceiling) / weights[axis] || 0;

/** Answers questions about one problem. Bounds and routes that one question needed serve the next. */
export class Solver {
  #held: Bound[] = [];
  /** Of every bound so far, held or not. */
  readonly #proofs: Proof[] = [];
  /** The routes found on the convex hull of the trade-offs. */
  readonly #hull: Solution[];
  #bytesEach = 0;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly allowance: Allowance,
    private readonly front: Front,
    private readonly worst: () => CostAndUse,
    /** The share of the cost that the caller can spare. */
    private readonly slack: number,
  ) {
    this.#hull = [...front.solutions];
  }

  /** What the bounds alone prove about the answer. */
  lowerBound(objective: Objective): number {
    return this.#proofs.reduce((most, proof) => Math.max(most, provenBy(proof, objective)), 0);
  }

  release(): void {
    for (const bound of this.#held.splice(0)) bound.release();
  }

  /** Leaves the answer in the front, which must already hold a route that fits. Returns a lower bound on it. */
  *answer(objective: Objective): Task<number> {
    const { relaxation, allowance, front } = this;
    const { axis, fits, gap } = objective;
    const best = () => front.best(axis, fits)?.spent[axis] ?? Infinity;
    let lower = this.lowerBound(objective);
    const gapNow = () => Math.max(best() / lower - 1, 0) || 0;

    for (let bounds = 0; gapNow() > gap; bounds++) {
      if (axis === COST) allowance.gap = gapNow();
      // What only labels need comes last, when the most can be ruled out.
      const weights = this.#nextWeights(objective) ?? this.#missing(objective);
      if (!weights) break;
      yield* part(0.8 - 0.8 ** (bounds + 1), 0.8 - 0.8 ** (bounds + 2), this.#add(weights));
      lower = Math.max(lower, this.lowerBound(objective));
    }

    const firstGap = gapNow();
    const report = (proven: number): Progress => {
      lower = Math.max(lower, proven);
      if (axis === COST) allowance.gap = gapNow();
      return { fraction: 0.8 + 0.2 * ((firstGap - gapNow()) / (firstGap - gap) || 0), gap: gapNow() };
    };
    if (firstGap > gap) {
      const search = new LabelSearch(front, objective);
      for (const bound of this.#held) if (relaxation.widen) yield* part(0.8, 0.8, relaxation.widen(bound, search));
      lower = Math.max(lower, yield* search.run(relaxation.labels(this.#held, search), report));
    }
    return Math.min(lower, best());
  }

  /**
   * The weights that make the hull's two routes around the limit tie, which is where a new bound proves the most.
   * Undefined once it could gain too little.
   */
  #nextWeights(objective: Objective): CostAndUse | undefined {
    const { axis, ceiling } = objective;
    const sorted = this.#hull.map(({ spent }) => spent).sort((a, b) => a[1 - axis] - b[1 - axis] || a[axis] - b[axis]);
    const under = sorted.findLast((spent) => spent[1 - axis] <= ceiling);
    const over = sorted.find((spent) => spent[1 - axis] > ceiling);
    if (!under || !over || under[axis] <= over[axis]) return undefined;
    const rate = (under[axis] - over[axis]) / (over[1 - axis] - under[1 - axis]);
    const gain = under[axis] - rate * (ceiling - under[1 - axis]) - this.lowerBound(objective);
    if (gain / (axis === COST ? 1 : rate) <= Math.max(WORTH_A_BOUND, this.slack / 8) * under[COST]) return undefined;
    const costOfUse = Math.fround(axis === COST ? rate : 1 / rate);
    const weights: CostAndUse = costOfUse <= 1 ? [1, costOfUse] : [Math.fround(1 / costOfUse), 1];
    const isTried = this.#proofs.some((proof) => leaning(proof.weights) === leaning(weights));
    return isTried || !(costOfUse > 0 && costOfUse < Infinity) ? undefined : weights;
  }

  #missing(objective: Objective): CostAndUse | undefined {
    const byAxis: Proof = { weights: objective.axis === COST ? [1, 0] : [0, 1], least: 0 };
    const tightest = this.#proofs.reduce((a, b) => (provenBy(b, objective) > provenBy(a, objective) ? b : a), byAxis);
    const isHeld = (weights: CostAndUse) => this.#held.some((bound) => leaning(bound.weights) === leaning(weights));
    return this.relaxation.needs(tightest.weights).find((weights) => !isHeld(weights));
  }

  *#add(weights: CostAndUse): Task<void> {
    const { allowance } = this;
    this.#makeRoom(weights);
    const before = allowance.left;
    const bound = yield* this.relaxation.bound(weights, this.worst, (solution) => {
      this.#hull.push(solution);
      this.front.add(solution);
    });
    this.#bytesEach = before - allowance.left;
    this.#proofs.push({ weights, least: bound.least });
    this.#held = [...this.#held, bound].sort((a, b) => leaning(a.weights) - leaning(b.weights));
  }

  /** Bounds may take two thirds of the memory. Past that, the one least like the new one goes, unless it is needed. */
  #makeRoom(weights: CostAndUse): void {
    const { allowance, relaxation } = this;
    const needed = relaxation.needs(weights).map(leaning);
    const unlike = (bound: Bound) => Math.abs(Math.log(leaning(bound.weights) / leaning(weights)));
    while (this.#held.length >= relaxation.most || allowance.left - this.#bytesEach < allowance.bytes / 3) {
      const spares = this.#held.filter((bound) => !needed.includes(leaning(bound.weights)));
      const [spare] = spares.sort((a, b) => unlike(b) - unlike(a));
      if (!spare) return;
      spare.release();
      this.#held = this.#held.filter((bound) => bound !== spare);
    }
  }
}
