import { totalmem } from "node:os";
import { LeastcostError } from "../errors.js";
import type { Grid } from "../geo/georeference.js";
import { sayNumber } from "../study/words.js";

const CHECK_MS = 200;
/** The rest is left to the system, which would end the process without a word. */
const USABLE = 0.9;

export const usableBytes = () => USABLE * Math.min(totalmem(), process.constrainedMemory() || Infinity);
const sayBytes = (bytes: number) => `${sayNumber(Number((bytes / 1e9).toPrecision(2)))} GB`;

/** Refuses a search of the whole grid that cannot fit. */
export function checkFits({ width, height, name }: Grid, bytesPerCell: number, usable = usableBytes()): void {
  const needed = width * height * bytesPerCell;
  if (needed <= usable) return;
  throw new LeastcostError(
    `Searching all of ${name} takes ${sayBytes(needed)} of memory, and there is ${sayBytes(usable)}: bound the search with --within, or crop the raster.`,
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
      `The search outgrew the ${sayBytes(usable)} of memory that there is: set a lower limit, or crop the rasters.`,
      "too-large",
    );
  };
}
