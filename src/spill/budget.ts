import type { Tiling } from "../grid/tiling.js";
import { MIB } from "./shared.js";

/** What the study's own thread comes to take beside its caches: garbage, compiled code and buffers. */
const SLACK = 80 * MIB;
/** A helper's engine and heap, beside what opening the study takes. */
const HELPER = 28 * MIB;
const LEAST_SHARED = 32 * MIB;
const LEAST_PLANES = 4 * MIB;
/** Enough for the ground under the front of a search of a billion cells. */
const MOST_PAGES = 384 * MIB;

/** No search of a smaller grid is worth a thread, or a disk. Tiles count, since a thin grid fills little of each. */
export const isLarge = ({ count }: Tiling): boolean => count >= 1024;

/** For decoded cells. */
export const pageBytesOf = (limit: number): number => Math.max(4 * MIB, Math.min(MOST_PAGES, limit / 6));

/** The least that a process of `resident` bytes needs to search in. */
export const leastBytes = (resident: number): number => ((resident + SLACK + LEAST_SHARED) * 6) / 5;

/** Divides the memory that is left under `limit`, once a study is open. Opening it took `opening` bytes. */
export function budgetOf(limit: number, resident: number, opening: number, threads: number) {
  const free = Math.max(LEAST_SHARED, limit - resident - SLACK - pageBytesOf(limit));
  const helperBytes = HELPER + Math.max(0, opening);
  const helpers = Math.min(threads - 1, Math.floor((0.4 * free) / (helperBytes + LEAST_PLANES)));
  const rest = free - helpers * helperBytes;
  const planeBytes = Math.max(LEAST_PLANES, Math.min(128 * MIB, rest / 4 / (1 + helpers)));
  const keptBytes = Math.min(2 ** 30, rest / 8 / (1 + helpers));
  return { helpers, planeBytes, keptBytes, tileBytes: rest - (1 + helpers) * (planeBytes + keptBytes) };
}
