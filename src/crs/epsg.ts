// The table has one record a line: a letter and a code, and then fields between bars.
//
//   C  projected CRS   name | G | P | metres a unit | "south" if x runs south and y west
//   G  lon/lat CRS     name | D | degrees a unit           K  compound CRS C or G | V
//   P  projection      N | values of its parameters        N  method       name | names of its parameters
//   D  datum           names | radius | inverse flattening | prime meridian | G
//   S  datum's shifts  west,south,east,north,accuracy,parameters | ...
//   E  ellipsoid       M  prime meridian       U  unit     V  vertical CRS

import { TABLE } from "../generated/epsg-table.js";
import { type Crs, type Datum, type Projection, sameCrs, sameProjection, sameShape, WGS84 } from "./crs.js";
import { parameterNamed, plainName, projectionOf } from "./methods.js";

/** Larger codes are Esri's. */
const LAST_EPSG_CODE = 32766;
const WEB_MERCATOR_CODES = [3785, 102100, 102113, 900913];
const SOUTH_UP_CODES = [8044, 8045];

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
  const [name, , projection, unit = 1, south] = projected;
  return {
    ...base,
    name: name.startsWith("/") ? `${geographic[0]} ${name}` : name,
    projection: conversionOf(Number(projection), Boolean(south)),
    metresPerUnit: Number(unit),
  };
}

export function conversionOf(code: number | undefined, isSouthUp?: boolean): Projection | undefined {
  const [method, ...values] = record("P", code) ?? [];
  const [name, ...parameters] = record("N", method) ?? [];
  if (!name) return undefined;
  const given = parameters.map((parameter, i) => [parameterNamed(parameter) ?? parameter, Number(values[i])]);
  // Where no axes are given, EPSG's plain Krovak counts south and west.
  return projectionOf(name, Object.fromEntries(given), isSouthUp ?? name === "Krovak");
}

export function datumOf(code: number | undefined): Datum | undefined {
  if (code === WGS84.datum.epsg) return WGS84.datum;
  const [names, ...numbers] = record("D", code) ?? [];
  const [radius, inverseFlattening, meridian] = numbers.map(Number);
  const epsg = Number(code) > 0 ? code : undefined;
  return names ? { name: names.split(";")[0], epsg, radius, inverseFlattening, meridian } : undefined;
}

const plainDatum = (name: string) => plainName(name.replace(/^D_| ensemble$/, ""));
let datumNames: [code: number, names: string[]][] | undefined;

/** The datum that a file describes, by EPSG's name or Esri's in any spelling. Several may share a name. */
export function datumLike(stated: Datum, name = stated.name): Datum | undefined {
  const wanted = plainDatum(name);
  datumNames ??= [...TABLE.matchAll(/\nD(\d+)\|([^|]*)/g)].map(([, code, names]) => [
    Number(code),
    names.split(";").map(plainDatum),
  ]);
  const codes = datumNames.filter(([, names]) => names.includes(wanted)).map(([code]) => code);
  const named = (wanted === "wgs84" ? [WGS84.datum.epsg] : codes).map((code) => datumOf(code) as Datum);
  const alike = named.filter((datum) => sameShape(datum, stated));
  return alike.find((datum) => shiftsOf(datum).length) ?? alike[0];
}

/** The lon/lat CRS that stands for a datum. */
export const lonLatOf = ({ epsg }: Datum): Crs | undefined => fromEpsg(Number(record("D", epsg)?.[4]));

/** A way from a datum to WGS 84. */
export interface Shift {
  /** West, south, east and north. */
  area: number[];
  /** In metres. */
  accuracy: number;
  /** 3 or 7, as in `Datum.toWgs84`. */
  parameters: number[];
}

/** Those for land first, and then by accuracy. */
export function shiftsOf({ epsg, toWgs84 }: Datum): Shift[] {
  if (toWgs84) return [{ area: [-180, -90, 180, 90], accuracy: 0, parameters: toWgs84 }];
  return (record("S", epsg) ?? []).map((text) => {
    const numbers = text.split(",").map(Number);
    return { area: numbers.slice(0, 4), accuracy: numbers[4], parameters: numbers.slice(5) };
  });
}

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

/** Esri's WKT and GeoKeys have no axes. As in GDAL, the Cassini grids of Bohemia and Moravia are known without them. */
export function withUsualAxes(crs: Crs): Crs {
  if (crs.projection?.method !== "cass") return crs;
  const turned = { ...crs, projection: { ...crs.projection, method: "cass-south" } };
  return SOUTH_UP_CODES.some((code) => sameCrs(turned, fromEpsg(code) as Crs)) ? turned : crs;
}

/** Whether EPSG has a CRS on a datum in grads with just this projection. */
export function isListedInGrads(projection: Projection): boolean {
  const bases = [...TABLE.matchAll(/\nG(\d+)\|.*\|0\.9(?=\n)/g)].map(([, code]) => code);
  const conversions = TABLE.matchAll(new RegExp(`\\nC\\d+\\|[^|]*\\|(?:${bases.join("|")})\\|(-?\\d+)`, "g"));
  return [...conversions].some(([, code]) => sameProjection(projection, conversionOf(Number(code)) as Projection));
}
