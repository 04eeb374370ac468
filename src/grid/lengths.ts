import { LeastcostError } from "../errors.js";
import type { RouterOptions } from "../types/core.js";
import type { Area } from "./layer.js";
import type { Move } from "./moves.js";
import { MARGIN } from "./tile-layout.js";

/**
 * The shape of each cell, where a projection changes it along rows too: the squares of its width and its height, and the
 * dot product of those sides. A move is measured by the mean of its two ends'. It is NaN off the earth.
 */
export interface Metric {
  /** As a layer is read, with a cell's three numbers `apart` from each other. */
  read(area: Area, into: Float32Array | Float64Array, offset: number, stride: number, apart: number): void;
}

/** The length of each step. Without a metric, its source is asked at most once for each row and move. */
export class Lengths {
  readonly #known: number[] = [];

  constructor(
    /** Unchecked, and for any step. */
    readonly measure: (dRow: number, dCol: number, row: number, col: number) => number,
    /** Whether cells differ, as the rows of a lon/lat grid do. */
    readonly vary = false,
    readonly metric?: Metric,
  ) {}

  static of(cellSize: RouterOptions["cellSize"] | Lengths = 1): Lengths {
    if (cellSize instanceof Lengths) return cellSize;
    if (typeof cellSize === "function") return new Lengths(cellSize, true);
    const { width, height } = typeof cellSize === "object" ? cellSize : { width: cellSize, height: cellSize };
    if (!(width > 0 && height > 0)) throw new LeastcostError(`cellSize must be above 0, not ${width} x ${height}.`);
    return new Lengths((dRow, dCol) => Math.hypot(dRow * height, dCol * width));
  }

  inCellWidths(): Lengths {
    return new Lengths((dRow, dCol, row) => this.from(row, 0, { dRow, dCol }) / this.from(row, 0, EAST), this.vary);
  }

  from(row: number, col: number, { dRow, dCol }: Move): number {
    if (this.metric) return this.measure(dRow, dCol, row, col);
    // A step and its reverse are one edge, which is measured from its upper or left end.
    if (dRow < 0 || (dRow === 0 && dCol < 0)) return this.#down(row + dRow, 0 - dRow, 0 - dCol);
    return this.#down(row, dRow, dCol);
  }

  #down(row: number, dRow: number, dCol: number): number {
    const isMove = dRow <= MARGIN && Math.abs(dCol) <= MARGIN;
    const key = (this.vary ? row * 32 : 0) + dRow * 8 + dCol;
    let length = isMove ? this.#known[key] : undefined;
    if (length === undefined) {
      length = this.measure(dRow, dCol, row, 0);
      if (!(length >= 0 && length < Infinity)) {
        throw new LeastcostError(`A step from row ${row} has the length ${length}: check the cell size.`);
      }
      if (isMove) this.#known[key] = length;
    }
    return length;
  }
}

export const EAST: Move = { dRow: 0, dCol: 1 };
