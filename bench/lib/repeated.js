// Huge rasters in a second or two: one pattern repeats, and the file holds each of its blocks once. A reader still
// decodes every block, as it would in a real raster.
import { writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { textField, transformFields } from "../../dist/formats/tiff/geo-tags.js";
import { encodeHeader } from "../../dist/formats/tiff/header.js";
import { TAG, TYPE } from "../../dist/formats/tiff/tags.js";
import { CELL } from "./rasters.js";

const BLOCK = 256;
/** The pattern's side, in blocks. */
const PERIOD = 8;

/** Writes a tiled, Deflate-compressed float32 GeoTIFF, `size` cells square. `valueAt` gives the pattern. */
export function writeRepeated(path, size, valueAt) {
  const blocks = Array.from({ length: PERIOD ** 2 }, (_, block) => {
    const [top, left] = [BLOCK * Math.floor(block / PERIOD), BLOCK * (block % PERIOD)];
    const values = new Float32Array(BLOCK ** 2).map((_, at) =>
      valueAt(top + Math.floor(at / BLOCK), left + (at % BLOCK)),
    );
    return deflateSync(values);
  });
  const across = Math.ceil(size / BLOCK);
  const used = Array.from(
    { length: across ** 2 },
    (_, at) => (Math.floor(at / across) % PERIOD) * PERIOD + ((at % across) % PERIOD),
  );
  const numbers = { width: size, height: size, tileWidth: BLOCK, tileHeight: BLOCK };
  const codes = { bitsPerSample: 32, sampleFormat: 3, compression: 8, photometric: 1, samplesPerPixel: 1 };
  const header = (start) => {
    const offsets = blocks.map((_, block) => blocks.slice(0, block).reduce((sum, { length }) => sum + length, start));
    return encodeHeader(
      [
        ...Object.entries(numbers).map(([name, value]) => [TAG[name], TYPE.uint32, [value]]),
        ...Object.entries(codes).map(([name, value]) => [TAG[name], TYPE.uint16, [value]]),
        ...transformFields([0, CELL, 0, 0, 0, -CELL]),
        textField(TAG.gdalNodata, "nan"),
        [TAG.tileOffsets, TYPE.uint32, used.map((block) => offsets[block])],
        [TAG.tileSizes, TYPE.uint32, used.map((block) => blocks[block].length)],
      ],
      false,
    );
  };
  writeFileSync(path, Buffer.concat([header(header(0).length), ...blocks]));
  return path;
}
