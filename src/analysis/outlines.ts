import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import type { ResultGrid } from "../types.js";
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
  const depths = depthsOf(grid, sorted);
  return sorted.map((level, i) => ({ level, polygons: trace(grid, depths, sorted.length - i, level) }));
}

interface Depths {
  /** How many of the levels each cell of the bounds is within, with an empty border one cell wide. */
  depths: Uint8Array;
  /** In order, the cells whose depth may differ from that of the cell before. */
  changes: number[];
}

function depthsOf(grid: ResultGrid, levels: number[]): Depths {
  const stride = grid.bounds.width + 2;
  const depths = new Uint8Array(stride * (grid.bounds.height + 2));
  const changes: number[] = [];
  eachRun(grid, levels, (row, first, end, band) => {
    const start = (row + 1) * stride + 1;
    depths.fill(levels.length - band, start + first, start + end);
    changes.push(start + first, start + end);
  });
  return { depths, changes };
}

/**
 * Scans the rows for edges between inside and outside, and walks round each ring when it is first met.
 * A ring first met on the way out is a hole, in the polygon that the scan last entered.
 */
function trace(grid: ResultGrid, { depths, changes }: Depths, depth: number, level: number): Ring[][] {
  const { row, col, width } = grid.bounds;
  const stride = width + 2;
  const steps = [1, stride, -1, -stride];
  const polygons: Ring[][] = [];
  /** For an edge, by the cell to its west, the polygon that it bounds. */
  const owners = new Map<number, Ring[]>();

  const crossing = (inside: number, side: number): Cell => {
    const r = row + Math.floor(inside / stride) - 1;
    const c = col + (inside % stride) - 1;
    const outRow = r + D_ROW[side];
    const outCol = c + D_COL[side];
    const onGrid = outRow >= 0 && outRow < grid.height && outCol >= 0 && outCol < grid.width;
    const low = grid.at([r, c]);
    const high = onGrid ? grid.at([outRow, outCol]) : Infinity;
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
      if (depths[inside + steps[ahead] + steps[side]] >= depth) {
        inside += steps[ahead] + steps[side];
        side = (side + 3) & 3;
      } else if (depths[inside + steps[ahead]] >= depth) inside += steps[ahead];
      else side = ahead;
    } while (inside !== start || side !== startSide);
    ring.push(ring[0]);
    polygon.push(ring);
  };

  let current: Ring[] = [];
  let wasInside = false;
  for (const at of changes) {
    if (depths[at] >= depth === wasInside) continue;
    wasInside = !wasInside;
    const owner = owners.get(at - 1);
    if (owner) current = owner;
    else if (wasInside) {
      current = [];
      polygons.push(current);
      walk(at, WEST, current);
    } else walk(at - 1, EAST, current);
  }
  return polygons;
}
