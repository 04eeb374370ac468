import { eachRun, MAX_LEVELS } from "../../analysis/bands.js";
import { LeastcostError } from "../../errors.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { ascending, inUnit, overOptimum } from "../../job/units.js";
import type { CorridorQuery, ResultGrid } from "../../types/core.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayCount, sayNumber, sayShare } from "../words.js";

type Limits = Pick<Job, "within" | "levels">;

/** `--within` in the unit of costs. */
export const withinOf = ({ within }: Limits, unit: string) =>
  within && forField("within", () => inUnit(within, unit, "--within"));

/** `--within` as the library takes it, where it may count from the optimum. */
export function withinOrOver({ within }: Limits, unit: string): CorridorQuery["within"] {
  if (!within) return undefined;
  if (within.unit === "%") return { over: within.value };
  const cost = forField("within", () => overOptimum(within, unit, "--within"))(0);
  return within.isOver ? { plus: cost } : cost;
}

export const overWithin = ({ within }: Limits, best: number, unit: string) =>
  new LeastcostError(
    `No route fits --within ${within?.text}: the best takes ${sayAmount(best, unit)}, so give more, or a share such as +5%.`,
    "no-route",
    "within",
  );

/** The levels that were asked for, else the limit itself. */
export function levelsOf(job: Limits, unit: string): number[] {
  const within = withinOf(job, unit);
  const asked = job.levels?.flat();
  if (!asked) return within === undefined ? [] : [within];
  const levels = forField("levels", () => ascending(asked.map((level) => inUnit(level, unit, "--levels"))));
  checkLevels(levels, within, job);
  return levels;
}

/** Nothing is known past the limit, so no level may lie there. */
export function checkLevels(levels: number[], within: number | undefined, job: Limits): void {
  const fault = (why: string) => new LeastcostError(`--levels ${why}.`, "input", "levels");
  if (levels.length > MAX_LEVELS) throw fault(`has ${levels.length} levels, and ${MAX_LEVELS} is the most`);
  if (levels.some((level) => level > (within ?? Infinity) * (1 + 1e-12)))
    throw fault(`${job.levels?.flat().map(({ text }) => text)} goes past --within: raise that, or leave the level out`);
}

/** How many cells were reached, in all and within each of the levels that were asked for. */
export function extentOf(
  { grid, unit }: StudyArea,
  result: ResultGrid,
  how: string,
  within?: number,
  levels?: number[],
) {
  const cells = grid.width * grid.height;
  const share = (count: number) => `${sayNumber(count)} of ${sayNumber(cells)} cells (${sayShare(count / cells)})`;
  const counts = levels && countWithin(result, levels);
  return {
    report: { reached: result.reached, unit, levels: counts },
    summary: [
      `${share(result.reached)} ${how}${within === undefined ? "" : ` within ${sayAmount(within, unit)}`}.`,
      ...(counts ?? []).map(({ level, reached }) => `  ${sayAmount(level, unit)}: ${sayCount(reached, "cell")}`),
    ],
  };
}

function countWithin(result: ResultGrid, levels: number[]): { level: number; reached: number }[] {
  const counts = new Float64Array(levels.length);
  eachRun(result, levels, (_, first, end, band) => {
    for (let i = band; i < levels.length; i++) counts[i] += end - first;
  });
  return levels.map((level, i) => ({ level, reached: counts[i] }));
}
