import { type Datum, eccentricitySquared, type Point, type Transform, WGS84 } from "./crs.js";
import { type Shift, shiftsOf } from "./epsg.js";

type Vector = [number, number, number];

const RADIAN = Math.PI / 180;
const SECOND = RADIAN / 3600;
const MARGIN_DEGREES = 1;

/**
 * Takes degrees east of Greenwich and north from one datum to another, by way of WGS 84. Each point gets the most
 * accurate shift that holds where it lies. Undefined where neither datum has a shift.
 */
export function datumShift(from: Datum, to: Datum): Transform | undefined {
  const [out, back] = [from, to].map(shiftsOf);
  if (out.length === 0 && back.length === 0) return undefined;
  return (lon, lat) => {
    const [first, second] = [shiftAt(out, lon, lat), shiftAt(back, lon, lat)];
    // As in PROJ, a datum with no shift for a place is taken to agree with WGS 84 there, whatever its ellipsoid.
    const onWgs84 = helmert(toCentred(first ? from : WGS84.datum, lon, lat), first, 1);
    return fromCentred(second ? to : WGS84.datum, helmert(onWgs84, second, -1));
  };
}

/** A shift also serves a margin round its area, where a raster may reach. */
export function shiftAt(shifts: Shift[], lon: number, lat: number): Shift | undefined {
  let nearest: Shift | undefined;
  let least = MARGIN_DEGREES;
  for (const shift of shifts) {
    const [west, south, east, north] = shift.area;
    const span = east >= west ? east - west : east - west + 360;
    const along = (lon - west + 720) % 360;
    const away = Math.max(0, Math.min(along - span, 360 - along)) + Math.max(0, south - lat, lat - north);
    if (away === 0) return shift;
    if (away < least) [nearest, least] = [shift, away];
  }
  return nearest;
}

/** The angles are so small that the way back is the same shift with every sign turned. */
function helmert([x, y, z]: Vector, shift: Shift | undefined, sign: number): Vector {
  const [dx = 0, dy = 0, dz = 0, rx = 0, ry = 0, rz = 0, ppm = 0] = shift?.parameters ?? [];
  const scale = ppm * 1e-6;
  return [
    x + sign * (dx + scale * x + (ry * z - rz * y) * SECOND),
    y + sign * (dy + scale * y + (rz * x - rx * z) * SECOND),
    z + sign * (dz + scale * z + (rx * y - ry * x) * SECOND),
  ];
}

function toCentred(datum: Datum, lon: number, lat: number): Vector {
  const e2 = eccentricitySquared(datum);
  const sin = Math.sin(lat * RADIAN);
  const normal = datum.radius / Math.sqrt(1 - e2 * sin * sin);
  const fromAxis = normal * Math.cos(lat * RADIAN);
  return [fromAxis * Math.cos(lon * RADIAN), fromAxis * Math.sin(lon * RADIAN), normal * (1 - e2) * sin];
}

/** By Bowring's formula, which is exact to well under a millimetre near the ground. */
function fromCentred(datum: Datum, [x, y, z]: Vector): Point {
  const e2 = eccentricitySquared(datum);
  const squash = Math.sqrt(1 - e2);
  const fromAxis = Math.sqrt(x * x + y * y);
  const reduced = Math.atan2(z, fromAxis * squash);
  const bulge = e2 * datum.radius;
  const lat = Math.atan2(z + (bulge / squash) * Math.sin(reduced) ** 3, fromAxis - bulge * Math.cos(reduced) ** 3);
  return [Math.atan2(y, x) / RADIAN, lat / RADIAN];
}
