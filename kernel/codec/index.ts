// The byte work of reading and writing TIFF. Callers lay out their buffers from 128 KiB on, and leave 1 KiB free
// after each one: loops here move 16 bytes at a time, and test their bounds once a round.
export { deflate } from "./deflate";
export { inflate } from "./inflate";
export { expandLzw } from "./lzw";
export { blank, narrow } from "./nodata";
export { predictFloats, swapBytes, undoDifferences, undoFloatPredictor } from "./predictors";
