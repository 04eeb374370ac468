import { checkAtLeast, checkKeys } from "../check.js";
import type { CorridorQuery } from "../types/core.js";

/** Checks a limit that may count from the optimum. The result gives the cost that it comes to. */
export function readWithin(within: CorridorQuery["within"] = Infinity): (optimum: number) => number {
  const { over = 0, plus = 0 }: { over?: number; plus?: number } = typeof within === "object" ? within : {};
  if (typeof within === "object") checkKeys(["over", "plus"], within, "within");
  for (const amount of typeof within === "object" ? [over, plus] : [within]) checkAtLeast(0, amount, "within");
  return (optimum) => (typeof within === "object" ? optimum * (1 + over) + plus : within);
}
