import { type Crs, type Datum, eccentricitySquared, type Point } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import type { StepLength } from "../types/core.js";
import type { Geotransform, Grid } from "./grid.js";

const RADIAN = Math.PI / 180;
/** The engine's longest move, in cells. */
const SPAN = 3;

/** Step lengths along the ellipsoid, on a lon/lat or Web Mercator grid. */
export function groundSteps({ width, height, name = "The raster" }: Grid, t: Geotransform, crs: Crs): StepLength {
  const radiansPerUnit = crs.projection ? crs.metresPerUnit / crs.datum.radius : crs.degreesPerUnit * RADIAN;
  const latitude = (row: number, col: number) => {
    const y = (t[3] + col * t[4] + (row + 0.5) * t[5]) * radiansPerUnit;
    return crs.projection ? Math.atan(Math.sinh(y - crs.projection.parameters.y_0 / crs.datum.radius)) : y;
  };
  for (const row of [0, height - 1]) {
    const degrees = latitude(row, width / 2) / RADIAN;
    if (Math.abs(degrees) > 90 + 1e-6) {
      throw new LeastcostError(
        `${name} is said to be in lon/lat but reaches latitude ${Number(degrees.toPrecision(8))}: give its real CRS with --crs.`,
      );
    }
    if (Math.abs(Math.cos(latitude(row, 0)) / Math.cos(latitude(row, width)) - 1) > 1e-3) {
      throw new LeastcostError(
        `${name} is rotated, so its cells change size along a row: warp it to north-up or to a projected CRS.`,
      );
    }
  }
  const measure = (dRow: number, dCol: number, row: number) => {
    const east = (dCol * t[1] + dRow * t[2]) * radiansPerUnit;
    return arc(crs.datum, latitude(row, (width - dCol) / 2), latitude(row + dRow, (width + dCol) / 2), east);
  };
  const known: Float64Array[] = [];
  return function length(dRow, dCol, row): number {
    if (dRow < 0 || (dRow === 0 && dCol < 0)) return length(-dRow, -dCol, row + dRow);
    if (dRow > SPAN || Math.abs(dCol) > SPAN || !(row >= 0 && row < height)) return measure(dRow, dCol, row);
    const move = dRow * (2 * SPAN + 1) + dCol;
    known[move] ??= new Float64Array(height);
    known[move][row] ||= measure(dRow, dCol, row);
    return known[move][row];
  };
}

/** Between two near points of longitude and latitude, in degrees. */
export const metresBetween = (datum: Datum, from: Point, to: Point): number =>
  arc(datum, from[1] * RADIAN, to[1] * RADIAN, (to[0] - from[0]) * RADIAN);

/**
 * Metres between two near points, given in radians: their chord, bent to the earth's curvature in its direction.
 * It is within 1e-8 of the geodesic for steps of a degree.
 */
function arc(datum: Datum, from: number, to: number, east: number): number {
  const { radius } = datum;
  const e2 = eccentricitySquared(datum);
  const normal = (latitude: number) => radius / Math.sqrt(1 - e2 * Math.sin(latitude) ** 2);
  const [fromAxis, toAxis] = [normal(from) * Math.cos(from), normal(to) * Math.cos(to)];
  const alongAxis = (1 - e2) * (normal(to) * Math.sin(to) - normal(from) * Math.sin(from));
  const northward = (toAxis - fromAxis) ** 2 + alongAxis ** 2;
  const eastward = 4 * Math.abs(fromAxis * toAxis) * Math.sin(east / 2) ** 2;
  if (northward + eastward === 0) return 0;
  const across = normal((from + to) / 2);
  const meridian = (across ** 3 * (1 - e2)) / radius ** 2;
  const curvature = (northward / meridian + eastward / across) / (northward + eastward);
  return (2 * Math.asin(Math.min(1, (Math.sqrt(northward + eastward) * curvature) / 2))) / curvature;
}
