// Pairs of sites are chosen by their costs on the grid. Straightening is a second stage, for those that were chosen.

import { isInside } from "../../limit.js";
import type { Graph } from "../../search/graph.js";
import type { Path } from "../../search/legs.js";
import { part, type Task } from "../../search/task.js";
import type { MatrixQuery, Network, Route } from "../../types/core.js";
import type { Straightening } from "../../types/lines.js";
import { type CostTable, checkPairs } from "../cost-table.js";
import { costsOf, matrix, planFor } from "../matrix.js";
import {
  type Pair,
  type Searches,
  type SearchFor,
  type SearchKind,
  searchesFor,
  searchesHere,
  sidesOf,
} from "../searches.js";
import { type Plan, SiteSearch } from "../site-search.js";
import { slackOf, straighten } from "./straighten.js";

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
function* straightCosts(
  searches: Searches,
  plan: Plan,
  pairs: Iterable<Pair>,
  slack: number,
): Task<(pair: Pair) => number> {
  const list = searchesFor(plan, pairs).map((search) => ({ ...search, slack }));
  const bySource: Map<number, number>[] = [];
  yield* searches(STRAIGHT_COSTS, plan, list, (index, result) => {
    const { source, targets } = list[index];
    bySource[source] = new Map(Array.from(new Float64Array(result), (cost, at) => [targets[at], cost]));
  });
  return (pair) => {
    const [source, target] = sidesOf(plan, pair);
    return bySource[source].get(target) as number;
  };
}

/** Puts the costs of straightened routes in the place of those on the grid. */
export function* straightenCosts(searches: Searches, plan: Plan, table: CostTable, slack: number): Task<void> {
  const costOf = yield* straightCosts(searches, plan, table.pairs(), slack);
  // A slack may take a pair past the limit.
  table.reprice((pair) => (isInside(costOf(pair), plan.within ?? Infinity) ? costOf(pair) : Infinity));
}

/** Straightens each link's route, and prices the link again in both directions. */
export function* straightenLinks(
  graph: Graph,
  searches: Searches,
  plan: Plan,
  { links }: Network,
  slack: number,
): Task<Network> {
  const reversed = ({ from, to }: Pair) => ({ from: to, to: from });
  const costBack = yield* straightCosts(searches, plan, links.map(reversed), slack);
  for (const link of links) {
    link.route = (yield* straighten(graph, link.route, slack)) ?? link.route;
    link.cost = (link.route.cost + costBack(reversed(link))) / 2;
  }
  return { cost: links.reduce((sum, link) => sum + link.cost, 0), links };
}

export function* straightMatrix(graph: Graph, query: MatrixQuery & Straightening): Task<Float64Array> {
  const slack = slackOf(graph.rules, query.straighten);
  if (slack === undefined) return yield* matrix(graph, query);
  const [searches, plan] = [searchesHere(graph), yield* planFor(graph, query)];
  checkPairs(plan);
  const table = yield* part(0, 0.4, costsOf(graph, searches, plan));
  yield* part(0.4, 1, straightenCosts(searches, plan, table, slack));
  return table.toArray();
}
