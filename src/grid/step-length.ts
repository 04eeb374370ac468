import { LeastcostError } from "../errors.js";
import type { RouterOptions, StepLength } from "../types/core.js";

/** A router's `cellSize` as a function, for a step of any size. */
export function stepLengthOf(cellSize: RouterOptions["cellSize"] = 1): StepLength {
  if (typeof cellSize === "function") return cellSize;
  const { width, height } = typeof cellSize === "object" ? cellSize : { width: cellSize, height: cellSize };
  if (!(width > 0 && height > 0)) throw new LeastcostError(`cellSize must be above 0, not ${width} x ${height}.`);
  return (dRow, dCol) => Math.hypot(dRow * height, dCol * width);
}
