import { checkAtLeast } from "../check.js";
import type { Graph } from "../search/graph.js";
import { regionsOf } from "../search/places.js";
import type { Task } from "../search/task.js";
import type { MatrixQuery } from "../types/core.js";
import { CostTable, checkPairs } from "./cost-table.js";
import { nearbyOrder } from "./nearby.js";
import { type Searches, type SearchKind, searchesHere } from "./searches.js";
import { type Plan, planOf, SiteSearch } from "./site-search.js";

export const COSTS: SearchKind = {
  name: "costs",
  stage: "Searching",
  prepare(graph, plan) {
    const search = new SiteSearch(graph, plan);
    return function* ({ source }) {
      return Float64Array.from(yield* search.costs(source)).buffer;
    };
  },
};

export function* matrix(graph: Graph, query: MatrixQuery): Task<Float64Array> {
  const plan = yield* planFor(graph, query);
  checkPairs(plan);
  return (yield* costsOf(graph, searchesHere(graph), plan)).toArray();
}

export function* planFor(graph: Graph, query: MatrixQuery): Task<Plan> {
  const { within, closest } = query;
  checkAtLeast(0, within, "within");
  checkAtLeast(1, closest, "closest");
  const from = yield* regionsOf(graph.steps, query.from, "from");
  const to = query.to ? yield* regionsOf(graph.steps, query.to, "to") : from;
  return planOf(from, to, { within, closest: closest && Math.floor(closest) });
}

export function* costsOf(graph: Graph, searches: Searches, plan: Plan): Task<CostTable> {
  const table = new CostTable(plan, graph.rules.runtime.budget);
  const list = nearbyOrder(plan.sources).map((source) => ({ source }));
  yield* searches(COSTS, plan, list, (index, found) => table.put(list[index].source, new Float64Array(found)));
  return table.finish();
}
