// The table has one record a line: a letter and a code, and then fields between bars.
//
//   C  projected CRS   name | G | P | metres a unit        G  lon/lat CRS  name | D | degrees a unit
//   P  projection      N | values of its parameters        N  method       name | names of its parameters
//   D  datum           names | radius | inverse flattening | prime meridian | G
//   S  datum's shifts  west,south,east,north,shift | ...   K  compound CRS C or G | V
//   E  ellipsoid       M  prime meridian       U  unit     V  vertical CRS

import { TABLE } from "../generated/epsg-table.js";
import { type Crs, type Datum, type Projection, WGS84 } from "./crs.js";
import { parameterNamed, plainName, projectionOf } from "./methods.js";

/** Larger codes are Esri's. */
const LAST_EPSG_CODE = 32766;
const WEB_MERCATOR_CODES = [3785, 102100, 102113, 900913];

function record(kind: string, code: number | string | undefined): string[] | undefined {
  const start = code === undefined ? 0 : TABLE.indexOf(`\n${kind}${code}|`) + 1;
  return start ? TABLE.slice(start, TABLE.indexOf("\n", start)).split("|").slice(1) : undefined;
}

const numberOf = (kind: string) => (code?: number) => record(kind, code)?.map(Number)[0];

/** Metres, or degrees. */
export const unitOf = numberOf("U");
export const heightUnitOf = numberOf("V");
export const meridianOf = numberOf("M");
export const ellipsoidOf = (code?: number): number[] | undefined => record("E", code)?.map(Number);

export function meridianName(degrees: number): string | undefined {
  return [...TABLE.matchAll(/\nM\d+\|([^|]*)\|(.*)/g)].find(([, east]) => Math.abs(Number(east) - degrees) < 1e-7)?.[2];
}

export function fromEpsg(code: number | undefined): Crs | undefined {
  if (code === undefined) return undefined;
  if (WEB_MERCATOR_CODES.includes(code)) return fromEpsg(3857);
  const epsg = code <= LAST_EPSG_CODE ? code : undefined;
  const projected = record("C", code);
  const geographic = record("G", projected?.[1] ?? code);
  if (!geographic) {
    const [horizontal, vertical] = record("K", code)?.map(Number) ?? [];
    const crs = fromEpsg(horizontal);
    return crs && { ...crs, metresPerHeight: heightUnitOf(vertical), verticalEpsg: vertical };
  }
  const base = { datum: datumOf(Number(geographic[1])) ?? WGS84.datum, degreesPerUnit: Number(geographic[2]), epsg };
  if (!projected) return { ...base, name: geographic[0], metresPerUnit: 1 };
  const [name, , projection, unit = 1] = projected;
  return {
    ...base,
    name: name.startsWith("/") ? `${geographic[0]} ${name}` : name,
    projection: conversionOf(Number(projection)),
    metresPerUnit: Number(unit),
  };
}

export function conversionOf(code: number | undefined): Projection | undefined {
  const [method, ...values] = record("P", code) ?? [];
  const [name, ...parameters] = record("N", method) ?? [];
  if (!name) return undefined;
  const given = parameters.map((parameter, i) => [parameterNamed(parameter) ?? parameter, Number(values[i])]);
  // EPSG's plain Krovak counts south and west, which WKT 1 tells only by its axes.
  return projectionOf(name === "Krovak" ? "Krovak (South Orientated)" : name, Object.fromEntries(given));
}

export function datumOf(code: number | undefined): Datum | undefined {
  if (code === WGS84.datum.epsg) return WGS84.datum;
  const [names, ...numbers] = record("D", code) ?? [];
  const [radius, inverseFlattening, meridian] = numbers.map(Number);
  const epsg = Number(code) > 0 ? code : undefined;
  return names ? { name: names.split(";")[0], epsg, radius, inverseFlattening, meridian } : undefined;
}

/** By EPSG's name or Esri's, in any spelling. */
export function datumNamed(name: string): Datum | undefined {
  const plain = (one: string) => plainName(one.replace(/^D_| ensemble$/, ""));
  const wanted = plain(name);
  if (wanted === "wgs1984" || wanted === "wgs84") return WGS84.datum;
  for (const [, code, names] of TABLE.matchAll(/\nD(\d+)\|([^|]*)/g)) {
    if (names.split(";").some((one) => plain(one) === wanted)) return datumOf(Number(code));
  }
}

/** The lon/lat CRS that stands for a datum. */
export const lonLatOf = ({ epsg }: Datum): Crs | undefined => fromEpsg(Number(record("D", epsg)?.[4]));

/** The ways to WGS 84, the most accurate first: the area's west, south, east and north, and then 3 or 7 parameters. */
export const shiftsOf = ({ epsg }: Datum): number[][] =>
  record("S", epsg)?.map((shift) => shift.split(",").map(Number)) ?? [];

/** Files describe Web Mercator as a Mercator on a sphere, or as one on WGS 84 whose name alone tells. */
export function asWebMercator(crs: Crs, words: string): Crs {
  const { projection, datum, metresPerUnit } = crs;
  if (!projection || !/^(web)?merc/.test(projection.method) || datum.radius !== WGS84.datum.radius) return crs;
  const isNamed = /pseudo.?mercator|web.?mercator|popular.visuali[sz]ation|google|nadgrids=@null/i.test(words);
  if (projection.method !== "webmerc" && !isNamed && datum.inverseFlattening !== 0) return crs;
  const { k = 1, lat_1 = 0, lon_0, x_0, y_0 } = projection.parameters;
  if (k !== 1 || lat_1 !== 0) return crs;
  const isUsual = lon_0 === 0 && x_0 === 0 && y_0 === 0 && metresPerUnit === 1;
  return {
    ...crs,
    epsg: isUsual ? 3857 : undefined,
    datum: WGS84.datum,
    projection: { method: "webmerc", parameters: { lon_0, x_0, y_0 } },
  };
}
