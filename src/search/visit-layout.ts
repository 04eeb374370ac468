// The record of a visit to a tile: float64 values, by these indices. The kernel imports this file too.
// The nine tiles round and in the middle are its sides, numbered in reading order.

/** As `Staged` has them. */
export const GROUND = 0;
export const PLANES = 1;
export const HALO = 2;
export const MOVE_COUNT = 3;
/** 1, or the number of moves where turns matter. */
export const HEADINGS = 4;
export const TURN_COST = 5;
export const TURNS_FREELY = 6;
export const LIMIT = 7;
export const START_ROW = 8;
/** Whether the tile's own totals hold nothing yet, not even Infinity. */
export const IS_BLANK = 9;
/** As bits: the sides that have offered less than the tile had, and the rows and columns where they did. */
export const OFFERING = 10;
export const OFFERED_ROWS = 11;
export const OFFERED_COLS = 12;
export const LISTS_EXITS = 13;
/** The address of each side's totals, or 0. */
export const TOTALS_AT = 14;
export const MIDDLE = 4;

// What the visit found.
export const LOWEST = 23;
/** Only where exits are not listed. */
export const NEWLY_REACHED = 24;
export const EXIT_COUNT = 25;
/** For each side: as bits, the rows and columns where totals would fall; the least of those totals, and its row. */
export const EXIT_ROWS = 26;
export const EXIT_COLS = 35;
export const KEYS = 44;
export const KEY_ROWS = 53;

/** Four int32 for each move: its rows, its columns, where its costs are, and a spare. */
export const MOVE_TABLE = 62;
/** On request, each cell whose total would fall: that total, and its place in the frame. */
export const EXITS = 126;
/** `Turns.tableFrom`. It has been used by the time that exits are written over it. */
export const TURN_TABLE = EXITS;
