// The cells whose centres are within a distance of a shape, on the ground. Coordinates are as in rasterise.ts.
import { type CellShapes, cellShapes } from "../grid/cell-shape.js";
import type { Size } from "../grid/layer.js";
import type { Lengths } from "../grid/lengths.js";
import { TILE } from "../grid/tile-layout.js";
import type { Paint } from "./rasterise.js";
import type { Coordinates, Shape } from "./shape.js";

/** Metres for a step of (dx, dy) cells are `across * dx + shear * dy` along a row, and `down * dy` square to it. */
interface Scales {
  across: number;
  shear: number;
  down: number;
}

const SHARES = [0, 0.25, 0.5, 0.75, 1];
const SOUTH = { dRow: 1, dCol: 0 };

/** Paints round the segment from (x0, y0) to (x1, y1). */
type Brush = (x0: number, y0: number, x1: number, y1: number) => void;

export class BufferZone {
  /** What lies more than this many rows, or columns, off the grid is not within the distance of it. */
  readonly rows: number;
  readonly cols: number;
  private readonly shapeAt: CellShapes;

  constructor(
    private readonly size: Size,
    private readonly lengths: Lengths,
    private readonly metres: number,
    /** Whether the last column and the first are neighbours. */
    private readonly wraps = false,
  ) {
    this.shapeAt = cellShapes(lengths, size.height);
    const edges = SHARES.flatMap((down) =>
      SHARES.map((across) => this.scalesAt(across * size.width, down * size.height)),
    ).filter(({ down }) => down >= 0);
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
    const brush: Brush = (x0, y0, x1, y1) => {
      const [top, bottom] = [Math.min(y0, y1), Math.max(y0, y1)];
      const middle = (x0 + x1) / 2;
      const isNear = Math.max(x0, x1) > -this.cols && Math.min(x0, x1) < width + this.cols;
      if (this.lengths.metric && isNear && Math.abs(x1 - x0) > TILE) {
        brush(x0, y0, middle, (y0 + y1) / 2);
        return brush(middle, (y0 + y1) / 2, x1, y1);
      }
      const end = Math.min(height, bottom + this.rows);
      for (let row = Math.max(0, Math.floor(top - this.rows)); row < end; row++) {
        const y = row + 0.5;
        // Where cells differ, that halfway to the segment is the truest.
        const { across, shear, down } = this.scalesAt(middle, (y + Math.min(Math.max(y, top), bottom)) / 2);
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
    return brush;
  }

  private scalesAt(x: number, y: number): Scales {
    const within = (at: number, count: number) => Math.max(0, Math.min(Math.floor(at), count - 1));
    const shape = this.shapeAt(within(y, this.size.height), within(x, this.size.width));
    return { across: shape.width, shear: shape.along(SOUTH), down: shape.across(SOUTH) };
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
