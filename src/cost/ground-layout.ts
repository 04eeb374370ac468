// The kernel imports this file too, so it holds constants only.
//
// A tile's ground is all that pricing it needs, in one piece of memory, so that any thread can make its planes:
//
//     settings | edges | lengths | frames of the layers
//
// Settings and edges are float64 values, by these indices.

export const HALO = 0;
export const EDGE_COUNT = 1;
export const IS_SYMMETRIC = 2;
/** A curve's code, or one of the two below. */
export const EFFORT = 3;
export const BY_LENGTH = -1;
export const IN_PLANES = -2;
export const HAS_COST = 4;
export const CHARGES_MEAN = 5;
/** How many of the two cells beside a corner must be open. */
export const OPEN_SIDES = 6;
export const MAX_SLOPE = 7;
/** Where each part starts, in bytes. A layer that is not given has 0. */
export const LENGTHS_AT = 8;
export const FRICTION_AT = 9;
export const HEIGHTS_AT = 10;
export const SURCHARGE_AT = 11;
export const CYCLING_AT = 12;
/** The three frames of a metric. The lengths are then those of pieces of 1 m. */
export const METRIC_AT = 13;
/** The seven frames below, for costs that depend on a step's bearing. */
export const BEARINGS_AT = 14;
/** Infinity where there is no limit. */
export const MAX_SIDE_SLOPE = 15;
export const HAS_FLOW = 16;
/** The spans of a table of factors. With none, a flow carries the craft along. */
export const FACTORS_AT = 17;
export const SHAPES_VARY_ALONG_ROWS = 18;
/** Eight numbers of the curve. */
export const CURVE_TERMS = 19;
export const EDGES = 27;

// The frames of bearings: three of the cells' shape, and then the x and y of each vector.
export const SHAPE = 0;
export const GRADIENT = 3;
export const FLOW = 5;
export const BEARING_FRAMES = 7;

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
/** Its rows and its columns. */
export const MOVE = 26;
export const EDGE_SIZE = 28;

/** So few planes are made at each visit, in the thread's scratch. */
export const QUICK_PLANES = 4;
