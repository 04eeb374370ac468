import { LeastcostError } from "../../errors.js";
import { type Codec, DEFLATE_RATIO } from "./codec.js";
import type { Image } from "./image.js";

export const COMPRESSION = { none: 1, deflate: 8 } as const;

export type BlockCodec = Codec<"packed" | "block" | "spare">;

/** Expands `size` bytes at the codec's `packed` into its `block`. Returns the size of the result, or -1 if it fails. */
export type Expander = (codec: BlockCodec, size: number, capacity: number) => number;

interface Compression {
  takesPredictor: boolean;
  /** The most that a byte can expand to. */
  bestRatio: number;
  load(image: Image): Expander | Promise<Expander>;
}

const copy: Expander = ({ bytes, at }, size, capacity) => {
  bytes.copyWithin(at.block, at.packed, at.packed + Math.min(size, capacity));
  return size;
};

const unpackBits: Expander = ({ bytes, at }, size, capacity) => {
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

export const inflate: Expander = ({ run, at }, size, capacity) => run.inflate(at.packed, size, at.block, capacity);
const expandLzw: Expander = ({ run, at }, size, capacity) => run.expandLzw(at.packed, size, at.block, capacity);

const DEFLATE: Compression = { takesPredictor: true, bestRatio: DEFLATE_RATIO, load: () => inflate };
const KNOWN: Record<number, Compression | undefined> = {
  [COMPRESSION.none]: { takesPredictor: false, bestRatio: 1, load: () => copy },
  5: { takesPredictor: true, bestRatio: 4096, load: () => expandLzw },
  [COMPRESSION.deflate]: DEFLATE,
  32773: { takesPredictor: false, bestRatio: 64, load: () => unpackBits },
  32946: DEFLATE,
  34887: {
    takesPredictor: false,
    bestRatio: Number.POSITIVE_INFINITY,
    load: async (image) => (await import("./lerc.js")).lercExpander(image),
  },
  50000: { takesPredictor: true, bestRatio: 32768, load: async () => (await import("./zstd.js")).expandZstd },
};

const REFUSED: Record<number, string | undefined> = {
  2: "CCITT",
  3: "CCITT Fax 3",
  4: "CCITT Fax 4",
  6: "JPEG",
  7: "JPEG",
  34712: "JPEG 2000",
  34925: "LZMA",
  50001: "WebP",
  50002: "JPEG XL",
  52546: "JPEG XL",
};

export function compressionOf(code: number, name: string): Compression {
  const known = KNOWN[code];
  if (known) return known;
  throw new LeastcostError(
    `${name} is compressed with ${REFUSED[code] ?? `method ${code}`}, which cannot be read: save it with gdal_translate -co COMPRESS=DEFLATE.`,
  );
}
