import type { Runtime } from "../runtime/runtime.js";
import type { Slopes } from "./models.js";
import { PricedSteps } from "./priced-steps.js";
import { readRules } from "./rules.js";

/** What a metre of level ground costs at a friction of 1. */
export function levelCostOf(slopes?: Slopes, runtime?: Runtime): number {
  if (!slopes) return 1;
  const steps = new PricedSteps({ ...readRules({ elevation: [[0, 0]], moves: ["E"] }, runtime), slopes });
  const cost = steps.cost(0, 0, 0);
  steps.release();
  return cost;
}
