import { LeastcostError } from "../errors.js";
import type { Decimal } from "../formats/tables/numbers.js";
import { Georeference } from "../geo/georeference.js";
import { nearestOpen } from "../geo/snap.js";
import type { Cell } from "../grid/layer.js";
import { parsePoint } from "../job/points.js";
import type { Setting } from "./setting.js";
import { sayAmount } from "./words.js";

/** A place before it is numbered. One that is left out has no cells, but takes a number. One that was not chosen has no fields either. */
export type Found = {
  name?: string;
  id?: string;
  cells: Cell[];
  fields?: Record<string, unknown>;
  decimal?: Decimal;
  point?: SitePoint;
};

/** Where a place of one point was given, before --snap. */
export interface SitePoint {
  /** As messages call it. */
  name: string;
  at: GridPoint;
  isMoved: boolean;
}

export interface Terrain extends Setting {
  isOpen(cell: Cell): boolean;
  /** How far a blocked point may move, in metres. */
  snap?: number;
  /** Which cells, within so many of a point, are on its own side of the barriers. */
  sideOf?(point: GridPoint, reach: number): (cell: Cell) => boolean;
}

type GridPoint = [row: number, col: number];

/** How many cells around a blocked point are searched, just to say what `--snap` it needs. */
const HINT_CELLS = 50;

const cellAt = (point: GridPoint): Cell => [Math.floor(Math.abs(point[0])), Math.floor(Math.abs(point[1]))];

export const pointOf = (at: GridPoint, name: string, [cell]: Cell[]): SitePoint => ({
  name,
  at,
  isMoved: String(cell) !== String(cellAt(at)),
});

/** The nearest open cell on the point's own bank, or else on any. */
function nearestTo(point: GridPoint, metres: number, { grid, isOpen, sideOf }: Terrain) {
  const geo = new Georeference(grid);
  const { width, height } = geo.metres(...cellAt(point));
  const isOwnSide = sideOf?.(point, 2 + metres / Math.min(width, height));
  const own = isOwnSide && nearestOpen(geo, (cell) => isOpen(cell) && isOwnSide(cell), point, metres);
  return own ?? nearestOpen(geo, isOpen, point, metres);
}

/** The cell of a point in grid coordinates, or with `--snap` the nearest open one. */
export function tryOpenCell(point: GridPoint, what: string, terrain: Terrain): Cell | undefined {
  const { isOpen, snap, notify } = terrain;
  if (isOpen(cellAt(point))) return cellAt(point);
  const near = snap === undefined ? undefined : nearestTo(point, snap, terrain);
  if (near)
    notify(
      `${what} is on a blocked cell, and is moved ${sayAmount(near.metres, "m")} to cell:${near.cell}.`,
      undefined,
      {
        name: `${what} (${sayAmount(near.metres, "m")})`,
        ofAll: "are moved off blocked cells.",
      },
    );
  return near?.cell;
}

/** The same, where having none is an error. */
export function openCell(point: GridPoint, what: string, terrain: Terrain): Cell {
  const cell = tryOpenCell(point, what, terrain);
  if (cell) return cell;
  const near = nearestTo(point, HINT_CELLS * new Georeference(terrain.grid).metres().height, terrain);
  const where =
    parsePoint(what)?.kind === "cell" ? "is a blocked cell" : `is on a blocked cell (cell:${cellAt(point)})`;
  const mend = near
    ? `--snap ${Math.ceil(near.metres * (1 - 1e-10))} moves it to the nearest open one`
    : `move it, or give ${terrain.snap === undefined ? "" : "a larger "}--snap METRES`;
  throw new LeastcostError(`${what} ${where}: ${mend}.`);
}

/** The one of some cells that lies nearest to their mean. */
export function middleOf(cells: readonly Cell[]): Cell {
  const [row, col] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
  const distance = (cell: Cell) => Math.hypot(cell[0] - row, cell[1] - col);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}
