import { LeastcostError } from "../../errors.js";
import type { Job } from "../../job/job.js";
import { flagsOf } from "../../job/spelling.js";

/** Says that nothing joins the places, and which rules could be to blame. */
export function noRoute({ from = [], to = [], via, maxTurn, maxSlope, moves, model, elevation }: Omit<Job, "command">) {
  const rules = Object.entries({
    maxSlope,
    maxTurn,
    moves: typeof moves === "number" ? undefined : moves,
    model: typeof model === "object" ? model.table : model === "minetti" ? model : undefined,
  }).flatMap(([key, value]) => (value === undefined ? [] : flagsOf({ [key]: value }).join(" ")));
  const ends = `from ${from.join(" or ")} to ${to.join(" or ")}${via?.length ? ` by way of ${via.join(" and ")}` : ""}`;
  const cause = rules.length
    ? `under ${rules.join(" and ")}: loosen that, or look for blocked cells between them`
    : `because blocked cells${elevation ? ", or cliffs too steep to price," : ""} lie between them`;
  return new LeastcostError(`No route leads ${ends} ${cause}.`, "no-route");
}
