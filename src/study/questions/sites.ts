// What `matrix` and `network` have in common.
import { flagOf } from "../../job/option.js";
import type { Site } from "../places.js";
import type { StudyArea } from "../study.js";

export async function sitesOf(study: StudyArea, specs: string[], field: string): Promise<Site[]> {
  const sites = await study.places(specs, field);
  const names = new Set<string>();
  const twice = sites.find(({ name }) => names.size === names.add(name).size);
  if (twice)
    study.notify(
      `Several sites of ${flagOf(field)} are named "${twice.name}", and only their order tells them apart.`,
      field,
    );
  return sites;
}

export const regionsIn = (sites: Site[]) => sites.map(({ cells }) => cells);

export const nameOfPair = (from: Site, to: Site) => `${from.name} to ${to.name}`;
