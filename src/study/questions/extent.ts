import { type Extent, extentsOf } from "../../analysis/areas.js";
import { MAX_LEVELS } from "../../analysis/bands.js";
import { LeastcostError } from "../../errors.js";
import { isPlaced } from "../../geo/grid.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { ascending, inUnit, overOptimum } from "../../job/units.js";
import type { CorridorQuery, ResultGrid } from "../../types/core.js";
import type { Host } from "../question.js";
import { sheetOf } from "../sheets/sheet.js";
import type { StudyArea } from "../study.js";
import { capitalised, sayAmount, sayArea, sayCount, sayShare } from "../words.js";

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

/** To give shares of the open ground, so many cells that no search has needed may be read: more for what is handed over. */
const [MOST_READ, MOST_READ_FOR_PEOPLE] = [16e6, 256e6];

/** On a board, ground has cells and no area. */
export const sayExtent = ({ grid }: StudyArea, { cells, area }: Extent) =>
  isPlaced(grid) ? sayArea(area) : sayCount(cells, "cell");

/** How much ground was reached, in all and within each of the levels that were asked for. `how` starts a sentence. */
export function extentOf(
  study: StudyArea,
  host: Host,
  result: ResultGrid,
  how: string,
  limit?: number,
  levels?: number[],
) {
  const { graph, grid, unit } = study;
  const measure = (mostRead: number) => extentsOf(graph.rules, result, levels ?? [], mostRead);
  let extents: ReturnType<typeof measure>;
  try {
    extents = measure(host.wants("picture") || host.wants("sheets") ? MOST_READ_FOR_PEOPLE : MOST_READ);
  } catch (error) {
    // A fault in ground that the answer does not rest on is no fault of the answer.
    if (!(error instanceof LeastcostError)) throw error;
    extents = measure(-1);
  }
  const { all, within, open } = extents;
  const areaOf = ({ area }: Extent) => (isPlaced(grid) ? area : undefined);
  const shareOf = ({ area }: Extent) => (open?.area ? Math.min(1, area / open.area) : undefined);
  const say = (extent: Extent, of = "") => {
    const share = shareOf(extent);
    return `${sayExtent(study, extent)}${share === undefined ? "" : ` (${sayShare(share)}${of})`}`;
  };
  const name = `${how}${limit === undefined ? "" : ` within ${sayAmount(limit, unit)}`}`;
  const byLevel = within.map((extent, at) => ({ name: `within ${sayAmount(Number(levels?.[at]), unit)}`, ...extent }));
  const below = byLevel.filter((_, at) => levels?.[at] !== limit);
  const rows = [...below.map((row) => ({ ...row, name: capitalised(row.name) })), { name, ...all }];
  return {
    report: {
      ...{ reached: result.reached, area: areaOf(all), unit },
      levels: levels?.map((level, at) => ({ level, reached: within[at].cells, area: areaOf(within[at]) })),
    },
    summary: [`${name}: ${say(all, " of the open ground")}.`, ...below.map((row) => `  ${row.name}: ${say(row)}`)],
    sheets: [
      sheetOf("Ground", rows, [
        ["Ground", (row) => row.name],
        isPlaced(grid) ? ["Area", areaOf, "area"] : ["Cells", ({ cells }) => cells, "whole"],
        ["Share of the open ground", shareOf, "share"],
      ]),
    ],
  };
}
