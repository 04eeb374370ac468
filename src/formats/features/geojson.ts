import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { type Coordinates, emptyShape, type Shape } from "../../geo/shape.js";
import { plainNumber } from "../tables/numbers.js";
import { decodeText } from "../text.js";
import type { Feature, FeatureSet } from "./feature.js";

type Json = Record<string, unknown>;

const MAX_DEPTH = 32;
/** Files made from tables by a script often hold their coordinates as text. */
const toNumber = (value: unknown) =>
  typeof value === "number" ? value : plainNumber(typeof value === "string" ? value : "");
const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A collection, a feature, a bare geometry, or a list of those (as an array, or one a line). */
export function readGeoJson(bytes: Uint8Array, name: string): FeatureSet {
  const roots = parse(decodeText(bytes), name);
  const members = roots.flatMap((root) => (isObject(root) && root.type === "FeatureCollection" ? root.features : root));
  const features = members.map((member, i): Feature => {
    const fault = (why: string) => new LeastcostError(`${name} is not valid GeoJSON: feature ${i + 1} ${why}.`);
    if (!isObject(member)) throw fault("is not an object");
    const shape = emptyShape();
    addGeometry(shape, member.type === "Feature" ? member.geometry : member, fault, 0);
    return { shape, properties: { id: member.id, ...(isObject(member.properties) ? member.properties : {}) } };
  });
  return { features, crs: statedCrs(roots[0]) };
}

function parse(text: string, name: string): unknown[] {
  try {
    return [JSON.parse(text)].flat();
  } catch (error) {
    try {
      const lines = text.replaceAll("\x1e", "").trim().split("\n");
      return lines.filter((line, i) => i === 0 || line.trim()).map((line) => JSON.parse(line));
    } catch {
      const position = /position (\d+)/.exec((error as Error).message)?.[1];
      const where = position ? `, line ${text.slice(0, Number(position)).split("\n").length}` : "";
      throw new LeastcostError(`${name}${where}: the JSON is broken or cut short; export the file again.`);
    }
  }
}

/** The `crs` member of the first GeoJSON standard, which GDAL and QGIS still write. */
function statedCrs(root: unknown): string | undefined {
  if (!isObject(root) || !isObject(root.crs) || !isObject(root.crs.properties)) return undefined;
  const { name, code } = root.crs.properties;
  if (typeof code === "number") return `EPSG:${code}`;
  return typeof name === "string" ? name : undefined;
}

function addGeometry(shape: Shape, geometry: unknown, fault: (why: string) => Error, depth: number): void {
  if (geometry === null || geometry === undefined) return;
  const list = (value: unknown): unknown[] => {
    if (!Array.isArray(value)) throw fault("has coordinates that do not fit its type");
    return value;
  };
  const path = (positions: unknown): Coordinates => {
    const xy = new Float64Array(list(positions).length * 2);
    list(positions).forEach((position, i) => {
      const x = toNumber(list(position)[0]);
      const y = toNumber(list(position)[1]);
      if (!Number.isFinite(x) || !Number.isFinite(y)) throw fault("has a coordinate that is not a number");
      xy[2 * i] = x;
      xy[2 * i + 1] = y;
    });
    return xy;
  };
  const { type, coordinates, geometries } = geometry as Json;
  const parts = () =>
    String(type).startsWith("Multi") ? list(coordinates) : list(coordinates).length ? [coordinates] : [];
  if (type === "Point" || type === "MultiPoint") shape.points.push(path(parts()));
  else if (type === "LineString" || type === "MultiLineString")
    for (const line of parts()) shape.lines.push(path(line));
  else if (type === "Polygon" || type === "MultiPolygon")
    for (const rings of parts()) shape.polygons.push(list(rings).map(path));
  else if (type === "GeometryCollection" && depth < MAX_DEPTH)
    for (const each of list(geometries)) addGeometry(shape, each, fault, depth + 1);
  else throw fault(typeof type === "string" ? `has the unknown type ${excerpt(type)}` : "has no geometry type");
}
