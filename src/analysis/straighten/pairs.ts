// Pairs of sites are chosen by their costs on the grid. Straightening is a second stage, for those that were chosen.
import type { Graph } from "../../search/graph.js";
import type { Path } from "../../search/legs.js";
import type { Task } from "../../search/task.js";
import type { Route } from "../../types.js";
import { type Pair, type Searches, type SearchFor, type SearchKind, searchesFor, sidesOf } from "../searches.js";
import { type Plan, SiteSearch } from "../site-search.js";
import { straighten } from "./straighten.js";

/** A path's route, which is straightened if there is a `slack`. */
export function* routeAlong(graph: Graph, path: Path, slack?: number): Task<Route> {
  const route = yield* graph.walk(path);
  return (slack !== undefined && (yield* straighten(graph, route, slack))) || route;
}

export const STRAIGHT_COSTS: SearchKind<SearchFor & { slack: number }> = {
  name: "straight costs",
  stage: "Straightening",
  prepare(graph, plan) {
    const search = new SiteSearch(graph, plan);
    return function* ({ source, targets, slack }) {
      const costs = [];
      for (const path of yield* search.paths(source, targets)) costs.push((yield* routeAlong(graph, path, slack)).cost);
      return Float64Array.from(costs).buffer;
    };
  },
};

/** Finds what the straightened route of each pair costs. */
export function* straightCosts(
  searches: Searches,
  plan: Plan,
  pairs: Iterable<Pair>,
  slack: number,
): Task<(pair: Pair) => number> {
  const list = searchesFor(plan, pairs).map((search) => ({ ...search, slack }));
  const bySource: Map<number, number>[] = [];
  yield* searches.run(STRAIGHT_COSTS, plan, list, (index, result) => {
    const { source, targets } = list[index];
    bySource[source] = new Map(Array.from(new Float64Array(result), (cost, at) => [targets[at], cost]));
  });
  return (pair) => {
    const [source, target] = sidesOf(plan, pair);
    return bySource[source].get(target) as number;
  };
}
