import { eachRun, MAX_LEVELS } from "../../analysis/bands.js";
import { LeastcostError } from "../../errors.js";
import { parseLevels } from "../../job/units.js";
import type { ResultGrid } from "../../types.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayCount, sayNumber, sayShare } from "../words.js";

/** The levels that were asked for, else the limit itself. Nothing is known past the limit, so no level may lie there. */
export function levelsWithin(text: string | undefined, within: number | undefined, unit: string): number[] {
  if (text === undefined) return within === undefined ? [] : [within];
  const levels = parseLevels(text, unit);
  checkLevels(levels, within, text);
  return levels;
}

export function checkLevels(levels: number[], within = Number.POSITIVE_INFINITY, text = ""): void {
  if (levels.some((level) => level > within * (1 + 1e-12)))
    throw new LeastcostError(`--levels ${text} goes past --within: raise that, or leave the level out.`);
  if (levels.length > MAX_LEVELS)
    throw new LeastcostError(`--levels has ${levels.length} levels, and ${MAX_LEVELS} is the most.`);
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
