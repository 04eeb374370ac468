// Which sites a network links, and by what routes.
import { LeastcostError } from "../../errors.js";
import type { Cell } from "../../grid/layer.js";
import type { Graph } from "../../search/graph.js";
import { pathOf } from "../../search/path-of.js";
import type { Region } from "../../search/places.js";
import { part, type Task } from "../../search/task.js";
import type { Network, Route } from "../../types/core.js";
import type { Building, BuiltNetwork } from "../../types/lines.js";
import { auditOf } from "../alignment/audit.js";
import { Groups } from "../groups.js";
import { junctionsOf, TwoWayGraph } from "../junctions/junctions.js";
import { costOfAll } from "../junctions/tree.js";
import { gridRoute } from "../line-route.js";
import { costsOf } from "../matrix.js";
import { cheapestTree, type Link, networkOf } from "../network.js";
import type { Pair, Searches } from "../searches.js";
import { type Plan, planOf } from "../site-search.js";
import { straightenerFor } from "../straighten/journey.js";
import { straightenLinks } from "../straighten/pairs.js";
import { slackOf } from "../straighten/straighten.js";
import { neighbourLinks } from "./neighbours.js";

export const LINK_CHOICES = ["tree", "neighbours", "all"] as const;

export type Linking = Building & { links?: (typeof LINK_CHOICES)[number] };
type RoutedLink = Network["links"][number];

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

export const countsTurns = ({ turnCost, maxTurn, minRadius }: Building): boolean =>
  Boolean(turnCost || minRadius) || maxTurn !== undefined;

export function* linksOf(
  graph: Graph,
  searches: Searches,
  sites: readonly Region[],
  query: Linking,
): Task<BuiltNetwork> {
  const slack = slackOf(graph.rules, query.straighten);
  const plan = planOf(sites, sites);
  if (query.junctions) return yield* branching(graph, searches, sites, query);
  if (countsTurns(query)) return yield* underTurns(graph, searches, plan, query);
  const chosen = yield* part(0, 0.7, CHOOSE[query.links ?? "tree"](graph, searches, plan));
  const network = yield* part(0.7, 1, networkOf(graph, searches, plan, chosen));
  return slack === undefined ? network : yield* part(1, 1, straightenLinks(graph, searches, plan, network, slack));
}

const journeyOf = (
  ends: readonly Region[],
  { from, to }: Pair,
  { turnCost, maxTurn, minRadius, straighten }: Building,
) => ({
  ...{ from: { cells: ends[from] }, to: { cells: ends[to] } },
  ...{ turnCost, maxTurn, minRadius, straighten },
});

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

  const links: RoutedLink[] = [];
  for (const link of chosen) {
    let [route, back] = bothWays(link).map((pair) => known.get(keyOf(pair)));
    if (!route || !back) continue;
    const straighten = straightenerFor(graph, journeyOf(sites, link, query));
    if (straighten) [route, back] = [yield* straighten(route), yield* straighten(back)];
    links.push({ ...link, cost: (route.cost + back.cost) / 2, route });
  }
  return { cost: costOfAll(links), links };
}

/** Junctions are placed with no regard to turns or straight segments. Each link is then shaped between its own two ends. */
function* branching(graph: Graph, searches: Searches, sites: readonly Region[], query: Linking): Task<BuiltNetwork> {
  if (query.links && query.links !== "tree")
    throw new LeastcostError(`Junctions make a tree, and cannot link ${query.links}: leave one out.`, "input", "links");
  const twoWay = new TwoWayGraph(graph);
  try {
    if (!countsTurns(query) && slackOf(graph.rules, query.straighten) === undefined)
      return yield* junctionsOf(graph, twoWay, sites);
    const plain = yield* part(0, 0.5, linksOf(graph, searches, sites, { ...query, junctions: false }));
    const groups = new Groups();
    for (const { from, to } of plain.links) groups.join(from, to);
    const [links, junctions]: [RoutedLink[], Cell[]] = [[], []];
    // A site that the turns leave out of reach must not keep the others from branching.
    for (const leader of new Set(plain.links.map(({ from }) => groups.leaderOf(from)))) {
      const tree = plain.links.filter(({ from }) => groups.leaderOf(from) === leader);
      const members = sites.map((cells, site) => (groups.leaderOf(site) === leader ? cells : []));
      const branched = yield* part(0.5, 0.5, shaped(graph, twoWay, members, query));
      const joinsAll = branched && branched.links.length - branched.junctions.length === tree.length;
      const best = joinsAll && costOfAll(branched.links) < costOfAll(tree) ? branched : { links: tree, junctions: [] };
      const numberOf = (node: number) => (node < sites.length ? node : node + junctions.length);
      links.push(...best.links.map((link) => ({ ...link, from: numberOf(link.from), to: numberOf(link.to) })));
      junctions.push(...best.junctions);
    }
    return { cost: costOfAll(links), links, junctions, exact: false };
  } finally {
    twoWay.steps.release();
  }
}

/** Undefined where the turns leave some link no route. */
function* shaped(graph: Graph, twoWay: TwoWayGraph, sites: readonly Region[], query: Linking) {
  const { links: given, junctions = [] } = yield* junctionsOf(graph, twoWay, sites);
  const ends = [...sites, ...junctions.map((cell) => [cell])];
  const links: RoutedLink[] = [];
  for (let link of given) {
    const journey = journeyOf(ends, link, query);
    if (countsTurns(query)) {
      const found = yield* gridRoute(twoWay, journey);
      if (!found) return undefined;
      link = { ...link, cost: found.cost, route: yield* graph.walk(pathOf(graph, found), query.turnCost) };
    }
    links.push(yield* straightened(graph, link, journey));
  }
  return { links, junctions };
}

/** A line is straightened for one direction, so it is kept only if it is as good for both. */
function* straightened(graph: Graph, link: RoutedLink, journey: ReturnType<typeof journeyOf>): Task<RoutedLink> {
  const straighten = straightenerFor(graph, journey);
  if (!straighten) return link;
  const route = yield* straighten(link.route);
  const back = yield* auditOf(graph, [...route.cells].reverse(), { turnCost: journey.turnCost });
  const cost = (route.cost + back.cost) / 2;
  const slack = slackOf(graph.rules, journey.straighten) ?? 0;
  return cost <= link.cost * (1 + slack + 1e-6) ? { ...link, cost, route } : link;
}
