// Lengths along the ellipsoid.
import { type Crs, type Datum, eccentricitySquared, type Point, type Transform } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { shapeBy } from "../grid/cell-shape.js";
import { Lengths } from "../grid/lengths.js";
import { moveSet, spanOf } from "../grid/moves.js";
import { MARGIN } from "../grid/tile-layout.js";
import type { Geotransform, Grid } from "./grid.js";
import { SmoothMap } from "./smooth-map.js";

const RADIAN = Math.PI / 180;
/** The share by which an interpolated square of a length may be off. Lengths are off by half as much. */
const TOLERANCE = 3e-4;
/** The share by which a length may differ along a row, for its middle to stand for all. */
const ALONG_A_ROW = 7e-4;
const EIGHTHS = Array.from({ length: 9 }, (_, at) => at / 8);
/** A projection is differenced over so many metres: enough for those that are inverted by iteration. */
const STEP_METRES = 200;

/** On a grid whose x runs `turn` round the earth, and whose y says the latitude: lon/lat, or a cylindrical projection. */
export function lengthsByRow(grid: Grid, t: Geotransform, crs: Crs, turn: number): Lengths {
  const { width, height, name = "The raster", unproject } = grid;
  const radiansPerUnit = (2 * Math.PI) / turn;
  const latitude = (row: number, col: number) => {
    const y = t[3] + col * t[4] + (row + 0.5) * t[5];
    if (!crs.projection) return y * radiansPerUnit;
    const { x_0, y_0 } = crs.projection.parameters;
    if (!unproject) return Math.atan(Math.sinh(y * radiansPerUnit - y_0 / crs.datum.radius));
    const degrees = unproject(x_0 / crs.metresPerUnit, y)[1];
    // Rows past a pole, which only a margin has.
    return RADIAN * (Number.isNaN(degrees) ? 90 * Math.sign(y - y_0) : degrees);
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
  return new Lengths((dRow, dCol, row) => {
    const east = (dCol * t[1] + dRow * t[2]) * radiansPerUnit;
    return arc(crs.datum, latitude(row, (width - dCol) / 2), latitude(row + dRow, (width + dCol) / 2), east);
  }, true);
}

/** On any other projected grid. */
export function lengthsByCell({ width, height }: Grid, t: Geotransform, crs: Crs, unproject: Transform): Lengths {
  const degreesAt = (row: number, col: number) => unproject(...centreOf(t, row, col));
  const metric = new SmoothMap(metricOf(t, crs, unproject), ([wide, tall], index) =>
    index === 0 ? TOLERANCE * wide : index === 1 ? TOLERANCE * tall : (TOLERANCE * Math.sqrt(wide * tall)) / 2,
  );
  const measure = (dRow: number, dCol: number, row: number, col: number) => {
    const step = { dRow, dCol };
    if (spanOf(step) > MARGIN) return metresBetween(crs.datum, degreesAt(row, col), degreesAt(row + dRow, col + dCol));
    const [from, to] = [shapeBy(metric, row, col), shapeBy(metric, row + dRow, col + dCol)];
    return Math.sqrt((from.lengthOf(step) ** 2 + to.lengthOf(step) ** 2) / 2);
  };
  const middle = width >> 1;
  const isLikeMiddle = (row: number, col: number) => {
    const [here, there] = [shapeBy(metric, row, col), shapeBy(metric, row, middle)];
    return moveSet(16).every((move) => Math.abs(here.lengthOf(move) / there.lengthOf(move) - 1) < ALONG_A_ROW);
  };
  // One length for each row is far quicker to price by, and is true enough on most rasters of a county's size.
  if (
    EIGHTHS.every((down) =>
      EIGHTHS.every((along) => isLikeMiddle(Math.round(down * height), Math.round(along * width))),
    )
  )
    return new Lengths((dRow, dCol, row) => measure(dRow, dCol, row, middle - (dCol >> 1)), true);
  return new Lengths(measure, true, metric);
}

const centreOf = (t: Geotransform, row: number, col: number): Point => [
  t[0] + (col + 0.5) * t[1] + (row + 0.5) * t[2],
  t[3] + (col + 0.5) * t[4] + (row + 0.5) * t[5],
];

/** The three numbers of a `Metric`, at a cell. */
export function metricOf(t: Geotransform, { datum, metresPerUnit }: Crs, unproject: Transform) {
  const [down, along] = [Math.hypot(t[2], t[5]), Math.hypot(t[1], t[4])].map(
    (side) => STEP_METRES / 2 / (side * metresPerUnit),
  );
  return (row: number, col: number): number[] => {
    const at = (dRow: number, dCol: number) => unproject(...centreOf(t, row + dRow * down, col + dCol * along));
    const [north, south, west, east] = [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)];
    const square = (from: Point, to: Point) => metresBetween(datum, from, to) ** 2;
    const lean = (square(north, east) + square(west, south) - square(north, west) - square(east, south)) / 2;
    const terms = [square(west, east) / along ** 2, square(north, south) / down ** 2, lean / (along * down)];
    return terms.map((term) => (Number.isNaN(lean) ? lean : term / 4));
  };
}

/** Between two points of longitude and latitude, in degrees. */
const metresBetween = (datum: Datum, from: Point, to: Point): number =>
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
