import { type Coordinates, emptyShape, type Shape } from "../../geo/shape.js";
import { Cursor } from "../cursor.js";
import { decodeText } from "../text.js";
import { encodingIn, readDbf } from "./dbf.js";
import type { FeatureSet } from "./feature.js";

export interface ShapefileParts {
  shp: Uint8Array;
  shx?: Uint8Array;
  dbf?: Uint8Array;
  prj?: Uint8Array;
  cpg?: Uint8Array;
}

const FILE_CODE = 9994;
const HEADER_BYTES = 100;
const BOX_BYTES = 32;
/** By shape type modulo 10: types with heights or measures add 10 or 20, and put those values last. */
const [NONE, POINT, LINE, POLYGON, MULTIPOINT, MULTIPATCH] = [0, 1, 3, 5, 8, 31];
/** The kinds of a MultiPatch's parts. */
const [STRIP, FAN, HOLE, FIRST_RING, RING] = [0, 1, 3, 4, 5];

export function readShapefile({ shp, shx, dbf, prj, cpg }: ShapefileParts, name: string): FeatureSet {
  const file = new Cursor(shp, name);
  if (file.uint32(false) !== FILE_CODE) throw file.damaged("it does not start as a Shapefile does");
  const end = file.seek(24).uint32(false) * 2;
  file.seek(end).seek(HEADER_BYTES);
  const readRecord = () => {
    file.skip(4);
    return readShape(new Cursor(file.bytes(file.uint32(false) * 2), name));
  };
  const shapes: Shape[] = [];
  if (shx) {
    // Editing leaves dead records in the main file, and only the index knows which are alive.
    const index = new Cursor(shx, `The .shx of ${name}`);
    const indexEnd = index.seek(24).uint32(false) * 2;
    index.seek(indexEnd);
    for (let at = HEADER_BYTES; at < indexEnd; at += 8) {
      file.seek(index.seek(at).uint32(false) * 2);
      shapes.push(readRecord());
    }
  } else while (file.at < end) shapes.push(readRecord());

  const notices = new Set<string>();
  const table = dbf && new Cursor(dbf, `The .dbf of ${name}`);
  const records =
    table &&
    readDbf(
      table,
      encodingIn(table, cpg, (notice) => notices.add(notice)),
    );
  if (records && records.length !== shapes.length)
    throw file.damaged(`it has ${shapes.length} shapes, but its .dbf has ${records.length} rows`);
  const features = shapes.flatMap((shape, i) =>
    records && !records[i] ? [] : [{ shape, properties: records?.[i] ?? {} }],
  );
  return { features, crs: (prj && decodeText(prj).trim()) || undefined, notices: [...notices] };
}

function readShape(record: Cursor): Shape {
  const shape = emptyShape();
  const type = record.uint32();
  const kind = type < 30 ? type % 10 : type;
  if (kind === POINT) shape.points.push(record.path(1));
  else if (kind === MULTIPOINT) shape.points.push(record.path(record.seek(4 + BOX_BYTES).uint32()));
  else if (kind === LINE || kind === POLYGON || kind === MULTIPATCH) {
    const [partCount, pointCount] = [record.seek(4 + BOX_BYTES).uint32(), record.uint32()];
    const starts: number[] = [];
    while (starts.length < partCount) starts.push(record.uint32());
    const kinds = kind === MULTIPATCH ? starts.map(() => record.uint32()) : undefined;
    const parts = starts.map((start, i) => record.path((starts[i + 1] ?? pointCount) - start));
    if (kind === LINE) shape.lines = parts;
    else shape.polygons = kinds ? facesOf(parts, kinds) : [parts];
  } else if (kind !== NONE) throw record.damaged(`shape type ${type} is not a point, line or polygon`);
  return shape;
}

/** A MultiPatch, such as a building, as it is seen from above: a polygon for each face. */
function facesOf(parts: Coordinates[], kinds: number[]): Coordinates[][] {
  const faces: Coordinates[][] = [];
  // A plain ring belongs to the polygon that a first ring began, and is else one of its own.
  let isInGroup = false;
  parts.forEach((part, i) => {
    isInGroup = kinds[i] === FIRST_RING || (isInGroup && kinds[i] === RING);
    if (kinds[i] === STRIP || kinds[i] === FAN) {
      for (let at = 4; at < part.length; at += 2) {
        const first = kinds[i] === FAN ? 0 : at - 4;
        faces.push([Float64Array.of(part[first], part[first + 1], ...part.subarray(at - 2, at + 2))]);
      }
    } else if (faces.length && (kinds[i] === HOLE || (kinds[i] === RING && isInGroup)))
      faces[faces.length - 1].push(part);
    else faces.push([part]);
  });
  return faces;
}
