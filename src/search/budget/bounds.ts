// Lagrangian relaxation finds the price on use that proves the most.
import type { Allowance } from "../allowance.js";
import type { Task } from "../task.js";
import { COST, type CostAndUse, type Front, type Objective, type Solution, USE } from "./front.js";
import type { LabelGraph, LabelSearch } from "./label-search.js";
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
  /** How many labels to spend before a trial, or in one. It has this, `narrow` and `copy` if it can be tried so. */
  effort?(inTrial: boolean): number;
  /** Keeps later bounds to where this one lets a route spend `worst` or less. Gives a test of which routes lie there. */
  narrow?(bound: B, worst: CostAndUse): Task<(solution: Solution) => boolean>;
  /** One that is narrowed apart from this. */
  copy?(): Relaxation<B>;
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

const tightestOf = <P extends Proof>(proofs: P[], objective: Objective): P =>
  proofs.reduce((a, b) => (provenBy(b, objective) > provenBy(a, objective) ? b : a));

function weightsAt(leaning: number): CostAndUse {
  const rounded = Math.fround(leaning);
  return rounded <= 1 ? [1, rounded] : [Math.fround(1 / rounded), 1];
}

/** Multiples of the best price on use. Each rules out the valleys that need a far other one. */
const LADDER = [1, 1.5, 1 / 1.5, 3, 1 / 3, 1];

/** The bounds on one problem, for the routes that spend no more than `worst`. */
export class Bounds {
  /** From all cost to all use. */
  held: Bound[] = [];
  /** Of every bound so far, held or not. */
  readonly #proofs: Proof[] = [];
  #bytesEach = 0;

  constructor(
    readonly relaxation: Relaxation,
    private readonly allowance: Allowance,
    private readonly front: Front,
    private readonly worst: () => CostAndUse,
    /** The share of the cost that the caller can spare. */
    private readonly slack: number,
    /** The routes found on the convex hull of the trade-offs. */
    private hull = [...front.solutions],
  ) {}

  /** What they alone prove about the answer. */
  lowerBound(objective: Objective): number {
    return this.#proofs.reduce((most, proof) => Math.max(most, provenBy(proof, objective)), 0);
  }

  release(): void {
    for (const bound of this.held.splice(0)) bound.release();
  }

  /** The weights of the next bound that is worth having. What only labels need comes last, when the most can be ruled out. */
  wanted(objective: Objective): CostAndUse | undefined {
    return this.#nextWeights(objective) ?? this.#missing(objective);
  }

  /** Bounds of their own for the routes that spend less than this, where the relaxation can keep to a region. */
  *within(worst: () => CostAndUse, objective: Objective): Task<Bounds> {
    const { relaxation, allowance, front, slack, hull } = this;
    const inner = new Bounds(relaxation.copy?.() as Relaxation, allowance, front, worst, slack, hull);
    inner.#proofs.push(tightestOf(this.#proofs, objective));
    yield* inner.#narrow(tightestOf(this.held, objective));
    return inner;
  }

  /** Rules out ground and bounds what is left, by turns, until that proves `target` or stalls. */
  *squeeze(objective: Objective, target: () => number): Task<void> {
    for (let rung = 0, before = this.lowerBound(objective); before < target(); ) {
      const centre = leaning(tightestOf(this.#proofs, objective).weights);
      const weights =
        this.#nextWeights(objective) ??
        (rung < LADDER.length ? weightsAt(centre * LADDER[rung++]) : this.#missing(objective));
      if (!weights) return;
      yield* this.#narrow(yield* this.add(weights));
      const after = this.lowerBound(objective);
      if (after - before > (target() - before) / 8) {
        rung = 0;
        this.release();
      }
      before = after;
    }
  }

  *#narrow(bound: Bound): Task<void> {
    const isInside = yield* (this.relaxation as Required<Relaxation>).narrow(bound, this.worst());
    this.hull = this.hull.filter(isInside);
  }

  /**
   * The weights that make the hull's two routes around the limit tie, which is where a new bound proves the most.
   * Undefined once it could gain too little.
   */
  #nextWeights(objective: Objective): CostAndUse | undefined {
    const { axis, ceiling } = objective;
    const sorted = this.hull.map(({ spent }) => spent).sort((a, b) => a[1 - axis] - b[1 - axis] || a[axis] - b[axis]);
    const under = sorted.findLast((spent) => spent[1 - axis] <= ceiling);
    const over = sorted.find((spent) => spent[1 - axis] > ceiling);
    if (!under || !over || under[axis] <= over[axis]) return undefined;
    const rate = (under[axis] - over[axis]) / (over[1 - axis] - under[1 - axis]);
    const gain = under[axis] - rate * (ceiling - under[1 - axis]) - this.lowerBound(objective);
    if (gain / (axis === COST ? 1 : rate) <= Math.max(WORTH_A_BOUND, this.slack / 8) * under[COST]) return undefined;
    const costOfUse = Math.fround(axis === COST ? rate : 1 / rate);
    const weights = weightsAt(costOfUse);
    const isTried = this.#proofs.some((proof) => leaning(proof.weights) === leaning(weights));
    return isTried || !(costOfUse > 0 && costOfUse < Infinity) ? undefined : weights;
  }

  #missing(objective: Objective): CostAndUse | undefined {
    const byAxis: Proof = { weights: objective.axis === COST ? [1, 0] : [0, 1], least: 0 };
    const tightest = tightestOf([byAxis, ...this.#proofs], objective);
    const isHeld = (weights: CostAndUse) => this.held.some((bound) => leaning(bound.weights) === leaning(weights));
    return this.relaxation.needs(tightest.weights).find((weights) => !isHeld(weights));
  }

  *add(weights: CostAndUse): Task<Bound> {
    const { allowance } = this;
    this.#makeRoom(weights);
    const before = allowance.left;
    const bound = yield* this.relaxation.bound(weights, this.worst, (solution) => {
      this.hull.push(solution);
      this.front.add(solution);
    });
    this.#bytesEach = before - allowance.left;
    this.#proofs.push({ weights, least: bound.least });
    this.held = [...this.held, bound].sort((a, b) => leaning(a.weights) - leaning(b.weights));
    return bound;
  }

  /** Bounds may take two thirds of the memory. Past that, the one least like the new one goes, unless it is needed. */
  #makeRoom(weights: CostAndUse): void {
    const { allowance, relaxation } = this;
    const needed = relaxation.needs(weights).map(leaning);
    const unlike = (bound: Bound) => Math.abs(Math.log(leaning(bound.weights) / leaning(weights)));
    while (this.held.length >= relaxation.most || allowance.left - this.#bytesEach < allowance.bytes / 3) {
      const spares = this.held.filter((bound) => !needed.includes(leaning(bound.weights)));
      const [spare] = spares.sort((a, b) => unlike(b) - unlike(a));
      if (!spare) return;
      spare.release();
      this.held = this.held.filter((bound) => bound !== spare);
    }
  }
}
