import { LeastcostError } from "../../src/errors.js";
import { Georeference } from "../../src/geo/georeference.js";
import { nearestOpen } from "../../src/geo/snap.js";
import { roundStep } from "../../src/picture/bands.js";
import { quantile, sample, spreadOf } from "../../src/picture/patch.js";
import { areaBetween } from "../../src/picture/view.js";
import type { StudyArea } from "../../src/study/study.js";
import type { Flags, Job } from "./messages.js";

/** About what a metre of hilly ground costs. */
const TYPICAL: Record<string, number> = { s: 1, "J/kg": 3, m: 2 };

/** The job's flags, with places and a limit that will show something where it has none. */
export function withDefaults(study: StudyArea, { command, flags }: Job): Flags {
  const from = flags.from ?? openCellNear(study, 0.42, 0.35);
  if (command === "reach") return { ...flags, from, within: flags.within ?? roundTrip(study) };
  return { ...flags, from, to: flags.to ?? openCellNear(study, 0.62, 0.7) };
}

function openCellNear({ grid, router }: StudyArea, down: number, across: number): string {
  const point = [down * grid.height, across * grid.width] as const;
  const near = nearestOpen(new Georeference(grid), (cell) => router.isOpen(cell), point, Infinity);
  if (!near) throw new LeastcostError(`Every cell of ${grid.name} is blocked: check its values and its nodata.`);
  return `cell:${near.cell}`;
}

/** Enough to go about a quarter of the way across the grid, and back. */
function roundTrip({ grid, cost, unit, settings }: StudyArea): string {
  const cell = settings.per === "cell" ? { width: 1, height: 1 } : new Georeference(grid).metres();
  const [from, to] = [-200, 200].map((away) => [grid.height / 2 + away, grid.width / 2 + away]);
  const friction = (cost && quantile(spreadOf(sample(cost, areaBetween(grid, from, to))), 0.5)) || 1;
  const metres = 0.4 * Math.min(grid.width * cell.width, grid.height * cell.height);
  const limit = roundStep(metres * friction * (TYPICAL[unit] ?? 1), unit);
  return unit === "s" && limit >= 3600 ? `${limit / 3600}h` : String(limit);
}
