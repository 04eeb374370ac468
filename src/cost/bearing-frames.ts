// What a tile's ground holds for the costs that depend on a step's bearing. See kernel/price/bearings.ts.
import { cellShapes } from "../grid/cell-shape.js";
import { type Area, type Layer, readArea } from "../grid/layer.js";
import { FRAME, FRAME_ROWS, MARGIN, ORIGIN, STRIDE } from "../grid/tile-layout.js";
import { GRADIENT } from "./ground-layout.js";
import type { Rules } from "./rules.js";
import { roundFrom, touchesSeam } from "./seam.js";

export const hasBearings = ({ flowEast, maxSideSlope }: Rules): boolean =>
  Boolean(flowEast) || maxSideSlope !== undefined;

/** How many cells farther the heights are read. */
export const gradientReach = ({ maxSideSlope }: Rules): number => Number(maxSideSlope !== undefined);

/** The x of a step to the next column, and the x and y of one to the next row, into the three frames from `start`. */
export function readShapes({ tiling, metres, runtime: { f32 } }: Rules, tile: number, start: number): void {
  const area = { row: tiling.top(tile) - MARGIN, col: tiling.left(tile) - 4, width: STRIDE, height: FRAME_ROWS + 1 };
  if (metres.metric) {
    metres.metric.read(area, f32, start, STRIDE, FRAME);
    for (let at = start; at < start + FRAME; at++) {
      const width = Math.sqrt(f32[at]);
      const lean = f32[at + 2 * FRAME] / width;
      f32[at + 2 * FRAME] = -Math.sqrt(f32[at + FRAME] - lean * lean);
      f32[at + FRAME] = lean;
      f32[at] = width;
    }
    return;
  }
  const shapeAt = cellShapes(metres, tiling.height);
  const down = { dRow: 1, dCol: 0 };
  for (let r = 0, at = start; r < area.height; r++, at += STRIDE) {
    const shape = shapeAt(Math.max(0, Math.min(area.row + r, tiling.height - 1)), 0);
    [shape.width, shape.along(down), -shape.across(down)].forEach((value, frame) => {
      f32.fill(value, at + frame * FRAME, at + frame * FRAME + STRIDE);
    });
  }
}

/** The rise over a cell: a central difference, and a one-sided one beside an edge or a hole. */
function riseOver(before: number, own: number, after: number): number {
  const [low, high] = [Number.isFinite(before), Number.isFinite(after)];
  return ((high ? after : own) - (low ? before : own)) / (low && high ? 2 : 1);
}

/** The ground's gradient in `area`, once the shapes are read. */
export function readGradients(rules: Rules, tile: number, area: Area, start: number): void {
  const { tiling, runtime } = rules;
  const { f32 } = runtime;
  const isRound = touchesSeam(rules, tile);
  const sides = { col: area.col - 1, width: area.width + 2 };
  const wider = {
    ...tiling.clip(area.row - 1, sides.col, area.height + 2, sides.width),
    ...((isRound || rules.isStrip) && sides),
  };
  const elevation = rules.elevation as Layer;
  const heights = readArea(isRound ? roundFrom(elevation, tiling, 0, tiling.width) : elevation, wider);
  const { width } = wider;
  for (let row = area.row; row < area.row + area.height; row++) {
    let at = start + ORIGIN + (row - tiling.top(tile)) * STRIDE + area.col - tiling.left(tile);
    for (let c = area.col - wider.col, end = c + area.width; c < end; c++, at++) {
      const cell = (row - wider.row) * width + c;
      const own = heights[cell];
      const x =
        riseOver(c ? heights[cell - 1] : Number.NaN, own, c + 1 < width ? heights[cell + 1] : Number.NaN) / f32[at];
      const down = riseOver(heights[cell - width] ?? Number.NaN, own, heights[cell + width] ?? Number.NaN);
      f32[at + GRADIENT * FRAME] = x;
      f32[at + (GRADIENT + 1) * FRAME] = (down - x * f32[at + FRAME]) / f32[at + 2 * FRAME];
    }
  }
}
