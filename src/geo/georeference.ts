import { type Crs, isLonLat, type Point, sameCrs, type Transform } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import type { Area, Cell } from "../grid/layer.js";
import type { RouterOptions, StepLength } from "../types/core.js";
import type { Geotransform, Grid } from "./grid.js";
import { groundSteps } from "./step-lengths.js";

export type { Geotransform, Grid, Point, Transform };

const PLAIN: Geotransform = [0, 1, 0, 0, 0, 1];

export function checkTransform(t: Geotransform, name: string): void {
  const area = t[1] * t[5] - t[2] * t[4];
  if (t.every(Number.isFinite) && Number.isFinite(area) && area !== 0) return;
  throw new LeastcostError(
    `${name} has cells of no size (its geotransform is ${t.join(", ")}): georeference it again.`,
  );
}

/** Goes between a grid's cells, its map coordinates and metres on the ground. */
export class Georeference {
  readonly grid: Grid;
  private readonly transform: Geotransform;
  /** How far x runs in one turn round the earth, or 0 where it does not repeat. */
  readonly turn: number;
  private readonly middleX: number;

  constructor(grid: Grid) {
    const { crs } = grid;
    this.grid = grid;
    this.transform = grid.transform ?? PLAIN;
    this.middleX = this.toMap(grid.height / 2, grid.width / 2)[0];
    if (crs && isLonLat(crs)) this.turn = 360 / crs.degreesPerUnit;
    else this.turn = crs && isWebMercator(crs) ? 2 * Math.PI * crs.datum.radius : 0;
  }

  /** The cell (r, c) spans the rows from r to r + 1 and the columns from c to c + 1. */
  toMap(row: number, col: number): Point {
    const t = this.transform;
    return [t[0] + col * t[1] + row * t[2], t[3] + col * t[4] + row * t[5]];
  }

  /** The inverse of `toMap`. A longitude counts as the one of its equals that is nearest to the grid. */
  toGrid(x: number, y: number): [row: number, col: number] {
    const { transform: t, turn } = this;
    const away = x - this.middleX;
    // Beyond one turn it is no longitude, but a coordinate of some other CRS.
    const wraps = Math.abs(away) > turn / 2 && Math.abs(x) <= turn;
    const dx = (wraps ? x - Math.sign(away) * turn : x) - t[0];
    const dy = y - t[3];
    if (t[2] === 0 && t[4] === 0) return [dy / t[5], dx / t[1]];
    const area = t[1] * t[5] - t[2] * t[4];
    return [(dy * t[1] - dx * t[4]) / area, (dx * t[5] - dy * t[2]) / area];
  }

  centre([row, col]: Cell): Point {
    return this.toMap(row + 0.5, col + 0.5);
  }

  /** Undefined where the point is off the grid. */
  cellAt(x: number, y: number): Cell | undefined {
    const [row, col] = this.toGrid(x, y);
    if (!(row >= 0 && row < this.grid.height && col >= 0 && col < this.grid.width)) return undefined;
    return [Math.floor(Math.abs(row)), Math.floor(Math.abs(col))];
  }

  /** A router's `cellSize`: metres on the ground, or map units where there is no CRS. */
  cellSize(): NonNullable<RouterOptions["cellSize"]> {
    const { crs, transform } = this.grid;
    if (crs && transform && this.turn) return groundSteps(this.grid, transform, crs);
    const unit = (transform && crs?.metresPerUnit) ?? 1;
    const { width, height, isOblong } = this.shape();
    return isOblong ? { width: width * unit, height: height * unit } : this.mapSteps(unit);
  }

  /** A router's `per` for prices in cell widths, measured on the map. */
  perCell(): "cell" | StepLength {
    return typeof this.cellSize() === "function" ? this.mapSteps(1 / this.shape().width) : "cell";
  }

  /** The size of the middle cell. */
  metres(): { width: number; height: number } {
    const size = this.cellSize();
    if (typeof size === "number") return { width: size, height: size };
    if (typeof size === "object") return size;
    const row = Math.floor((this.grid.height - 1) / 2);
    return { width: size(0, 1, row), height: size(1, 0, row) };
  }

  private shape() {
    const t = this.transform;
    const width = Math.hypot(t[1], t[4]);
    const height = Math.hypot(t[2], t[5]);
    return { width, height, isOblong: Math.abs(t[1] * t[2] + t[4] * t[5]) <= 1e-12 * width * height };
  }

  private mapSteps(scale: number): StepLength {
    const t = this.transform;
    return (dRow, dCol) => scale * Math.hypot(dCol * t[1] + dRow * t[2], dCol * t[4] + dRow * t[5]);
  }
}

const isWebMercator = (crs: Crs) => crs.projection?.method === "webmerc";

/** The grid of some of another's cells, or of cells on its lattice beyond them. */
export function subgrid(grid: Grid, { row, col, width, height }: Area): Grid {
  const { name, crs, transform: t } = grid;
  const [x, y] = new Georeference(grid).toMap(row, col);
  return { name, width, height, crs, transform: t && [x, t[1], t[2], y, t[4], t[5]] };
}

/** Whether the cells of both are the same cells. A grid that does not say where it lies is taken to match. */
export function sameGrid(a: Grid, b: Grid): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  if (!a.transform || !b.transform) return true;
  if (a.crs && b.crs && !sameCrs(a.crs, b.crs)) return false;
  const [first, second] = [new Georeference(a), new Georeference(b)];
  const agreeAt = (row: number, col: number) => {
    const [r, c] = second.toGrid(...first.toMap(row, col));
    return Math.hypot(r - row, c - col) < 0.01;
  };
  return agreeAt(0.5, 0.5) && agreeAt(0.5, a.width - 0.25) && agreeAt(a.height - 0.25, 0.5);
}
