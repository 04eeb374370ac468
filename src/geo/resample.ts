// A layer as a view on another grid. No cell's value depends on the area that it is read with.
import { type Area, type Layer, overlap, wholeOf } from "../grid/layer.js";
import { view } from "../grid/views.js";
import { SmoothMap } from "./smooth-map.js";
import type { Warp } from "./warp.js";

/** The side of the largest piece that is read at once. */
const PIECE = 64;
/** How far an interpolated place may be off, in cells of the source. */
const MAX_ERROR = 1e-3;
/** A centre that lies on the edge between two cells takes the later one, despite rounding. */
const NUDGE = 1e-7;
/** A piece is split where its window has more cells than this for each that it needs, or more than the most. */
const [MAX_DENSITY, MAX_WINDOW] = [64, 2 ** 18];

/** The source's cells under a piece, row after row. */
interface Window extends Area {
  values: Float64Array;
}

/** The value of the cell (row, col), whose centre is at (y, x) on the source. */
type Sample = (window: Window, y: number, x: number, row: number, col: number) => number;

/** The value of a cell that lies over this box of the source. */
type Gather = (window: Window, box: Box, row: number, col: number) => number;
type Box = Record<"top" | "left" | "bottom" | "right", number>;

/** NaN off the source. */
function valueIn({ values, row, col, width, height }: Window, y: number, x: number): number {
  const r = Math.floor(y) - row;
  const c = Math.floor(x) - col;
  return r >= 0 && c >= 0 && r < height && c < width ? values[r * width + c] : Number.NaN;
}

const isNearEdge = (at: number): boolean => Math.abs(at - Math.round(at)) < 2 * MAX_ERROR;

function underCentre(window: Window, y: number, x: number, warp: Warp, row: number, col: number): number {
  if (isNearEdge(y) || isNearEdge(x)) [y, x] = warp.locate(row + 0.5, col + 0.5);
  return valueIn(window, y + NUDGE, x + NUDGE);
}

/** Each cell has the value under its centre. */
export const nearest = (source: Layer, warp: Warp): Layer =>
  sampled(source, warp, (window, y, x, row, col) => underCentre(window, y, x, warp, row, col));

/** Each cell is interpolated among the four centres round its own that have values. One over a void is a void. */
export const bilinear = (source: Layer, warp: Warp): Layer =>
  sampled(source, warp, (window, y, x) => {
    const own = valueIn(window, y + NUDGE, x + NUDGE);
    const top = Math.floor(y - 0.5);
    const left = Math.floor(x - 0.5);
    let sum = 0;
    let weights = 0;
    for (let corner = 0; corner < 4; corner++) {
      const row = top + (corner >> 1);
      const col = left + (corner & 1);
      const value = valueIn(window, row, col);
      if (!Number.isFinite(value)) continue;
      const weight = (1 - Math.abs(row + 0.5 - y)) * (1 - Math.abs(col + 0.5 - x));
      sum += weight * (value - own);
      weights += weight;
    }
    return own + sum / weights;
  });

/** Each cell has the mean by area of those under it, and no value if one of them has none. */
export const mean = (source: Layer, warp: Warp): Layer =>
  gathered(source, warp, (window, { top, left, bottom, right }) => {
    // A cell at the source's edge counts where its centre is inside.
    const [y, x] = [(top + bottom) / 2, (left + right) / 2];
    const own = valueIn(window, y, x);
    let sum = 0;
    let area = 0;
    for (let row = Math.max(Math.floor(top), 0); row < bottom && row < source.height; row++) {
      const height = Math.min(bottom, row + 1) - Math.max(top, row);
      for (let col = Math.max(Math.floor(left), 0); col < right && col < source.width; col++) {
        const share = height * (Math.min(right, col + 1) - Math.max(left, col));
        sum += share * (valueIn(window, row, col) - own);
        area += share;
      }
    }
    return area ? own + sum / area : own;
  });

/** Each cell has the value under its centre, but none if it holds the centre of a cell that has none. So a wall stays whole. */
export const nearestOrWall = (source: Layer, warp: Warp): Layer =>
  gathered(source, warp, (window, { top, left, bottom, right }, row, col) => {
    for (let y = Math.max(Math.ceil(top - 0.5 + 2 * NUDGE), 0); y + 0.5 <= bottom && y < source.height; y++) {
      for (let x = Math.max(Math.ceil(left - 0.5 + 2 * NUDGE), 0); x + 0.5 <= right && x < source.width; x++)
        if (!Number.isFinite(valueIn(window, y, x))) return Number.NaN;
    }
    return underCentre(window, (top + bottom) / 2, (left + right) / 2, warp, row, col);
  });

/** Hears of a value that touches a cell. */
export type OnTouch = (value: number, row: number, col: number) => void;

/** Each cell has the value under its centre or, where that is NaN, the first other that touches it. */
export const touched = (source: Layer, warp: Warp, onTouch?: OnTouch): Layer =>
  gathered(source, warp, (window, { top, left, bottom, right }, row, col) => {
    let taken = valueIn(window, (top + bottom) / 2 + NUDGE, (left + right) / 2 + NUDGE);
    let last = taken;
    for (let y = Math.max(Math.floor(top), 0); y < bottom && y < source.height; y++) {
      for (let x = Math.max(Math.floor(left), 0); x < right && x < source.width; x++) {
        const value = valueIn(window, y, x);
        if (Number.isNaN(value) || value === last) continue;
        if (Number.isNaN(taken)) taken = value;
        onTouch?.(value, row, col);
        last = value;
      }
    }
    return taken;
  });

function sampled(source: Layer, warp: Warp, sample: Sample): Layer {
  const centres = new SmoothMap(
    (row, col) => warp.locate(row + 0.5, col + 0.5),
    () => MAX_ERROR,
  );
  return inPieces(source, warp, centres, 0, (window, places, at, apart, _stride, row, col) =>
    sample(window, places[at], places[at + apart], row, col),
  );
}

function gathered(source: Layer, warp: Warp, gather: Gather): Layer {
  const corners = new SmoothMap(warp.locate, () => MAX_ERROR);
  const box: Box = { top: 0, left: 0, bottom: 0, right: 0 };
  const snapped = (at: number) => (isNearEdge(at) ? Math.round(at) : at);
  return inPieces(source, warp, corners, 1, (window, places, at, apart, stride, row, col) => {
    const side = (pick: typeof Math.min, i: number) =>
      snapped(pick(places[i], places[i + 1], places[i + stride], places[i + stride + 1]));
    box.top = side(Math.min, at);
    box.bottom = side(Math.max, at);
    box.left = side(Math.min, at + apart);
    box.right = side(Math.max, at + apart);
    // A cell over the source's seam has corners at both its sides, and goes by the side that its centre is on.
    if (warp.period && box.right - box.left > warp.period / 2) {
      if (warp.locate(row + 0.5, col + 0.5)[1] < source.width / 2)
        [box.left, box.right] = [box.right - warp.period, box.left];
      else [box.left, box.right] = [box.right, box.left + warp.period];
    }
    return gather(window, box, row, col);
  });
}

/** A cell's row on the source is `places[at]`, and its column is `apart` from that. The next row's are `stride` on. */
type ValueFor = (
  window: Window,
  places: Float64Array,
  at: number,
  apart: number,
  stride: number,
  row: number,
  col: number,
) => number;

/** `map` has a place for each cell, and `more` further rows and columns of them. */
function inPieces(source: Layer, { onto, footprint }: Warp, map: SmoothMap, more: number, valueFor: ValueFor): Layer {
  const apart = (PIECE + 1) ** 2;
  const places = new Float64Array(2 * apart);
  let values = new Float64Array();
  const read: Layer["read"] = (area, into, offset, stride) => {
    const { row, col, width, height } = area;
    const isSmall = width <= PIECE && height <= PIECE;
    const across = width + more;
    if (isSmall) map.read({ row, col, width: across, height: height + more }, places, 0, across, apart);
    const under = isSmall ? overlap(boxAround(places, across * (height + more), apart), wholeOf(source)) : undefined;
    const size = under ? under.width * under.height : 0;
    if (!isSmall || (width * height > 1 && size > (more ? MAX_WINDOW : MAX_DENSITY * width * height))) {
      const [rows, cols] = height > width ? [height >> 1, 0] : [0, width >> 1];
      read({ row, col, width: cols || width, height: rows || height }, into, offset, stride);
      const rest = { row: row + rows, col: col + cols, width: width - cols, height: height - rows };
      return read(rest, into, offset + rows * stride + cols, stride);
    }
    if (values.length < size) values = new Float64Array(size);
    if (under) source.read(under, values, 0, under.width);
    const window = { row: 0, col: 0, width: 0, height: 0, ...under, values };
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++)
        into[offset + r * stride + c] = valueFor(window, places, r * across + c, apart, across, row + r, col + c);
    }
  };
  return view({ width: onto.width, height: onto.height, name: source.name }, [source], read, footprint);
}

/** The cells that lie within half a cell of some places, or a hair more. */
function boxAround(places: Float64Array, count: number, apart: number): Area {
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < count; at++) {
    const y = places[at];
    const x = places[at + apart];
    if (y < top) top = y;
    if (y > bottom) bottom = y;
    if (x < left) left = x;
    if (x > right) right = x;
  }
  const [row, col] = [Math.floor(top - 0.51), Math.floor(left - 0.51)];
  return { row, col, height: Math.ceil(bottom + 0.51) - row, width: Math.ceil(right + 0.51) - col };
}
