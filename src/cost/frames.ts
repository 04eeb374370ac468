// Reads a tile's layers into frames, in the kernel's memory.
import type { Area, Layer } from "../grid/layer.js";
import { FRAME, FRAME_ROWS, MARGIN, ORIGIN, STRIDE, TILE } from "../grid/tile-layout.js";
import { hasBearings, readGradients, readShapes } from "./bearing-frames.js";
import { BEARING_FRAMES, FLOW } from "./ground-layout.js";
import { negativeValue, type Rules } from "./rules.js";
import { seamRules } from "./seam.js";

/** In bytes from some start. Heights are float64, since a rise is a small difference of large numbers. */
export type FrameAddresses = Record<"friction" | "heights" | "surcharge" | "cycling" | "bearings", number>;

/** A tile's layers as pricing sees them, with the cells round it. A blocked cell has NaN for its friction. */
export interface Frames {
  friction: Float32Array;
  heights?: Float64Array;
  surcharge?: Float32Array;
  cycling?: Float32Array;
  bearings?: Float32Array;
}

/** The cells that pricing a tile reads: its own and those a move away, widened to whole vectors. */
export function windowOf({ tiling, halo }: Rules, tile: number, more = 0): Area {
  const [margin, size] = [halo + more, TILE + 2 * halo];
  return tiling.clip(
    tiling.top(tile) - margin,
    tiling.left(tile) - margin,
    size + 2 * more,
    ((size + 3) & ~3) + 2 * more,
  );
}

/** Leaves NaN in the friction of every cell that is blocked or off the grid. Layers pass through the frame `values`. */
export function readFrames(rules: Rules, tile: number, start: number, at: FrameAddresses, values: number): void {
  const { tiling, halo, cost, elevation, surcharge, cycling, blocked } = rules;
  const { f32, f64, kernel } = rules.runtime;
  const first = ORIGIN - halo * STRIDE - halo;
  const rows = TILE + 2 * halo;
  const cols = (rows + 3) & ~3;
  const area = windowOf(rules, tile);
  const corner = ORIGIN + (area.row - tiling.top(tile)) * STRIDE + area.col - tiling.left(tile);
  const clipped = area.width < cols || area.height < rows;
  const friction = start + at.friction;

  const read = (layer: Layer, frame: number) => {
    if (clipped) f64.fill(Number.NaN, frame >> 3, (frame >> 3) + FRAME);
    layer.read(area, f64, (frame >> 3) + corner, STRIDE);
  };
  const readCosts = (layer: Layer, frame: number) => {
    read(layer, values);
    if (kernel.narrow(frame, values, first, rows, cols))
      refuseNegative(layer, area, f32.subarray((frame >> 2) + corner));
  };
  const readAdded = (layer: Layer, frame: number) => {
    readCosts(layer, frame);
    kernel.blockMissing(friction, values, first, rows, cols);
  };

  if (cost) readCosts(cost, friction);
  else {
    kernel.fillFriction(friction, clipped ? Number.NaN : 1);
    for (let r = 0, cell = (friction >> 2) + corner; clipped && r < area.height; r++, cell += STRIDE)
      f32.fill(1, cell, cell + area.width);
  }
  if (surcharge) readAdded(surcharge, start + at.surcharge);
  if (cycling) readAdded(cycling, start + at.cycling);
  if (elevation) {
    read(elevation, start + at.heights);
    kernel.blockMissing(friction, start + at.heights, first, rows, cols);
  }
  if (blocked) {
    read(blocked, values);
    kernel.blockWalls(friction, values, first, rows, cols);
  }
  if (!hasBearings(rules)) return;
  const bearings = start + at.bearings;
  for (const [part, layer] of [rules.flowEast, rules.flowNorth].entries()) {
    if (!layer) continue;
    read(layer, values);
    kernel.narrow(bearings + 4 * (FLOW + part) * FRAME, values, first, rows, cols);
    kernel.blockMissing(friction, values, first, rows, cols);
  }
  readShapes(rules, tile, bearings >> 2);
  if (rules.maxSideSlope !== undefined) readGradients(rules, tile, area, bearings >> 2);
}

/** Over the whole frame, since what pricing only runs over is slow to work with unless it is a plain number. */
export function readMetric({ tiling, lengths, runtime }: Rules, tile: number, start: number): void {
  const area = { row: tiling.top(tile) - MARGIN, col: tiling.left(tile) - 4, width: STRIDE, height: FRAME_ROWS + 1 };
  lengths.metric?.read(area, runtime.f32, start >> 2, STRIDE, FRAME);
}

function refuseNegative(layer: Layer, area: Area, values: Float32Array): void {
  for (let r = 0; r < area.height; r++) {
    for (let c = 0; c < area.width; c++) {
      const value = values[r * STRIDE + c];
      if (value < 0) throw negativeValue(layer, area.row + r, area.col + c, value);
    }
  }
}

const SIDE_BY_SIDE = {
  heights: 0,
  friction: 16 * FRAME,
  surcharge: 20 * FRAME,
  cycling: 24 * FRAME,
  bearings: 28 * FRAME,
};

export function copyFrames(rules: Rules, tile: number): Frames {
  const { tiling, elevation, surcharge, cycling, runtime, watch } = rules;
  if (watch.seen) watch.seen[tile] = 1;
  return runtime.memory.lend((start) => {
    // Where the grid wraps, the tile is read as the middle one of a strip, which gives it neighbours across the seam.
    const strip = tiling.wraps && seamRules(rules, tiling.left(tile) - TILE, 3 * TILE);
    readFrames(
      strip || rules,
      strip ? strip.tiling.tileOf(tiling.top(tile), TILE) : tile,
      start,
      SIDE_BY_SIDE,
      start + 8 * FRAME,
    );
    const copyOf = (frame: number, count = 1) =>
      runtime.f32.slice((start + frame) / 4, (start + frame) / 4 + count * FRAME);
    return {
      friction: copyOf(SIDE_BY_SIDE.friction),
      heights: elevation && runtime.f64.slice(start / 8, start / 8 + FRAME),
      surcharge: surcharge && copyOf(SIDE_BY_SIDE.surcharge),
      cycling: cycling && copyOf(SIDE_BY_SIDE.cycling),
      bearings: hasBearings(rules) ? copyOf(SIDE_BY_SIDE.bearings, BEARING_FRAMES) : undefined,
    };
  });
}
