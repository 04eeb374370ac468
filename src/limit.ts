// Limits are inclusive, with room for the rounding of float32 steps. Whole totals have no rounding, and get no room.

/** Nothing above this is inside `limit`. */
export const ceilingOf = (limit: number): number => limit * (1 + 2 ** -23);

export const isInside = (total: number, limit: number): boolean =>
  total < Infinity && (total <= limit || (total <= ceilingOf(limit) && !Number.isInteger(total)));

/** A number just under `value`, to make an inclusive limit exclusive. */
export const justBelow = (value: number): number => Math.min(value * (1 - 2 ** -52), value - Number.MIN_VALUE);

export const justAbove = (value: number): number => value * (1 + 2 ** -52) + Number.MIN_VALUE;
