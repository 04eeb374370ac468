// A GeoPackage's geometries: a short header, and then well-known binary.

import type { Point } from "../../crs/crs.js";
import { LeastcostError } from "../../errors.js";
import { emptyShape, type Shape } from "../../geo/shape.js";
import { viewOf } from "../bytes.js";
import type { Cursor } from "./binary.js";
import type { Geometry } from "./feature.js";

const ENVELOPE_BYTES = [0, 32, 48, 48, 64];
const EMPTY_FLAG = 0x10;
const LITTLE_ENDIAN = 1;
const MAX_DEPTH = 32;
const [POINT, LINE, POLYGON, MULTIPOLYGON, COLLECTION] = [1, 2, 3, 6, 7];

export function readGeometry(blob: Cursor): Shape {
  const [g, p, , flags] = blob.bytes(8);
  if (String.fromCharCode(g, p) !== "GP") throw blob.damaged("a geometry has no header");
  blob.skip(ENVELOPE_BYTES[(flags >> 1) & 7]);
  const shape = emptyShape();
  if (!(flags & EMPTY_FLAG)) addWellKnownBinary(shape, blob, 0);
  return shape;
}

function addWellKnownBinary(shape: Shape, blob: Cursor, depth: number): void {
  blob.littleEndian = blob.uint8() === LITTLE_ENDIAN;
  const code = blob.uint32();
  const [type, dimensions] = [code % 1000, [2, 3, 3, 4][Math.floor(code / 1000)]];
  if (!dimensions || type < POINT || depth > MAX_DEPTH) throw blob.damaged(`a geometry has the unknown type ${code}`);
  if (type > COLLECTION)
    throw new LeastcostError(
      `${blob.name} holds curves or surfaces: convert them with ogr2ogr -nlt CONVERT_TO_LINEAR.`,
    );
  if (type === POINT) shape.points.push(blob.path(1, dimensions));
  else if (type === LINE) shape.lines.push(blob.path(blob.uint32(), dimensions));
  else if (type === POLYGON) {
    const rings = [];
    for (let left = blob.uint32(); left > 0; left--) rings.push(blob.path(blob.uint32(), dimensions));
    shape.polygons.push(rings);
  } else for (let left = blob.uint32(); left > 0; left--) addWellKnownBinary(shape, blob, depth + 1);
}

export function writeGeometry({ type, coordinates }: Geometry, srsId: number): Uint8Array {
  const polygons = type === "MultiPolygon" ? coordinates : [];
  const paths = type === "LineString" ? [coordinates] : polygons.flat();
  const room = 32 + 9 * polygons.length + paths.reduce((sum, path) => sum + 4 + 16 * path.length, 0);
  const bytes = new Uint8Array(room);
  const view = viewOf(bytes);
  let at = 4;
  const count = (value: number) => {
    view.setInt32(at, value, true);
    at += 4;
  };
  const start = (code: number) => {
    bytes[at++] = LITTLE_ENDIAN;
    count(code);
  };
  const point = ([x, y]: Point) => {
    view.setFloat64(at, x, true);
    view.setFloat64(at + 8, y, true);
    at += 16;
  };
  const list = <T>(items: T[], write: (item: T) => void) => {
    count(items.length);
    for (const item of items) write(item);
  };

  const isEmpty = type === "MultiPolygon" && polygons.length === 0;
  bytes.set([0x47, 0x50, 0, LITTLE_ENDIAN | (isEmpty ? EMPTY_FLAG : 0)]);
  count(srsId);
  start({ Point: POINT, LineString: LINE, MultiPolygon: MULTIPOLYGON }[type]);
  if (type === "Point") point(coordinates);
  else if (type === "LineString") list(coordinates, point);
  else
    list(polygons, (rings) => {
      start(POLYGON);
      list(rings, (ring) => list(ring, point));
    });
  return bytes.subarray(0, at);
}
