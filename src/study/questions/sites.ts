// What questions about several sites have in common.
import { isRasterName } from "../../formats/names.js";
import { checkUncut } from "../../geo/round-world.js";
import { flagOf } from "../../job/option.js";
import { select } from "../files.js";
import type { Site } from "../places.js";
import type { Host } from "../question.js";
import type { StudyArea } from "../study.js";
import { capitalised } from "../words.js";

/** Places with no one other end, which --snap does not leave in ponds. */
export async function placesApart(
  study: StudyArea,
  specs: string[],
  field: string,
  keepsSkipped = false,
): Promise<Site[]> {
  const sites = await study.places(specs, field, keepsSkipped);
  if (sites.some(({ point }) => point?.isMoved)) (await import("../snapping.js")).leavePonds(study, sites);
  return sites;
}

export async function sitesOf(study: StudyArea, specs: string[], field: string): Promise<Site[]> {
  const sites = await placesApart(study, specs, field);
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

/** What `search` finds. If that is nothing, --snap may move a journey's stops to cells that a route joins, for another try. */
export async function joined<T>(study: StudyArea, stops: Site[][], host: Host, search: () => Promise<T | undefined>) {
  checkUncut(study.grid, stops.flat());
  const found = await search();
  if (found || !stops.flat().some(({ point }) => point)) return found;
  const { joinStops } = await import("../snapping.js");
  return (await joinStops(study, stops, host.control("Placing"))) ? search() : undefined;
}

/** Sees that each site that --snap has moved has a route to one of `others`, if it can. */
export async function joinAll(study: StudyArea, sites: Site[], others: Site[], host: Host): Promise<void> {
  checkUncut(study.grid, [...sites, ...others]);
  if (sites.some(({ point }) => point?.isMoved))
    await (await import("../snapping.js")).joinSites(study, sites, others, host.control("Placing"));
}

/** A title that nobody asked for keeps to the scripts that a PNG can set. */
const NOUN = /^(?=\p{L})[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic} _-]{3,30}$/u;

/** What places are, by the name of their one file, where that is a word: Clinics. */
export function nounOf({ files }: StudyArea, specs: readonly string[] = []): string | undefined {
  if (specs.length !== 1) return undefined;
  const { name, layername, patches } = select(specs[0], files);
  if (patches !== undefined) return "Patches";
  const word = layername ?? (isRasterName(name) ? undefined : /([^/\\]+)\.\w+$/.exec(name)?.[1]);
  return word && NOUN.test(word) ? capitalised(word.replace(/[_-]+/g, " ")) : undefined;
}
