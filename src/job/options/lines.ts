import { count, distance, share } from "../kinds.js";
import type { Options } from "../option.js";
import { ALONG_LINES } from "./route.js";

/** What makes a route a line that can be built. */
export const LINES = {
  straighten: {
    kind: { ...share, name: "slack" },
    help: "join the cells by straight segments; a slack such as 1% is spent on having fewer bends",
    only: ["matrix", ...ALONG_LINES],
    bare: "0%",
    excludes: { tradeoffs: "whose routes are the best only as they stand" },
  },
  minRadius: { kind: distance, help: "leave room at every turn for a curve of this radius", only: ALONG_LINES },
  alternatives: {
    kind: count,
    help: { route: "find up to this many routes that lie apart, the best included" },
    needs: ["apart"],
    excludes: { tradeoffs: "which lists routes of its own" },
  },
  apart: {
    kind: distance,
    help: { route: "half of each alternative lies farther than this from the earlier ones" },
    needs: ["alternatives"],
  },
} as const satisfies Options;
