import { type Crs, type Point, sameCrs, WGS84 } from "../crs/crs.js";
import { Georeference, type Grid } from "./georeference.js";

const SHARES = [1 / 6, 1 / 2, 5 / 6];

const isCertain = ({ datum, doubt }: Crs) => datum.epsg === WGS84.datum.epsg && !doubt;

/** Tells the user where points may land over 10 m off, going between a grid and `crs`. `what` names those points. */
export async function checkConversion(
  grid: Grid,
  crs: Crs | undefined,
  what: string,
  notify: (notice: string) => void,
): Promise<void> {
  if (!grid.crs || !crs || (isCertain(grid.crs) && isCertain(crs)) || sameCrs(grid.crs, crs)) return;
  const { isOnEarth, toLonLat } = await import("./lonlat.js");
  if (!isOnEarth(grid)) return;
  const geo = new Georeference(grid);
  const convert = await toLonLat(grid);
  const places = SHARES.flatMap((down) =>
    SHARES.map((across): Point => convert(...geo.toMap(down * grid.height, across * grid.width))),
  );
  const { doubtsOf } = await import("../crs/accuracy.js");
  const doubts = doubtsOf(
    grid.crs,
    crs,
    places.filter(([lon]) => Number.isFinite(lon)),
  );
  if (doubts.length) notify(`${what} may be over 10 m off against ${grid.name}: ${doubts.join(", and ")}.`);
}
