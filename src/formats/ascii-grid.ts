import { LeastcostError } from "../errors.js";
import type { Geotransform, Grid } from "../geo/georeference.js";
import { checkSize, MemoryLayer } from "../grid/layer.js";
import { type ByteSink, type ByteSource, damaged, memorySource, readAll, runtimeOf } from "./bytes.js";
import { type OutputLayer, pacer, readPadded, type WriteOptions } from "./raster-output.js";
import { allocate, lazyCells, parseNumber, type Stored } from "./stored.js";
import { decodeText } from "./text.js";
import { Words } from "./words.js";

const KEYS = /^(ncols|nrows|[xy]ll(corner|center)|cellsize|d[xy]|nodata(_value)?)$/;
const NODATA = -9999;
const HEADER_BYTES = 8192;

/**
 * An Esri ASCII grid: pairs of a key and a number, and then the cells from the top left. `isLazy` leaves the cells until
 * they are needed, so their type is not known.
 */
export function readAsciiGrid(source: ByteSource, isLazy = false): Stored {
  const { name, size } = source;
  const start = memorySource(name, source.read(0, Math.min(size, HEADER_BYTES)));
  const { width, height, nodata, transform } = readHeader(new Words(asAscii(start)), name);
  const { cells, dataType } = isLazy
    ? { cells: lazyCells(runtimeOf(source), { width, height }, 4, () => readCells(source).cells), dataType: "Float32" }
    : readCells(source);
  return { format: "Esri ASCII grid", dataType, bands: 1, cells, nodata, transform };
}

/** Leaves `words` at the first cell, if `hasWord`. */
function readHeader(words: Words, name: string) {
  const header: Record<string, number | undefined> = {};
  let hasWord = words.next();
  for (; hasWord && KEYS.test(words.text().toLowerCase()); hasWord = words.next()) {
    const key = words.text().toLowerCase();
    words.next();
    header[key] = parseNumber(words.text()) ?? words.number();
  }
  const needed = (key: string, value = header[key]) => {
    if (value === undefined) throw damaged(name, `its header has no ${key}`);
    return value;
  };
  const [width, height] = [needed("ncols"), needed("nrows")];
  checkSize(width, height, name);
  const [dx, dy] = [needed("cellsize", header.dx ?? header.cellsize), needed("cellsize", header.dy ?? header.cellsize)];
  if (!(dx > 0 && dy > 0)) throw damaged(name, `its cell size is ${Math.min(dx, dy)}`);
  const left = header.xllcorner ?? needed("xllcorner", header.xllcenter) - dx / 2;
  const bottom = header.yllcorner ?? needed("yllcorner", header.yllcenter) - dy / 2;
  const transform: Geotransform = [left, dx, 0, bottom + height * dy, 0, -dy];
  return { width, height, transform, nodata: header.nodata_value ?? header.nodata, hasWord };
}

function readCells(source: ByteSource): Pick<Stored, "cells" | "dataType"> {
  const { name } = source;
  const words = new Words(asAscii(source));
  let { width, height, hasWord } = readHeader(words, name);
  const promise = `its header promises ${width} x ${height} cells`;
  if (2 * width * height > source.size) throw damaged(name, `${promise} in ${source.size} bytes`);
  let values: Float32Array | Float64Array = allocate(name, () => new Float32Array(width * height));
  let count = 0;
  let isWhole = true;
  for (; hasWord && count < values.length; hasWord = words.next()) {
    const value = words.number();
    const isInt32 = (value | 0) === value;
    // As in GDAL, whole numbers are exact, and the rest are float32 unless that cannot hold them.
    const rounded = Math.fround(value);
    const kept = isInt32 || !Number.isFinite(rounded) ? value : rounded;
    if (Math.abs(kept - rounded) > 0 && values instanceof Float32Array) values = widened(values, name);
    values[count++] = kept;
    isWhole &&= isInt32;
  }
  if (count < values.length) throw damaged(name, `${promise}, but it ends after ${count}`);
  if (hasWord) throw damaged(name, `${promise}, but more follow on line ${words.line}`);
  return {
    cells: new MemoryLayer({ values, width, height, name }),
    dataType: isWhole ? "Int32" : `Float${8 * values.BYTES_PER_ELEMENT}`,
  };
}

const widened = (values: Float32Array, name: string) => allocate(name, () => new Float64Array(values));

/** Editors may add a byte order mark, or save as UTF-16. */
function asAscii(source: ByteSource): ByteSource {
  if (source.read(0, 2).every((byte) => byte > 0 && byte < 128)) return source;
  return memorySource(source.name, new TextEncoder().encode(decodeText(readAll(source))));
}

/** Writes an Esri ASCII grid, whose rows run from the north. What is not finite becomes -9999, its nodata value. */
export async function writeAsciiGrid(
  layer: OutputLayer,
  grid: Grid,
  sink: ByteSink,
  options: WriteOptions = {},
): Promise<void> {
  const { width, height } = layer;
  const t: Geotransform = grid.transform ?? [0, 1, 0, height, 0, -1];
  if (t[2] !== 0 || t[4] !== 0 || t[1] < 0) {
    throw new LeastcostError("An .asc file cannot hold a rotated or mirrored grid: write a .tif instead.");
  }
  const dy = Math.abs(t[5]);
  // Few programs read dx and dy, so cells count as square if that moves no row by a thousandth of a cell.
  const isSquare = Math.abs(t[1] - dy) <= dy * Math.min(1e-6, 1e-3 / height);
  const cellSize = isSquare ? `cellsize ${t[1]}` : `dx ${t[1]}\ndy ${dy}`;
  const corner = `xllcorner ${t[0]}\nyllcorner ${Math.min(t[3], t[3] + height * t[5])}`;
  const encoder = new TextEncoder();
  let end = 0;
  const writeLine = (text: string) => {
    const bytes = encoder.encode(`${text}\n`);
    sink.write(bytes, end);
    end += bytes.length;
  };
  writeLine(`ncols ${width}\nnrows ${height}\n${corner}\n${cellSize}\nNODATA_value ${NODATA}`);
  const values = new Float64Array(width);
  const pace = pacer(options);
  const spell = (value: number) => {
    if (!Number.isFinite(value)) return NODATA;
    // Nine digits tell every float32 from the next. With no point in a file, readers take its numbers for int32.
    if (Math.abs(value) >= 2 ** 31) return value.toExponential(options.float64 ? undefined : 8);
    return options.float64 || Number.isInteger(value) ? value : value.toPrecision(9);
  };
  for (let r = 0; r < height; r++) {
    readPadded(layer, { row: t[5] < 0 ? r : height - 1 - r, col: 0, width, height: 1 }, values);
    writeLine(Array.from(values, spell).join(" "));
    await pace(r / height);
  }
}
