// The common CRSs are known at once. Any other loads the table of codes, which takes a moment.

import { LeastcostError } from "../errors.js";
import { type Crs, commonCrs, type GeoKeys, LOCAL, localCrs, WGS84 } from "./crs.js";
import { DEGREE, KEY, METRE, MODEL } from "./geo-keys.js";

const MAX_NAME_LENGTH = 300;

/** Reads an EPSG code (`EPSG:27700`, `27700`, an OGC URN or URL), WKT 1 or 2, or the text of a .prj file. */
export async function parseCrs(text: string, whereFrom = "The CRS"): Promise<Crs> {
  const given = text.trim();
  if (/^\w+\s*[[(]/.test(given)) return (await import("./from-wkt.js")).fromWkt(given, whereFrom);
  if (given.toLowerCase() === LOCAL) return localCrs("Local metres", 1);
  if (/^Projection\s/i.test(given)) return (await import("./from-arcinfo.js")).fromArcInfo(given, whereFrom);
  const [code, vertical] = given.length > MAX_NAME_LENGTH ? [] : codesIn(given);
  if (code === undefined)
    throw new LeastcostError(`${whereFrom} is not an EPSG code or WKT: write it as EPSG:32611, say.`);
  const common = vertical ? undefined : commonCrs(code);
  if (common) return common;
  const { fromEpsg, heightUnitOf } = await import("./epsg.js");
  const crs = fromEpsg(code);
  if (!crs)
    throw new LeastcostError(
      `${whereFrom} names EPSG:${code}, which is not a known map CRS: check the code, or give WKT.`,
    );
  return vertical ? { ...crs, metresPerHeight: heightUnitOf(vertical), verticalEpsg: vertical } : crs;
}

/** The code of a map's CRS and, in a compound one, that of its heights. */
function codesIn(name: string): (number | undefined)[] {
  const parts = name.replace(/^urn:ogc:def:crs,|^\+(?=init=)|^http.*crs-compound\?/i, "").split(/[+,&]/);
  const codes = parts.map((part) => {
    if (/^(.*[:/])?CRS:*84h?$|^WGS ?84$/i.test(part)) return WGS84.epsg;
    const digits = /^(?:(?:.*[:/=#])?(?:EPSG|ESRI)(?:\.xml#|(?:[:/][\d.]*)?[:/ ]))?(\d+)$/i.exec(part)?.[1];
    return digits === undefined ? undefined : Number(digits);
  });
  return codes.length > 2 || codes.includes(undefined) ? [] : codes;
}

/** The CRS that a GeoTIFF's keys describe, if any. `name` is the file's. */
export async function fromGeoKeys(keys: GeoKeys, name: string): Promise<Crs | undefined> {
  const isPlain = (keys[KEY.lengthUnit] ?? METRE) === METRE && !keys[KEY.vertical] && !keys[KEY.heightUnit];
  const isLonLat = keys[KEY.model] === MODEL.geographic;
  const isInDegrees = !isLonLat || (keys[KEY.angleUnit] ?? DEGREE) === DEGREE;
  const common = isPlain && isInDegrees && commonCrs(Number(keys[isLonLat ? KEY.geographic : KEY.projected]));
  const crs = common || (await (await import("./from-keys.js")).interpret(keys, name));
  return crs && { ...crs, geoKeys: keys };
}
