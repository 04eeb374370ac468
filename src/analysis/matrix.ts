import { checkAtLeast } from "../check.js";
import type { Graph } from "../search/graph.js";
import { regionsOf } from "../search/places.js";
import { part, type Task } from "../search/task.js";
import type { MatrixQuery } from "../types.js";
import { CostTable, type Plan, planOf, SiteSearch } from "./site-search.js";

export function* matrix(graph: Graph, query: MatrixQuery): Task<Float64Array> {
  const { within, closest } = query;
  checkAtLeast(0, within, "within");
  checkAtLeast(1, closest, "closest");
  const from = yield* regionsOf(graph.steps, query.from, "from");
  const to = query.to ? yield* regionsOf(graph.steps, query.to, "to") : from;
  return yield* costsOf(graph, planOf(from, to, { within, closest: closest && Math.floor(closest) }));
}

export function* costsOf(graph: Graph, plan: Plan): Task<Float64Array> {
  const search = new SiteSearch(graph, plan);
  const table = new CostTable(plan);
  const count = plan.sources.length;
  for (let source = 0; source < count; source++) {
    table.put(source, yield* part(source / count, (source + 1) / count, search.costs(source)));
    yield { fraction: (source + 1) / count };
  }
  return table.finish();
}
