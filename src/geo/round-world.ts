import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import { MARGIN } from "../grid/tile-layout.js";
import { Tiling } from "../grid/tiling.js";
import { Georeference } from "./georeference.js";
import type { Grid } from "./grid.js";

/** In cells. Files give 1/120 of a degree as a float32. */
const MAX_GAP = 0.1;

/** The projections of the world whose edges are curved. */
const CUT_METHODS = ["moll", "sinu", "robin", "eqearth"];

/** Whether so many of a grid's columns go once round the earth. */
function goRound(columns: number, grid: Grid): boolean {
  const { transform: t } = grid;
  if (!t || t[2] || t[4] || columns <= 2 * MARGIN) return false;
  const [{ turn }, size] = [new Georeference(grid), Math.abs(t[1])];
  const misses = (count: number) => Math.abs(turn / size - count);
  if (misses(columns) < MAX_GAP) return true;
  // A size such as 0.08333 stands for any that has those digits, unless it goes round evenly as it is.
  const [digits, exponent] = Number(size.toPrecision(12)).toExponential().replace(".", "").split("e");
  const lastPlace = 10 ** (Number(exponent) + 1 - digits.length);
  return (
    digits.length > 2 &&
    misses(Math.round(turn / size)) > 1e-6 &&
    Math.abs(turn / columns - size) < lastPlace &&
    columns % 180 === 0
  );
}

/** Whether a grid goes once round the earth, so that its last column lies beside its first. */
export const isRound = (grid: Grid): boolean => goRound(grid.width, grid);

/** Whether its last column is its first again, as where cells are centred on whole degrees from -180 to 180. */
export const hasMeridianTwice = (grid: Grid): boolean => goRound(grid.width - 1, grid);

/** Refuses places on both sides of the date line, where a map of the world is cut along it and its edges are not joined. */
export function checkUncut(grid: Grid, places: readonly { cells: readonly Cell[] }[]): void {
  const { unproject, crs, name } = grid;
  if (!unproject || isRound(grid) || !CUT_METHODS.includes(String(crs?.projection?.method))) return;
  const geo = new Georeference(grid);
  const middle = crs?.projection?.parameters.lon_0 ?? 0;
  const lons = places.map(({ cells }) => ((unproject(...geo.centre(cells[0]))[0] - middle + 540) % 360) - 180);
  if (!(lons.reduce((a, b) => Math.max(a, b)) - lons.reduce((a, b) => Math.min(a, b)) > 180)) return;
  throw new LeastcostError(
    `The short way between these places is over the edge of ${name}, which its projection does not join: warp it with gdalwarp -t_srs EPSG:4326.`,
  );
}

/** A route's cells, with columns that run on past the edge of a round grid instead of starting again at the other. */
export function unrolled(cells: Cell[], grid: Grid): Cell[] {
  if (!isRound(grid)) return cells;
  const tiling = new Tiling(grid.width, grid.height, true);
  let shift = 0;
  return cells.map(([row, col], index) => {
    const dCol = index && col - cells[index - 1][1];
    shift += tiling.shortWay(dCol) - dCol;
    return [row, col + shift];
  });
}
