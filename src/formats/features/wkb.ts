// A GeoPackage's geometries: a short header, and then well-known binary.

import type { Point } from "../../crs/crs.js";
import { LeastcostError } from "../../errors.js";
import { emptyShape, type Shape } from "../../geo/shape.js";
import { doubled } from "../../search/doubled.js";
import { viewOf } from "../bytes.js";
import type { Cursor } from "../cursor.js";
import type { Geometry } from "./feature.js";

const ENVELOPE_BYTES = [0, 32, 48, 48, 64];
const EMPTY_FLAG = 0x10;
const LITTLE_ENDIAN = 1;
const MAX_DEPTH = 32;
/** The other types up to the triangle are collections. */
const [POINT, LINE, POLYGON, MULTIPOLYGON, ARCS, COMPOUND_CURVE, CURVE_POLYGON, TRIANGLE] = [1, 2, 3, 6, 8, 9, 10, 17];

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
  if (type === ARCS || type > TRIANGLE)
    throw new LeastcostError(`${blob.name} holds curves: convert them with ogr2ogr -nlt CONVERT_TO_LINEAR.`);
  const list = <T>(read: () => T) => {
    const items = [];
    for (let left = blob.uint32(); left > 0; left--) items.push(read());
    return items;
  };
  const path = () => blob.path(blob.uint32(), dimensions);
  const curve = () => {
    const part = emptyShape();
    addWellKnownBinary(part, blob, depth + 1);
    return part.lines[0] ?? new Float64Array();
  };
  if (type === POINT) shape.points.push(blob.path(1, dimensions));
  else if (type === LINE) shape.lines.push(path());
  else if (type === POLYGON || type === TRIANGLE) shape.polygons.push(list(path));
  else if (type === CURVE_POLYGON) shape.polygons.push(list(curve));
  // Each piece starts where the one before it ends.
  else if (type === COMPOUND_CURVE)
    shape.lines.push(Float64Array.from(list(curve).flatMap((piece, i) => [...piece.subarray(i ? 2 : 0)])));
  else list(() => addWellKnownBinary(shape, blob, depth + 1));
}

/** Widens `box`, which is west, south, east and north, to hold the points. `grow` is told the size so far, now and then. */
export function writeGeometry(
  { type, coordinates }: Geometry,
  srsId: number,
  box: number[],
  grow: (bytes: number) => void,
): Uint8Array {
  let bytes = new Uint8Array(64);
  let view = viewOf(bytes);
  let at = 0;
  /** Returns where the next so many bytes go. */
  const take = (size: number) => {
    if (at + size > bytes.length) {
      grow(at);
      bytes = doubled(bytes);
      view = viewOf(bytes);
    }
    at += size;
    return at - size;
  };
  const start = (code: number) => {
    const place = take(5);
    bytes[place] = LITTLE_ENDIAN;
    view.setInt32(place + 1, code, true);
  };
  const point = (position: Point) => {
    for (let axis = 0; axis < 2; axis++) {
      const place = take(8);
      view.setFloat64(place, position[axis], true);
      box[axis] = Math.min(box[axis], position[axis]);
      box[axis + 2] = Math.max(box[axis + 2], position[axis]);
    }
  };
  /** `count` tells how many things an item stands for. */
  const list = <T>(items: Iterable<T>, write: (item: T) => void, count = (_: T) => 1) => {
    const place = take(4);
    let total = 0;
    for (const item of items) {
      write(item);
      total += count(item);
    }
    view.setInt32(place, total, true);
    return total;
  };
  const path = (pieces: Iterable<Point[]>) =>
    list(
      pieces,
      (piece) => piece.forEach(point),
      ({ length }) => length,
    );
  const polygon = (rings: Iterable<Iterable<Point[]>>) => {
    start(POLYGON);
    list(rings, path);
  };

  bytes.set([0x47, 0x50, 0, LITTLE_ENDIAN], take(4));
  view.setInt32(take(4), srsId, true);
  start({ Point: POINT, LineString: LINE, MultiPolygon: MULTIPOLYGON }[type]);
  if (type === "Point") point(coordinates);
  else if (type === "LineString") path([coordinates]);
  else if (!list(coordinates, polygon)) bytes[3] |= EMPTY_FLAG;
  return bytes.subarray(0, at);
}
