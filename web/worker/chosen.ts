import { LeastcostError } from "../../src/errors.js";
import { Georeference } from "../../src/geo/georeference.js";
import { nearestOpen } from "../../src/geo/snap.js";
import { roundStep } from "../../src/picture/bands.js";
import { quantile, sample, spreadOf } from "../../src/picture/patch.js";
import { areaBetween } from "../../src/picture/view.js";
import type { StudyArea } from "../../src/study/study.js";
import type { Query } from "./messages.js";

/** About what a metre of hilly ground costs. */
const TYPICAL: Record<string, number> = { s: 1, "J/kg": 3, m: 2 };
const HOUR = 3600;
/** As shares of the grid's height and width. */
const SPOTS = [
  [0.42, 0.35],
  [0.62, 0.7],
  [0.25, 0.75],
];

/** Values for what a job leaves open, that will show something on this ground. */
export function chosenFor(study: StudyArea, { job: { command }, unchosen }: Query): Record<string, string[]> {
  const isJourney = command === "route" || command === "reach" || command === "corridor";
  const places = (own: number) => (isJourney ? [SPOTS[own]] : SPOTS).map((spot) => openCellNear(study, spot));
  const choices: Record<string, () => string[]> = {
    from: () => places(0),
    to: () => places(1),
    within: () => [command === "reach" ? limitsOf(study, 0.4, [1], 8 * HOUR) : limitsOf(study, 0.1, [1], HOUR)],
    levels: () => [limitsOf(study, 0.1, [1, 2, 3, 4], HOUR)],
    tradeoffs: () => [study.elevation ? "ascent" : "length"],
  };
  return Object.fromEntries(unchosen.map((key) => [key, choices[key]()]));
}

function openCellNear({ grid, router }: StudyArea, [down, across]: number[]): string {
  const point = [down * grid.height, across * grid.width] as const;
  const near = nearestOpen(new Georeference(grid), (cell) => router.isOpen(cell), point, Infinity);
  if (!near) throw new LeastcostError(`Every cell of ${grid.name} is blocked: check its values and its nodata.`);
  return `cell:${near.cell}`;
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
  const [size, name] = unit !== "s" ? [1, ""] : step >= HOUR ? [HOUR, "h"] : step >= 60 ? [60, "min"] : [1, "s"];
  return multiples.map((times) => `${Number(((times * step) / size).toPrecision(6))}${name}`).join();
}
