// Links between sites, and one mosaic of their corridors.
import { LeastcostError } from "../../errors.js";
import type { Graph } from "../../search/graph.js";
import type { Region } from "../../search/places.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import type { Linkages, Restoring } from "../../types/studies.js";
import { mosaicOf } from "../fold/mosaic.js";
import { discOf, restorationOf } from "../fold/restore.js";
import type { Link } from "../network.js";
import type { Searches } from "../searches.js";
import { type Plan, planOf } from "../site-search.js";
import { countsTurns } from "./building.js";
import { type Linking, linksOf } from "./links.js";
import { sitesPassedBy } from "./passed-sites.js";
import { straightDistances } from "./straight.js";

interface Mosaicking {
  mosaic?: boolean;
  restore?: Restoring;
  /** It may depend on the links that are found. */
  within?: number | ((links: readonly Link[]) => number);
}

export function* linkagesOf(
  graph: Graph,
  searches: Searches,
  sites: readonly Region[],
  { mosaic, restore, within = Infinity, ...query }: Linking & Mosaicking,
): Task<Linkages> {
  if ((mosaic || restore) && (query.junctions || countsTurns(query)))
    throw new LeastcostError(
      `${mosaic ? "A mosaic holds" : "Restoring is for"} plain routes from site to site, so it cannot go with junctions, turns or a radius.`,
    );
  if (restore) discOf(graph, restore);
  const routedAt = 1 / (1 + Number(Boolean(mosaic)) + Number(Boolean(restore)));
  const network = yield* part(0, routedAt, linksOf(graph, searches, sites, query));
  const measure = straightDistances(graph.rules, [...sites, ...(network.junctions ?? []).map((cell) => [cell])]);
  const links: Linkages["links"] = [];
  const passed = yield* sitesPassedBy(graph.rules.tiling, network.links, sites);
  for (const [index, link] of network.links.entries()) {
    links.push({ ...link, straight: measure(link.from, link.to), through: passed[index] });
    yield PAUSE;
  }
  const [plan, linkages]: [Plan, Linkages] = [planOf(sites, sites), { ...network, links }];
  if (mosaic) {
    const limit = typeof within === "number" ? within : within(links);
    linkages.mosaic = yield* part(routedAt, 2 * routedAt, mosaicOf(graph, searches, plan, links, limit));
  }
  if (restore)
    linkages.restoration = yield* part(1 - routedAt, 1, restorationOf(graph, searches, plan, links, restore));
  return linkages;
}
