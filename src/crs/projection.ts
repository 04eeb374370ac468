import type Proj4 from "proj4";
import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { type Crs, LOCAL, type Point, type Projection, type Transform } from "./crs.js";
import { isSouthUp, METHODS } from "./methods.js";

/** Between a CRS's own coordinates, and degrees from its prime meridian and from the equator. */
export interface Projector {
  forward: Transform;
  inverse: Transform;
}

type Terms = Record<string, string | number | true>;

/** Node imports this package four times as slowly as it requires it, because it first scans the text for exports. */
async function loadProj4(): Promise<typeof Proj4> {
  const required = safely(() =>
    process.getBuiltinModule("node:module").createRequire(import.meta.url)("proj4/dist/proj4.js"),
  );
  return required ?? (await import("proj4")).default;
}

/** Programs differ over which sphere stands for an ellipsoid. */
export const canProject = ({ projection, datum }: Crs): boolean =>
  !projection || (projection.method in METHODS && !(projection.method.endsWith("-sphere") && datum.inverseFlattening));

/** Units, the false origin and turned axes are applied here, since proj4 leaves some out for some projections. */
export async function projector(crs: Crs, projection: Projection): Promise<Projector> {
  const { name, datum, metresPerUnit } = crs;
  const { method, parameters } = projection;
  if (!canProject(crs)) {
    const cause =
      method === LOCAL
        ? "is not tied to the earth"
        : `uses the projection ${excerpt(METHODS[method]?.names[0] ?? method)}, which cannot be computed`;
    throw new LeastcostError(
      `The CRS "${excerpt(name)}" ${cause}: give every file and place in that CRS, or name another with --crs.`,
    );
  }
  // Files in the equirectangular projection come from tools that compute it on a sphere.
  const isSphere = datum.inverseFlattening === 0 || method === "webmerc" || method === "eqc";
  const shape = `+a=${datum.radius} ${isSphere ? `+b=${datum.radius}` : `+rf=${datum.inverseFlattening}`}`;
  const terms: Terms = { ...termsOf(projection), x_0: 0, y_0: 0 };
  const words = Object.entries(terms).map(([key, value]) => (value === true ? `+${key}` : `+${key}=${value}`));
  const proj4 = await loadProj4();
  const converter = safely(() => proj4(`+proj=longlat ${shape}`, `${words.join(" ")} ${shape}`));
  if (!converter)
    throw new LeastcostError(
      `The CRS "${excerpt(name)}" has parameters that no projection can have: name another with --crs.`,
    );
  const { x_0, y_0 } = parameters;
  const sign = method.endsWith("-south") ? -1 : 1;
  const isSwapped = isSouthUp(method);
  const nowhere = (): Point => [Number.NaN, Number.NaN];
  return {
    forward(lon, lat) {
      const { x, y } = safely(() => converter.forward({ x: lon, y: lat })) ?? { x: Number.NaN, y: Number.NaN };
      const [east, north] = [(x_0 + sign * x) / metresPerUnit, (y_0 + sign * y) / metresPerUnit];
      return isSwapped ? [north, east] : [east, north];
    },
    inverse(first, second) {
      const [east, north] = isSwapped ? [second, first] : [first, second];
      const point = safely(() =>
        converter.inverse({ x: sign * (east * metresPerUnit - x_0), y: sign * (north * metresPerUnit - y_0) }),
      );
      return point ? [point.x, point.y] : nowhere();
    },
  };
}

/** Undefined where `compute` throws, as proj4 does on a point or a parameter that is out of range. */
function safely<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch {
    return undefined;
  }
}

function termsOf({ method, parameters }: Projection): Terms {
  const terms = { proj: method.split("-")[0], ...parameters };
  const { lat_0, lon_0, lat_1, alpha, gamma, k } = parameters;
  switch (method) {
    case "webmerc":
      return { ...terms, proj: "merc" };
    case "lcc-tangent":
      return { ...terms, lat_1: lat_0 };
    case "merc-parallel":
    case "eqc":
    case "cea":
    case "cea-sphere":
      return { ...terms, lat_ts: lat_1 };
    case "stere-polar":
      return Math.abs(lat_0) === 90 ? terms : { ...terms, lat_0: 90 * Math.sign(lat_0), lat_ts: lat_0 };
    case "labrd":
      return { ...terms, azi: alpha };
    case "omerc-a":
      return { proj: "omerc", lat_0, lonc: lon_0, alpha, gamma, k, no_uoff: true };
    case "omerc-b":
      return alpha === 90 && gamma === 90
        ? { proj: "somerc", lat_0, lon_0, k }
        : { proj: "omerc", lat_0, lonc: lon_0, alpha, gamma, k };
    default:
      return terms;
  }
}
