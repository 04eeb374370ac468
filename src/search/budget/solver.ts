import type { Progress } from "../../types/core.js";
import { part, type Task } from "../task.js";
import { Bounds } from "./bounds.js";
import { COST, type Front, type Objective, type Pair } from "./front.js";
import { LabelSearch } from "./label-search.js";
import type { Problem } from "./problem.js";

/** With no gap, a new surface must be able to raise the lower bound by this share. */
const WORTH_A_SURFACE = 1e-6;

/** Answers questions about one problem. Surfaces and routes that one question needed serve the next. */
export class Solver {
  private readonly bounds: Bounds;

  constructor(
    private readonly problem: Problem,
    private readonly front: Front,
    worst: () => Pair,
    /** The share of the cost that the caller can spare. */
    private readonly slack: number,
  ) {
    this.bounds = new Bounds(problem, front, worst);
  }

  /** What earlier questions prove about this one. */
  lowerBound(objective: Objective): number {
    return this.bounds.lowerBound(objective);
  }

  release(): void {
    this.bounds.release();
  }

  /** Leaves the answer in the front, which must already hold a route that fits. Returns a lower bound on it. */
  *answer(objective: Objective): Task<number> {
    const { problem, bounds, front } = this;
    const { axis, fits, gap } = objective;
    const best = () => front.best(axis, fits)?.spent[axis] ?? Infinity;
    let lower = bounds.lowerBound(objective);
    const gapNow = () => Math.max(best() / lower - 1, 0) || 0;

    for (let surfaces = 0; gapNow() > gap; surfaces++) {
      if (axis === COST) problem.allowance.gap = gapNow();
      const mixed = bounds.nextWeights(objective, Math.max(WORTH_A_SURFACE, this.slack / 8));
      const weights = mixed ?? bounds.missingPure();
      if (!weights) break;
      yield* part(0.8 - 0.8 ** (surfaces + 1), 0.8 - 0.8 ** (surfaces + 2), bounds.add(weights));
      lower = Math.max(lower, bounds.lowerBound(objective));
    }

    const firstGap = gapNow();
    const report = (proven: number): Progress => {
      lower = Math.max(lower, proven);
      if (axis === COST) problem.allowance.gap = gapNow();
      return { fraction: 0.8 + 0.2 * ((firstGap - gapNow()) / (firstGap - gap) || 0), gap: gapNow() };
    };
    if (firstGap > gap)
      lower = Math.max(lower, yield* new LabelSearch(problem, bounds.all, front, objective).run(report));
    return Math.min(lower, best());
  }
}
