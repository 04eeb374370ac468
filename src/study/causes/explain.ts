import type { Control, Places } from "../../types/core.js";
import type { StudyArea } from "../study.js";
import { sayCount } from "../words.js";
import { type Cause, groundCauses, turnCauses } from "./causes.js";
import { enclosedEnd } from "./enclosure.js";
import { Trials, type Trip } from "./trials.js";

/** Why a trip has no route, as the end of a sentence that says so. */
export async function explain(
  study: StudyArea,
  trip: Trip,
  control: Control,
): Promise<{ why: string; field?: string }> {
  const trials = new Trials(study, control);
  const { from, to, via, maxTurn, minRadius } = trip;
  const free = { from, to, via };
  const limitsTurns = maxTurn !== undefined || Boolean(minRadius);
  if (limitsTurns && (await trials.works(free))) {
    const causes = await turnCauses(trials, trip);
    if (causes.length) return sayCauses(causes);
    return { why: " under --max-turn and --min-radius: loosen both", field: "maxTurn" };
  }

  const causes = await groundCauses(trials, free);
  const { why, field } = causes.length ? sayCauses(causes) : { why: sayNoSingleCause(study), field: undefined };
  const isWalledIn = !causes.length || causes.some(({ field }) => field === "barrier" || field === "exclude");
  const turns = limitsTurns && causes.length ? ", before turns are limited" : "";
  return { why: `${why}${turns}${isWalledIn ? `. ${await sayEnclosure(trials, free)}` : ""}`, field };
}

const sayCauses = (causes: Cause[]) => ({
  why: ` under ${causes.map(({ given }) => given).join(" and ")}: ${causes.map(({ mend }) => mend).join("; or ")}`,
  field: causes[0].field,
});

function sayNoSingleCause({ settings }: StudyArea): string {
  const { maxSlope, maxSideSlope, flowEast, clearance, barrier, exclude, elevation } = settings;
  const hasRules = (maxSlope ?? maxSideSlope) !== undefined || flowEast || clearance || barrier || exclude;
  const cliffs = elevation && !hasRules ? ", or cliffs too steep to price," : "";
  return ` because blocked cells${cliffs} lie between them${hasRules ? ", and no one option alone is the cause" : ""}`;
}

/** Names the place that is shut in, of the first leg that has no route. */
async function sayEnclosure(trials: Trials, { from, to, via = [] }: Trip): Promise<string> {
  const stops: Places[] = [from, ...via, to];
  let leg = 0;
  while (leg < via.length && (await trials.works({ from: stops[leg], to: stops[leg + 1] }))) leg++;
  const { isStart, cells } = await trials.run(enclosedEnd(trials.study.graph, stops[leg], stops[leg + 1]));
  const stop = isStart ? leg : leg + 1;
  const name = stop === 0 ? "The start" : stop > via.length ? "The end" : `Via point ${stop}`;
  return `${name} is enclosed, with ${sayCount(cells, "cell")}`;
}
