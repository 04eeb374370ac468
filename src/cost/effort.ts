// Fills the kernel's two frames of effort for one edge: forward, and backward.
import { LeastcostError } from "../errors.js";
import { PRICED, STRIDE } from "../grid/tile-layout.js";
import { BACKWARD_EFFORT, FORWARD_EFFORT, FRICTION, f32, f64, kernel, RISES } from "../kernel/kernel.js";
import { ceilingOf } from "../limit.js";
import type { EdgeCost, SlopeFunction } from "../types.js";
import { type Edge, offsetOf } from "./edges.js";
import type { Slopes } from "./models.js";
import type { Rules } from "./rules.js";

const FORWARD = FORWARD_EFFORT / 8;
const BACKWARD = BACKWARD_EFFORT / 8;
/** Steeper than any ground, yet less than the rise to an infinite height. */
const NO_SLOPE_LIMIT = 1e200;

export function findSlopeEffort(edge: Edge, lengths: number, slopes: Slopes, maxSlope = NO_SLOPE_LIMIT): void {
  const { first, rows, stations } = edge;
  const pieces = stations.length - 1;
  const maxRise = ceilingOf(Math.min(maxSlope, NO_SLOPE_LIMIT)) / pieces;
  for (let piece = 0; piece < pieces; piece++) {
    const from = stations[piece];
    const to = stations[piece + 1];
    kernel.findRises(first, rows, lengths, maxRise, from.low, from.high, from.share, to.low, to.high, to.share);
    if (typeof slopes === "function") addOwnEffort(edge, lengths, slopes, pieces, piece > 0);
    else kernel.addEffort(slopes.code, slopes.criticalSlope, first, rows, lengths, pieces, piece > 0);
  }
}

function addOwnEffort(edge: Edge, lengths: number, model: SlopeFunction, pieces: number, add: boolean): void {
  const effort = (length: number, rise: number) => {
    const cost = model(length, rise);
    if (!(cost < 0)) return cost;
    throw new LeastcostError(
      `The model returns the negative cost ${cost} for a rise of ${rise} m over ${length} m: ` +
        "costs are 0 or more, and Infinity forbids a step.",
    );
  };
  const end = offsetOf(edge.move);
  for (let row = 0; row < edge.rows; row++) {
    const length = f64[lengths / 8 + row] / pieces;
    const start = edge.first + row * STRIDE;
    for (let at = start; at < start + PRICED; at++) {
      const rise = f64[RISES / 8 + at];
      const real =
        at < start + edge.cols && !Number.isNaN(rise + f32[FRICTION / 4 + at] + f32[FRICTION / 4 + at + end]);
      f64[FORWARD + at] = real ? effort(length, rise) + (add ? f64[FORWARD + at] : 0) : Number.NaN;
      f64[BACKWARD + at] = real ? effort(length, 0 - rise) + (add ? f64[BACKWARD + at] : 0) : Number.NaN;
    }
  }
}

/** Asks only about steps that the moves allow and that join two open cells. */
export function findEdgeEffort(edge: Edge, { tiling, moves }: Rules, tile: number, edgeCost: EdgeCost): void {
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
      if (forward) f64[FORWARD + at] = effort(row, col, row + dRow, col + dCol);
      if (backward) f64[BACKWARD + at] = effort(row + dRow, col + dCol, row, col);
    }
  }
}
