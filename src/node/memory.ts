import { readFileSync } from "node:fs";
import { freemem, totalmem } from "node:os";
import { LeastcostError } from "../errors.js";
import type { Grid } from "../geo/georeference.js";
import { sayNumber } from "../study/words.js";

const CHECK_MS = 200;
/** The rest is left to the system, which would end the process without a word. */
const USABLE = 0.9;

export const usableBytes = () => USABLE * Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** What a search had better keep within. Only Linux says truly how much other programs have left. */
export function spareBytes(): number {
  if (process.platform !== "linux") return usableBytes();
  let data = Infinity;
  try {
    data = Number(/^Max data size +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1] ?? Infinity);
  } catch {}
  // `ulimit -d` also counts memory that is set aside and never written.
  return Math.min(usableBytes(), process.memoryUsage.rss() + USABLE * freemem(), data / 3);
}

const sayBytes = (bytes: number) => `${sayNumber(Number((bytes / 1e9).toPrecision(2)))} GB`;

/** Refuses work that holds so much for every cell of the grid, if that cannot fit. */
export function checkFits({ width, height, name }: Grid, bytesPerCell: number, usable = usableBytes()): void {
  const needed = width * height * bytesPerCell;
  if (needed <= usable) return;
  throw new LeastcostError(
    `Holding all of ${name} takes ${sayBytes(needed)} of memory, and there is ${sayBytes(usable)}: crop it with --extent.`,
    "too-large",
  );
}

/** For searches whose size is not known beforehand: call the result often, and it throws before memory runs out. */
export function memoryGuard(usable = usableBytes()): () => void {
  let next = 0;
  return () => {
    if (performance.now() < next) return;
    next = performance.now() + CHECK_MS;
    if (process.memoryUsage.rss() <= usable) return;
    throw new LeastcostError(
      `The search outgrew the ${sayBytes(usable)} of memory that it may take: set a lower limit, crop the rasters, or allow more.`,
      "too-large",
    );
  };
}
