import type { Crs } from "./crs.js";
import { KEY, WKT_MARK } from "./geo-keys.js";

/** The keys of the vertical CRS, its citation, its datum and its unit. */
const isVerticalKey = (key: number) => key >= KEY.vertical && key <= KEY.heightUnit;

/** A CRS with no vertical part. A result repeats its input's CRS, but its values are no heights. */
export function withoutHeights(crs: Crs): Crs {
  const { metresPerHeight, verticalEpsg, geoKeys, wkt, ...flat } = crs;
  const keys = Object.entries(geoKeys ?? {});
  const isCompound = (text: unknown) => /VERT(_?CS|CRS|ICALCRS)\s*[[(]/i.test(String(text));
  if (!metresPerHeight && !verticalEpsg && !isCompound(wkt) && !keys.some(([key]) => isVerticalKey(Number(key))))
    return crs;
  // The first citation names the compound CRS. Where keys hold its WKT, they are made anew.
  const hasWkt = keys.some(([, value]) => String(value).includes(WKT_MARK) && isCompound(value));
  const isKept = ([key, value]: [string, unknown]) =>
    !isVerticalKey(Number(key)) && (Number(key) !== KEY.citation || String(value).includes(WKT_MARK));
  return { ...flat, geoKeys: geoKeys && !hasWkt ? Object.fromEntries(keys.filter(isKept)) : undefined };
}
