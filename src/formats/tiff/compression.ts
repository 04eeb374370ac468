import { LeastcostError } from "../../errors.js";
import { DEFLATE_RATIO } from "./codec.js";
import { copy, type Expander, expandLzw, inflate, unpackBits } from "./expanders.js";
import type { Image } from "./layout.js";

export const COMPRESSION = { none: 1, deflate: 8 } as const;

interface Compression {
  takesPredictor: boolean;
  /** The most that a byte can expand to. */
  bestRatio: number;
  load(image: Image): Expander | Promise<Expander>;
}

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
