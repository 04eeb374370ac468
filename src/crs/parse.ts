// The common CRSs are known at once. Any other loads the table of codes, which takes a moment.

import { LeastcostError } from "../errors.js";
import { type Crs, commonCrs, type GeoKeys, WGS84 } from "./crs.js";
import { KEY, METRE, MODEL } from "./geo-keys.js";

/** Reads an EPSG code (`EPSG:27700`, `27700`, an OGC URN or URL), WKT 1 or 2, or the text of a .prj file. */
export async function parseCrs(text: string, whereFrom = "The CRS"): Promise<Crs> {
  const given = text.trim();
  if (/^\w+\s*[[(]/.test(given)) return (await import("./from-wkt.js")).fromWkt(given, whereFrom);
  if (/^Projection\s/i.test(given)) return (await import("./from-arcinfo.js")).fromArcInfo(given, whereFrom);
  if (/^(.*[:/])?CRS:?84$|^WGS ?84$/i.test(given)) return WGS84;
  const code = /^(?:(?:.*[:/=])?(?:EPSG|ESRI)(?:[:/][\d.]*)?[:/ ])?(\d+)(?:\+(\d+))?$/i.exec(given);
  if (!code) throw new LeastcostError(`${whereFrom} is not an EPSG code or WKT: write it as EPSG:32611, say.`);
  const common = code[2] ? undefined : commonCrs(Number(code[1]));
  if (common) return common;
  const { fromEpsg, heightUnitOf } = await import("./epsg.js");
  const crs = fromEpsg(Number(code[1]));
  if (!crs)
    throw new LeastcostError(
      `${whereFrom} names EPSG:${code[1]}, which is not a known map CRS: check the code, or give WKT.`,
    );
  return code[2] ? { ...crs, metresPerHeight: heightUnitOf(Number(code[2])), verticalEpsg: Number(code[2]) } : crs;
}

/** The CRS that a GeoTIFF's keys describe, if any. `name` is the file's. */
export async function fromGeoKeys(keys: GeoKeys, name: string): Promise<Crs | undefined> {
  const isPlain = (keys[KEY.lengthUnit] ?? METRE) === METRE && !keys[KEY.vertical] && !keys[KEY.heightUnit];
  const isLonLat = keys[KEY.model] === MODEL.geographic;
  const common = isPlain && commonCrs(Number(keys[isLonLat ? KEY.geographic : KEY.projected]));
  const crs = common || (await (await import("./from-keys.js")).interpret(keys, name));
  return crs && { ...crs, geoKeys: keys };
}
