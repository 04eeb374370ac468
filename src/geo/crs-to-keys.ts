import { type Crs, type GeoKeys, isClose, LOCAL } from "./crs.js";
import { lonLatOf } from "./crs-epsg.js";
import { isLength, METHODS } from "./crs-methods.js";
import { toWkt } from "./crs-wkt.js";
import { KEY, MODEL, PARAMETER_KEYS, USER_DEFINED, WKT_MARK } from "./geo-keys.js";

const LENGTH_UNITS = [
  [9001, 1],
  [9002, 0.3048],
  [9003, 1200 / 3937],
];
const ANGLE_UNITS = [
  [9102, 1],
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
  if (!projection) return { [KEY.model]: MODEL.geographic, ...geographicKeys(crs, epsg) };
  const unit = codeIn(LENGTH_UNITS, metresPerUnit);
  const keys: GeoKeys = { [KEY.citation]: name.replaceAll("|", " "), [KEY.lengthUnit]: unit ?? USER_DEFINED };
  if (epsg) return { [KEY.model]: MODEL.projected, [KEY.citation]: keys[KEY.citation], [KEY.projected]: epsg };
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
  return { [KEY.model]: MODEL.projected, ...geographicKeys(crs), ...ownProjection, ...keys };
}

function geographicKeys({ datum, degreesPerUnit }: Crs, epsg?: number): GeoKeys {
  const keys: GeoKeys = { [KEY.angleUnit]: codeIn(ANGLE_UNITS, degreesPerUnit) ?? USER_DEFINED };
  if (keys[KEY.angleUnit] === USER_DEFINED) keys[KEY.angleUnitSize] = [(degreesPerUnit * Math.PI) / 180];
  if (datum.toWgs84) keys[KEY.toWgs84] = datum.toWgs84;
  const listed = lonLatOf(datum);
  const code = epsg ?? (listed?.degreesPerUnit === degreesPerUnit ? listed.epsg : undefined);
  if (code) return { ...keys, [KEY.geographic]: code };
  return {
    ...keys,
    [KEY.geographic]: USER_DEFINED,
    [KEY.geographicCitation]: `GCS Name = unknown|Datum = ${datum.name.replaceAll("|", " ")}|`,
    [KEY.datum]: datum.epsg ?? USER_DEFINED,
    [KEY.ellipsoid]: USER_DEFINED,
    [KEY.radius]: [datum.radius],
    ...(datum.inverseFlattening
      ? { [KEY.inverseFlattening]: [datum.inverseFlattening] }
      : { [KEY.polarRadius]: [datum.radius] }),
    [KEY.meridianLongitude]: [datum.meridian / degreesPerUnit],
  };
}
