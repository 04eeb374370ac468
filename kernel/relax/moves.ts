// The search's moves, four int32 each (one is spare), with those of one row offset side by side.
import { MARGIN, MAX_MOVES, ORIGIN, STRIDE } from "../../src/grid/tile-layout";
import { TURN_TABLE } from "../../src/search/visit-layout";
import { SCRATCH } from "../scratch";

export const MOVES = SCRATCH + memory.data(MAX_MOVES * 16, 16);

// @inline
export function rowStep(move: i32): i32 {
  return load<i32>(MOVES + move * 16);
}

// @inline
export function colStep(move: i32): i32 {
  return load<i32>(MOVES + move * 16, 4);
}

/** Where the move's costs from the tile's `row` begin. */
// @inline
export function costsOf(planes: usize, move: i32, row: i32): usize {
  return planes + (load<i32>(MOVES + move * 16, 8) + ORIGIN + row * STRIDE) * 4;
}

/** A bit for each other move that may follow this one, where it ends in `row`. */
// @inline
export function turnsAfter(visit: usize, move: i32, row: i32): u32 {
  return load<u32>(visit + ((row + MARGIN) * MAX_MOVES + move) * 4, TURN_TABLE * 8);
}
