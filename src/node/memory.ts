import { totalmem } from "node:os";
import { LeastcostError } from "../errors.js";
import type { Grid } from "../geo/georeference.js";
import type { Cell } from "../grid/layer.js";
import { sayNumber } from "../study/words.js";

const CHECK_MS = 200;
const SAMPLES = 16;
/** The rest is left to the system, which would end the process without a word. */
const USABLE = 0.9;

export const usableBytes = () => USABLE * Math.min(totalmem(), process.constrainedMemory() || Infinity);
const sayBytes = (bytes: number) => `${sayNumber(Number((bytes / 1e9).toPrecision(2)))} GB`;

/** The share of cells that are open, judged by a lattice of them. */
function openShare({ width, height }: Grid, isOpen: (cell: Cell) => boolean): number {
  const spread = (size: number) => Array.from({ length: SAMPLES }, (_, i) => Math.floor(((i + 0.5) * size) / SAMPLES));
  const cells = spread(height).flatMap((row) => spread(width).map((col): Cell => [row, col]));
  return cells.filter(isOpen).length / cells.length;
}

/** Refuses a search of the whole grid that cannot fit. Where `isOpen` is given, the sea round an island takes no memory. */
export function checkFits(
  grid: Grid,
  bytesPerCell: number,
  isOpen?: (cell: Cell) => boolean,
  usable = usableBytes(),
): void {
  const { width, height, name } = grid;
  const most = width * height * bytesPerCell;
  const needed = most > usable && isOpen ? most * openShare(grid, isOpen) : most;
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
