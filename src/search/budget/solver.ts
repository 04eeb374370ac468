// Bounds prove what they can, and Pareto labels close the gap that is left. Where the best weighted route jumps from one
// valley to another, that gap is too wide for labels. So a trial then asks only for a route under some target, which
// rules out the worse valley, and lets bounds on the other prove more.
import type { Progress } from "../../types/core.js";
import type { Allowance } from "../allowance.js";
import { part, type Task } from "../task.js";
import { Bounds, type Relaxation } from "./bounds.js";
import { COST, type CostAndUse, type Front, type Objective } from "./front.js";
import { LabelSearch } from "./label-search.js";

/** Each time that labels are needed again, they may take so many times as long. */
const MORE_EFFORT = 2;

/** A trial aims at least this share of the gap above what is proven. */
const LEAST_STRIDE = 1 / 64;

/** Answers questions about one problem. Bounds and routes that one question needed serve the next. */
export class Solver {
  readonly bounds: Bounds;

  constructor(
    relaxation: Relaxation,
    private readonly allowance: Allowance,
    private readonly front: Front,
    worst: () => CostAndUse,
    slack: number,
  ) {
    this.bounds = new Bounds(relaxation, allowance, front, worst, slack);
  }

  /** Leaves the answer in the front, which must already hold a route that fits. Returns a lower bound on it. */
  *answer(objective: Objective): Task<number> {
    const { bounds, allowance, front } = this;
    const { axis, ceiling, fits, gap } = objective;
    const best = () => front.best(axis, fits)?.spent[axis] ?? Infinity;
    let lower = bounds.lowerBound(objective);
    const gapNow = () => Math.max(best() / lower - 1, 0) || 0;

    for (let count = 0; gapNow() > gap; count++) {
      if (axis === COST) allowance.gap = gapNow();
      const weights = bounds.wanted(objective);
      if (!weights) break;
      yield* part(0.8 - 0.8 ** (count + 1), 0.8 - 0.8 ** (count + 2), bounds.add(weights));
      lower = Math.max(lower, bounds.lowerBound(objective));
    }

    const firstGap = gapNow();
    if (firstGap <= gap) return Math.min(lower, best());
    let target = Infinity;
    const enough = () => best() / (1 + gap);
    const aim = () => Math.min(target, enough());
    const report = (proven: number): Progress => {
      lower = Math.max(lower, Math.min(proven, target < Infinity ? aim() : Infinity));
      if (axis === COST) allowance.gap = gapNow();
      return { fraction: 0.8 + 0.2 * ((firstGap - gapNow()) / (firstGap - gap) || 0), gap: gapNow() };
    };
    /** Whether the labels were done within the effort. */
    function* label({ relaxation, held }: Bounds, effort: number): Task<boolean> {
      const search = new LabelSearch(front, objective, target);
      for (const bound of held) if (relaxation.widen) yield* part(0.8, 0.8, relaxation.widen(bound, search));
      report(yield* search.run(relaxation.labels(held, search), report, effort));
      return search.isDone;
    }

    let isDone = yield* label(bounds, bounds.relaxation.effort?.(false) ?? Infinity);
    let effort = bounds.relaxation.effort?.(true) ?? Infinity;
    const worst = (): CostAndUse => (axis === COST ? [aim(), ceiling] : [ceiling, aim()]);
    for (let stride = Infinity, trial: Bounds | undefined; !isDone; ) {
      target = Math.min(lower + Math.max(stride, LEAST_STRIDE * (best() - lower)), enough(), trial ? target : Infinity);
      const { fraction } = report(lower);
      trial ??= yield* part(fraction, fraction, bounds.within(worst, objective));
      yield* part(fraction, fraction, trial.squeeze(objective, aim));
      const before = lower;
      report(trial.lowerBound(objective));
      if (lower < aim()) effort *= MORE_EFFORT;
      const isSettled = lower >= aim() || (yield* label(trial, effort));
      isDone = isSettled && target >= enough();
      stride = isSettled ? 4 * (target - before) : (aim() - lower) / 2;
      if (isSettled) {
        lower = Math.max(lower, aim());
        trial.release();
        trial = undefined;
      }
    }
    return Math.min(lower, best());
  }
}
