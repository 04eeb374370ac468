import { Gunzip, Inflate } from "fflate";
import { LeastcostError } from "../errors.js";
import { type ByteSource, damaged, runtimeOf, viewOf } from "./bytes.js";
import { crc32 } from "./crc32.js";
import { allocate } from "./stored.js";
import { DEFLATE_RATIO } from "./tiff/codec.js";

export const MAX_UNPACKED = 2e9;
/** A header is read without unpacking the rest. */
const HEAD_BYTES = 2 ** 14;
/** Packed bytes are fed in pieces, so that what outgrows its stated size is stopped before it takes much memory. */
const [HEAD_PIECE, PIECE] = [2 ** 10, 2 ** 16];

/** A packed file inside `source`, as the archive describes it. */
export interface Packed {
  name: string;
  source: ByteSource;
  offset: number;
  packedSize: number;
  size: number;
  checksum: number;
  method: "stored" | "deflate" | "gzip";
}

/** What a packed file holds. It is unpacked when it is first read, and again if that has had to go. */
export function unpacked(packed: Packed): ByteSource {
  const { name, size, packedSize } = packed;
  if (size > DEFLATE_RATIO * packedSize) throw damaged(name, `it promises ${size} bytes in ${packedSize}`);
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

/** The first `wanted` bytes. If that is all, they are checked. */
function unpack({ name, source, offset, packedSize, size, checksum, method }: Packed, wanted: number): Uint8Array {
  runtimeOf(source).budget.require(wanted, `Unpacking ${name}`, "unpack it first");
  const bytes = allocate(name, () => new Uint8Array(wanted));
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
  if (wanted === size && crc32(bytes) !== checksum) throw damaged(name, "its checksum is wrong");
  return bytes;
}

/** What a `.gz` file holds, under the same name. One that a browser has unpacked already is taken as it is. */
export function gunzipped(source: ByteSource): ByteSource {
  const { name, size } = source;
  if (size < 18 || viewOf(source.read(0, 2)).getUint16(0) !== 0x1f8b) return source;
  const trailer = viewOf(source.read(size - 8, 8));
  const [checksum, stated] = [trailer.getInt32(0, true), trailer.getUint32(4, true)];
  return unpacked({ name, source, offset: 0, packedSize: size, size: stated, checksum, method: "gzip" });
}
