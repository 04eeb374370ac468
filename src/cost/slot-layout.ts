// The kernel imports this file too, so it holds constants only.
//
// A tile's slot holds all that pricing needs and all that it makes, so any thread can price it:
//
//     settings | edges | moves, forward and backward | lengths | frames of the layers | planes
//
// Settings and edges are float64 values, by these indices.

/** 1 from when the layers are read until a thread is given the pricing. */
export const IS_UNPRICED = 0;
/** In and round the tile. Pricing finds it. */
export const LOWEST_HEIGHT = 1;
export const HALO = 2;
export const EDGE_COUNT = 3;
export const IS_SYMMETRIC = 4;
/** A curve's code, or one of the two below. */
export const EFFORT = 5;
export const BY_LENGTH = -1;
export const IN_PLANES = -2;
export const HAS_COST = 6;
export const CHARGES_MEAN = 7;
/** How many of the two cells beside a corner must be open. */
export const OPEN_SIDES = 8;
export const MAX_SLOPE = 9;
/** Where each part starts, in bytes. A layer that is not given has 0. */
export const LENGTHS_AT = 10;
export const FRICTION_AT = 11;
export const HEIGHTS_AT = 12;
export const SURCHARGE_AT = 13;
export const CYCLING_AT = 14;
export const PLANES_AT = 15;
/** Eight numbers of the curve. */
export const CURVE_TERMS = 16;
export const EDGES = 24;

// Each edge. Cells are offsets in a frame.
export const FIRST = 0;
export const ROWS = 1;
export const PIECES = 2;
export const CELL_COUNT = 3;
/** The two cells beside the corner that it passes, or zeros. */
export const SIDES = 4;
/** For each station: which frame has its height, and at what cell. */
export const STATION_CELLS = 6;
/** For each cell under it: the cell and its share. */
export const SHARES = 14;
export const EDGE_SIZE = 26;
