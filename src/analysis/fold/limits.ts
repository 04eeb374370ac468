// What a job is checked against, long before the folds themselves are loaded.

/** A tile's costs and places then fill a chunk of memory. */
export const MAX_RANK = 16;
export const MAX_RUNS = 10_000;
export const DECAYS = ["step", "linear", "gaussian"] as const;
/** Beyond this deviation, factors would span over ten powers of ten. */
export const MAX_COST_NOISE = 3;
