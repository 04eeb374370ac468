import { deflateSync, gzipSync } from "node:zlib";
import { MemorySink, memorySource } from "../../src/formats/bytes.js";
import { openRaster } from "../../src/formats/raster.js";
import { encodeHeader } from "../../src/formats/tiff/header.js";
import { TAG, TYPE } from "../../src/formats/tiff/tags.js";
import { readArea } from "../../src/grid/layer.js";

export const X = Number.NaN;

/** Opens the first of `files`, which are text or bytes by name. The rest lie beside it. */
export function open(files, options) {
  const sidecar = (name) => (name in files ? memorySource(name, Buffer.from(files[name])) : undefined);
  return openRaster(sidecar(Object.keys(files)[0]), { sidecar, ...options });
}

export function rowsOf(layer) {
  const values = [...readArea(layer)];
  return Array.from({ length: layer.height }, (_, row) => values.slice(row * layer.width, (row + 1) * layer.width));
}

export async function written(write, layer, grid = layer, options = {}) {
  const sink = new MemorySink();
  await write(layer, grid, sink, options);
  return sink.bytes;
}

/** A TIFF of `strips`, which are stored as given. `tags` are by name: numbers, arrays of doubles, or text. */
export function tiff(tags, strips) {
  const header = (start) => {
    const offsets = strips.map((_, i) => start + Buffer.concat(strips.slice(0, i)).length);
    const fields = Object.entries(tags).map(([name, value]) => {
      if (typeof value === "string") return [TAG[name], TYPE.text, Buffer.from(`${value}\0`)];
      return Array.isArray(value) ? [TAG[name], TYPE.float64, value] : [TAG[name], TYPE.uint32, [value]];
    });
    const sizes = strips.map((strip) => strip.length);
    return encodeHeader([...fields, [TAG.stripOffsets, TYPE.uint32, offsets], [TAG.stripSizes, TYPE.uint32, sizes]]);
  };
  return Buffer.concat([header(header(0).length), ...strips]);
}

/** A PNG whose `rows` each start with their filter. */
export function png({ width, height, bits = 8, colourType = 0, interlace = 0, more = {} }, rows) {
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = ([type, bytes]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(bytes)]);
    // gzip ends with the same checksum.
    return [word(bytes.length), body, Buffer.from(gzipSync(body).subarray(-8, -4)).reverse()];
  };
  const IHDR = [...word(width), ...word(height), bits, colourType, 0, 0, interlace];
  const chunks = Object.entries({ IHDR, ...more, IDAT: deflateSync(Buffer.from(rows.flat())), IEND: [] });
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks.flatMap(chunk)]);
}
