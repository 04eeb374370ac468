import CRC32 from "crc-32";
import { Gunzip, Inflate } from "fflate";
import { LeastcostError } from "../errors.js";
import { type ByteSource, damaged, runtimeOf } from "./bytes.js";
import { allocate } from "./stored.js";
import { DEFLATE_RATIO } from "./tiff/codec.js";

export const MAX_UNPACKED = 2e9;
/** A header is read without unpacking the rest. */
const HEAD_BYTES = 2 ** 14;
/** Packed bytes are fed in pieces, so that what outgrows its stated size is stopped before it takes much memory. */
const [HEAD_PIECE, PIECE] = [2 ** 10, 2 ** 16];

/** One run of packed bytes, as the archive describes it. */
export interface Stream {
  offset: number;
  packedSize: number;
  size: number;
  checksum: number;
}

/** A packed file inside `source`. A gzip file may have several streams, which are joined. */
export interface Packed {
  name: string;
  source: ByteSource;
  streams: Stream[];
  method: "stored" | "deflate" | "gzip";
}

/** What a packed file holds. It is unpacked when it is first read, and again if that has had to go. */
export function unpacked(packed: Packed): ByteSource {
  const { name, streams } = packed;
  for (const { size, packedSize } of streams)
    if (size > DEFLATE_RATIO * packedSize) throw damaged(name, `it promises ${size} bytes in ${packedSize}`);
  const size = streams.reduce((sum, stream) => sum + stream.size, 0);
  if (size > MAX_UNPACKED) {
    throw new LeastcostError(
      `${name} says that it unpacks to ${(size / 1e9).toFixed(1)} GB, over the limit of 2 GB: unpack it first.`,
      "too-large",
    );
  }
  const runtime = runtimeOf(packed.source);
  const { cache } = runtime;
  const head = cache.memoize(Math.min(size, HEAD_BYTES), () => unpack(packed, Math.min(size, HEAD_BYTES)));
  const whole = cache.memoize(size, () => unpack(packed, size));
  return {
    name,
    size,
    runtime,
    read(offset, length) {
      // Who reads it all at once keeps what they make of it, so the bytes need not stay too.
      if (length === size) return unpack(packed, size);
      return (offset + length <= HEAD_BYTES ? head : whole)().subarray(offset, offset + length);
    },
  };
}

/** The first `wanted` bytes. */
function unpack(packed: Packed, wanted: number): Uint8Array {
  const { name, source, streams } = packed;
  runtimeOf(source).budget.require(wanted, `Unpacking ${name}`, "unpack it first");
  const bytes = allocate(name, () => new Uint8Array(wanted));
  let at = 0;
  for (const stream of streams) {
    if (at && at >= wanted) break;
    fill(bytes.subarray(at, at + stream.size), stream, packed);
    at += stream.size;
  }
  return bytes;
}

/** With the start of a stream. If that is all of it, it is checked. */
function fill(
  bytes: Uint8Array,
  { offset, packedSize, size, checksum }: Stream,
  { name, source, method }: Packed,
): void {
  const wanted = bytes.length;
  let filled = 0;
  const take = (piece: Uint8Array) => {
    if (filled < wanted) bytes.set(piece.subarray(0, wanted - filled), filled);
    filled += piece.length;
  };
  const stream = method === "stored" ? { push: take } : new (method === "gzip" ? Gunzip : Inflate)(take);
  const [step, enough] = wanted < size ? [HEAD_PIECE, wanted] : [PIECE, size + 1];
  for (let at = 0; at < packedSize && filled < enough; at += step) {
    // The stream holds on to what it is given.
    const piece = new Uint8Array(source.read(offset + at, Math.min(step, packedSize - at)));
    try {
      stream.push(piece, at + step >= packedSize);
    } catch {
      throw damaged(name, "it cannot be unpacked");
    }
  }
  if (filled < wanted || filled > size) throw damaged(name, `it does not unpack to the ${size} bytes that it states`);
  if (wanted === size && CRC32.buf(bytes) >>> 0 !== checksum) throw damaged(name, "its checksum is wrong");
}
