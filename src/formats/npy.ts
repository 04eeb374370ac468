// NumPy's .npy format, version 1: a line of text that describes the array, and then its bytes.
import type { ByteSink } from "./bytes.js";
import { type Band, pacer, readPadded, type WriteOptions } from "./raster-output.js";

const STRIP_ROWS = 32;
/** The cells start at a multiple of 64 bytes, and no description of a grid is longer than this. */
const HEADER_BYTES = 128;

/** Writes every cell as a raw Float64. Named bands make a third axis, which comes first. */
export async function writeNpy(bands: Band[], sink: ByteSink, options: WriteOptions): Promise<void> {
  const { width, height } = bands[0].layer;
  const shape = [...(bands[0].name ? [bands.length] : []), height, width].join(", ");
  const start = `\x93NUMPY\x01\x00${String.fromCharCode(HEADER_BYTES - 10, 0)}`;
  const text = `${start}{'descr': '<f8', 'fortran_order': False, 'shape': (${shape}), }`;
  sink.write(
    Uint8Array.from(`${text.padEnd(HEADER_BYTES - 1)}\n`, (letter) => letter.charCodeAt(0)),
    0,
  );

  const pace = pacer(options);
  const strip = new Float64Array(width * Math.min(STRIP_ROWS, height));
  for (const [band, { layer, blank = Number.NaN }] of bands.entries())
    for (let row = 0; row < height; row += STRIP_ROWS) {
      const rows = Math.min(STRIP_ROWS, height - row);
      readPadded(layer, { row, col: 0, width, height: rows }, strip);
      fillBlanks(strip, blank);
      sink.write(new Uint8Array(strip.buffer, 0, 8 * width * rows), HEADER_BYTES + 8 * width * (band * height + row));
      await pace((band + row / height) / bands.length);
    }
}

function fillBlanks(values: Float64Array, blank: number): void {
  for (let at = 0; at < values.length; at++) if (!(values[at] < Infinity)) values[at] = blank;
}
