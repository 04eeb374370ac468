import { type Crs, type Point, sameCrs, WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { Georeference, type Grid } from "./georeference.js";

const SHARES = [1 / 6, 1 / 2, 5 / 6];
/** Old datums lie within about so many metres of WGS 84, which on coarser cells makes no difference. */
const DATUMS_APART = 1000;

const isCertain = ({ datum, doubt }: Crs) => datum.epsg === WGS84.datum.epsg && !doubt;

/** Refuses to go between a grid and `crs` by guesswork. `what` would be converted, and `mend` spares it that. */
export async function checkConversion(
  grid: Grid,
  crs: Crs | undefined,
  what: string,
  mend = "convert one to the other's CRS first",
): Promise<void> {
  if (!grid.crs || !crs || (isCertain(grid.crs) && isCertain(crs)) || sameCrs(grid.crs, crs)) return;
  const { isOnEarth, toLonLat } = await import("./lonlat.js");
  if (!isOnEarth(grid)) return;
  const geo = new Georeference(grid);
  const convert = await toLonLat(grid);
  const places = SHARES.flatMap((down) =>
    SHARES.map((across): Point => convert(...geo.toMap(down * grid.height, across * grid.width))),
  ).filter(([lon]) => Number.isFinite(lon));
  const { missingShift } = await import("../crs/missing-shift.js");
  const isFine = geo.metres().height < DATUMS_APART;
  const doubt = grid.crs.doubt ?? crs.doubt ?? (isFine && missingShift(grid.crs, crs, places));
  if (!doubt) return;
  throw new LeastcostError(
    `${what} cannot be placed against ${grid.name}, since ${doubt}: ${mend}, or state the CRS in full with --crs, as an EPSG code or as WKT with TOWGS84.`,
  );
}
