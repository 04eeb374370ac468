import { WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { Georeference } from "../geo/georeference.js";
import type { Grid } from "../geo/grid.js";
import { isOnEarth } from "../geo/lonlat.js";
import { isRound } from "../geo/round-world.js";
import { areaOn } from "../geo/warp.js";
import { type Area, overlap, wholeOf } from "../grid/layer.js";

/** A box on the map. Where x is a longitude, a west that is past the east reaches over the date line. */
export interface Extent {
  box: [west: number, south: number, east: number, north: number];
  isLonLat: boolean;
}

/** The cells of `grid` that an extent touches. On a round world, their columns may run on past the last. */
export async function cellsIn({ box, isLonLat }: Extent, grid: Grid): Promise<Area> {
  const fault = (why: string) => new LeastcostError(`--extent ${why}.`, "input", "extent");
  if (isLonLat && !isOnEarth(grid)) throw fault(`cannot be placed, since ${grid.name} has no CRS: give one with --crs`);
  const geo = new Georeference(grid);
  const [west, south, east, north] = box;
  const span = east - west + (east < west ? (isLonLat ? 360 : geo.turn) : 0);
  if (span <= 0) throw fault("has its west past its east: write WEST,SOUTH,EAST,NORTH");
  // A grid that does not say where it lies has the column for x and the row for y.
  const under = (left: number, width: number) =>
    areaOn(
      { width: 1, height: 1, transform: [left, width, 0, north, 0, south - north], crs: isLonLat ? WGS84 : undefined },
      grid,
    );
  const area = overlap(await under(west, span), wholeOf(grid));
  const turn = isLonLat ? 360 : geo.turn;
  if (area && isRound(grid) && span < turn) {
    // A hair inside each side, where neither can be taken for the other side of the seam.
    const hair = (1e-3 * turn) / grid.width;
    const sides = [(await under(west + hair, hair)).col, (await under(west + span - 2 * hair, hair)).col];
    const [first, last] = Number(grid.transform?.[1]) > 0 ? sides : sides.reverse();
    if (last < first) return { ...area, col: first, width: last + grid.width - first + 1 };
  }
  if (area) return area;
  const looksLonLat = !isLonLat && !geo.turn && box.every((value) => Math.abs(value) <= 360);
  throw fault(
    `lies outside ${grid.name}: ${looksLonLat ? "for degrees, put lonlat: before it" : "write WEST,SOUTH,EAST,NORTH in its CRS"}`,
  );
}
