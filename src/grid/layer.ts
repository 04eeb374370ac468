import { LeastcostError } from "../errors.js";
import { copyRows } from "./copy-rows.js";

/** Row first, then column, both from 0 at the top left: `[y, x]`. */
export type Cell = readonly [row: number, col: number];

export interface Size {
  width: number;
  height: number;
}

/** A rectangle of cells, by its top left cell and its size. */
export interface Area {
  row: number;
  col: number;
  width: number;
  height: number;
}

/** A grid of numbers that is read a piece at a time. NaN and infinite values mean no data. */
export interface Layer {
  readonly width: number;
  readonly height: number;
  /** What error messages call this layer. */
  readonly name?: string;
  /** The `field` of errors about its values. */
  readonly field?: string;
  /** A promise that no value is lower. In a layer of friction, it steers routes. */
  readonly least?: number;
  /** Copies `area`, which lies inside the layer, so that its cell (r, c) lands at `into[offset + r * stride + c]`. */
  read(area: Area, into: Float64Array, offset: number, stride: number): void;
  /**
   * Asynchronous queries call this before they first `read` an area, and wait if it returns a promise. The area has to
   * stay readable while `hold` is active. After that the layer may let it go.
   */
  load?(area: Area, hold: Hold): Promise<void> | undefined;
}

/** Stands for a query that has loaded areas, and then for its result grid. */
export interface Hold {
  /** Whether they may still be read. Once false, it stays so. */
  isActive(): boolean;
}

/** Values in memory, row after row. */
export interface ArrayLayer {
  values: ArrayLike<number>;
  width: number;
  height: number;
  nodata?: number;
  name?: string;
}

export type LayerInput = Layer | ArrayLayer | readonly ArrayLike<number>[];

export const MAX_CELLS = 2 ** 31 - 1;

export function checkSize(width: number, height: number, name: string): void {
  if (!(Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0)) {
    throw new LeastcostError(`${name} needs a whole width and height from 1 up, not ${width} x ${height}.`);
  }
  if (width * height > MAX_CELLS) {
    throw new LeastcostError(
      `${name} has ${width} x ${height} cells, over the limit of ${MAX_CELLS}: crop it.`,
      "too-large",
    );
  }
}

/** A layer whose values are all at hand, so that looking at every one of them is cheap. */
export class MemoryLayer implements Layer {
  readonly width: number;
  readonly height: number;
  readonly name: string;
  private readonly values: ArrayLike<number>;
  private readonly nodata: number;
  private knownLeast?: number;

  constructor({ values, width, height, nodata = Number.NaN, name = "The layer" }: ArrayLayer) {
    checkSize(width, height, name);
    if (values?.length !== width * height) {
      throw new LeastcostError(`${name} needs ${width} x ${height} = ${width * height} values, not ${values?.length}.`);
    }
    this.values = values;
    this.width = width;
    this.height = height;
    this.name = name;
    this.nodata = values instanceof Float32Array ? Math.fround(nodata) : nodata;
  }

  /** The least value from 0 up. */
  get least(): number {
    if (this.knownLeast !== undefined) return this.knownLeast;
    const { values, nodata } = this;
    let least = Infinity;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (value < least && value >= 0 && value !== nodata) least = value;
    }
    this.knownLeast = least;
    return least;
  }

  read({ row, col, width, height }: Area, into: Float64Array, offset: number, stride: number): void {
    const { nodata } = this;
    copyRows(this.values, row * this.width + col, this.width, into, offset, stride, width, height);
    if (Number.isNaN(nodata)) return;
    for (let start = offset; start < offset + height * stride; start += stride) {
      for (let at = start; at < start + width; at++) if (into[at] === nodata) into[at] = Number.NaN;
    }
  }
}

export function toLayer(input: LayerInput, name: string): Layer {
  if (Array.isArray(input)) return fromRows(input, name);
  if (typeof input !== "object" || input === null || !("width" in input)) {
    throw new LeastcostError(`${name} must be rows of numbers, or { values, width, height }.`);
  }
  if (!("read" in input)) return new MemoryLayer({ name, ...input });
  checkSize(input.width, input.height, input.name ?? name);
  return input;
}

function fromRows(rows: readonly ArrayLike<number>[], name: string): Layer {
  const width = rows[0]?.length;
  checkSize(width, rows.length, name);
  const values = new Float64Array(width * rows.length);
  rows.forEach((row, r) => {
    if (row.length !== width)
      throw new LeastcostError(`Row ${r} of ${name} has ${row.length} cells, but row 0 has ${width}.`);
    values.set(row, r * width);
  });
  return new MemoryLayer({ values, width, height: rows.length, name });
}

export function wholeOf({ width, height }: Size): Area {
  return { row: 0, col: 0, width, height };
}

/** The cells that lie in both, if any. */
export function overlap(a: Area, b: Area): Area | undefined {
  const [row, col] = [Math.max(a.row, b.row), Math.max(a.col, b.col)];
  const height = Math.min(a.row + a.height, b.row + b.height) - row;
  const width = Math.min(a.col + a.width, b.col + b.width) - col;
  return width > 0 && height > 0 ? { row, col, width, height } : undefined;
}

/** `area` with a border of `cells` on every side. */
export function widened({ row, col, width, height }: Area, cells: number): Area {
  return { row: row - cells, col: col - cells, width: width + 2 * cells, height: height + 2 * cells };
}

/** The values of `area`, row after row. */
export function readArea(layer: Layer, area: Area = wholeOf(layer)): Float64Array {
  const values = new Float64Array(area.width * area.height);
  layer.read(area, values, 0, area.width);
  return values;
}

const STRIP_ROWS = 32;

/** Goes through `area` a row at a time. Each row's values last until the next is asked for. */
export function* rowsOf(layer: Layer, area: Area): Generator<{ row: number; values: Float64Array }> {
  const { width } = area;
  const strip = new Float64Array(Math.min(STRIP_ROWS, area.height) * width);
  for (let top = area.row; top < area.row + area.height; top += STRIP_ROWS) {
    const height = Math.min(STRIP_ROWS, area.row + area.height - top);
    layer.read({ ...area, row: top, height }, strip, 0, width);
    for (let r = 0; r < height; r++) yield { row: top + r, values: strip.subarray(r * width, (r + 1) * width) };
  }
}

/** Lent out for each read, since that may itself ask another layer for a value. */
const singles: Float64Array[] = [];

export function valueAt(layer: Layer, row: number, col: number): number {
  const single = singles.pop() ?? new Float64Array(1);
  layer.read({ row, col, width: 1, height: 1 }, single, 0, 1);
  singles.push(single);
  return single[0];
}
