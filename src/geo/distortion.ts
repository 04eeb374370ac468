// Whether a projected grid's lengths are the ground's.
import { type Crs, LOCAL, type Point, type Transform, turnOf } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { Georeference, type Grid } from "./georeference.js";
import { metricOf } from "./step-lengths.js";

/** Up to this share, lengths are the map's, as in every GIS. */
const MAX_DISTORTION = 0.005;
/** The grid is tried on a lattice with so many parts a side. */
const PARTS = 8;
/** A point that comes back farther off than so many metres is not on the earth, whatever its inverse said. */
const ROUND_TRIP = 50;

/** The grid, with the way to true lengths where its projection stretches them. With `isOptional`, only if there is one. */
export async function measured<G extends Grid>(grid: G, isOptional = false): Promise<G> {
  const { crs, transform, name = "The raster" } = grid;
  const method = crs?.projection?.method;
  if (!transform || !crs?.projection || method === LOCAL || method === "webmerc" || isNearMeridian(grid, crs))
    return grid;
  const { canProject, projector } = await import("../crs/projection.js");
  if (!canProject(crs)) {
    if (isOptional) return grid;
    throw new LeastcostError(
      `${name} is in a projection that cannot be computed, so its lengths are not known: warp it to lon/lat or UTM, or give --per cell.`,
      "input",
      "crs",
    );
  }
  const { forward, inverse } = await projector(crs, crs.projection);
  const turn = turnOf(crs);
  const unproject: Transform = (x, y) => {
    const degrees = inverse(x, y);
    const back = forward(...degrees);
    const east = back[0] - x - (turn && turn * Math.round((back[0] - x) / turn));
    const isOnEarth = Math.hypot(east, back[1] - y) * crs.metresPerUnit < ROUND_TRIP;
    return isOnEarth ? degrees : ([Number.NaN, Number.NaN] as Point);
  };
  return distortionOf(grid, crs, unproject) > MAX_DISTORTION ? { ...grid, unproject } : grid;
}

/** Most grids lie within a zone of a transverse Mercator, whose scale is known without loading any projection. */
function isNearMeridian(grid: Grid, { projection, metresPerUnit, datum }: Crs): boolean {
  if (projection?.method !== "tmerc") return false;
  const { k, x_0 } = projection.parameters;
  const geo = new Georeference(grid);
  const eastings = [0, grid.height].flatMap((row) => [0, grid.width].map((col) => geo.toMap(row, col)[0]));
  const scales = eastings.map((x) => k * Math.cosh((x * metresPerUnit - x_0) / (k * datum.radius)));
  return [k, ...scales].every((scale) => Math.abs(scale - 1) < 0.9 * MAX_DISTORTION);
}

/** The largest share by which a length on the map differs from the ground's, in any direction. */
function distortionOf(grid: Grid, crs: Crs, unproject: Transform): number {
  const geo = new Georeference(grid);
  const unit = 1 / crs.metresPerUnit;
  // Cells of one map metre, whose metric then holds the squares of the scales.
  const metricAt = ([x, y]: Point) => metricOf([x, unit, 0, y, 0, -unit], crs, unproject)(0, 0);
  let most = 0;
  for (let i = 0; i <= PARTS; i++) {
    for (let j = 0; j <= PARTS; j++) {
      const [wide, tall, lean] = metricAt(geo.toMap((i * grid.height) / PARTS, (j * grid.width) / PARTS));
      const [mean, spread] = [(wide + tall) / 2, Math.hypot((wide - tall) / 2, lean)];
      // The corners of a world map lie off the earth.
      for (const square of [mean - spread, mean + spread]) most = Math.max(most, Math.abs(square ** -0.5 - 1) || 0);
    }
  }
  return most;
}
