// What the page needs to know of a study before it can ask a question of it.
import { WGS84 } from "../../src/crs/crs.js";
import { LeastcostError } from "../../src/errors.js";
import { checkConversion } from "../../src/geo/check-conversion.js";
import { Georeference } from "../../src/geo/georeference.js";
import { isOnEarth } from "../../src/geo/lonlat.js";
import { nearestOpen } from "../../src/geo/snap.js";
import type { Cell } from "../../src/grid/layer.js";
import { pick } from "../../src/job/option.js";
import { EXTENT } from "../../src/job/options/extent.js";
import { HEIGHTS, SUPPLIED } from "../../src/job/options/ground.js";
import { parseStudy } from "../../src/job/parse.js";
import { roundStep } from "../../src/picture/bands.js";
import { quantile, sample, spreadOf } from "../../src/picture/patch.js";
import { areaBetween } from "../../src/picture/view.js";
import { openGiven } from "../../src/study/given-layers.js";
import type { StudyGrid } from "../../src/study/setting.js";
import type { StudyArea } from "../../src/study/study.js";
import type { Lattice } from "../state/positions.js";
import { filesOf } from "./files.js";
import { studyOf } from "./ground.js";
import type { Input, Output, Query } from "./messages.js";

export async function survey({ query, wanted, isOnHeights }: Input<"survey">): Promise<Output<"survey">> {
  const { study } = await studyOf({ ...query, barrier: undefined });
  return {
    grid: await latticeOf(study.grid, query),
    heights: isOnHeights ? await latticeOfHeights(query) : undefined,
    unit: study.unit,
    moves: String(study.recipe.rules.moves),
    suggested: suggestionsFor(study, query, wanted),
  };
}

async function latticeOf(grid: StudyGrid, { job }: Query): Promise<Lattice> {
  const { width, height, transform, crs } = grid;
  const { row = 0, col = 0 } = grid.cutFrom?.area ?? {};
  const check = () =>
    checkConversion(grid, WGS84, "").then(
      () => "certain" as const,
      () => "doubtful" as const,
    );
  const degrees = isOnEarth(grid) ? await check() : undefined;
  // A CRS that was typed may yet be corrected, and what was clicked must then stay on the raster.
  const kind = !transform ? "cell" : degrees === "certain" && !job.crs ? "lonlat" : "map";
  return { width, height, transform, crs, origin: [row, col], kind, degrees };
}

async function latticeOfHeights(query: Query): Promise<Lattice | undefined> {
  const { job, files } = query;
  if (!job.elevation || job.grid) return undefined;
  const settings = parseStudy({ ...pick(job, { ...SUPPLIED, ...HEIGHTS, ...EXTENT }), elevation: job.elevation });
  return latticeOf((await openGiven(settings, await filesOf(files), () => {})).setting.grid, query);
}

/** About what a metre of hilly ground costs. */
const TYPICAL: Record<string, number> = { s: 1, "J/kg": 3, m: 2 };
/** How limits are spelt, from the largest unit down. */
const SPELLINGS: Record<string, Record<string, number>> = {
  s: { h: 3600, min: 60, s: 1 },
  "J/kg": { "kJ/kg": 1000, "J/kg": 1 },
  m: { km: 1000, m: 1 },
};
const HOUR = 3600;
/** As shares of the grid's height and width. */
const SPOTS = [
  [0.42, 0.35],
  [0.62, 0.7],
  [0.25, 0.75],
];

/** Values that will show something on this ground. They hang on nothing but the study. */
function suggestionsFor(study: StudyArea, { job: { command } }: Query, wanted: string[]) {
  const isJourney = command === "route" || command === "reach" || command === "corridor";
  const places = (own: number) => (isJourney ? [SPOTS[own]] : SPOTS).map((spot) => openCellNear(study, spot));
  const choices: Record<string, () => (string | Cell)[]> = {
    from: () => places(0),
    to: () => places(1),
    within: () => [command === "reach" ? limitsOf(study, 0.4, [1], 8 * HOUR) : limitsOf(study, 0.1, [1], HOUR)],
    levels: () => [limitsOf(study, 0.1, [1, 2, 3, 4], HOUR)],
    tradeoffs: () => [study.elevation ? "ascent" : "length"],
  };
  return Object.fromEntries(wanted.map((key) => [key, choices[key]()]));
}

/** A spot of the whole raster stays where it is, while an extent holds it. */
function openCellNear({ grid, router }: StudyArea, [down, across]: number[]): Cell {
  const { whole = grid, area: { row = 0, col = 0 } = {} } = grid.cutFrom ?? {};
  const kept = [down * whole.height - row, across * whole.width - col] as const;
  const isInside = kept[0] >= 0 && kept[1] >= 0 && kept[0] < grid.height && kept[1] < grid.width;
  const point = isInside ? kept : ([down * grid.height, across * grid.width] as const);
  const near = nearestOpen(new Georeference(grid), (cell) => router.isOpen(cell), point, Infinity);
  if (!near) throw new LeastcostError(`Every cell of ${grid.name} is blocked: check its values and its nodata.`);
  return near.cell;
}

/** Multiples of a round cost, which is about that of crossing a share of the grid; as a time, at most `longest`. */
function limitsOf(
  { grid, cost, unit, settings }: StudyArea,
  share: number,
  multiples: number[],
  longest: number,
): string {
  const cell = settings.per === "cell" ? { width: 1, height: 1 } : new Georeference(grid).metres();
  const [from, to] = [-200, 200].map((away) => [grid.height / 2 + away, grid.width / 2 + away]);
  const friction = (cost && quantile(spreadOf(sample(cost, areaBetween(grid, from, to))), 0.5)) || 1;
  const metres = share * Math.min(grid.width * cell.width, grid.height * cell.height);
  const step = Math.min(roundStep(metres * friction * (TYPICAL[unit] ?? 1), unit), unit === "s" ? longest : Infinity);
  const spellings = Object.entries(SPELLINGS[unit] ?? { "": 1 });
  const [name, size] = spellings.find(([, each]) => step >= each) ?? spellings[spellings.length - 1];
  return multiples.map((times) => `${Number(((times * step) / size).toPrecision(6))}${name}`).join();
}
