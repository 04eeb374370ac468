import { LeastcostError } from "../errors.js";
import { type Crs, type Datum, inDegrees, isSound, localCrs, type Projection, sameCrs, sameShape } from "./crs.js";
import { asWebMercator, datumLike, datumOf, fromEpsg, withUsualAxes } from "./epsg.js";
import { isLength, parameterNamed, projectionOf } from "./methods.js";
import { childOf, find, parseWkt, type WktNode } from "./wkt.js";

const PROJECTED = /^(PROJCS|PROJCRS|PROJECTEDCRS)$/;
const GEOGRAPHIC = /^(GEOGCS|(BASE)?GEO[GD]CRS|GEO(GRAPHIC|DETIC)CRS)$/;
const LOCAL = /^(LOCAL_CS|ENGCRS|ENGINEERINGCRS)$/;
const VERTICAL = /^(VERT_?CS|VERTCRS|VERTICALCRS)$/;
const UNIT = /UNIT$/;

const nameOf = (node: WktNode | undefined) => String(node?.values[0] ?? "");
const numberOf = (node: WktNode | undefined, index = 1) => Number(node?.values[index]);

function codeOf(node: WktNode | undefined): number | undefined {
  const id = childOf(node, /^(AUTHORITY|ID)$/);
  return /^EPSG$/i.test(nameOf(id)) ? numberOf(id) : undefined;
}

/** WKT 2 may give a CRS's unit on its axes. */
function unitOf(node: WktNode | undefined): number | undefined {
  const unit = childOf(node, UNIT) ?? childOf(childOf(node, /^AXIS$/), UNIT);
  return unit && numberOf(unit);
}

function degreesOf(node: WktNode | undefined): number | undefined {
  const radians = unitOf(node);
  return radians && inDegrees(radians);
}

/** Reads WKT 1, in GDAL's or Esri's words, or WKT 2. */
export function fromWkt(wkt: string, whereFrom: string): Crs {
  const top = parseWkt(wkt);
  // A bound CRS holds WGS 84 too, as the target of its shift.
  const own = find(top, /^SOURCECRS$/) ?? top;
  const node = find(own, PROJECTED) ?? find(own, GEOGRAPHIC) ?? find(own, LOCAL);
  const crs = node && !childOf(node, /^DERIVINGCONVERSION$/) && horizontalOf(node, shiftOf(top), wkt);
  if (!crs || !isSound(crs)) {
    throw new LeastcostError(
      `${whereFrom} is not the WKT of a map's CRS, or is cut short: mend it, or give an EPSG code.`,
    );
  }
  const vertical = find(own, VERTICAL);
  return { ...crs, metresPerHeight: unitOf(vertical), verticalEpsg: codeOf(vertical), wkt };
}

function horizontalOf(node: WktNode, toWgs84: number[] | undefined, wkt: string): Crs | undefined {
  const name = nameOf(node);
  if (LOCAL.test(node.keyword)) return localCrs(name, unitOf(node) ?? 1);
  const isProjected = PROJECTED.test(node.keyword);
  if (!isProjected && /^cartesian$/i.test(nameOf(childOf(node, /^CS$/)))) return undefined;
  const base = isProjected ? childOf(node, GEOGRAPHIC) : node;
  const degreesPerUnit = degreesOf(base) ?? 1;
  const metresPerUnit = isProjected ? (unitOf(node) ?? 1) : 1;
  const datum = { ...readDatum(base), toWgs84 };
  const projection = isProjected ? readProjection(node, metresPerUnit, degreesPerUnit) : undefined;
  const stated = asWebMercator({ name, datum, projection, metresPerUnit, degreesPerUnit }, wkt);
  const crs = childOf(node, /^AXIS$/) ? stated : withUsualAxes(stated);
  // An edited text often keeps its old code, so that is believed only where the rest agrees.
  const listed = fromEpsg(codeOf(node));
  return listed && sameCrs(crs, listed) ? { ...crs, epsg: listed.epsg } : crs;
}

function readDatum(base: WktNode | undefined): Datum {
  const node = childOf(base, /^(DATUM|GEODETICDATUM|TRF|ENSEMBLE)$/);
  const ellipsoid = childOf(node, /^(SPHEROID|ELLIPSOID)$/);
  const meridian = childOf(base, /^PRIMEM/);
  const radius = numberOf(ellipsoid) * (unitOf(ellipsoid) ?? 1);
  const known = datumOf(codeOf(node)) ?? fromEpsg(codeOf(base))?.datum;
  // WKT 1 gives Paris in degrees or in grads, whatever its unit.
  const east =
    nameOf(meridian) === "Paris" ? 2.33722917 : meridian ? numberOf(meridian) * (degreesOf(meridian) ?? 1) : 0;
  const stated = { name: nameOf(node), radius, inverseFlattening: numberOf(ellipsoid, 2), meridian: east };
  if (known && sameShape(known, stated)) return known;
  // Esri names a datum alike on every prime meridian, where EPSG adds the meridian's name.
  const home = east ? (known ?? datumLike({ ...stated, meridian: 0 })) : undefined;
  return datumLike(stated) ?? (home && datumLike(stated, `${home.name} (${nameOf(meridian)})`)) ?? stated;
}

function readProjection(node: WktNode, metresPerUnit: number, degreesPerUnit: number): Projection {
  const holder = childOf(node, /^CONVERSION$/) ?? node;
  const given: Record<string, number> = {};
  for (const child of holder.children.filter(({ keyword }) => keyword === "PARAMETER")) {
    const key = parameterNamed(nameOf(child));
    if (!key) continue;
    const unit =
      key === "k"
        ? unitOf(child)
        : isLength(key)
          ? (unitOf(child) ?? metresPerUnit)
          : (degreesOf(child) ?? degreesPerUnit);
    given[key] = numberOf(child) * (unit ?? 1);
  }
  const name = nameOf(childOf(holder, /^(PROJECTION|METHOD)$/));
  const directions = node.children.filter(({ keyword }) => keyword === "AXIS").map(({ values }) => values[1]);
  return projectionOf(name, given, /^south,west$/i.test(directions.join()));
}

function shiftOf(top: WktNode | undefined): number[] | undefined {
  const abridged = find(top, /^ABRIDGEDTRANSFORMATION$/);
  if (!abridged) return find(top, /^TOWGS84$/)?.values.map(Number);
  const values = abridged.children.filter(({ keyword }) => keyword === "PARAMETER").map((child) => numberOf(child));
  if (values.length !== 7) return values.length === 3 ? values : undefined;
  const turn = /coordinate frame/i.test(nameOf(childOf(abridged, /^METHOD$/))) ? -1 : 1;
  return values.map((value, i) => (i < 3 ? value : i < 6 ? turn * value : (value - 1) * 1e6));
}
