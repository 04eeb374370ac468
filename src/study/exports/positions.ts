import { groundMetres, WGS84 } from "../../crs/crs.js";
import { Georeference, type Grid, type Point } from "../../geo/georeference.js";
import { isOnEarth, toLonLat } from "../../geo/lonlat.js";
import { isRound } from "../../geo/round-world.js";
import type { Cell } from "../../grid/layer.js";

/** From cells, which may have fractions, to WGS 84; or to map coordinates where the grid has no CRS. */
export async function positioner(grid: Grid): Promise<(cell: Cell) => Point> {
  const geo = new Georeference(grid);
  const convert = await toLonLat(grid);
  const { width, height } = geo.metres();
  // A ten-thousandth of a cell keeps outlines apart, and files small.
  const step = Math.min(width, height) / (isOnEarth(grid) ? groundMetres(WGS84) : 1) / 1e4;
  const scale = 10 ** Math.min(12, Math.max(7, Math.ceil(-Math.log10(step))));
  const [middle] = convert(...geo.toMap(grid.height / 2, grid.width / 2));
  const degreesACell = isRound(grid) ? (360 * Math.sign(grid.transform?.[1] ?? 0)) / grid.width : 0;
  return (cell) => {
    const [x, y] = convert(...geo.centre(cell));
    // Across the date line, longitudes run on past 180, so that lines and polygons stay whole.
    const near = wrap(middle) + degreesACell * (cell[1] - grid.width / 2);
    const turns = isOnEarth(grid) ? Math.round((x - near) / 360) : 0;
    return [Math.round((x - 360 * turns) * scale) / scale, Math.round(y * scale) / scale];
  };
}

/** A longitude from -180 up to 180. */
export const wrap = (lon: number) =>
  lon >= -180 && lon < 180 ? lon : Number((lon - 360 * Math.floor(lon / 360 + 0.5)).toFixed(12));
