import { checkAtLeast, checkKeys, checkList } from "../check.js";
import { LeastcostError } from "../errors.js";
import { type Cell, MAX_CELLS } from "../grid/layer.js";
import { crosses, eachTileNear, NEAR, snapped } from "../grid/segments.js";
import { MARGIN } from "../grid/tile-layout.js";
import type { Tiling } from "../grid/tiling.js";
import type { CrossingLine } from "../types/core.js";

/** A segment of a line, with what it costs to cross. */
export type PricedSegment = readonly [row: number, col: number, toRow: number, toCol: number, cost: number];

/** The lines that cost something to cross, by the tiles that they pass. */
export class Crossings {
  private constructor(
    readonly tiling: Tiling,
    readonly byTile: Map<number, PricedSegment[]>,
    /** The column of the lines' grid that is column 0 to whoever asks. */
    readonly left = 0,
  ) {}

  static of(tiling: Tiling, lines: readonly CrossingLine[]): Crossings {
    const byTile = new Map<number, PricedSegment[]>();
    let segment: PricedSegment;
    const list = (tile: number) => byTile.get(tile)?.push(segment) ?? byTile.set(tile, [segment]);
    checkList(lines, "crossings", "{ line, cost }");
    lines.forEach((crossing, index) => {
      checkLine(tiling, crossing, `crossings[${index}]`);
      const { line, cost } = crossing;
      for (let at = 1; at < line.length; at++) {
        const [col, toCol] = [snapped(line[at - 1][1]), snapped(line[at][1])];
        // On a grid that wraps, a line is there again in each turn that it reaches into.
        const turns = (position: number) => (tiling.wraps ? Math.floor(position / tiling.width) : 0);
        for (let turn = turns(Math.min(col, toCol) - NEAR); turn <= turns(Math.max(col, toCol) + NEAR); turn++) {
          const shift = turn * tiling.width;
          segment = [snapped(line[at - 1][0]), col - shift, snapped(line[at][0]), toCol - shift, cost];
          eachTileNear(tiling, segment, list);
        }
      }
    });
    return new Crossings(tiling, byTile);
  }

  seenFrom(left: number): Crossings {
    return new Crossings(this.tiling, this.byTile, left);
  }

  /** The segments that the steps of the tile with this corner may cross. */
  near(top: number, left: number): readonly PricedSegment[] | undefined {
    return this.byTile.get(this.tiling.tileOf(top, Math.min(this.left + left + MARGIN, this.tiling.width - 1)));
  }
}

/** What a straight step between any two positions pays. */
export function chargeBetween(crossings: Crossings | undefined, from: Cell, to: Cell): number {
  if (!crossings) return 0;
  const step = [snapped(from[0]), snapped(from[1]), snapped(to[0]), snapped(to[1])] as const;
  const crossed = new Set<PricedSegment>();
  eachTileNear(crossings.tiling, step, (tile) => {
    for (const segment of crossings.byTile.get(tile) ?? []) if (crosses(step, segment)) crossed.add(segment);
  });
  return [...crossed].reduce((sum, segment) => sum + segment[4], 0);
}

function checkLine({ wraps, width }: Tiling, crossing: CrossingLine, name: string): void {
  checkKeys(["line", "cost"], crossing, name);
  checkList(crossing?.line, `${name}.line`, "[row, col]");
  checkAtLeast(0, crossing.cost ?? Number.NaN, `${name}.cost`);
  if (crossing.line.length < 2) throw new LeastcostError(`${name}.line needs two positions or more.`);
  const isWithin = (value: unknown, most: number) => typeof value === "number" && Math.abs(value) <= most;
  const bad = crossing.line.findIndex(
    (at) => !isWithin(at?.[0], MAX_CELLS) || !isWithin(at[1], wraps ? 4 * width : MAX_CELLS),
  );
  if (bad >= 0)
    throw new LeastcostError(`${name}.line[${bad}] must be [row, col] on or near the grid, not ${crossing.line[bad]}.`);
}
