// --snap moves a point to the nearest open cell, which may be a pond or a courtyard. Where that leaves it with no route,
// it moves to the nearest cell that has one.
import { Georeference } from "../geo/georeference.js";
import { nearestOpen } from "../geo/snap.js";
import type { Cell } from "../grid/layer.js";
import type { Control, Surface } from "../types/core.js";
import type { Site } from "./places.js";
import type { StudyArea } from "./study.js";
import { sayAmount } from "./words.js";

interface Choice {
  site: Site;
  cells: Cell[];
  /** From its point. */
  metres: number;
}

/** So many pieces of ground are tried for a journey's start. */
const MAX_FLOODS = 1000;

/** The nearest that one of some sites can be to its own point, among the cells that it `may` have. */
function nearestOf({ grid, settings }: StudyArea, sites: Site[], may: (cell: Cell) => boolean): Choice | undefined {
  const geo = new Georeference(grid);
  const choices = sites.flatMap((site): Choice[] => {
    const { point, cells } = site;
    if (!point) return cells.some(may) ? [{ site, cells, metres: 0 }] : [];
    const near = nearestOpen(geo, may, point.at, settings.snap ?? 0);
    return near
      ? [{ site, cells: [near.cell], metres: near.metres }]
      : cells.some(may)
        ? [{ site, cells, metres: 0 }]
        : [];
  });
  return choices.sort((a, b) => a.metres - b.metres)[0];
}

const reaches = (surface: Surface) => (cell: Cell) => surface.at(cell) < Infinity;

function take({ notify }: StudyArea, { site, cells, metres }: Choice): boolean {
  if (!site.point || String(site.cells) === String(cells)) return false;
  notify(
    `${site.point.name} has no route from cell:${site.cells[0]}, and goes instead to cell:${cells[0]}, ${sayAmount(metres, "m")} from it.`,
    "snap",
  );
  site.cells = cells;
  return true;
}

/** Moves a journey's places as little as joins them. Each stop is one or more sites. Returns whether any has moved. */
export async function joinStops(study: StudyArea, [starts, ...stops]: Site[][], control: Control): Promise<boolean> {
  const { router } = study;
  const isOpen = (cell: Cell) => router.isOpen(cell);
  const sumOf = (choices: (Choice | undefined)[]) => choices.reduce((sum, each) => sum + (each?.metres ?? Infinity), 0);
  const least = sumOf(stops.map((sites) => nearestOf(study, sites, isOpen)));
  const tried: Surface[] = [];
  let best: Choice[] | undefined;
  while (tried.length < MAX_FLOODS) {
    const start = nearestOf(study, starts, (cell) => isOpen(cell) && !tried.some((surface) => reaches(surface)(cell)));
    if (!start || (best && start.metres + least >= sumOf(best))) break;
    const surface = await router.async.surface({ from: start, ...control });
    tried.push(surface);
    const choices = [start, ...stops.map((sites) => nearestOf(study, sites, reaches(surface)))];
    if (sumOf(choices) < (best ? sumOf(best) : Infinity)) best = choices as Choice[];
  }
  return (best ?? []).filter((choice) => take(study, choice)).length > 0;
}

/** Moves each of the sites that --snap has put where it has a route to none of `others`. */
export async function joinSites(study: StudyArea, sites: Site[], others: Site[], control: Control): Promise<void> {
  const { async: queries } = study.router;
  for (const site of sites.filter(({ point }) => point?.isMoved)) {
    const rest = others.filter((other) => other !== site);
    if (!rest.length || (await queries.route({ from: site, to: rest, ...control }))) continue;
    const choice = nearestOf(study, [site], reaches(await queries.surface({ to: rest, ...control })));
    if (choice) take(study, choice);
  }
}
