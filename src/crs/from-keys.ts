import { LeastcostError } from "../errors.js";
import {
  type Crs,
  type Datum,
  type GeoKeys,
  inDegrees,
  isClose,
  isSound,
  localCrs,
  type Projection,
  WGS84,
} from "./crs.js";
import * as epsg from "./epsg.js";
import { KEY, MODEL, PARAMETER_KEYS, USER_DEFINED, WKT_MARK } from "./geo-keys.js";
import { isLength, METHODS, projectionOf } from "./methods.js";

/** Reads any CRS from a GeoTIFF's keys: by its code, from its parts, or from WKT in a citation. */
export async function interpret(keys: GeoKeys, name: string): Promise<Crs | undefined> {
  const citations = [KEY.projectedCitation, KEY.citation, KEY.geographicCitation].map((key) => String(keys[key] ?? ""));
  const wkt = citations.find((text) => text.includes(WKT_MARK))?.split(WKT_MARK)[1];
  const crs =
    wkt && !codeAt(keys, KEY.projected)
      ? (await import("./from-wkt.js")).fromWkt(wkt.split("|")[0], `The CRS of ${name}`)
      : horizontalOf(keys, citations, name);
  if (!crs) return undefined;
  if (!isSound(crs))
    throw new LeastcostError(`${name} has a CRS whose numbers make no sense: give the right one with --crs.`);
  const metresPerHeight = epsg.heightUnitOf(codeAt(keys, KEY.vertical)) ?? epsg.unitOf(codeAt(keys, KEY.heightUnit));
  return { ...crs, metresPerHeight: metresPerHeight ?? crs.metresPerHeight };
}

function numberAt(keys: GeoKeys, key: number): number | undefined {
  const value = keys[key];
  return typeof value === "object" ? value[0] : typeof value === "number" ? value : undefined;
}

function codeAt(keys: GeoKeys, key: number): number | undefined {
  const code = numberAt(keys, key);
  return code && code !== USER_DEFINED ? code : undefined;
}

function horizontalOf(keys: GeoKeys, citations: string[], file: string): Crs | undefined {
  const name = /^(?:\w+ Name = )?([^|\n]+)/.exec(citations.find(Boolean) ?? "")?.[1] ?? "unnamed";
  const model = codeAt(keys, KEY.model);
  const unit = epsg.unitOf(codeAt(keys, KEY.lengthUnit)) ?? numberAt(keys, KEY.lengthUnitSize);
  const code = codeAt(keys, KEY.projected);
  const listed = epsg.fromEpsg(code);
  if (model === MODEL.geocentric)
    throw new LeastcostError(`${file} has a geocentric CRS, which is no map: give its real one with --crs.`);
  if (listed && (model !== MODEL.geographic || !listed.projection)) {
    // A file may use a listed CRS in another unit.
    const isAsListed = !listed.projection || !unit || isClose(unit, listed.metresPerUnit);
    return withShift(isAsListed ? listed : { ...listed, epsg: undefined, metresPerUnit: unit }, keys);
  }
  const base = geographicOf(keys, name);
  const { projection, doubt } = projectionIn(keys, unit ?? 1, base.degreesPerUnit);
  if (model === MODEL.geographic || (!model && !code && !projection && codeAt(keys, KEY.geographic))) return base;
  if (projection) {
    const stated = { ...base, name, epsg: undefined, projection, metresPerUnit: unit ?? 1, doubt };
    return epsg.withUsualAxes(epsg.asWebMercator(stated, citations.join()));
  }
  if (code && !unit) {
    throw new LeastcostError(`${file} has the CRS EPSG:${code}, which is not known here: give its WKT with --crs.`);
  }
  return unit ? localCrs(code ? `EPSG:${code}` : name, unit) : undefined;
}

function geographicOf(keys: GeoKeys, name: string): Crs {
  const listed = epsg.fromEpsg(codeAt(keys, KEY.geographic));
  const degreesPerUnit = angleUnitOf(keys) ?? listed?.degreesPerUnit ?? 1;
  if (listed) {
    const isAsListed = isClose(degreesPerUnit, listed.degreesPerUnit);
    return withShift(isAsListed ? listed : { ...listed, epsg: undefined, degreesPerUnit }, keys);
  }
  const datum = epsg.datumOf(codeAt(keys, KEY.datum)) ?? readDatum(keys, degreesPerUnit);
  return withShift({ name, datum, degreesPerUnit, metresPerUnit: 1 }, keys);
}

function angleUnitOf(keys: GeoKeys): number | undefined {
  const radians = numberAt(keys, KEY.angleUnitSize);
  return epsg.unitOf(codeAt(keys, KEY.angleUnit)) ?? (radians ? inDegrees(radians) : undefined);
}

function withShift(crs: Crs, keys: GeoKeys): Crs {
  const toWgs84 = keys[KEY.toWgs84];
  return Array.isArray(toWgs84) ? { ...crs, datum: { ...crs.datum, toWgs84 } } : crs;
}

function readDatum(keys: GeoKeys, degreesPerUnit: number): Datum {
  const listed = epsg.ellipsoidOf(codeAt(keys, KEY.ellipsoid)) ?? [WGS84.datum.radius, WGS84.datum.inverseFlattening];
  const radius = numberAt(keys, KEY.radius) ?? listed[0];
  const polar = numberAt(keys, KEY.polarRadius);
  const fromRadii = polar === undefined ? listed[1] : polar === radius ? 0 : radius / (radius - polar);
  const stated = {
    name: /Datum = ([^|]+)/.exec(String(keys[KEY.geographicCitation]))?.[1] ?? "unknown",
    radius,
    inverseFlattening: numberAt(keys, KEY.inverseFlattening) ?? fromRadii,
    meridian:
      epsg.meridianOf(codeAt(keys, KEY.meridian)) ?? (numberAt(keys, KEY.meridianLongitude) ?? 0) * degreesPerUnit,
  };
  return epsg.datumLike(stated) ?? stated;
}

/** The standard has a projection's angles in the file's unit, but up to version 3.9.0 GDAL always wrote degrees. */
function projectionIn(keys: GeoKeys, metresPerUnit: number, degreesPerUnit: number): Pick<Crs, "projection" | "doubt"> {
  const listed = epsg.conversionOf(codeAt(keys, KEY.projection));
  const plain = listed ?? readProjection(keys, metresPerUnit, 1);
  if (listed || !plain || degreesPerUnit === 1 || epsg.isListedInGrads(plain)) return { projection: plain };
  const projection = readProjection(keys, metresPerUnit, degreesPerUnit) as Projection;
  if (epsg.isListedInGrads(projection)) return { projection };
  return {
    projection,
    doubt: "a projection's angles may be in its file's unit, or in degrees as older GDAL wrote them",
  };
}

function readProjection(keys: GeoKeys, metresPerUnit: number, degreesPerUnit: number): Projection | undefined {
  const code = codeAt(keys, KEY.method);
  if (!code) return undefined;
  const given: Record<string, number> = {};
  for (const [parameter, places] of Object.entries(PARAMETER_KEYS)) {
    const value = places.map((key) => numberAt(keys, key)).find((one) => one !== undefined);
    // Azimuths have a unit of their own.
    const unit = isLength(parameter) ? metresPerUnit : /^l(at|on)_/.test(parameter) ? degreesPerUnit : 1;
    if (value !== undefined) given[parameter] = value * unit;
  }
  return projectionOf(
    Object.values(METHODS).find((method) => method?.code === code)?.names[0] ?? `GeoTIFF method ${code}`,
    given,
  );
}
