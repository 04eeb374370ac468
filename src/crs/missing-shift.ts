import { excerpt } from "../excerpt.js";
import { type Crs, type Datum, type Point, sameDatum, WGS84 } from "./crs.js";
import { shiftAt } from "./datum-shift.js";
import { shiftsOf } from "./epsg.js";

/** Says so if a datum has no known shift at one of these longitudes and latitudes, going between two CRSs. */
export function missingShift(from: Crs, to: Crs, places: Point[]): string | undefined {
  // A datum that is not known is taken for the other one, if both are on one ellipsoid.
  const isSame = sameDatum(from.datum, to.datum);
  const needsOne = ({ epsg }: Datum) => !isSame || (!epsg && from.datum.epsg !== to.datum.epsg);
  const lost = [from.datum, to.datum].find((datum) => needsOne(datum) && lacksShift(datum, places));
  return lost && `no shift is known here for the datum "${excerpt(lost.name)}", which may be hundreds of metres off`;
}

const SLIGHT_METRES = 10;

function lacksShift(datum: Datum, places: Point[]): boolean {
  const shifts = shiftsOf(datum);
  const isSlight = shifts.every(({ parameters: [x, y, z] }) => Math.hypot(x, y, z) < SLIGHT_METRES);
  return !(isSlight && isLikeWgs84(datum)) && places.some((place) => !shiftAt(shifts, ...place));
}

/** Datums from satellites agree within metres, and maps on a sphere take their degrees from WGS 84 as they are. */
const isLikeWgs84 = ({ radius, inverseFlattening }: Datum) =>
  inverseFlattening === 0 || Math.abs(radius - WGS84.datum.radius) <= 1;
