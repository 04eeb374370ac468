// Exact geometry of lines against steps. Positions are rows and columns, and whole ones are cell centres.
//
// A line may run through a centre, or a vertex lie on a step. So every line is taken to be moved right by a vanishing
// amount, and down by a far smaller one (simulation of simplicity): each centre then lies on one side of it.
import { TILE } from "./tile-layout.js";
import type { Tiling } from "./tiling.js";

export type Segment = readonly [row: number, col: number, toRow: number, toCol: number, ...more: number[]];

/** Positions are rounded to this many parts of a cell, which makes their differences exact. */
const PARTS = 2 ** 22;

export const snapped = (position: number): number => Math.round(position * PARTS) / PARTS;

/** 1 or -1, by the side of the segment that a point lies on. `moved` is 1 if the point is a line's, else -1. */
export function sideOf([row, col, toRow, toCol]: Segment, atRow: number, atCol: number, moved: number): number {
  const terms = [toRow - row, atCol - col, toCol - col, atRow - row];
  const [first, second] = [terms[0] * terms[1], terms[2] * terms[3]];
  let area = first - second;
  if (Math.abs(area) < 1e-15 * Math.abs(first)) {
    const [a, b, c, d] = terms.map((term) => BigInt(term * PARTS));
    area = Number(a * b - c * d);
  }
  return Math.sign(area || moved * (terms[0] || -terms[2]));
}

export const crosses = (step: Segment, line: Segment): boolean =>
  sideOf(step, line[0], line[1], 1) !== sideOf(step, line[2], line[3], 1) &&
  sideOf(line, step[0], step[1], -1) !== sideOf(line, step[2], step[3], -1);

/** A step with an end in a tile stays less than this far from the tile's cells. */
export const NEAR = 4;

/** The shares of the way from `from` to `to` at which it comes near a tile that starts at `start`, and leaves again. */
export const entersAt = (from: number, to: number, start: number): number =>
  from === to ? 0 : Math.max(0, (start + (from < to ? -NEAR : TILE + NEAR) - from) / (to - from));

export const leavesAt = (from: number, to: number, start: number): number => 1 - entersAt(to, from, start);

/** Visits each tile that the segment passes near, and perhaps a few more. */
export function eachTileNear(tiling: Tiling, [row, col, toRow, toCol]: Segment, visit: (tile: number) => void): void {
  const first = (low: number) => Math.floor(Math.max(low - NEAR, 0) / TILE) * TILE;
  const bottom = Math.min(Math.max(row, toRow) + NEAR, tiling.height - 1);
  for (let top = first(Math.min(row, toRow)); top <= bottom; top += TILE) {
    const a = col + (toCol - col) * entersAt(row, toRow, top);
    const b = col + (toCol - col) * leavesAt(row, toRow, top);
    const right = Math.min(Math.max(a, b) + NEAR, tiling.width - 1);
    for (let left = first(Math.min(a, b)); left <= right; left += TILE) visit(tiling.tileOf(top, left));
  }
}
