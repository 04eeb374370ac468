import { zlibSync } from "fflate";
import { viewOf } from "../../formats/bytes.js";
import { crc32 } from "../../formats/crc32.js";

function chunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  viewOf(bytes).setUint32(0, data.length);
  viewOf(bytes).setInt32(data.length + 8, crc32(bytes.subarray(4, -4)));
  return bytes;
}

/** The pieces of an RGB PNG file. */
export function encodePng({ width, height, bytes }: { width: number; height: number; bytes: Uint8ClampedArray }) {
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0);
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
  const rows = new Uint8Array(height * (1 + 3 * width));
  for (let y = 0, to = 0; y < height; y++) {
    // Filter 2: each byte less the one above it.
    rows[to++] = 2;
    for (let at = 4 * y * width; at < 4 * (y + 1) * width; at++) {
      if (at % 4 < 3) rows[to++] = bytes[at] - (y ? bytes[at - 4 * width] : 0);
    }
  }
  const signature = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
  return [
    signature,
    chunk("IHDR", header),
    chunk("IDAT", zlibSync(rows, { level: 3 })),
    chunk("IEND", new Uint8Array()),
  ];
}
