import { count, size, text } from "../kinds.js";
import type { Options } from "../option.js";

/** Where and in what memory a job runs. No answer depends on these. */
export const WORK = {
  threads: { kind: count, help: "use at most this many threads (default: all cores)" },
  maxMemory: {
    kind: size,
    help: "keep the whole process within this, by spilling to a temporary file (default: what the machine has)",
  },
  queue: {
    kind: text("url"),
    help: "leave the searches to the workers of this Redis server",
    only: ["route", "surface", "matrix", "network", "locate"],
    needsIn: { route: ["runs"], surface: ["rank", "decay", "runs", "capacity"] },
  },
} as const satisfies Options;
