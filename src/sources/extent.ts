import { WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { Georeference } from "../geo/georeference.js";
import type { Grid } from "../geo/grid.js";
import { isOnEarth } from "../geo/lonlat.js";
import { areaOn } from "../geo/resample.js";
import { type Area, overlap, wholeOf } from "../grid/layer.js";

/** A box on the map. Where x is a longitude, a west that is past the east reaches over the date line. */
export interface Extent {
  box: [west: number, south: number, east: number, north: number];
  isLonLat: boolean;
}

/** The cells of `grid` that an extent touches. */
export async function cellsIn({ box, isLonLat }: Extent, grid: Grid): Promise<Area> {
  const fault = (why: string) => new LeastcostError(`--extent ${why}.`, "input", "extent");
  if (isLonLat && !isOnEarth(grid)) throw fault(`cannot be placed, since ${grid.name} has no CRS: give one with --crs`);
  const geo = new Georeference(grid);
  const [west, south, east, north] = box;
  const span = east - west + (east < west ? (isLonLat ? 360 : geo.turn) : 0);
  if (span <= 0) throw fault("has its west past its east: write WEST,SOUTH,EAST,NORTH");
  const asCell = { width: 1, height: 1, transform: [west, span, 0, north, 0, south - north] as const };
  // A grid that does not say where it lies has the column for x and the row for y.
  const area = overlap(await areaOn({ ...asCell, crs: isLonLat ? WGS84 : undefined }, grid), wholeOf(grid));
  if (area) return area;
  const looksLonLat = !isLonLat && !geo.turn && box.every((value) => Math.abs(value) <= 360);
  throw fault(
    `lies outside ${grid.name}: ${looksLonLat ? "for degrees, put lonlat: before it" : "write WEST,SOUTH,EAST,NORTH in its CRS"}`,
  );
}
