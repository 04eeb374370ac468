import { ceilingOf } from "../../limit.js";
import { Field } from "../../search/field.js";
import { type Goal, SitesGoal } from "../../search/goals.js";
import type { Graph } from "../../search/graph.js";
import { spread } from "../../search/spread.js";
import { estimateBy } from "../../search/steering.js";
import { part, type Task } from "../../search/task.js";
import type { SearchFor } from "../searches.js";
import type { Plan } from "../site-search.js";

/** Sums of the same steps in another order differ by less than this share. */
export const ROUNDING = 2 ** -40;

/**
 * All the links from one site take two searches. The second comes back from all their ends at once, and each end starts
 * at what its link costs less than the dearest. So every link's best route sums to the cost of the dearest.
 * Each is final up to `margin` past that or, if `isSteered`, only where their sum is.
 */
export function* fieldsOfLinks(
  graph: Graph,
  plan: Plan,
  { source, targets }: SearchFor,
  margin: number,
  isSteered: boolean,
): Task<{ out: Field; back: Field; dearest: number }> {
  const ends = targets.map((target) => plan.targets[target]);
  const goal = new SitesGoal(graph.rules.tiling, ends, Infinity);
  const out = yield* part(0, 0.5, spread(graph, plan.sources[source], false, new Beyond(goal, margin)));
  const costs = ends.map((_, end) => goal.costOf(end));
  const dearest = costs.reduce((a, b) => Math.max(a, b));
  const back = new Field(graph.steps, { backward: true, estimate: isSteered ? estimateBy(out) : undefined });
  for (const [i, end] of ends.entries()) for (const [row, col] of end) back.seed(row, col, 0, dearest - costs[i]);
  yield* part(0.5, 1, back.grow({ limit: ceilingOf(dearest + margin) }));
  return { out, back, dearest };
}

/** Met a margin past another goal. */
class Beyond implements Goal {
  limit = Infinity;

  constructor(
    private readonly sites: SitesGoal,
    private readonly margin: number,
  ) {}

  notice(field: Field, tile: number): void {
    this.sites.notice(field, tile);
    this.limit = ceilingOf(this.sites.limit + this.margin);
  }
}
