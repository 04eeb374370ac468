// Links between sites, and one mosaic of their corridors.
import { LeastcostError } from "../../errors.js";
import type { Graph } from "../../search/graph.js";
import type { Region } from "../../search/places.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import type { Linkages, LinkagesQuery } from "../../types/studies.js";
import { costsOf } from "../matrix.js";
import { cheapestTree, type Link, networkOf } from "../network.js";
import type { Searches } from "../searches.js";
import { type Plan, planOf } from "../site-search.js";
import { straightenLinks } from "../straighten/pairs.js";
import { slackOf } from "../straighten/straighten.js";
import { mosaicOf } from "./mosaic.js";
import { neighbourLinks } from "./neighbours.js";
import { straightDistances } from "./straight.js";

export const LINK_CHOICES = ["tree", "neighbours", "all"] as const;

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

interface Linking extends Pick<LinkagesQuery, "links" | "mosaic" | "straighten"> {
  /** It may depend on the links that are found. */
  within?: number | ((links: readonly Link[]) => number);
}

export function* linkagesOf(
  graph: Graph,
  searches: Searches,
  sites: readonly Region[],
  { links: choice = "tree", mosaic, within = Infinity, straighten }: Linking,
): Task<Linkages> {
  const slack = slackOf(graph.rules, straighten);
  const plan = planOf(sites, sites);
  const [chosenAt, routedAt] = mosaic ? [0.35, 0.5] : [0.7, 1];
  const chosen = yield* part(0, chosenAt, CHOOSE[choice](graph, searches, plan));
  let network = yield* part(chosenAt, routedAt, networkOf(graph, searches, plan, chosen));
  if (slack !== undefined)
    network = yield* part(routedAt, routedAt, straightenLinks(graph, searches, plan, network, slack));
  const measure = straightDistances(graph.rules, sites);
  const links: Linkages["links"] = [];
  for (const link of network.links) {
    links.push({ ...link, straight: measure(link.from, link.to) });
    yield PAUSE;
  }
  if (!mosaic) return { cost: network.cost, links };
  const limit = typeof within === "number" ? within : within(links);
  return {
    cost: network.cost,
    links,
    mosaic: yield* part(routedAt, 1, mosaicOf(graph, searches, plan, links, limit)),
  };
}
