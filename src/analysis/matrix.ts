import { checkAtLeast } from "../check.js";
import type { Graph } from "../search/graph.js";
import { regionsOf } from "../search/places.js";
import type { Task } from "../search/task.js";
import type { MatrixQuery } from "../types/core.js";
import { type Pair, type Searches, type SearchKind, searchesHere } from "./searches.js";
import { CostTable, type Plan, planOf, SiteSearch } from "./site-search.js";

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
  return yield* costsOf(searchesHere(graph), yield* planFor(graph, query));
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
