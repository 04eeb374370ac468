import { type Crs, type GeoKeys, isClose, LOCAL, WGS84 } from "./crs.js";
import { lonLatOf } from "./epsg.js";
import { DEGREE, KEY, METRE, MODEL, PARAMETER_KEYS, USER_DEFINED, WKT_MARK } from "./geo-keys.js";
import { isLength, METHODS } from "./methods.js";
import { toWkt } from "./to-wkt.js";

const LENGTH_UNITS = [
  [METRE, 1],
  [9002, 0.3048],
  [9003, 1200 / 3937],
];
const ANGLE_UNITS = [
  [DEGREE, 1],
  [9105, 0.9],
];

const codeIn = (units: number[][], size: number) => units.find((unit) => isClose(unit[1], size))?.[0];

/** The keys that describe a CRS in a GeoTIFF. */
export function toGeoKeys(crs: Crs): GeoKeys {
  const keys = horizontalKeys(crs);
  return crs.verticalEpsg ? { ...keys, [KEY.version]: [1, 1, 1], [KEY.vertical]: crs.verticalEpsg } : keys;
}

function horizontalKeys(crs: Crs): GeoKeys {
  const { name, epsg, projection, metresPerUnit } = crs;
  if (!projection) {
    // A code that the source did not give would make GDAL add a shift, but it misreads other meridians without one.
    const needsCode = crs.datum.epsg === WGS84.datum.epsg || crs.datum.meridian !== 0;
    return { [KEY.model]: MODEL.geographic, ...geographicKeys(crs, epsg ?? (needsCode ? lonLatCode(crs) : undefined)) };
  }
  const keys: GeoKeys = { [KEY.citation]: name.replaceAll("|", " ") };
  if (crs.datum.toWgs84) keys[KEY.toWgs84] = crs.datum.toWgs84;
  if (epsg) return { ...keys, [KEY.model]: MODEL.projected, [KEY.projected]: epsg };
  const unit = codeIn(LENGTH_UNITS, metresPerUnit);
  keys[KEY.lengthUnit] = unit ?? USER_DEFINED;
  if (!unit) keys[KEY.lengthUnitSize] = [metresPerUnit];
  if (projection.method === LOCAL) return keys;
  const method = METHODS[projection.method];
  if (!method?.code) return { ...keys, [KEY.model]: USER_DEFINED, [KEY.projectedCitation]: WKT_MARK + toWkt(crs) };
  const style =
    method.isCentred && !method.parameters.includes("lat_2")
      ? 1
      : projection.method === "lcc"
        ? 2
        : projection.method === "stere-polar"
          ? 3
          : 0;
  for (const [parameter, value] of Object.entries(projection.parameters)) {
    const places = PARAMETER_KEYS[parameter];
    keys[places[style] ?? places[0]] = [isLength(parameter) ? value / metresPerUnit : value];
  }
  const ownProjection = { [KEY.projected]: USER_DEFINED, [KEY.projection]: USER_DEFINED, [KEY.method]: method.code };
  // Readers differ over angles in any unit but degrees.
  const base = geographicKeys({ ...crs, degreesPerUnit: 1 }, lonLatCode(crs));
  return { [KEY.model]: MODEL.projected, ...base, ...ownProjection, ...keys };
}

/** The code of a lon/lat CRS on this datum and in this unit. */
function lonLatCode({ datum, degreesPerUnit }: Crs): number | undefined {
  const listed = lonLatOf(datum);
  return listed?.degreesPerUnit === degreesPerUnit ? listed.epsg : undefined;
}

function geographicKeys({ datum, degreesPerUnit }: Crs, code: number | undefined): GeoKeys {
  const { radius, inverseFlattening, toWgs84 } = datum;
  const keys: GeoKeys = {
    [KEY.angleUnit]: codeIn(ANGLE_UNITS, degreesPerUnit) ?? USER_DEFINED,
    [KEY.radius]: [radius],
  };
  if (keys[KEY.angleUnit] === USER_DEFINED) keys[KEY.angleUnitSize] = [(degreesPerUnit * Math.PI) / 180];
  if (inverseFlattening) keys[KEY.inverseFlattening] = [inverseFlattening];
  else keys[KEY.polarRadius] = [radius];
  if (toWgs84) keys[KEY.toWgs84] = toWgs84;
  if (code) return { ...keys, [KEY.geographic]: code };
  const names = `GCS Name = ${lonLatOf(datum)?.name ?? "unknown"}|Datum = ${datum.name.replaceAll("|", " ")}|`;
  return {
    ...keys,
    [KEY.geographic]: USER_DEFINED,
    [KEY.geographicCitation]: names,
    [KEY.datum]: datum.epsg ?? USER_DEFINED,
    [KEY.ellipsoid]: USER_DEFINED,
    [KEY.meridianLongitude]: [datum.meridian / degreesPerUnit],
  };
}
