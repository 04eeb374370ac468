// The kernel imports this file too, so it holds constants only.
//
// A tile is worked on inside a frame, whose margin holds the longest move:
//
//     +--------------+
//     |    margin    |    3 rows above and below, 4 columns each side
//     |   o------+   |    o is ORIGIN, the tile's first cell
//     |   | tile |   |
//     |   +------+   |
//     +--- STRIDE ---+

export const TILE_BITS = 5;
export const TILE = 1 << TILE_BITS;
export const IN_TILE = TILE - 1;
export const TILE_CELLS = TILE * TILE;

export const MARGIN = 3;
export const STRIDE = TILE + 8;
export const FRAME_ROWS = TILE + 2 * MARGIN;
export const ORIGIN = MARGIN * STRIDE + 4;
/** One spare row lets the last vector of a pass run over. */
export const FRAME = (FRAME_ROWS + 1) * STRIDE;

/** The columns of a frame row that pricing covers: the tile and the longest move, in whole vectors. */
export const PRICED = TILE + 4;
export const MAX_MOVES = 32;
