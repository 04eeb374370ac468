import { count, size, text } from "../kinds.js";
import type { Options } from "../option.js";

/** Where and in what memory a job runs. No answer depends on these. */
export const WORK = {
  threads: { kind: count, help: "use at most this many threads (default: all cores)" },
  maxMemory: { kind: size, help: { route: "what a search with turns or a measure may hold (default: 2GB)" } },
  queue: { kind: text("url"), help: { matrix: "leave the searches to the workers of this Redis server" } },
} as const satisfies Options;
