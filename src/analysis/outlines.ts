import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import { isInside } from "../limit.js";
import type { ResultGrid } from "../types/core.js";
import { eachRun, MAX_LEVELS } from "./bands.js";

/** A closed line. Its points are `[row, col]` with fractions, and whole numbers are cell centres. */
export type Ring = Cell[];

export interface Outline {
  level: number;
  /** Each is its outer ring, then its holes. No two rings touch. */
  polygons: Ring[][];
}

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
  const sorted = [...new Set(levels)].sort((a, b) => a - b);
  if (sorted.length > MAX_LEVELS || !sorted.every((level) => level >= 0 && Number.isFinite(level))) {
    throw new LeastcostError(`Outlines need at most ${MAX_LEVELS} levels, each a number from 0 up.`);
  }
  // In reading order, where each run of cells starts and ends, and the first level that holds it.
  const runs: number[] = [];
  const stride = grid.bounds.width + 2;
  eachRun(grid, sorted, (row, first, end, band) => {
    runs.push((row + 1) * stride + 1 + first, (row + 1) * stride + 1 + end, band);
  });
  return sorted.map((level, band) => ({ level, polygons: trace(grid, runs, band, level) }));
}

/**
 * Scans the rows for edges between inside and outside, and walks round each ring when it is first met.
 * A ring first met on the way out is a hole, in the polygon that the scan last entered.
 */
function trace(grid: ResultGrid, runs: number[], band: number, level: number): Ring[][] {
  // Cells are counted in the bounds, with a border one cell wide.
  const { row, col, width, height } = grid.bounds;
  const stride = width + 2;
  const steps = [1, stride, -1, -stride];
  const polygons: Ring[][] = [];
  /** For an edge, by the cell to its west, the polygon that it bounds. */
  const owners = new Map<number, Ring[]>();

  const cellOf = (at: number): Cell => [row + Math.floor(at / stride) - 1, col + (at % stride) - 1];
  const valueAt = (at: number): number => {
    const [r, c] = cellOf(at);
    return r >= row && r < row + height && c >= col && c < col + width ? grid.at([r, c]) : Infinity;
  };

  const crossing = (inside: number, side: number): Cell => {
    const [r, c] = cellOf(inside);
    const [low, high] = [valueAt(inside), valueAt(inside + steps[side])];
    const share = Number.isFinite(high) ? Math.min(1 - MARGIN, Math.max(MARGIN, (level - low) / (high - low))) : 0.5;
    return [r + share * D_ROW[side], c + share * D_COL[side]];
  };

  const walk = (start: number, startSide: number, polygon: Ring[]) => {
    const ring: Ring = [];
    let [inside, side] = [start, startSide];
    do {
      ring.push(crossing(inside, side));
      if (side === EAST || side === WEST) owners.set(side === EAST ? inside : inside - 1, polygon);
      const ahead = (side + 1) & 3;
      // Cells that meet at a corner are joined, as a diagonal step joins them.
      if (isInside(valueAt(inside + steps[ahead] + steps[side]), level)) {
        inside += steps[ahead] + steps[side];
        side = (side + 3) & 3;
      } else if (isInside(valueAt(inside + steps[ahead]), level)) inside += steps[ahead];
      else side = ahead;
    } while (inside !== start || side !== startSide);
    ring.push(ring[0]);
    polygon.push(ring);
  };

  for (let run = 0; run < runs.length; run += 3) {
    if (runs[run + 2] > band) continue;
    const first = runs[run];
    while (runs[run + 3] === runs[run + 1] && runs[run + 5] <= band) run += 3;
    const last = runs[run + 1] - 1;
    const current = owners.get(first - 1) ?? [];
    if (!current.length) {
      polygons.push(current);
      walk(first, WEST, current);
    }
    if (!owners.has(last)) walk(last, EAST, current);
  }
  return polygons;
}
