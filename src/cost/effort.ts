// Writes the effort of an edge's steps into its two planes.
import { LeastcostError } from "../errors.js";
import { PRICED, STRIDE } from "../grid/tile-layout.js";
import { BETWEEN, FRICTION, f32, f64, i32, kernel, STATIONS, TERMS } from "../kernel/kernel.js";
import { ceilingOf } from "../limit.js";
import type { EdgeCost } from "../types/core.js";
import { type Edge, heightsBetween, offsetOf } from "./edges.js";
import { passOver } from "./frames.js";
import { ANY_SLOPE, type Curve, type SlopeFunction, type Slopes } from "./models.js";
import { nested } from "./nesting.js";
import type { Rules } from "./rules.js";

/** The addresses of an edge's planes. */
export type Pair = [forward: number, backward: number];

/** The lowest height in and round a tile. It lies in the first cell of the tile's planes, which no step uses. */
export const lowestHeight = (planes: number): number => f32[planes / 4];

/** Interpolates the heights that long moves pass between centres. Returns the most that a piece of a step can rise. */
export function prepareHeights(halo: number, planes: number): number {
  for (let pieces = 2; pieces <= halo; pieces++) {
    for (let share = 1 / pieces; share < 1; share += 1 / pieces) {
      for (const apart of [1, STRIDE]) kernel.interpolate(heightsBetween(apart, share), apart, share);
    }
  }
  return kernel.findRelief(planes, ...passOver(halo));
}

export function findSlopeEffort(edge: Edge, pair: Pair, lengths: number, rules: Rules, relief: number): void {
  const { first, rows, stations, pieces } = edge;
  const slopes = rules.slopes as Slopes;
  for (let index = 0; index <= pieces; index++) i32[STATIONS / 4 + index] = stations[index];
  const limit = Math.min(
    ceilingOf(rules.maxSlope ?? Infinity),
    typeof slopes === "function" ? ANY_SLOPE : slopes.steepest,
  );
  if (typeof slopes === "function") findOwnEffort(edge, pair, lengths, slopes, limit);
  else kernel.climb(pair[0], pair[1], first, rows, lengths, pieces, install(slopes), limit, relief);
}

function install({ code, terms }: Curve): number {
  for (let index = 0; index < 8; index++) f64[TERMS / 8 + index] = terms[index] ?? 0;
  return code;
}

function ownEffort(model: SlopeFunction, length: number, rise: number): number {
  const cost = model(length, rise);
  if (!(cost < 0)) return cost;
  throw new LeastcostError(
    `The model returns the negative cost ${cost} for a rise of ${rise} m over ${length} m: ` +
      "costs are 0 or more, and Infinity forbids a step.",
  );
}

function findOwnEffort(edge: Edge, pair: Pair, lengths: number, model: SlopeFunction, maxSlope: number): void {
  const { stations, pieces } = edge;
  const end = offsetOf(edge.move);
  for (let row = 0; row < edge.rows; row++) {
    const length = f64[lengths / 8 + row] / pieces;
    for (let at = edge.first + row * STRIDE, last = at + edge.cols; at < last; at++) {
      if (Number.isNaN(f32[FRICTION / 4 + at] + f32[FRICTION / 4 + at + end])) continue;
      let there = 0;
      let back = 0;
      for (let piece = 0; piece < pieces; piece++) {
        const rise = f64[stations[piece + 1] / 8 + at] - f64[stations[piece] / 8 + at];
        const allowed = Math.abs(rise) <= maxSlope * length;
        there += allowed ? ownEffort(model, length, rise) : Number.NaN;
        back += allowed ? ownEffort(model, length, 0 - rise) : Number.NaN;
      }
      f32[pair[0] / 4 + at] = there;
      f32[pair[1] / 4 + at] = back;
    }
  }
}

/** The efforts of `count` pieces, each `length` long, by their rises. The slope limit is left to the caller. */
export function effortsOf(
  slopes: Slopes,
  length: number,
  rises: Float64Array,
  count: number,
  into: Float64Array,
): void {
  if (typeof slopes === "function") {
    for (let at = 0; at < count; at++)
      into[at] = Number.isNaN(rises[at]) ? Number.NaN : ownEffort(slopes, length, rises[at]);
    return;
  }
  // The kernel takes them as rows of steps that start at a height of 0.
  nested(() => {
    const zeros = BETWEEN;
    const ends = zeros + PRICED * 8;
    const lengths = ends + PRICED * 8;
    const efforts = lengths + PRICED * 8;
    i32[STATIONS / 4] = zeros;
    i32[STATIONS / 4 + 1] = ends;
    f64.fill(0, zeros / 8, lengths / 8);
    f64[lengths / 8] = length;
    for (let from = 0; from < count; from += PRICED) {
      const size = Math.min(PRICED, count - from);
      for (let at = 0; at < size; at++) f64[ends / 8 + at] = rises[from + at];
      kernel.climb(efforts, efforts + PRICED * 4, 0, 1, lengths, 1, install(slopes), slopes.steepest, Number.NaN);
      for (let at = 0; at < size; at++) into[from + at] = f32[efforts / 4 + at];
    }
  });
}

/** Asks only about steps that the moves allow and that join two open cells. */
export function findEdgeEffort(
  edge: Edge,
  [there, back]: Pair,
  { tiling, moves }: Rules,
  tile: number,
  edgeCost: EdgeCost,
): void {
  const { dRow, dCol } = edge.move;
  const end = offsetOf(edge.move);
  const forward = moves.some((move) => offsetOf(move) === end);
  const backward = moves.some((move) => offsetOf(move) === -end);
  const top = tiling.top(tile) - dRow;
  const left = tiling.left(tile) - Math.max(dCol, 0);
  const effort = (row: number, col: number, toRow: number, toCol: number) => {
    const cost = edgeCost(row, col, toRow, toCol);
    if (!(cost < 0)) return cost;
    throw new LeastcostError(
      `edgeCost returns the negative cost ${cost} from cell ${row},${col} to ${toRow},${toCol}: costs are 0 or more.`,
    );
  };
  for (let row = top; row < top + edge.rows; row++) {
    for (let col = left, at = edge.first + (row - top) * STRIDE; col < left + edge.cols; col++, at++) {
      if (Number.isNaN(f32[FRICTION / 4 + at] + f32[FRICTION / 4 + at + end])) continue;
      if (forward) f32[there / 4 + at] = effort(row, col, row + dRow, col + dCol);
      if (backward) f32[back / 4 + at] = effort(row + dRow, col + dCol, row, col);
    }
  }
}
