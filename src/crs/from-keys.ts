import { LeastcostError } from "../errors.js";
import {
  type Crs,
  type Datum,
  type GeoKeys,
  isClose,
  isSound,
  localCrs,
  type Projection,
  sameShape,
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
    return !listed.projection || !unit || isClose(unit, listed.metresPerUnit)
      ? listed
      : { ...listed, epsg: undefined, metresPerUnit: unit };
  }
  const base = geographicOf(keys, name);
  const projection = epsg.conversionOf(codeAt(keys, KEY.projection)) ?? readProjection(keys, unit ?? 1);
  if (model === MODEL.geographic || (!model && !code && !projection && codeAt(keys, KEY.geographic))) return base;
  if (projection) {
    return epsg.asWebMercator(
      { ...base, name, epsg: undefined, projection, metresPerUnit: unit ?? 1 },
      citations.join(),
    );
  }
  if (code && !unit) {
    throw new LeastcostError(`${file} has the CRS EPSG:${code}, which is not known here: give its WKT with --crs.`);
  }
  return unit ? localCrs(code ? `EPSG:${code}` : name, unit) : undefined;
}

function geographicOf(keys: GeoKeys, name: string): Crs {
  const toWgs84 = Array.isArray(keys[KEY.toWgs84]) ? (keys[KEY.toWgs84] as number[]) : undefined;
  const listed = epsg.fromEpsg(codeAt(keys, KEY.geographic));
  if (listed) return listed;
  const radians = numberAt(keys, KEY.angleUnitSize);
  const degreesPerUnit =
    epsg.unitOf(codeAt(keys, KEY.angleUnit)) ?? (radians ? Number(((radians * 180) / Math.PI).toPrecision(7)) : 1);
  const datum = epsg.datumOf(codeAt(keys, KEY.datum)) ?? readDatum(keys, degreesPerUnit);
  return { name, datum: { ...datum, toWgs84 }, degreesPerUnit, metresPerUnit: 1 };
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
  const known = epsg.datumNamed(stated.name);
  return known && sameShape(known, stated) ? known : stated;
}

function readProjection(keys: GeoKeys, metresPerUnit: number): Projection | undefined {
  const code = codeAt(keys, KEY.method);
  if (!code) return undefined;
  const given: Record<string, number> = {};
  for (const [parameter, places] of Object.entries(PARAMETER_KEYS)) {
    const value = places.map((key) => numberAt(keys, key)).find((one) => one !== undefined);
    if (value !== undefined) given[parameter] = isLength(parameter) ? value * metresPerUnit : value;
  }
  return projectionOf(
    Object.values(METHODS).find((method) => method?.code === code)?.names[0] ?? `GeoTIFF method ${code}`,
    given,
  );
}
