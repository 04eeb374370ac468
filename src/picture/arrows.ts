// A current or a wind, as a lattice of arrows.
import { Georeference } from "../geo/georeference.js";
import { type Area, type Cell, valueAt } from "../grid/layer.js";
import type { Answer } from "../study/answer.js";
import { FLOW } from "./colours.js";
import type { Passages } from "./scene.js";

const ACROSS = 22;
/** The points of an arrow: how far along it from its middle, and to its side, as shares of its length. */
const SHAPE = [
  [-0.5, 0],
  [0.5, 0],
  [0.25, 0.15],
  [0.5, 0],
  [0.25, -0.15],
];

export function arrowsOf({ grid, flow }: Answer, frame: Area): Passages[] {
  if (!flow) return [];
  const geo = new Georeference(grid);
  const gap = Math.max(1, Math.round(Math.max(frame.width, frame.height) / ACROSS));
  const spots: { cell: Cell; x: number; y: number }[] = [];
  for (let row = frame.row + (gap >> 1); row < frame.row + frame.height; row += gap) {
    for (let col = frame.col + (gap >> 1); col < frame.col + frame.width; col += gap) {
      const [x, y] = flow.map((part) => valueAt(part, row, col));
      if (Number.isFinite(x + y) && (x || y)) spots.push({ cell: [row, col], x, y });
    }
  }
  const fastest = Math.max(...spots.map(({ x, y }) => Math.hypot(x, y)));
  const lines = spots.map(({ cell: [row, col], x, y }) => {
    const { width, height } = geo.metres(row, col);
    const scale = (0.9 * gap * Math.min(width, height)) / fastest;
    const points = SHAPE.flatMap(([along, aside]) => [
      row - (scale * (along * y + aside * x)) / height,
      col + (scale * (along * x - aside * y)) / width,
    ]);
    return Float32Array.from(points);
  });
  return lines.length ? [{ label: `Flow, up to ${Number(fastest.toPrecision(2))} m/s`, colour: FLOW, lines }] : [];
}
