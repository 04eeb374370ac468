import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import { isInside } from "../limit.js";
import type { ResultGrid } from "../types/core.js";
import { eachRun, MAX_LEVELS } from "./bands.js";
import { edgeAt, RingStarts } from "./ring-starts.js";

/** A closed line. Its points are `[row, col]` with fractions, and whole numbers are cell centres. */
export type Ring = Cell[];

export interface Outline {
  level: number;
  /** Each is its outer ring, then its holes. No two rings touch. */
  polygons: Ring[][];
}

/** Goes round a ring, either way, and ends where it began. It holds none of the points. */
export type Walk = (backwards?: boolean) => Iterable<Cell>;

/** As in an outline, but they can be gone through only once. */
export type Polygons = Iterable<Iterable<Walk>>;

/** An outline keeps this far from every cell centre, which is what keeps rings apart. */
const MARGIN = 0.02;
/** East, south, west and north. */
const [D_ROW, D_COL] = [
  [0, 1, 0, -1],
  [1, 0, -1, 0],
];
const [EAST, WEST] = [0, 2];

/** For each level, from the lowest up, the polygons that hold exactly the centres of the cells within it. */
export function outlines(grid: ResultGrid, levels: readonly number[]): Outline[] {
  const rising = risingLevels(levels);
  const starts = rising.map(() => new RingStarts());
  scan(grid, rising, starts);
  return rising.map((level, i) => ({ level, polygons: walked(polygonsOf(grid, level, starts[i])) }));
}

export function risingLevels(levels: readonly number[]): number[] {
  const rising = [...new Set(levels)].sort((a, b) => a - b);
  if (rising.length > MAX_LEVELS || !rising.every((level) => level >= 0 && Number.isFinite(level))) {
    throw new LeastcostError(`Outlines need at most ${MAX_LEVELS} levels, each a number from 0 up.`);
  }
  return rising;
}

export const walked = (polygons: Polygons): Ring[][] =>
  Array.from(polygons, (rings) => Array.from(rings, (walk) => [...walk()]));

/** Reads the grid once, and gives each level's edges to its `starts`. The last of those may be dropped meanwhile. */
export function scan(grid: ResultGrid, levels: number[], starts: RingStarts[], grow?: (bytes: number) => void): void {
  let row = 0;
  const endRowsUpTo = (next: number) => {
    for (; row < next; row++) for (const each of starts) each.endRow(row, grow);
  };
  eachRun(grid, levels, (runRow, first, end, band) => {
    endRowsUpTo(runRow);
    for (let i = band; i < starts.length; i++) {
      const { edges } = starts[i];
      if (edges.at(-1) === edgeAt(first, true)) edges[edges.length - 1] = edgeAt(end, true);
      else edges.push(edgeAt(first, false), edgeAt(end, true));
    }
  });
  endRowsUpTo(row + 2);
}

export function polygonsOf(grid: ResultGrid, level: number, starts: RingStarts): Polygons {
  const { row: top, col: left, width, height } = grid.bounds;
  const valueAt = (row: number, col: number): number =>
    row >= top && row < top + height && col >= left && col < left + width ? grid.at([row, col]) : Infinity;

  /** From a cell that is inside, and its side that faces out. */
  function* walk(startRow: number, startCol: number, startSide: number, turn: number): Generator<Cell> {
    let [row, col, side] = [startRow, startCol, startSide];
    let low = valueAt(row, col);
    let high = valueAt(row + D_ROW[side], col + D_COL[side]);
    for (let hasLeft = false; ; hasLeft = true) {
      const share = Number.isFinite(high) ? Math.min(1 - MARGIN, Math.max(MARGIN, (level - low) / (high - low))) : 0.5;
      yield [row + share * D_ROW[side], col + share * D_COL[side]];
      if (hasLeft && row === startRow && col === startCol && side === startSide) return;
      const ahead = (side + turn) & 3;
      const corner = valueAt(row + D_ROW[ahead] + D_ROW[side], col + D_COL[ahead] + D_COL[side]);
      // Cells that meet at a corner are joined, as a diagonal step joins them.
      if (isInside(corner, level)) {
        row += D_ROW[ahead] + D_ROW[side];
        col += D_COL[ahead] + D_COL[side];
        side = (side - turn) & 3;
        low = corner;
        continue;
      }
      const next = valueAt(row + D_ROW[ahead], col + D_COL[ahead]);
      if (isInside(next, level)) {
        row += D_ROW[ahead];
        col += D_COL[ahead];
        low = next;
        high = corner;
      } else {
        side = ahead;
        high = next;
      }
    }
  }

  return starts.polygons<Walk>(
    (row, edge) => (backwards) =>
      walk(top + row, left + (edge >> 1) - (edge & 1), edge & 1 ? EAST : WEST, backwards ? -1 : 1),
  );
}
