import { checkAtLeast } from "../check.js";
import { LeastcostError } from "../errors.js";
import { ceilingOf, isInside } from "../limit.js";
import { SitesGoal } from "../search/goals.js";
import type { Ground } from "../search/ground.js";
import { sitesOf } from "../search/places.js";
import { spread } from "../search/spread.js";
import { part, type Task } from "../search/task.js";
import type { MatrixQuery } from "../types.js";

/** 8 GiB of costs. */
export const MAX_PAIRS = 2 ** 30;

export function* matrix(ground: Ground, query: MatrixQuery): Task<Float64Array> {
  const { within = Infinity, closest = Infinity } = query;
  checkAtLeast(0, within, "within");
  checkAtLeast(1, closest, "closest");
  const from = yield* sitesOf(ground.steps, query.from, "from");
  const to = query.to ? yield* sitesOf(ground.steps, query.to, "to") : from;
  if (from.length * to.length > MAX_PAIRS) {
    throw new LeastcostError(
      `${from.length} x ${to.length} sites are over ${MAX_PAIRS} pairs: split them.`,
      "too-large",
    );
  }

  const costs = new Float64Array(from.length * to.length);
  const backward = to.length < from.length;
  const [sources, targets] = backward ? [to, from] : [from, to];
  const count = backward ? Infinity : Math.floor(closest);
  for (const [source, site] of sources.entries()) {
    const surplus = backward ? ground.startCharge : undefined;
    const goal = new SitesGoal(ground.rules.tiling, targets, count, ceilingOf(within), surplus);
    const search = spread(ground, site, backward, goal);
    (yield* part(source / sources.length, (source + 1) / sources.length, search)).release();
    goal.costs.forEach((cost, target) => {
      const pair = backward ? target * to.length + source : source * to.length + target;
      costs[pair] = isInside(cost, within) ? cost : Infinity;
    });
    yield { fraction: (source + 1) / sources.length };
  }
  for (let row = 0; row < from.length; row++)
    keepClosest(costs.subarray(row * to.length, (row + 1) * to.length), closest);
  return costs;
}

/** Sets all but the `count` least costs to Infinity. The first wins a tie. */
export function keepClosest(costs: Float64Array, count: number): void {
  if (count >= costs.length) return;
  const sorted = costs.toSorted();
  const last = sorted[Math.floor(count) - 1];
  let ties = Math.floor(count) - sorted.indexOf(last);
  costs.forEach((cost, index) => {
    if (cost > last || (cost === last && ties-- <= 0)) costs[index] = Infinity;
  });
}
