import { type Census, censusOf, recounted } from "../../analysis/access/census.js";
import { LeastcostError } from "../../errors.js";
import type { Raster } from "../../formats/raster.js";
import { checkConversion } from "../../geo/check-conversion.js";
import { Georeference, type Grid, type Point, sameGrid } from "../../geo/georeference.js";
import { converter, footprint } from "../../geo/locate.js";
import { cutAlike } from "../align.js";
import { select } from "../files.js";
import { openChosen } from "../rasters.js";
import type { Setting } from "../setting.js";

/** Opens a raster of people a cell. `snap` is how far they may be moved off blocked cells. */
export async function openPopulation(
  specs: string[],
  { files, grid, notify }: Setting,
): Promise<{ census: Census; snap?: number }> {
  const raster = cutAlike(await openChosen(specs, files, {}, ["snap"]), grid);
  const { snap } = select(specs[0], files);
  if (specs.some((spec) => select(spec, files).snap !== snap))
    throw new LeastcostError(`The tiles of ${raster.name} need the same snap=.`);
  const { name } = raster;
  for (const notice of raster.notices) notify(notice);
  if (sameGrid(raster, grid)) return { census: censusOf(raster), snap };
  const census = await sharedOut(raster, grid);
  await checkConversion(grid, raster.crs, `The people of ${name}`);
  return { census, snap };
}

/** Counts must add up, so a cell's people are spread over the cells under it, never copied to each. */
async function sharedOut(population: Raster, grid: Grid): Promise<Census> {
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

  return recounted(censusOf(population, area), (r, c, people, visit) => {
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
