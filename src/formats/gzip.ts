import { Gunzip } from "fflate";
import type { ByteSource } from "./bytes.js";
import { Cursor } from "./cursor.js";
import { unpacked } from "./unpack.js";

const [HEADER_BYTES, TRAILER_BYTES] = [10, 8];
const SCANNED_AT_ONCE = 2 ** 20;
const TRIED_BYTES = 2 ** 12;

/** By RFC 1952: the mark, Deflate, no reserved flag, a known level and a known system. */
const isHeader = (bytes: Uint8Array, at: number) =>
  bytes[at + 1] === 0x8b &&
  bytes[at + 2] === 8 &&
  bytes[at + 3] < 32 &&
  [0, 2, 4].includes(bytes[at + 8]) &&
  (bytes[at + 9] < 20 || bytes[at + 9] === 255);

/** Packed data can look like a header by chance, but what follows does not then unpack. */
function unpacksFrom(source: ByteSource, offset: number): boolean {
  try {
    new Gunzip(() => {}).push(source.read(offset, Math.min(TRIED_BYTES, source.size - offset)).slice());
    return true;
  } catch {
    return false;
  }
}

/** Only a member's end states its size, and nothing says where that is. Searching is far quicker than unpacking. */
function memberStarts(source: ByteSource): number[] {
  const starts = [0];
  for (let offset = HEADER_BYTES + TRAILER_BYTES; offset < source.size; offset += SCANNED_AT_ONCE) {
    const bytes = source.read(offset, Math.min(SCANNED_AT_ONCE + HEADER_BYTES, source.size - offset));
    for (let at = bytes.indexOf(0x1f); at >= 0 && at < SCANNED_AT_ONCE; at = bytes.indexOf(0x1f, at + 1))
      if (isHeader(bytes, at)) starts.push(offset + at);
  }
  return starts.filter((start) => !start || unpacksFrom(source, start));
}

/** What a `.gz` file holds, under the same name. One that a browser has unpacked already is taken as it is. */
export function gunzipped(source: ByteSource): ByteSource {
  const { name, size } = source;
  if (size < HEADER_BYTES + TRAILER_BYTES || Cursor.at(source, 0, 2).uint16() !== 0x8b1f) return source;
  const streams = memberStarts(source).map((offset, i, starts) => {
    const end = starts[i + 1] ?? size;
    const trailer = Cursor.at(source, end - TRAILER_BYTES, TRAILER_BYTES);
    return { offset, packedSize: end - offset, checksum: trailer.uint32(), size: trailer.uint32() };
  });
  return unpacked({ name, source, streams, method: "gzip" });
}
