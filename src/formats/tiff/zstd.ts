import { Decompress } from "fzstd";
import type { Expander } from "./expanders.js";

/** Zstandard's own default limit. A damaged frame could otherwise ask for gigabytes. */
const MAX_WINDOW = 2 ** 27;

export const expandZstd: Expander = ({ bytes }, at, size, capacity) => {
  const frame = bytes.slice(at.packed, at.packed + size);
  const target = bytes.subarray(at.block, at.block + capacity);
  let filled = 0;
  try {
    if (!limitWindow(frame, capacity)) return -1;
    new Decompress((piece) => {
      target.set(piece, filled);
      filled += piece.length;
    }).push(frame, true);
  } catch {
    return -1;
  }
  return filled;
};

/**
 * The library allocates and shifts the whole window that a frame asks for, megabytes for each small block. No match
 * reaches further back than the block's size, so the frame's header is rewritten to ask for just that.
 */
function limitWindow(frame: Uint8Array, capacity: number): boolean {
  const descriptor = frame[4];
  const isSingleSegment = descriptor & 0x20;
  if (isSingleSegment)
    return descriptor >> 6 < 2 || new DataView(frame.buffer).getUint32(5, true) <= Math.max(capacity, MAX_WINDOW);
  frame[5] = Math.min(frame[5], Math.max(0, Math.ceil(Math.log2(capacity)) - 10) << 3);
  return true;
}
