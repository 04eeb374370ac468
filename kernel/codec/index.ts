// The byte work of reading and writing TIFF, as jobs that any thread may do. Callers leave 1 KiB free after each
// buffer: loops here move 16 bytes at a time, and test their bounds once a round.
import {
  BLOCK,
  BLOCK_ROWS,
  DAMAGED,
  DEFLATE,
  EXPANDED,
  GAPS,
  IS_SWAPPED,
  METHOD,
  PACKED_SIZE,
  PREDICTOR,
  ROW_SIZE,
  ROWS,
  SAMPLE_BYTES,
  SAMPLES,
  SIZES,
  SOURCE,
  SPARE,
  TARGET,
  TILES_AT,
} from "../../src/formats/tiff/job-layout";
import { TILE } from "../../src/grid/tile-layout";
import { numberIn, putIn, wholeIn } from "../scratch";
import { deflate } from "./deflate";
import { inflate } from "./inflate";
import { expandLzw } from "./lzw";
import { blank, narrow } from "./nodata";
import { predictFloats, swapBytes, undoDifferences, undoFloatPredictor } from "./predictors";

export { widen } from "./widen";
export { inflate };

/** A block that has a memory of its own may lie past 2 GiB. */
function placeIn(job: usize, index: i32): usize {
  return <usize>numberIn(job, index);
}

/** Returns the first block that is damaged, or -1. */
function expandAll(job: usize): i32 {
  const rows = wholeIn(job, ROWS);
  const rowSize = wholeIn(job, ROW_SIZE);
  const blockRows = wholeIn(job, BLOCK_ROWS);
  let source = placeIn(job, SOURCE);
  for (let block = 0, row = 0; row < rows; block++, row += blockRows) {
    const size = wholeIn(job, SIZES + block);
    if (!size) continue;
    const target = placeIn(job, TARGET) + row * rowSize;
    const expanded =
      wholeIn(job, METHOD) === DEFLATE
        ? inflate(source, size, target, blockRows * rowSize)
        : expandLzw(source, size, target, blockRows * rowSize);
    if (expanded < min(blockRows, rows - row) * rowSize) return block;
    source += size;
  }
  return -1;
}

/** Leaves the samples at the target, little-endian. */
export function decode(job: usize): void {
  putIn(job, DAMAGED, wholeIn(job, METHOD) === EXPANDED ? -1 : expandAll(job));
  const start = placeIn(job, TARGET);
  const rows = wholeIn(job, ROWS);
  const rowSize = wholeIn(job, ROW_SIZE);
  const bytes = wholeIn(job, SAMPLE_BYTES);
  const samples = wholeIn(job, SAMPLES);
  const predictor = wholeIn(job, PREDICTOR);
  if (predictor === 3) undoFloatPredictor(start, rows, rowSize, samples, bytes, placeIn(job, SPARE));
  else if (wholeIn(job, IS_SWAPPED)) swapBytes(start, rows * rowSize, bytes);
  if (predictor === 2) undoDifferences(start, rows, rowSize, samples, bytes);
  for (let gap = GAPS; gap < GAPS + 4; gap += 2) {
    const low = numberIn(job, gap);
    if (low <= Infinity) blank(start, rows * rowSize, <f32>low, <f32>numberIn(job, gap + 1));
  }
}

/** Gathers a block's tiles at the source, as floats, and compresses them to the target. */
export function encode(job: usize): void {
  const cells = placeIn(job, SOURCE);
  const bytes = wholeIn(job, SAMPLE_BYTES);
  const rowSize = BLOCK * bytes;
  let tile = TILES_AT;
  for (let row = 0; row < BLOCK; row += TILE) {
    for (let col = 0; col < BLOCK; col += TILE)
      narrow(placeIn(job, tile++), TILE, cells + row * rowSize + col * bytes, rowSize, bytes);
  }
  predictFloats(cells, BLOCK, rowSize, bytes, placeIn(job, SPARE));
  putIn(job, PACKED_SIZE, deflate(cells, BLOCK * rowSize, placeIn(job, TARGET)));
}
