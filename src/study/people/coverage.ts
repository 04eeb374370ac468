import { LeastcostError } from "../../errors.js";
import type { Raster } from "../../formats/raster.js";
import { Georeference, type Grid, type Point, sameGrid } from "../../geo/georeference.js";
import { converter, footprint } from "../../geo/locate.js";
import { type Area, rowsOf, wholeOf } from "../../grid/layer.js";
import { isInside } from "../../limit.js";
import type { ResultGrid, Surface } from "../../types.js";

/** People within each level, from the lowest up, and last those who are reached at all. */
export type Counts = number[];

export interface Coverage {
  /** Everyone on the grid, reached or not. */
  total: number;
  all: Counts;
  /** By nearest source. */
  sources: Counts[];
}

type Visit = (row: number, col: number, people: number) => void;
/** Goes through the people on a grid. */
export type Census = (visit: Visit) => void;

/** Counts must add up, so on another grid a cell's people are spread over the cells under it, never copied to each. */
export async function census(population: Raster, grid: Grid): Promise<Census> {
  if (sameGrid(population, grid)) return (visit) => eachPeopled(population, wholeOf(population), visit);
  const [theirs, ours] = [new Georeference(population), new Georeference(grid)];
  const [toOurs, toTheirs] = [await converter(population.crs, grid.crs), await converter(grid.crs, population.crs)];
  const [top, left, bottom, right] = footprint(grid, (x, y) => theirs.toGrid(...toTheirs(x, y)));
  const [row, col] = [Math.max(0, Math.floor(top)), Math.max(0, Math.floor(left))];
  const area = {
    row,
    col,
    height: Math.min(population.height, Math.ceil(bottom)) - row,
    width: Math.min(population.width, Math.ceil(right)) - col,
  };
  if (!(area.width > 0 && area.height > 0))
    throw new LeastcostError(`${population.name} does not overlap ${grid.name}: check the place and the CRS of each.`);

  const place = (r: number, c: number): Point => ours.toGrid(...toOurs(...theirs.toMap(r, c)));
  const [middleRow, middleCol] = [row + area.height / 2, col + area.width / 2];
  const middle = place(middleRow, middleCol);
  const span = (to: Point) => Math.hypot(to[0] - middle[0], to[1] - middle[1]);
  const cellsAcross = Math.max(span(place(middleRow + 1, middleCol)), span(place(middleRow, middleCol + 1)));
  const parts = Math.min(1024, Math.ceil(cellsAcross - 1e-6)) || 1;

  return (visit) =>
    eachPeopled(population, area, (r, c, people) => {
      const centre = place(r + 0.5, c + 0.5);
      const [down, along] = parts > 1 ? [place(r + 1, c + 0.5), place(r + 0.5, c + 1)] : [centre, centre];
      for (let part = 0; part < parts * parts; part++) {
        const [i, j] = [(2 * Math.floor(part / parts) + 1) / parts - 1, (2 * (part % parts) + 1) / parts - 1];
        const y = centre[0] + i * (down[0] - centre[0]) + j * (along[0] - centre[0]);
        const x = centre[1] + i * (down[1] - centre[1]) + j * (along[1] - centre[1]);
        if (y >= 0 && y < grid.height && x >= 0 && x < grid.width)
          visit(Math.floor(y), Math.floor(x), people / (parts * parts));
      }
    });
}

function eachPeopled(population: Raster, area: Area, visit: Visit): void {
  for (const { row, values } of rowsOf(population, area)) {
    for (let c = 0; c < values.length; c++) {
      const people = values[c];
      if (people < 0 && Number.isFinite(people)) {
        throw new LeastcostError(
          `${population.name} has ${people} people at cell:${row},${area.col + c}: tag that value as nodata (gdal_edit.py -a_nodata).`,
        );
      }
      if (people > 0 && Number.isFinite(people)) visit(row, area.col + c, people);
    }
  }
}

/** `levels` must rise. */
export function coverage(people: Census, surface: Surface, sourceCount: number, levels: number[]): Coverage {
  const limits = [...levels, Number.MAX_VALUE];
  const nearest = sourceCount > 1 ? lookUp(surface.nearest()) : () => 0;
  const sources = Array.from({ length: sourceCount }, () => limits.map(() => 0));
  let total = 0;
  people((row, col, count) => {
    total += count;
    const cost = surface.at([row, col]);
    if (!Number.isFinite(cost)) return;
    const counts = sources[nearest(row, col)];
    for (let i = limits.length - 1; i >= 0 && isInside(cost, limits[i]); i--) counts[i] += count;
  });
  return { total, sources, all: limits.map((_, i) => sources.reduce((sum, counts) => sum + counts[i], 0)) };
}

/** Nearest sources are worked out a tile at a time, which is slow for cells that come in any order. */
function lookUp(indices: ResultGrid): (row: number, col: number) => number {
  const { row: top, col: left, width, height } = indices.bounds;
  const held = new Int32Array(width * height);
  for (const { row, values } of rowsOf(indices, indices.bounds)) held.set(values, (row - top) * width);
  return (row, col) => held[(row - top) * width + col - left];
}
