// A network with junctions, whose links are to be built.
import type { Cell } from "../../grid/layer.js";
import type { Graph } from "../../search/graph.js";
import { pathOf } from "../../search/path-of.js";
import type { Region } from "../../search/places.js";
import { part, type Task } from "../../search/task.js";
import type { Network } from "../../types/core.js";
import type { Building, BuiltNetwork } from "../../types/lines.js";
import { auditOf } from "../alignment/audit.js";
import { Groups } from "../groups.js";
import { junctionsOf, TwoWayGraph } from "../junctions/junctions.js";
import { costOfAll } from "../junctions/tree.js";
import { gridRoute } from "../line-route.js";
import { straightenerFor } from "../straighten/journey.js";
import { slackOf } from "../straighten/straighten.js";
import { countsTurns, journeyOf } from "./building.js";

type RoutedLink = Network["links"][number];

/** Junctions are placed with no regard to turns or straight segments. Each link is then shaped between its own two ends. */
export function* branching(
  graph: Graph,
  sites: readonly Region[],
  query: Building,
  plainTree: () => Task<Network>,
): Task<BuiltNetwork> {
  const twoWay = new TwoWayGraph(graph);
  try {
    if (!countsTurns(query) && slackOf(graph.rules, query.straighten) === undefined)
      return yield* junctionsOf(graph, twoWay, sites);
    const plain = yield* part(0, 0.5, plainTree());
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
function* shaped(graph: Graph, twoWay: TwoWayGraph, sites: readonly Region[], query: Building) {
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
