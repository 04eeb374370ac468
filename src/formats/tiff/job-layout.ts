// The records of the codec's jobs: float64 values, by these indices. The codec imports this file too.

export const SOURCE = 0;
export const TARGET = 1;
/** Room for a row, and 16 bytes. */
export const SPARE = 2;
export const SAMPLE_BYTES = 3;

// Decoding: blocks lie one after another, and so do their rows once expanded.
export const METHOD = 4;
export const EXPANDED = 0;
export const DEFLATE = 1;
export const LZW = 2;
export const ROWS = 5;
export const ROW_SIZE = 6;
export const BLOCK_ROWS = 7;
export const SAMPLES = 8;
export const PREDICTOR = 9;
export const IS_SWAPPED = 10;
/** Two spans of float32 values that stand for no data. NaN for none. */
export const GAPS = 11;
/** What it found: the first block that is damaged, or -1. */
export const DAMAGED = 15;
/** Of each block. 0 for one that the file leaves out. */
export const SIZES = 16;

// Encoding: one block, from tiles.
export const BLOCK = 256;
export const PACKED_SIZE = 4;
/** The address of each tile's values, or 0. */
export const TILES_AT = 5;

// The types of samples that the codec can widen.
export const FLOAT32 = 1;
export const INT16 = 2;
export const UINT16 = 3;
export const BYTE = 4;
