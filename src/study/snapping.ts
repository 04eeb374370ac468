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
    `${site.point.name} is cut off at cell:${site.cells[0]}, and goes instead to cell:${cells[0]}, ${sayAmount(metres, "m")} from it.`,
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

/** No larger piece of ground is taken for a pond. */
const MAX_POND = 10_000;

/** The open cells that are joined to one, if all of them lie near. */
function pondAt({ router }: StudyArea, start: Cell, liesNear: (cell: Cell) => boolean): Set<string> | undefined {
  const [pond, cells] = [new Set([String(start)]), [start]];
  for (const [row, col] of cells) {
    if (!liesNear([row, col]) || pond.size > MAX_POND) return undefined;
    for (let way = 0; way < 9; way++) {
      const next: Cell = [row + Math.floor(way / 3) - 1, col + (way % 3) - 1];
      const isOn = next[0] >= 0 && next[1] >= 0 && next[0] < router.height && next[1] < router.width;
      if (isOn && router.isOpen(next) && pond.size < pond.add(String(next)).size) cells.push(next);
    }
  }
  return pond;
}

/** Moves each site that --snap has put on ground which ends within its own distance, if there is other ground. */
export function leavePonds(study: StudyArea, sites: Site[]): void {
  const { grid, router, settings } = study;
  for (const site of sites) {
    const { point } = site;
    if (!point?.isMoved) continue;
    const [row, col] = point.at;
    const shape = new Georeference(grid).metres(Math.floor(row), Math.floor(col));
    const liesNear = ([r, c]: Cell) =>
      shape.lengthOf({ dRow: r + 0.5 - row, dCol: c + 0.5 - col }) <= (settings.snap ?? 0);
    const ponds: Set<string>[] = [];
    const isLeft = (cell: Cell) => router.isOpen(cell) && !ponds.some((pond) => pond.has(String(cell)));
    for (let choice: Choice | undefined = { site, cells: site.cells, metres: 0 }; choice?.cells.length; ) {
      const pond = pondAt(study, choice.cells[0], liesNear);
      if (!pond) {
        take(study, choice);
        break;
      }
      ponds.push(pond);
      choice = nearestOf(study, [site], isLeft);
    }
  }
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
