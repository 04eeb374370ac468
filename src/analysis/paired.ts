// Each start with its own end, in place of all pairs.
import type { Graph } from "../search/graph.js";
import type { Region } from "../search/places.js";
import type { Task } from "../search/task.js";
import { CostTable } from "./cost-table.js";
import { COSTS } from "./matrix.js";
import { nearbyOrder } from "./nearby.js";
import type { Searches, SearchFor, SearchKind } from "./searches.js";
import { type Plan, SiteSearch } from "./site-search.js";

/** A search that stops at a few targets. It counts them as they are listed. */
export const SOME_COSTS: SearchKind<SearchFor> = {
  name: "some costs",
  stage: COSTS.stage,
  prepare: (graph, plan) =>
    function* ({ source, targets }) {
      const search = new SiteSearch(graph, { ...plan, targets: targets.map((target) => plan.targets[target]) });
      return Float64Array.from(yield* search.costs(source)).buffer;
    },
};

/** A start keeps one end, so its table holds no others. */
export const pairedPlan = (from: readonly Region[], to: readonly Region[], within?: number): Plan => ({
  ...{ sources: from, targets: to, backward: false },
  ...{ within, closest: 1 },
});

export function* pairedCosts(graph: Graph, searches: Searches, plan: Plan): Task<CostTable> {
  const table = new CostTable(plan, graph.rules.runtime.budget);
  const list = nearbyOrder(plan.sources).map((source) => ({ source, targets: [source] }));
  yield* searches(SOME_COSTS, plan, list, (index, result) => {
    const [{ source }, [, cost]] = [list[index], new Float64Array(result)];
    if (cost !== undefined) table.put(source, [source, cost]);
  });
  return table.finish();
}
