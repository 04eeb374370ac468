import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { inUnit } from "../../job/units.js";

/** What a job says of turns, as the library takes it. */
export const turnsOf = ({ turnCost, maxTurn, minRadius }: Job, unit: string) => ({
  turnCost: turnCost && forField("turnCost", () => inUnit(turnCost, unit, "--turn-cost")),
  maxTurn,
  minRadius,
});
