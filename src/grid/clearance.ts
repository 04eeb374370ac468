// Clearance makes a traveller that is larger than a cell into a point, on ground that has been eroded and averaged.
import { LeastcostError } from "../errors.js";
import { shapeBy } from "./cell-shape.js";
import { type Area, type Layer, overlap, type Size, wholeOf } from "./layer.js";
import type { Lengths } from "./lengths.js";
import { IN_TILE, TILE, TILE_BITS } from "./tile-layout.js";
import { view } from "./views.js";

/** In cells, from the middle. The work for a cell grows with it. */
const MAX_EXTENT = 250;

/** Cells of one row, relative to the cell that the traveller is said to be on. */
type Span = [dRow: number, first: number, last: number];

/** The cells that a traveller covers: the structuring element, in the words of mathematical morphology. */
export class Body {
  /** No cell of it is more rows or columns away. */
  readonly extent: number;
  readonly #known = new Map<number, Span[]>();

  constructor(
    private readonly clearance: number | Size,
    readonly metres: Lengths,
    private readonly size: Size,
    field = "clearance",
  ) {
    const sides = typeof clearance === "object" ? [clearance.width, clearance.height] : [];
    if (
      sides.length
        ? !sides.every((side) => Number.isInteger(side) && side > 0)
        : !(typeof clearance === "number" && clearance >= 0)
    )
      throw new LeastcostError("clearance must be a distance from 0 up, or { width, height } in whole cells.");
    const extents = [0, size.height >> 1, size.height - 1].map((row) =>
      this.spansAt(row, size.width >> 1).reduce((most, span) => Math.max(most, ...span.map(Math.abs)), 0),
    );
    if (extents[1] > MAX_EXTENT)
      throw new LeastcostError(
        `The ${field === "clearance" ? field : "disc to restore"} spans over ${MAX_EXTENT} cells: give less, or use larger cells.`,
        "too-large",
        field,
      );
    this.extent = Math.max(...extents) + 1;
  }

  /** Under a metric, a disc is that of the middle of its tile. */
  spansAt(row: number, col: number): Span[] {
    const { clearance } = this;
    const middle = (at: number) => (at & -TILE) + TILE / 2;
    const byTile = this.metres.metric !== undefined;
    const key = byTile ? (row >> TILE_BITS) * this.size.width + (col >> TILE_BITS) : row;
    const spans =
      this.#known.get(key) ??
      (typeof clearance === "object"
        ? Array.from(
            { length: Math.min(clearance.height, MAX_EXTENT + 2) },
            (_, dRow): Span => [dRow, 0, clearance.width - 1],
          )
        : this.#disc(byTile ? middle(row) : row, middle(col), clearance * (1 + 1e-9)));
    this.#known.set(key, spans);
    return spans;
  }

  /** What it covers from anywhere in `area`. Near a pole, that is far more columns than rows. */
  around({ row, col, width, height }: Area): Area {
    let [rows, cols] = [0, 0];
    for (let r = row; r < row + height; r++) {
      for (const [dRow, first, last] of [col, col + width - 1].flatMap((c) => this.spansAt(r, c))) {
        rows = Math.max(rows, dRow, -dRow);
        cols = Math.max(cols, last, -first);
      }
    }
    return { row: row - rows, col: col - cols, width: width + 2 * cols, height: height + 2 * rows };
  }

  /** Each row's span is found by moving the ends of the one before. */
  #disc(row: number, col: number, radius: number): Span[] {
    const { metric, measure } = this.metres;
    const shape = metric && shapeBy(metric, row, col);
    const length = (dRow: number, dCol: number) =>
      shape ? shape.lengthOf({ dRow, dCol }) : measure(dRow, dCol, row, 0);
    const spans: Span[] = [];
    for (const step of [1, -1]) {
      for (let dRow = Math.min(step, 0), first = 0, last = 0; Math.abs(dRow) <= MAX_EXTENT + 1; dRow += step) {
        const holds = (dCol: number) =>
          Math.abs(dCol) <= this.size.width && (!(dRow || dCol) || length(dRow, dCol) <= radius);
        while (holds(first - 1)) first--;
        while (holds(last + 1)) last++;
        while (first <= last && !holds(first)) first++;
        while (first <= last && !holds(last)) last--;
        if (first > last) break;
        spans.push([dRow, first, last]);
      }
    }
    return spans;
  }
}

/** Sets `count` numbers of `into` from `at` on, each to what it and one of `values` from `from` on come to. */
type Join = (into: Float64Array, at: number, values: Float64Array, from: number, count: number) => void;

const add: Join = (into, at, values, from, count) => {
  for (let i = 0; i < count; i++) into[at + i] += values[from + i];
};

const lower: Join = (into, at, values, from, count) => {
  for (let i = 0; i < count; i++) if (values[from + i] < into[at + i]) into[at + i] = values[from + i];
};

/** The mean of `layer` under a body at each cell, and NaN where the body has a cell with none or leaves the grid. */
export const meanUnder = (body: Body, layer: Layer, wraps = false): Layer => under(body, layer, wraps, add, 0);

/** The least value under a body at each cell. */
export const leastUnder = (body: Body, layer: Layer, wraps: boolean): Layer =>
  under(body, layer, wraps, lower, Infinity);

/** Spans are built from runs of 1, 2, 4... cells with no subtraction, so no bit depends on which area is read. */
function under(body: Body, layer: Layer, wraps: boolean, join: Join, nothing: number): Layer {
  const isMean = join === add;
  const read: Layer["read"] = (area, into, offset, stride) => {
    const inTile = TILE - (area.col & IN_TILE);
    if (body.metres.metric && area.width > inTile) {
      read({ ...area, width: inTile }, into, offset, stride);
      return read({ ...area, col: area.col + inTile, width: area.width - inTile }, into, offset + inTile, stride);
    }
    const window = body.around(area);
    const runs = [readPadded(layer, window, wraps, isMean ? Number.NaN : nothing)];
    const runsOf = (level: number): Float64Array => {
      if (runs[level]) return runs[level];
      const [half, gap] = [runsOf(level - 1), 1 << (level - 1)];
      runs[level] = half.slice();
      join(runs[level], 0, half, gap, half.length - gap);
      return runs[level];
    };
    for (let r = 0, start = offset; r < area.height; r++, start += stride) {
      let count = 0;
      into.fill(nothing, start, start + area.width);
      for (const [dRow, first, last] of body.spansAt(area.row + r, area.col)) {
        let from = (area.row + r + dRow - window.row) * window.width + area.col + first - window.col;
        count += last - first + 1;
        for (let level = 0, left = last - first + 1; left; level++, left >>= 1) {
          if (!(left & 1)) continue;
          join(into, start, runsOf(level), from, area.width);
          from += 1 << level;
        }
      }
      for (let c = 0; isMean && c < area.width; c++) into[start + c] /= count;
    }
  };
  return view(layer, [layer], read, (area) => body.around(area));
}

/** `blank` off the grid. Where it `wraps`, what lies past one side comes from the other. */
function readPadded(layer: Layer, window: Area, wraps: boolean, blank: number): Float64Array {
  const values = new Float64Array(window.width * window.height).fill(blank);
  for (const shift of wraps ? [-layer.width, 0, layer.width] : [0]) {
    const col = window.col + shift;
    const part = overlap({ ...window, col }, wholeOf(layer));
    if (part) layer.read(part, values, (part.row - window.row) * window.width + part.col - col, window.width);
  }
  return values;
}
