import { Unsupported } from "../stored.js";
import { DEFLATE_RATIO } from "./codec.js";
import { copy, type Expander, expandLzw, inflate, unpackBits } from "./expanders.js";
import type { Image } from "./layout.js";

export const COMPRESSION = { none: 1, deflate: 8 } as const;

interface Compression {
  takesPredictor: boolean;
  /** The most that a byte can expand to. */
  bestRatio: number;
  /** Imports the library that `expanderOf` needs. */
  load?(): Promise<void>;
  expanderOf(image: Image): Expander;
}

let lerc: typeof import("./lerc.js");
let zstd: typeof import("./zstd.js");

const DEFLATE: Compression = { takesPredictor: true, bestRatio: DEFLATE_RATIO, expanderOf: () => inflate };
const KNOWN: Record<number, Compression | undefined> = {
  [COMPRESSION.none]: { takesPredictor: false, bestRatio: 1, expanderOf: () => copy },
  5: { takesPredictor: true, bestRatio: 4096, expanderOf: () => expandLzw },
  [COMPRESSION.deflate]: DEFLATE,
  32773: { takesPredictor: false, bestRatio: 64, expanderOf: () => unpackBits },
  32946: DEFLATE,
  34887: {
    takesPredictor: false,
    bestRatio: Number.POSITIVE_INFINITY,
    async load() {
      lerc = await import("./lerc.js");
    },
    expanderOf: (image) => lerc.lercExpander(image),
  },
  50000: {
    takesPredictor: true,
    bestRatio: 32768,
    async load() {
      zstd = await import("./zstd.js");
    },
    expanderOf: () => zstd.expandZstd,
  },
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
  throw new Unsupported(
    `${name} is compressed with ${REFUSED[code] ?? `method ${code}`}, which cannot be read: save it with gdal_translate -co COMPRESS=DEFLATE.`,
  );
}

/** Makes these compressions ready for use; by default, all. */
export async function loadCompressions(codes = Object.keys(KNOWN).map(Number)): Promise<void> {
  for (const code of codes) await KNOWN[code]?.load?.();
}
