import { type Crs, type Point, sameCrs, sameDatum, type Transform } from "./crs.js";
import type { Projector } from "./projection.js";

const NOWHERE: Point = [Number.NaN, Number.NaN];

/** The same longitude, from -180 to 180. */
const wrapped = (lon: number) => (Math.abs(lon) <= 180 ? lon : lon - 360 * Math.round(lon / 360));

/** Takes points from one CRS to another, x or longitude first. */
export async function transformer(from: Crs, to: Crs): Promise<Transform> {
  if (from.projection && sameCrs(from, to)) return (x, y) => [x, y];
  const [source, target] = [await projectorOf(from), await projectorOf(to)];
  const shift = sameDatum(from.datum, to.datum)
    ? undefined
    : (await import("./datum-shift.js")).datumShift(from.datum, to.datum);
  return (x, y) => {
    let [lon, lat] = source.inverse(x, y);
    if (!(Math.abs(lat) <= 90 && Math.abs(lon) <= 540)) return [...NOWHERE];
    lon += from.datum.meridian;
    if (shift) [lon, lat] = shift(lon, lat);
    const point = target.forward(wrapped(lon - to.datum.meridian), lat);
    return Number.isFinite(point[0] + point[1]) ? point : [...NOWHERE];
  };
}

async function projectorOf(crs: Crs): Promise<Projector> {
  if (crs.projection) return (await import("./projection.js")).projector(crs, crs.projection);
  const unit = crs.degreesPerUnit;
  return { forward: (lon, lat) => [lon / unit, lat / unit], inverse: (x, y) => [x * unit, y * unit] };
}
