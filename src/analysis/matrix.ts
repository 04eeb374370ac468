import { checkAtLeast } from "../check.js";
import { isInside } from "../limit.js";
import type { Graph } from "../search/graph.js";
import { regionsOf } from "../search/places.js";
import { part, type Task } from "../search/task.js";
import type { MatrixQuery } from "../types.js";
import { type Pair, type Searches, type SearchKind, searchesHere } from "./searches.js";
import { CostTable, type Plan, planOf, SiteSearch } from "./site-search.js";
import { straightCosts } from "./straighten/pairs.js";
import { slackOf } from "./straighten/straighten.js";

export const COSTS: SearchKind = {
  name: "costs",
  stage: "Searching",
  prepare(graph, plan) {
    const search = new SiteSearch(graph, plan);
    return function* ({ source }) {
      return (yield* search.costs(source)).buffer as ArrayBuffer;
    };
  },
};

export function* matrix(graph: Graph, query: MatrixQuery): Task<Float64Array> {
  const slack = slackOf(graph.rules, query.straighten);
  const [searches, plan] = [searchesHere(graph), yield* planFor(graph, query)];
  if (slack === undefined) return yield* costsOf(searches, plan);
  return yield* part(0.4, 1, straightenCosts(searches, plan, yield* part(0, 0.4, costsOf(searches, plan)), slack));
}

/** Puts the costs of straightened routes in the place of those on the grid. */
export function* straightenCosts(
  searches: Searches,
  plan: Plan,
  costs: Float64Array,
  slack: number,
): Task<Float64Array> {
  const costOf = yield* straightCosts(searches, plan, pairsIn(plan, costs), slack);
  const width = (plan.backward ? plan.sources : plan.targets).length;
  for (const pair of pairsIn(plan, costs)) {
    // A slack may take a pair past the limit.
    costs[pair.from * width + pair.to] = isInside(costOf(pair), plan.within ?? Infinity) ? costOf(pair) : Infinity;
  }
  return costs;
}

export function* planFor(graph: Graph, query: MatrixQuery): Task<Plan> {
  const { within, closest } = query;
  checkAtLeast(0, within, "within");
  checkAtLeast(1, closest, "closest");
  const from = yield* regionsOf(graph.steps, query.from, "from");
  const to = query.to ? yield* regionsOf(graph.steps, query.to, "to") : from;
  return planOf(from, to, { within, closest: closest && Math.floor(closest) });
}

/** A row for each site where travel starts. */
export function* costsOf(searches: Searches, plan: Plan): Task<Float64Array> {
  const table = new CostTable(plan);
  const list = plan.sources.map((_, source) => ({ source }));
  yield* searches.run(COSTS, plan, list, (source, costs) => table.put(source, new Float64Array(costs)));
  return yield* table.finish();
}

/** The pairs of such a table that have a cost, in its order. */
export function* pairsIn(
  { sources, targets, backward }: Plan,
  costs: Float64Array,
): Generator<Pair & { cost: number }> {
  const width = (backward ? sources : targets).length;
  for (let at = 0; at < costs.length; at++)
    if (costs[at] < Infinity) yield { from: Math.floor(at / width), to: at % width, cost: costs[at] };
}
