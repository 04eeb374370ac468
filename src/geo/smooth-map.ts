// Projecting a point is slow, and what comes of it changes slowly. So it is interpolated over the squares of a quadtree,
// each of which is split until that is true enough. No value depends on the area that it is read with.
import type { Area } from "../grid/layer.js";

type Values = readonly number[];

/** The values at the corners of a square that is smooth, or else its quarters, as they are needed. Both in reading order. */
type Square = { corners: Values[]; quarters?: undefined } | { quarters: Square[] };

const ROOT = 256;
/** Where interpolation is tested, in halves of a side: the middle, and the middle of each side. */
const PROBES = [
  [1, 1],
  [0, 1],
  [2, 1],
  [1, 0],
  [1, 2],
];
/** A square this small that has no value at any point that is tried has none at all. */
const BLANK = 16;
/** Past so many squares, all are forgotten. */
const MAX_SQUARES = 2 ** 15;

/** Some numbers for each whole row and column, on the grid or off it. */
export class SmoothMap {
  private readonly roots = new Map<number, Square>();
  private readonly exact = new Map<number, Values>();
  private squares = 0;

  constructor(
    private readonly valuesAt: (row: number, col: number) => Values,
    /** How far off an interpolated number may be, where these are the true ones. */
    private readonly tolerance: (values: Values, index: number) => number,
  ) {}

  /** As a layer is read, with the numbers of one place `apart` from each other. */
  read(area: Area, into: Float32Array | Float64Array, offset: number, stride: number, apart: number): void {
    const [bottom, right] = [area.row + area.height, area.col + area.width];
    const fill = (square: Square, top: number, left: number, side: number) => {
      if (square.quarters) {
        for (let quarter = 0, half = side / 2; quarter < 4; quarter++) {
          const [row, col] = [top + half * (quarter >> 1), left + half * (quarter & 1)];
          if (row >= bottom || col >= right || row + half <= area.row || col + half <= area.col) continue;
          square.quarters[quarter] ??= this.squareAt(row, col, half);
          fill(square.quarters[quarter], row, col, half);
        }
        return;
      }
      const [a, b, c, d] = square.corners;
      const [first, end] = [Math.max(area.col - left, 0), Math.min(right - left, side)];
      for (let index = 0; index < a.length; index++) {
        const [down, downRight] = [(c[index] - a[index]) / side, (d[index] - b[index]) / side];
        for (let r = Math.max(area.row - top, 0); r < side && top + r < bottom; r++) {
          const start = a[index] + down * r;
          const step = (b[index] + downRight * r - start) / side;
          const at = offset + index * apart + (top + r - area.row) * stride + left - area.col;
          for (let col = first; col < end; col++) into[at + col] = start + step * col;
        }
      }
    };
    if (this.squares > MAX_SQUARES) this.forget();
    for (let top = area.row & -ROOT; top < bottom; top += ROOT) {
      for (let left = area.col & -ROOT; left < right; left += ROOT) {
        const key = keyOf(top / ROOT, left / ROOT);
        if (!this.roots.has(key)) this.roots.set(key, this.squareAt(top, left, ROOT));
        fill(this.roots.get(key) as Square, top, left, ROOT);
      }
    }
  }

  private squareAt(top: number, left: number, side: number): Square {
    this.squares++;
    if (side === 1) return { corners: Array(4).fill(this.exactAt(top, left)) };
    const corners = [0, 1, 2, 3].map((corner) => this.exactAt(top + side * (corner >> 1), left + side * (corner & 1)));
    const [a, b, c, d] = corners;
    const isBlank = side <= BLANK && corners.every(([value]) => Number.isNaN(value));
    const isSmooth = PROBES.every(([down, across]) => {
      const values = this.exactAt(top + (down * side) / 2, left + (across * side) / 2);
      if (isBlank) return Number.isNaN(values[0]);
      return values.every((value, i) => {
        const guess = (a[i] * (2 - across) + b[i] * across) * (2 - down) + (c[i] * (2 - across) + d[i] * across) * down;
        return Math.abs(guess / 4 - value) <= this.tolerance(values, i);
      });
    });
    return isSmooth ? { corners } : { quarters: [] };
  }

  private exactAt(row: number, col: number): Values {
    const key = keyOf(row, col);
    const values = this.exact.get(key) ?? this.valuesAt(row, col);
    this.exact.set(key, values);
    return values;
  }

  private forget(): void {
    this.roots.clear();
    this.exact.clear();
    this.squares = 0;
  }
}

/** A grid has under 2^31 cells, so it is never long both ways. */
const keyOf = (row: number, col: number): number =>
  Math.abs(col) < 2 ** 20 ? row * 2 ** 21 + col : col * 2 ** 21 + row + 0.5;
