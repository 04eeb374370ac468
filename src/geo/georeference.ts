import { isLonLat, type Point, sameCrs, type Transform, turnOf } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { type CellShape, cellShapes } from "../grid/cell-shape.js";
import type { Area, Cell } from "../grid/layer.js";
import { Lengths } from "../grid/lengths.js";
import { type Geotransform, type Grid, PLAIN } from "./grid.js";
import { lengthsByCell, lengthsByRow } from "./step-lengths.js";

export type { Geotransform, Grid, Point, Transform };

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
  private known?: Lengths;

  constructor(grid: Grid) {
    const { crs } = grid;
    this.grid = grid;
    this.transform = grid.transform ?? PLAIN;
    this.middleX = this.toMap(grid.height / 2, grid.width / 2)[0];
    this.turn = crs ? turnOf(crs) : 0;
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
    const wraps = (away >= turn / 2 || away < -turn / 2) && Math.abs(x) <= turn;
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

  /** Metres on the ground, or map units where there is no CRS. */
  get lengths(): Lengths {
    this.known ??= this.measure();
    return this.known;
  }

  /** Cell widths, measured on the map. */
  get cellWidths(): Lengths {
    return this.onMap(1).inCellWidths();
  }

  /** A cell on the ground, by default the middle one. */
  metres(row = (this.grid.height - 1) >> 1, col = (this.grid.width - 1) >> 1): CellShape {
    return cellShapes(this.lengths, this.grid.height)(row, col);
  }

  private measure(): Lengths {
    const { grid, turn } = this;
    const { crs, transform: t, unproject } = grid;
    if (!crs || !t) return this.onMap(1);
    if (unproject && (!turn || t[2] || t[4])) return lengthsByCell(grid, t, crs, unproject);
    const isByRow = unproject || isLonLat(crs) || crs.projection?.method === "webmerc";
    return isByRow ? lengthsByRow(grid, t, crs, turn) : this.onMap(crs.metresPerUnit);
  }

  private onMap(scale: number): Lengths {
    const t = this.transform;
    const [width, height] = [Math.hypot(t[1], t[4]), Math.hypot(t[2], t[5])];
    if (Math.abs(t[1] * t[2] + t[4] * t[5]) <= 1e-12 * width * height)
      return Lengths.of({ width: width * scale, height: height * scale });
    return new Lengths((dRow, dCol) => scale * Math.hypot(dCol * t[1] + dRow * t[2], dCol * t[4] + dRow * t[5]));
  }
}

/** The grid of some of another's cells, or of cells on its lattice beyond them. */
export function subgrid(grid: Grid, { row, col, width, height }: Area): Grid {
  const { name, crs, transform: t, unproject } = grid;
  const [x, y] = new Georeference(grid).toMap(row, col);
  return { name, width, height, crs, unproject, transform: t && [x, t[1], t[2], y, t[4], t[5]] };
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
