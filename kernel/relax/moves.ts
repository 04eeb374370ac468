// The search's moves, as the caller writes them: four int32 each, with those of one row offset side by side.
import { MAX_MOVES, ORIGIN, STRIDE } from "../../src/grid/tile-layout";

export const MOVES = memory.data(MAX_MOVES * 16, 16);

// @inline
export function rowStep(move: i32): i32 {
  return load<i32>(move * 16, MOVES);
}

// @inline
export function colStep(move: i32): i32 {
  return load<i32>(move * 16, MOVES + 4);
}

/** Where the move's costs from the tile's `row` begin. */
// @inline
export function costsOf(planes: usize, move: i32, row: i32): usize {
  return planes + (load<i32>(move * 16, MOVES + 8) + ORIGIN + row * STRIDE) * 4;
}

/** A bit for each other move that may follow this one. */
// @inline
export function turnsAfter(move: i32): u32 {
  return load<u32>(move * 16, MOVES + 12);
}
