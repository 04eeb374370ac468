import CRC32 from "crc-32";
import { LeastcostError } from "../errors.js";
import { checkSize, MemoryLayer } from "../grid/layer.js";
import { type ByteSource, damaged, readAll, viewOf } from "./bytes.js";
import { checkBand, type Stored } from "./stored.js";
import { codecWithOwnMemory, DEFLATE_RATIO, layOut, OWN_START } from "./tiff/codec.js";
import { sampleReader } from "./tiff/samples.js";

/** By colour type: grey, RGB, palette, grey with alpha, RGB with alpha. */
const CHANNELS: Record<number, number | undefined> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PALETTE = 3;
/** For each pass of an interlaced image: its first row and column, and its steps down and across. */
const ADAM7 = ["0088", "0488", "4084", "0244", "2042", "0122", "1021"].map((pass) => [...pass].map(Number));
const MAX_BYTES = 2 ** 30;

/** The number that a colour stands for. */
export type ColourValue = (red: number, green: number, blue: number) => number;

/** One channel of a PNG or its palette indices, or else `ofColour`. A pixel that is wholly transparent has no data. */
export function readPngGrid(source: ByteSource, band: number, ofColour?: ColourValue): Stored {
  const { name } = source;
  const { header, palette, transparency, data } = readChunks(source);
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)];
  const [bits, colourType, , , interlace] = header.subarray(8);
  const bands = CHANNELS[colourType];
  if (!bands || ![1, 2, 4, 8, 16].includes(bits)) throw damaged(name, "its header names no kind of pixel");
  checkSize(width, height, name);
  checkBand(band, bands, name);

  const passes = (interlace ? ADAM7 : [[0, 0, 1, 1]])
    .map(([top, left, down, across]) => {
      const [rows, cols] = [Math.ceil((height - top) / down), Math.ceil((width - left) / across)];
      return { top, left, down, across, rows, cols, rowSize: Math.ceil((cols * bands * bits) / 8) };
    })
    .filter(({ cols }) => cols > 0);
  const pixels = expand(
    data,
    passes.reduce((sum, { rows, rowSize }) => sum + rows * (rowSize + 1), 0),
    name,
  );
  const sample = sampleReader("UInt16", bits, new DataView(pixels.buffer, pixels.byteOffset));
  const isClear = (start: number, col: number) => {
    if (bands % 2 === 0) return sample(start, (col + 1) * bands - 1) === 0;
    if (colourType === PALETTE) return transparency?.[sample(start, col)] === 0;
    return transparency?.every(
      (byte, i) => byte === ((sample(start, col * bands + (i >> 1)) >> (i % 2 ? 0 : 8)) & 255),
    );
  };
  const channel = (start: number, col: number, index: number) =>
    colourType === PALETTE
      ? (palette?.[3 * sample(start, col) + index] ?? Number.NaN)
      : Math.round((sample(start, col * bands + (bands < 3 ? 0 : index)) * 255) / (2 ** bits - 1));
  const values = new (ofColour ? Float32Array : bits === 16 ? Uint16Array : Uint8Array)(width * height);
  const mask = transparency || (bands % 2 === 0 && band < bands) ? new Uint8Array(width * height) : undefined;
  let start = 1;
  for (const { top, left, down, across, rows, cols, rowSize } of passes) {
    for (let r = 0; r < rows; r++, start += rowSize + 1) {
      if (pixels[start - 1] > 4) throw damaged(name, `a row has the filter ${pixels[start - 1]}`);
      unfilter(pixels, start, rowSize, Math.ceil((bands * bits) / 8), r > 0);
      for (let c = 0, cell = (top + r * down) * width + left; c < cols; c++, cell += across) {
        values[cell] = ofColour
          ? ofColour(channel(start, c, 0), channel(start, c, 1), channel(start, c, 2))
          : sample(start, c * bands + band - 1);
        if (mask && !isClear(start, c)) mask[cell] = 1;
      }
    }
  }
  return {
    ...{ format: "PNG", dataType: bits === 16 ? "UInt16" : "Byte", bands },
    cells: new MemoryLayer({ values, width, height, name }),
    mask: mask && new MemoryLayer({ values: mask, width, height, name }),
    hasAlpha: bands % 2 === 0,
    hasClasses: colourType === PALETTE,
  };
}

function readChunks(source: ByteSource) {
  const file = readAll(source);
  const chunks: [type: string, body: Uint8Array][] = [];
  for (let at = 8; chunks.at(-1)?.[0] !== "IEND"; ) {
    const end = at + 8 + (at + 12 <= file.length ? viewOf(file).getUint32(at) : 0);
    if (end + 4 > file.length) throw damaged(source.name, "it ends too soon");
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    // The pixels have a checksum of their own, which inflating tests.
    if (type !== "IDAT" && CRC32.buf(file.subarray(at + 4, end)) !== viewOf(file).getInt32(end)) {
      throw damaged(source.name, `the checksum at byte ${end} is wrong`);
    }
    chunks.push([type, file.subarray(at + 8, end)]);
    at = end + 4;
  }
  const all = (wanted: string) => chunks.filter(([type]) => type === wanted).map(([, body]) => body);
  if (all("IHDR")[0]?.length !== 13) throw damaged(source.name, "it has no header");
  return { header: all("IHDR")[0], palette: all("PLTE").at(0), transparency: all("tRNS").at(0), data: all("IDAT") };
}

function expand(pieces: Uint8Array[], size: number, name: string): Uint8Array {
  const packed = pieces.reduce((sum, piece) => sum + piece.length, 0);
  if (size > DEFLATE_RATIO * packed) throw damaged(name, `its header promises ${size} bytes of pixels in ${packed}`);
  if (Math.max(size, packed) > MAX_BYTES)
    throw new LeastcostError(`${name} has over 1 GiB of pixels: save it as a GeoTIFF.`, "too-large");
  const at = layOut({ packed, pixels: size }, OWN_START);
  const { run, bytes } = codecWithOwnMemory(at.end);
  let end = at.packed;
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
  }
  if (run.inflate(at.packed, packed, at.pixels, size) !== size) throw damaged(name, "its pixels cannot be decoded");
  return bytes.subarray(at.pixels);
}

/** Adds to each byte of a row the guess that its filter made from the bytes to the left and above. */
function unfilter(pixels: Uint8Array, start: number, rowSize: number, step: number, hasAbove: boolean): void {
  const filter = pixels[start - 1];
  for (let at = start; filter > 0 && at < start + rowSize; at++) {
    const hasLeft = at >= start + step;
    const left = hasLeft ? pixels[at - step] : 0;
    const above = hasAbove ? pixels[at - rowSize - 1] : 0;
    if (filter === 4) pixels[at] += paeth(left, above, hasLeft && hasAbove ? pixels[at - rowSize - 1 - step] : 0);
    else pixels[at] += filter === 1 ? left : filter === 2 ? above : (left + above) >> 1;
  }
}

function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}
