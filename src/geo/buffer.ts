// The cells whose centres are within a distance of a shape, on the ground. Coordinates are as in rasterise.ts.
import type { Size } from "../grid/layer.js";
import type { StepLength } from "../types/core.js";
import type { Paint } from "./rasterise.js";
import type { Coordinates, Shape } from "./shape.js";

/** Metres for a step of (dx, dy) cells are `across * dx + shear * dy` along a row, and `down * dy` square to it. */
interface Metric {
  across: number;
  shear: number;
  down: number;
}

/** Paints round the segment from (x0, y0) to (x1, y1). */
type Brush = (x0: number, y0: number, x1: number, y1: number) => void;

export class BufferZone {
  /** What lies more than this many rows, or columns, off the grid is not within the distance of it. */
  readonly rows: number;
  readonly cols: number;
  private readonly metrics: Metric[] = [];

  constructor(
    private readonly size: Size,
    private readonly length: StepLength,
    private readonly metres: number,
    /** Whether the last column and the first are neighbours. */
    private readonly wraps = false,
  ) {
    const edges = [0, size.height >> 1, size.height - 1].map((row) => this.metricAt(row));
    this.rows = Math.ceil(1.05 * Math.max(...edges.map(({ down }) => metres / down)));
    const widest = Math.max(...edges.map(({ across, shear }) => (metres + Math.abs(shear) * this.rows) / across));
    this.cols = wraps ? 0 : Math.ceil(1.05 * widest);
  }

  paint(shape: Shape, paint: Paint): void {
    const brush = this.brush(paint);
    const trace = (path: Coordinates, before: (i: number) => number) => {
      for (let i = 0; i < path.length; i += 2) brush(path[before(i)], path[before(i) + 1], path[i], path[i + 1]);
    };
    for (const points of shape.points) trace(points, (i) => i);
    for (const line of shape.lines) trace(line, (i) => Math.max(0, i - 2));
    for (const ring of shape.polygons.flat()) trace(ring, (i) => (i || ring.length) - 2);
  }

  /** Grows each run of cells that it is given, from their centres. */
  around(paint: Paint): Paint {
    const brush = this.brush(paint);
    return (row, first, last) => brush(first + 0.5, row + 0.5, last + 0.5, row + 0.5);
  }

  private brush(paint: Paint): Brush {
    const { width, height } = this.size;
    const shifts = this.wraps ? [-width, 0, width] : [0];
    const radius = this.metres * (1 + 1e-9);
    return (x0, y0, x1, y1) => {
      const [top, bottom] = [Math.min(y0, y1), Math.max(y0, y1)];
      const end = Math.min(height, bottom + this.rows);
      for (let row = Math.max(0, Math.floor(top - this.rows)); row < end; row++) {
        const y = row + 0.5;
        // Where cells change size with the row, that halfway to the segment is the truest.
        const { across, shear, down } = this.metricAt((y + Math.min(Math.max(y, top), bottom)) / 2);
        const [low, high] = chordOf(
          radius,
          across * x0 + shear * (y0 - y),
          down * (y0 - y),
          across * x1 + shear * (y1 - y),
          down * (y1 - y),
        );
        for (const shift of shifts) {
          const first = Math.max(0, Math.ceil(low / across - 0.5) + shift);
          const last = Math.min(width - 1, Math.floor(high / across - 0.5) + shift);
          if (first <= last) paint(row, first, last);
        }
      }
    };
  }

  private metricAt(y: number): Metric {
    const row = Math.max(0, Math.min(Math.floor(y), this.size.height - 1));
    if (this.metrics[row]) return this.metrics[row];
    const upper = Math.max(0, Math.min(row, this.size.height - 2));
    const across = this.length(0, 1, row);
    const shear = (this.length(1, 1, upper) ** 2 - this.length(1, -1, upper) ** 2) / (4 * across);
    this.metrics[row] = { across, shear, down: Math.sqrt(this.length(1, 0, upper) ** 2 - shear ** 2) };
    return this.metrics[row];
  }
}

/** The part of the x axis within `radius` of a segment: that of the discs at its ends and of the band between them. */
function chordOf(radius: number, x0: number, y0: number, x1: number, y1: number): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  const take = (x: number) => {
    if (x < low) low = x;
    if (x > high) high = x;
  };
  const length = Math.hypot(x1 - x0, y1 - y0);
  for (const side of [-1, 1]) {
    take(x0 + side * Math.sqrt(radius ** 2 - y0 ** 2));
    take(x1 + side * Math.sqrt(radius ** 2 - y1 ** 2));
    const [offX, offY] = [(side * radius * (y0 - y1)) / length, (side * radius * (x1 - x0)) / length];
    const along = (y0 + offY) / (y0 - y1);
    if (along >= 0 && along <= 1) take(x0 + offX + along * (x1 - x0));
  }
  return [low, high];
}
