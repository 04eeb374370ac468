import { emptyShape, type Shape } from "../../geo/shape.js";
import { decode, decodeText } from "../text.js";
import { Cursor } from "./binary.js";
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
const [NONE, POINT, LINE, POLYGON, MULTIPOINT] = [0, 1, 3, 5, 8];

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

  const records = dbf && readDbf(new Cursor(dbf, `The .dbf of ${name}`), textDecoder(cpg));
  if (records && records.length !== shapes.length)
    throw file.damaged(`it has ${shapes.length} shapes, but its .dbf has ${records.length} rows`);
  const features = shapes.flatMap((shape, i) =>
    records && !records[i] ? [] : [{ shape, properties: records?.[i] ?? {} }],
  );
  return { features, crs: (prj && decodeText(prj).trim()) || undefined };
}

function readShape(record: Cursor): Shape {
  const shape = emptyShape();
  const type = record.uint32();
  const kind = type < 30 ? type % 10 : type;
  if (kind === POINT) shape.points.push(record.path(1));
  else if (kind === MULTIPOINT) shape.points.push(record.path(record.seek(4 + BOX_BYTES).uint32()));
  else if (kind === LINE || kind === POLYGON) {
    const [partCount, pointCount] = [record.seek(4 + BOX_BYTES).uint32(), record.uint32()];
    const starts: number[] = [];
    while (starts.length < partCount) starts.push(record.uint32());
    const parts = starts.map((start, i) => record.path((starts[i + 1] ?? pointCount) - start));
    if (kind === LINE) shape.lines = parts;
    else shape.polygons.push(parts);
  } else if (kind !== NONE) throw record.damaged(`shape type ${type} is not a point, line or polygon`);
  return shape;
}

/** Each row's fields, or undefined for a row that is marked as deleted. */
function readDbf(file: Cursor, toText: (bytes: Uint8Array) => string): (Record<string, string> | undefined)[] {
  const [count, headerBytes, rowBytes] = [file.seek(4).uint32(), file.uint16(), file.uint16()];
  const textOf = (bytes: Uint8Array) => toText(bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes).trim();
  const fields: { name: string; size: number; numeric: boolean }[] = [];
  for (let at = 32; at + 32 < headerBytes && file.seek(at).uint8() !== 0x0d; at += 32) {
    const field = file.seek(at).bytes(32);
    fields.push({
      name: textOf(field.subarray(0, 11)),
      size: field[16],
      numeric: "NF".includes(String.fromCharCode(field[11])),
    });
  }
  if (fields.reduce((sum, { size }) => sum + size, 1) > rowBytes) throw file.damaged("its fields do not fit its rows");
  file.seek(headerBytes).skip(count * rowBytes);
  return Array.from({ length: count }, (_, i) => {
    if (file.seek(headerBytes + i * rowBytes).uint8() === 0x2a) return undefined;
    const entries = fields.map(({ name, size, numeric }) => {
      const text = textOf(file.bytes(size));
      return [name, numeric ? text.replace(/^\*+$|\.0*$/, "") : text];
    });
    return Object.fromEntries(entries);
  });
}

const CODE_PAGES: Record<string, string> = { 932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 866: "ibm866" };

/** By the .cpg file where it names a known encoding, else as text files are read. */
function textDecoder(cpg?: Uint8Array): (bytes: Uint8Array) => string {
  const stated = cpg
    ? decodeText(cpg)
        .trim()
        .replace(/^(ansi|cp) ?/i, "")
    : "";
  const label = CODE_PAGES[stated] ?? stated.replace(/^8859-?/, "iso-8859-").replace(/^(\d+)$/, "windows-$1");
  try {
    const { encoding } = new TextDecoder(label);
    return (bytes) => decode(encoding, bytes);
  } catch {
    return decodeText;
  }
}
