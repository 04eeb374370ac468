import { viewOf } from "../bytes.js";
import { type Expander, inflate } from "./expanders.js";
import type { Image } from "./layout.js";
import Lerc from "./lerc-decoder.js";
import { samplesOn } from "./samples.js";
import { expandZstd } from "./zstd.js";

interface Decoded {
  pixels: ArrayLike<number>[];
  mask?: Uint8Array | null;
}

export function lercExpander({ afterLerc, type, stride, blockWidth, blockHeight, bits }: Image): Expander {
  const unwrap = [undefined, inflate, expandZstd][afterLerc];
  return (codec, at, size, capacity) => {
    const { bytes } = codec;
    // A blob can be a little larger than its cells; the block's buffer has room for that.
    const length = unwrap ? unwrap(codec, at, size, 2 * capacity + 1024) : size;
    const start = unwrap ? at.block : at.packed;
    const blob = bytes.slice(start, start + Math.max(0, length));
    const target = samplesOn(type, bytes.buffer, at.block, (8 * capacity) / bits);
    try {
      // The library allocates whatever the header asks for: rows, columns and samples a cell, at these offsets.
      const header = viewOf(blob);
      const version = header.getUint32(6, true);
      const [rows, cols, samples] = [0, 4, 8].map((offset) => header.getUint32((version < 3 ? 10 : 14) + offset, true));
      const depth = version < 4 ? 1 : samples;
      if (String.fromCharCode(...blob.subarray(0, 5)) !== "Lerc2") return -1;
      if (rows > blockHeight || cols !== blockWidth || depth > stride || depth < stride - 1) return -1;
      const { pixels, mask }: Decoded = Lerc.decode(blob.buffer, { returnPixelInterleavedDims: true });
      const absent = type.startsWith("Float") ? Number.NaN : 0;
      for (let cell = 0; cell < rows * cols; cell++) {
        const isValid = mask?.[cell] !== 0;
        for (let i = 0; i < depth; i++) target[cell * stride + i] = isValid ? pixels[0][cell * depth + i] : absent;
        // An alpha band that is all or nothing is stored as the mask.
        if (depth < stride) target[cell * stride + depth] = isValid ? 255 : 0;
      }
      return (rows * cols * stride * bits) / 8;
    } catch {
      return -1;
    }
  };
}
