import { LeastcostError } from "../../errors.js";
import type { RouteOptions } from "../options.js";
import { flagOf } from "../rules.js";
import type { StudyArea } from "../study.js";

/** Says that nothing joins the places, and which rules could be to blame. */
export function noRoute({ options }: StudyArea, { from, to, via, maxTurn }: RouteOptions): LeastcostError {
  const oneWay = /[a-z]/i.test(options.moves ?? "") ? options.moves : undefined;
  const bounded = /^minetti$|\./i.test(options.model ?? "") ? options.model : undefined;
  const rules = Object.entries({ maxSlope: options.maxSlope, maxTurn, moves: oneWay, model: bounded })
    .filter(([, value]) => value !== undefined)
    .map(([option, value]) => `${flagOf(option)} ${value}`);
  const ends = `from ${from.join(" or ")} to ${to.join(" or ")}${via?.length ? ` by way of ${via.join(" and ")}` : ""}`;
  const cause = rules.length
    ? `under ${rules.join(" and ")}: loosen that, or look for blocked cells between them`
    : `because blocked cells${options.elevation ? ", or cliffs too steep to price," : ""} lie between them`;
  return new LeastcostError(`No route leads ${ends} ${cause}.`, "no-route");
}
