// Links between sites, and one mosaic of their corridors.
import { LeastcostError } from "../../errors.js";
import type { Graph } from "../../search/graph.js";
import type { Region } from "../../search/places.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import type { Linkages } from "../../types/studies.js";
import type { Link } from "../network.js";
import type { Searches } from "../searches.js";
import { planOf } from "../site-search.js";
import { countsTurns } from "./building.js";
import { type Linking, linksOf } from "./links.js";
import { mosaicOf } from "./mosaic.js";
import { straightDistances } from "./straight.js";

interface Mosaicking {
  mosaic?: boolean;
  /** It may depend on the links that are found. */
  within?: number | ((links: readonly Link[]) => number);
}

export function* linkagesOf(
  graph: Graph,
  searches: Searches,
  sites: readonly Region[],
  { mosaic, within = Infinity, ...query }: Linking & Mosaicking,
): Task<Linkages> {
  if (mosaic && (query.junctions || countsTurns(query)))
    throw new LeastcostError(
      "A mosaic holds plain routes from site to site, so it cannot go with junctions, turns or a radius.",
    );
  const routedAt = mosaic ? 0.5 : 1;
  const network = yield* part(0, routedAt, linksOf(graph, searches, sites, query));
  const measure = straightDistances(graph.rules, [...sites, ...(network.junctions ?? []).map((cell) => [cell])]);
  const links: Linkages["links"] = [];
  for (const link of network.links) {
    links.push({ ...link, straight: measure(link.from, link.to) });
    yield PAUSE;
  }
  if (!mosaic) return { ...network, links };
  const limit = typeof within === "number" ? within : within(links);
  return {
    ...network,
    links,
    mosaic: yield* part(routedAt, 1, mosaicOf(graph, searches, planOf(sites, sites), links, limit)),
  };
}
