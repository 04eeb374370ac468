// The efforts that the kernel cannot find itself: those of users' functions, and of pieces that lie in no tile.
import { LeastcostError } from "../errors.js";
import { FRAME, FRAME_ROWS, PRICED, STRIDE } from "../grid/tile-layout.js";
import type { Runtime } from "../runtime/runtime.js";
import { LOOSE } from "../runtime/threads.js";
import type { EdgeCost } from "../types/core.js";
import { offsetOf } from "./edges.js";
import { type GroundPlan, slopeLimitOf } from "./ground-plan.js";
import type { SlopeFunction, Slopes } from "./models.js";
import type { Staged, Steps } from "./steps.js";

type Addresses = Pick<GroundPlan, "frames" | "lengths" | "metric"> & Staged;

function ownEffort(model: SlopeFunction, length: number, rise: number): number {
  const cost = model(length, rise);
  if (!(cost < 0)) return cost;
  throw new LeastcostError(
    `The model returns the negative cost ${cost} for a rise of ${rise} m over ${length} m: ` +
      "costs are 0 or more, and Infinity forbids a step.",
  );
}

/** Writes a model's efforts into a tile's planes. */
export function findOwnEffort(steps: Steps, { ground, planes, ...plan }: Addresses, model: SlopeFunction): void {
  const { f32, f64 } = steps.runtime;
  const maxSlope = slopeLimitOf(steps.rules);
  const friction = (ground + plan.frames.friction) >> 2;
  const heights = (ground + plan.frames.heights) >> 3;
  const metric = (ground + plan.metric) >> 2;
  steps.edges.forEach(({ move, first, rows, cols, stations }, edge) => {
    const [forward, backward] = [steps.planeOf(planes, edge, false) >> 2, steps.planeOf(planes, edge, true) >> 2];
    const end = offsetOf(move);
    const { dRow, dCol } = move;
    const term = (frame: number, at: number) =>
      f32[metric + frame * FRAME + at] + f32[metric + frame * FRAME + at + end];
    const runFrom = (at: number) =>
      Math.sqrt((term(0, at) * dCol ** 2 + term(1, at) * dRow ** 2) / 2 + term(2, at) * dRow * dCol) /
      (stations.length - 1);
    for (let row = 0; row < rows; row++) {
      const stated = f64[((ground + plan.lengths) >> 3) + edge * FRAME_ROWS + row] / (stations.length - 1);
      for (let at = first + row * STRIDE, last = at + cols; at < last; at++) {
        if (Number.isNaN(f32[friction + at] + f32[friction + at + end])) continue;
        const length = plan.metric ? runFrom(at) : stated;
        let there = 0;
        let back = 0;
        for (let station = 1, before = f64[heights + at]; station < stations.length; station++) {
          const { low, high, share } = stations[station];
          const height = f64[heights + at + low] + (f64[heights + at + high] - f64[heights + at + low]) * share;
          const allowed = Math.abs(height - before) <= maxSlope * length;
          there += allowed ? ownEffort(model, length, height - before) : Number.NaN;
          back += allowed ? ownEffort(model, length, before - height) : Number.NaN;
          before = height;
        }
        // The kernel scales by the run.
        f32[forward + at] = plan.metric ? there / length : there;
        f32[backward + at] = plan.metric ? back / length : back;
      }
    }
  });
}

/** Asks only about steps that the moves allow and that join two open cells. */
export function findEdgeEffort(
  steps: Steps,
  { ground, planes, ...plan }: Addresses,
  tile: number,
  edgeCost: EdgeCost,
): void {
  const { f32 } = steps;
  const { tiling, moves } = steps.rules;
  const friction = (ground + plan.frames.friction) >> 2;
  const effort = (row: number, col: number, toRow: number, toCol: number) => {
    const cost = edgeCost(row, col, toRow, toCol);
    if (!(cost < 0)) return cost;
    throw new LeastcostError(
      `edgeCost returns the negative cost ${cost} from cell ${row},${col} to ${toRow},${toCol}: costs are 0 or more.`,
    );
  };
  steps.edges.forEach(({ move: { dRow, dCol }, first, rows, cols }, edge) => {
    const end = offsetOf({ dRow, dCol });
    const there = moves.some((move) => offsetOf(move) === end) && steps.planeOf(planes, edge, false) >> 2;
    const back = moves.some((move) => offsetOf(move) === -end) && steps.planeOf(planes, edge, true) >> 2;
    const top = tiling.top(tile) - dRow;
    const left = tiling.left(tile) - Math.max(dCol, 0);
    for (let row = top; row < top + rows; row++) {
      for (let col = left, at = first + (row - top) * STRIDE; col < left + cols; col++, at++) {
        if (Number.isNaN(f32[friction + at] + f32[friction + at + end])) continue;
        if (there) f32[there + at] = effort(row, col, row + dRow, col + dCol);
        if (back) f32[back + at] = effort(row + dRow, col + dCol, row, col);
      }
    }
  });
}

const [TERMS, RISES, EFFORTS] = [LOOSE, LOOSE + 64, LOOSE + 64 + 8 * PRICED];

/** The efforts of `count` pieces, each `length` long, by their rises. The slope limit is left to the caller. */
export function effortsOf(
  { f32, f64, kernel }: Runtime,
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
  for (let term = 0; term < 8; term++) f64[TERMS / 8 + term] = slopes.terms[term] ?? 0;
  for (let from = 0; from < count; from += PRICED) {
    const size = Math.min(PRICED, count - from);
    for (let at = 0; at < size; at++) f64[RISES / 8 + at] = rises[from + at];
    kernel.effortsOf(EFFORTS, RISES, length, slopes.code, TERMS, slopes.steepest);
    for (let at = 0; at < size; at++) into[from + at] = f32[EFFORTS / 4 + at];
  }
}
