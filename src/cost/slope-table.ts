import type { SlopeFunction } from "../types/core.js";

/** The cost of a metre at each of some slopes, in rising order. */
export interface SlopeTable {
  slopes: number[];
  costs: number[];
}

export type TableModel = SlopeFunction & { table: SlopeTable; least: number };

/** A slope that misses the end of the table only by rounding is still inside it. */
const SLACK = 1e-9;

/** The model keeps its table, since a function cannot be sent to another thread. */
export function interpolate(table: SlopeTable): TableModel {
  const { slopes, costs } = table;
  const last = slopes.length - 1;
  const model: SlopeFunction = (length, rise) => {
    const slope = rise / length;
    if (!(slope >= slopes[0] - SLACK && slope <= slopes[last] + SLACK)) return Number.POSITIVE_INFINITY;
    let [low, high] = [0, last];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (slopes[middle] <= slope) low = middle;
      else high = middle;
    }
    const share = Math.min(1, Math.max(0, (slope - slopes[low]) / (slopes[high] - slopes[low]) || 0));
    return length * (costs[low] + share * (costs[high] - costs[low]));
  };
  return Object.assign(model, { table, least: costs.reduce((a, b) => Math.min(a, b)) });
}
