import { excerpt } from "../excerpt.js";
import { type Crs, type Datum, type Point, sameDatum, WGS84 } from "./crs.js";
import { shiftAt } from "./datum-shift.js";
import { shiftsOf } from "./epsg.js";

const TOLERATED_METRES = 10;
/** EPSG's figure for a shift whose accuracy is not known. */
const UNKNOWN_METRES = 999;

/** Why points near these longitudes and latitudes may land over 10 m off, going between two CRSs. Empty if they will not. */
export function doubtsOf(from: Crs, to: Crs, places: Point[]): string[] {
  // A datum that is not known is taken for the other one, if both are on one ellipsoid.
  const isSame = sameDatum(from.datum, to.datum);
  const isDoubtful = ({ epsg }: Datum) => !isSame || (!epsg && from.datum.epsg !== to.datum.epsg);
  const ofDatums = [from.datum, to.datum].filter(isDoubtful).map((datum) => doubtOf(datum, places));
  return [from.doubt, to.doubt, ...ofDatums].filter((doubt) => doubt !== undefined);
}

function doubtOf(datum: Datum, places: Point[]): string | undefined {
  const shifts = shiftsOf(datum);
  const isSlight = shifts.every(({ parameters: [x, y, z] }) => Math.hypot(x, y, z) < TOLERATED_METRES);
  if (isSlight && isLikeWgs84(datum)) return undefined;
  const metres = Math.max(...places.map((place) => shiftAt(shifts, ...place)?.accuracy ?? Infinity));
  if (metres <= TOLERATED_METRES) return undefined;
  const name = `the datum "${excerpt(datum.name)}"`;
  if (metres === Infinity) return `no shift is known here for ${name}, so points may be hundreds of metres off`;
  return `the shift for ${name} is ${metres < UNKNOWN_METRES ? `good only to ${metres} m` : "of unknown accuracy"}`;
}

/** Datums from satellites agree within metres, and maps on a sphere take their degrees from WGS 84 as they are. */
const isLikeWgs84 = ({ radius, inverseFlattening }: Datum) =>
  inverseFlattening === 0 || Math.abs(radius - WGS84.datum.radius) <= 1;
