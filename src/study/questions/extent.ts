import { LeastcostError } from "../../errors.js";
import type { ResultGrid } from "../../types.js";
import type { Study } from "../study.js";
import { parseLevels } from "../units.js";
import { sayAmount, sayNumber, sayShare } from "../words.js";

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
  if (levels.length > 255) throw new LeastcostError(`--levels has ${levels.length} levels, and 255 is the most.`);
}

export function sayReached({ grid, unit }: Study, { reached }: ResultGrid, within?: number, how = "reached"): string {
  const cells = grid.width * grid.height;
  const limit = within === undefined ? "" : ` within ${sayAmount(within, unit)}`;
  return `${sayNumber(reached)} of ${sayNumber(cells)} cells (${sayShare(reached / cells)}) ${how}${limit}.`;
}
