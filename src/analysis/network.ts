import type { Graph } from "../search/graph.js";
import { regionsOf } from "../search/places.js";
import { PAUSE, part, type Task } from "../search/task.js";
import type { Network, NetworkQuery } from "../types/core.js";
import { costsOf } from "./matrix.js";
import { pathsOf } from "./paths.js";
import { type Searches, searchesHere } from "./searches.js";
import { type Plan, planOf } from "./site-search.js";

export type Link = Omit<Network["links"][number], "route">;

/** The share of the work that goes into the costs. Links are short, so their routes take the lesser part. */
const COSTS_SHARE = 0.8;

export function* network(graph: Graph, query: NetworkQuery): Task<Network> {
  const sites = yield* regionsOf(graph.steps, query.sites, "sites");
  const [searches, plan] = [searchesHere(graph), planOf(sites, sites)];
  const tree = yield* cheapestTree((yield* part(0, COSTS_SHARE, costsOf(graph, searches, plan))).toArray());
  return yield* part(COSTS_SHARE, 1, networkOf(graph, searches, plan, tree));
}

/** Finds the routes of some links. */
export function* networkOf(graph: Graph, searches: Searches, plan: Plan, chosen: readonly Link[]): Task<Network> {
  const pathOf = yield* pathsOf(graph, searches, plan, chosen);
  const links: Network["links"] = [];
  for (const link of chosen) {
    links.push({ ...link, route: yield* graph.walk(pathOf(link)) });
    yield { fraction: 1 };
  }
  return { cost: links.reduce((sum, link) => sum + link.cost, 0), links };
}

/** Prim's algorithm on a square matrix, where a link costs the mean of its directions. It gives a forest if it must. */
export function* cheapestTree(costs: Float64Array): Task<Link[]> {
  const count = Math.round(Math.sqrt(costs.length));
  const waiting = Array.from({ length: count }, (_, to): Link => ({ from: -1, to, cost: Infinity }));
  const links = [];
  while (waiting.length) {
    const next = waiting.reduce((best, link, index) => (link.cost < waiting[best].cost ? index : best), 0);
    const [joined] = waiting.splice(next, 1);
    if (joined.from >= 0) links.push(joined);
    for (const link of waiting) {
      const cost = (costs[joined.to * count + link.to] + costs[link.to * count + joined.to]) / 2;
      if (cost < link.cost) Object.assign(link, { from: joined.to, cost });
    }
    yield PAUSE;
  }
  return links;
}
