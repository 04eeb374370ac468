import type { Codec } from "./codec.js";

/** Expands `size` bytes at the codec's `packed` into its `block`. Returns the size of the result, or -1 if it fails. */
export type Expander = (codec: Codec, at: Record<"packed" | "block", number>, size: number, capacity: number) => number;

export const copy: Expander = ({ bytes }, at, size, capacity) => {
  bytes.copyWithin(at.block, at.packed, at.packed + Math.min(size, capacity));
  return size;
};

export const unpackBits: Expander = ({ bytes }, at, size, capacity) => {
  let [from, to] = [at.packed, at.block];
  while (from < at.packed + size && to < at.block + capacity) {
    const header = bytes[from++];
    if (header < 128) {
      for (const end = from + header + 1; from < end; ) bytes[to++] = bytes[from++];
    } else if (header > 128) {
      bytes.fill(bytes[from++], to, to + 257 - header);
      to += 257 - header;
    }
  }
  return from > at.packed + size ? -1 : to - at.block;
};

export const inflate: Expander = ({ run }, at, size, capacity) => run.inflate(at.packed, size, at.block, capacity);
