// The pointer sees cells, but a cell's number changes with the grid. So what it sets is kept as a position on the ground.
import { Georeference, type Grid, type Point, type Transform } from "../../src/geo/georeference.js";
import { fromLonLat } from "../../src/geo/lonlat.js";
import type { Cell } from "../../src/grid/layer.js";
import type { TypedPoint } from "../../src/job/points.js";
import { positioner, wrap } from "../../src/study/exports/positions.js";

export type PointKind = TypedPoint["kind"];

/** A study's grid, as plain data. */
export interface Lattice extends Grid {
  /** Its first cell, among those of the raster that an extent cuts it from. */
  origin: Cell;
  /** The kind of point that says best where something lies on it. */
  kind: PointKind;
  /** Whether it is known where on the earth it lies, if it lies there at all. */
  degrees?: "certain" | "doubtful";
}

/** Painted barriers: lines of points, whose two numbers come by turns. */
export interface Painted {
  kind: PointKind;
  strokes: readonly number[][];
}

export const prefixOf = (kind: PointKind) => (kind === "map" ? "" : `${kind}:`);

export const pointsOf = (stroke: readonly number[]) =>
  Array.from({ length: stroke.length / 2 }, (_, i): Point => [stroke[2 * i], stroke[2 * i + 1]]);

const METRES_A_DEGREE = 111_320;
/** A pointer's position is kept to this part of a cell, so that links stay short. */
const PARTS = 20;

/** Goes between a grid's cells, which are whole at their centres, and points of any kind. */
export class Positions {
  private readonly geo: Georeference;

  private constructor(
    readonly grid: Lattice,
    private readonly toDegrees: (cell: Cell) => Point,
    private readonly fromDegrees: Transform,
  ) {
    this.geo = new Georeference(grid);
  }

  static async on(grid: Lattice): Promise<Positions> {
    return new Positions(grid, await positioner(grid), await fromLonLat(grid));
  }

  exact(cell: Cell, kind = this.grid.kind): Point {
    return kind === "lonlat" ? this.toDegrees(cell) : kind === "map" ? this.geo.centre(cell) : [cell[0], cell[1]];
  }

  rounded(cell: Cell, kind = this.grid.kind): Point {
    const { width, height } = this.geo.metres();
    const metres = Math.min(width, height);
    const [, a = 1, b = 0, , c = 0, d = 1] = this.grid.transform ?? [];
    const size = { lonlat: metres / METRES_A_DEGREE, map: Math.min(Math.hypot(a, c), Math.hypot(b, d)), cell: 1 }[kind];
    const decimals = Math.max(0, Math.ceil(Math.log10(PARTS / size)));
    return this.exact(cell, kind).map((value) => Number(value.toFixed(decimals))) as Point;
  }

  cellOf(kind: PointKind, [first, second]: Point): Cell {
    if (kind === "cell") return [first, second];
    const [row, col] = this.geo.toGrid(
      ...(kind === "map" ? ([first, second] as Point) : this.fromDegrees(first, second)),
    );
    return [row - 0.5, col - 0.5];
  }

  /** A cell's centre, as a flag takes it. A cell that is off the earth has no degrees. */
  placeAt(cell: Cell): string {
    const { kind } = this.grid;
    const [first, second] = this.rounded(cell);
    if (kind !== "lonlat") return `${prefixOf(kind)}${first},${second}`;
    return Number.isFinite(first) ? `lonlat:${wrap(first)},${second}` : String(this.rounded(cell, "map"));
  }
}

/** The barriers as GeoJSON. Where cells are all that a grid has, x is the column and y the row. */
export function barrierText({ kind, strokes }: Painted): string {
  const coordinates = strokes.map((stroke) => {
    const points = pointsOf(stroke).map(([first, second]) =>
      kind === "cell" ? [second + 0.5, first + 0.5] : [first, second],
    );
    // A line needs two points.
    return points.length > 1 ? points : [points[0], points[0]];
  });
  return JSON.stringify({ type: "MultiLineString", coordinates });
}
