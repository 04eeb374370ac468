// Which sites a network links, and by what routes.
import { LeastcostError } from "../../errors.js";
import type { Graph } from "../../search/graph.js";
import type { Region } from "../../search/places.js";
import { part, type Task } from "../../search/task.js";
import type { Network, Route } from "../../types/core.js";
import type { Building, BuiltNetwork } from "../../types/lines.js";
import { costOfAll } from "../junctions/tree.js";
import { gridRoute } from "../line-route.js";
import { costsOf } from "../matrix.js";
import { cheapestTree, type Link, networkOf } from "../network.js";
import type { Pair, Searches } from "../searches.js";
import { type Plan, planOf } from "../site-search.js";
import { straightenerFor } from "../straighten/journey.js";
import { straightenLinks } from "../straighten/pairs.js";
import { slackOf } from "../straighten/straighten.js";
import { branching } from "./branching.js";
import { countsTurns, journeyOf } from "./building.js";
import { neighbourLinks } from "./neighbours.js";

export const LINK_CHOICES = ["tree", "neighbours", "all"] as const;

export type Linking = Building & { links?: (typeof LINK_CHOICES)[number] };

/** Every link's route is held, and these would have 20,000. */
const MAX_SITES_OF_ALL = 200;

type Choose = (graph: Graph, searches: Searches, plan: Plan) => Task<Link[]>;

/** A link costs the mean of its two directions, so it needs a route each way. */
const CHOOSE: Record<(typeof LINK_CHOICES)[number], Choose> = {
  *tree(graph, searches, plan) {
    return yield* cheapestTree((yield* costsOf(graph, searches, plan)).toArray());
  },

  *all(graph, searches, plan) {
    const count = plan.sources.length;
    if (count > MAX_SITES_OF_ALL) {
      const fault = `Links between all of ${count} sites are too many to hold, and ${MAX_SITES_OF_ALL} sites are the most`;
      throw new LeastcostError(`${fault}: link neighbours, or ask for a matrix.`, "too-large", "links");
    }
    const table = yield* costsOf(graph, searches, plan);
    const costs = table.toArray();
    return [...table.pairs()]
      .map(({ from, to, cost }) => ({ from, to, cost: (cost + costs[to * count + from]) / 2 }))
      .filter(({ from, to, cost }) => from < to && cost < Infinity);
  },

  neighbours: neighbourLinks,
};

export function* linksOf(
  graph: Graph,
  searches: Searches,
  sites: readonly Region[],
  query: Linking,
): Task<BuiltNetwork> {
  const slack = slackOf(graph.rules, query.straighten);
  const plan = planOf(sites, sites);
  if (query.junctions) {
    if (query.links && query.links !== "tree")
      throw new LeastcostError(
        `Junctions make a tree, and cannot link ${query.links}: leave one out.`,
        "input",
        "links",
      );
    return yield* branching(graph, sites, query, () => linksOf(graph, searches, sites, { ...query, junctions: false }));
  }
  if (countsTurns(query)) return yield* underTurns(graph, searches, plan, query);
  const chosen = yield* part(0, 0.7, CHOOSE[query.links ?? "tree"](graph, searches, plan));
  const network = yield* part(0.7, 1, networkOf(graph, searches, plan, chosen));
  return slack === undefined ? network : yield* part(1, 1, straightenLinks(graph, searches, plan, network, slack));
}

/**
 * Turns only ever make a link dearer. So a tree is chosen by the costs without them, its links get their true costs, and it
 * is chosen again until it has only such links. That is the cheapest, though most pairs are never searched with turns.
 */
function* underTurns(graph: Graph, searches: Searches, plan: Plan, query: Linking): Task<Network> {
  const { sources: sites } = plan;
  const known = new Map<number, Route | undefined>();
  const keyOf = ({ from, to }: Pair) => from * sites.length + to;
  const bothWays = ({ from, to }: Pair) => [
    { from, to },
    { from: to, to: from },
  ];
  const choice = query.links ?? "tree";
  const costs = choice === "tree" ? (yield* part(0, 0.2, costsOf(graph, searches, plan))).toArray() : undefined;
  let chosen = costs ? yield* cheapestTree(costs) : yield* part(0, 0.2, CHOOSE[choice](graph, searches, plan));
  for (
    let pairs = chosen.flatMap(bothWays);
    pairs.length;
    pairs = chosen.flatMap(bothWays).filter((pair) => !known.has(keyOf(pair)))
  ) {
    for (const pair of pairs) {
      const done = 0.2 + 0.8 * Math.min(1, known.size / (2 * chosen.length));
      const back = keyOf({ from: pair.to, to: pair.from });
      const isHopeless = known.has(back) && !known.get(back);
      const route = isHopeless ? undefined : yield* part(done, done, gridRoute(graph, journeyOf(sites, pair, query)));
      known.set(keyOf(pair), route);
      if (costs) costs[keyOf(pair)] = route?.cost ?? Infinity;
    }
    if (costs) chosen = yield* cheapestTree(costs);
  }

  const links: Network["links"] = [];
  for (const link of chosen) {
    let [route, back] = bothWays(link).map((pair) => known.get(keyOf(pair)));
    if (!route || !back) continue;
    const straighten = straightenerFor(graph, journeyOf(sites, link, query));
    if (straighten) [route, back] = [yield* straighten(route), yield* straighten(back)];
    links.push({ ...link, cost: (route.cost + back.cost) / 2, route });
  }
  return { cost: costOfAll(links), links };
}
