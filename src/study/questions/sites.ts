// What `matrix` and `network` have in common.
import type { Plan } from "../../analysis/site-search.js";
import type { Route } from "../../types.js";
import type { Site } from "../places.js";
import type { StudyArea } from "../study.js";

/** Indices into the sites where travel starts and ends. */
export interface Pair {
  from: number;
  to: number;
}

/** A plan's searches, wherever they run. */
export interface Searches {
  /** A row for each site where travel starts, as a router's `matrix` gives them. */
  costs(): Promise<Float64Array>;
  /** Finds the routes of pairs that have a cost. Each is then made when it is asked for. */
  routes(pairs: Iterable<Pair>): Promise<(pair: Pair) => Route>;
}

export type SearchesFor = (plan: Plan) => Searches;

export async function sitesOf(study: StudyArea, specs: string[], flag: string): Promise<Site[]> {
  const sites = await study.places(specs);
  const names = new Set<string>();
  const twice = sites.find(({ name }) => names.size === names.add(name).size);
  if (twice) study.notify(`Several sites of ${flag} are named "${twice.name}", and only their order tells them apart.`);
  return sites;
}

export const cellsOf = (sites: Site[]) => sites.map(({ cells }) => cells);

export const nameOfPair = (from: Site, to: Site) => `${from.name} to ${to.name}`;
