import { COST, type Front, type Objective, type Pair, type Solution } from "../budget/front.js";
import { weigh } from "../budget/problem.js";
import type { Path } from "../legs.js";
import { part, type Task } from "../task.js";
import { LabelsBack, ROUNDING } from "./labels-back.js";
import type { RadiusProblem } from "./problem.js";
import type { RadiusSearch } from "./search.js";

const MAX_SEARCHES = 12;

/**
 * A budget under a radius. Lagrangian relaxation finds the price on use that proves the most, and its search then
 * bounds the way from the start to Pareto labels that grow back from the end.
 */
export class RadiusSolver {
  constructor(
    private readonly problem: RadiusProblem,
    private readonly front: Front,
  ) {}

  lowerBound = (): number => 0;
  release(): void {}

  /** Leaves the answer in the front, which must already hold a route that fits. Returns a lower bound on it. */
  *answer(objective: Objective): Task<number> {
    const { problem, front } = this;
    const { axis, ceiling, gap } = objective;
    const other = 1 - axis;
    let under = this.best(objective).spent;
    let over = (front.best(axis, () => true) as Solution).spent;
    let lower = over[axis];
    for (let searches = 1; this.couldImprove(objective, lower); searches++) {
      const rate = Math.fround((under[axis] - over[axis]) / (over[other] - under[other]));
      const weights: Pair = axis === COST ? [1, rate] : [rate, 1];
      const search = (yield* problem.search(weights)) as RadiusSearch;
      const done = 1 - 0.8 ** searches;
      const found = yield* problem.solutionOf((yield* part(1 - 0.8 ** (searches - 1), done, search.run())) as Path);
      front.add(found);
      const weight = weigh(weights, found.spent);
      lower = Math.max(lower, weight - rate * ceiling);
      const isLast = searches === MAX_SEARCHES || weight >= weigh(weights, under) * (1 - 1e-5 - gap / 8);
      if (isLast && this.couldImprove(objective, lower)) {
        yield* part(done, done, search.run((this.best(objective).spent[axis] + rate * ceiling) * (1 + ROUNDING)));
        lower = Math.max(lower, yield* part(done, 1, new LabelsBack(problem, search, weights, front, objective).run()));
      }
      search.release();
      if (isLast) break;
      if (objective.fits(found.spent[other])) under = found.spent;
      else over = found.spent;
    }
    return Math.min(lower, this.best(objective).spent[axis]);
  }

  private best({ axis, fits }: Objective): Solution {
    return this.front.best(axis, fits) as Solution;
  }

  private couldImprove(objective: Objective, lower: number): boolean {
    const best = this.best(objective).spent[objective.axis];
    if (objective.axis === COST) this.problem.allowance.gap = best / lower - 1;
    return lower * (1 + objective.gap) < best * (1 - ROUNDING);
  }
}
