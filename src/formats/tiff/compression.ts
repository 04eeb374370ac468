import { Unsupported } from "../stored.js";
import { DEFLATE_RATIO } from "./codec.js";
import { copy, type Expander, unpackBits } from "./expanders.js";
import * as method from "./job-layout.js";
import type { Image } from "./layout.js";

export const COMPRESSION = { none: 1, deflate: 8 } as const;

interface Compression {
  takesPredictor: boolean;
  /** The most that a byte can expand to. */
  bestRatio: number;
  /** Imports the library that `methodOf` needs. */
  load?(): Promise<void>;
  /** One that the codec has, or else an expander. */
  methodOf(image: Image): number | Expander;
}

let lerc: typeof import("./lerc.js");
let zstd: typeof import("./zstd.js");

const DEFLATE: Compression = { takesPredictor: true, bestRatio: DEFLATE_RATIO, methodOf: () => method.DEFLATE };
const KNOWN: Record<number, Compression | undefined> = {
  [COMPRESSION.none]: { takesPredictor: false, bestRatio: 1, methodOf: () => copy },
  5: { takesPredictor: true, bestRatio: 4096, methodOf: () => method.LZW },
  [COMPRESSION.deflate]: DEFLATE,
  32773: { takesPredictor: false, bestRatio: 64, methodOf: () => unpackBits },
  32946: DEFLATE,
  34887: {
    takesPredictor: false,
    bestRatio: Number.POSITIVE_INFINITY,
    async load() {
      lerc = await import("./lerc.js");
    },
    methodOf: (image) => lerc.lercExpander(image),
  },
  50000: {
    takesPredictor: true,
    bestRatio: 32768,
    async load() {
      zstd = await import("./zstd.js");
    },
    methodOf: () => zstd.expandZstd,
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
