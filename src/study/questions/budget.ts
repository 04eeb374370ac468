import { LeastcostError } from "../../errors.js";
import { forField } from "../../job/option.js";
import type { Budget } from "../../job/options/route.js";
import { inUnit } from "../../job/units.js";
import type { Route } from "../../types/core.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayNumber, sayShare } from "../words.js";
import { type NamedMeasure, openMeasure } from "./measure.js";

interface OpenBudget extends NamedMeasure {
  limit: number;
  given: Budget;
}

export const openBudget = (study: StudyArea, given: Budget): Promise<OpenBudget> =>
  forField("budget", async () => {
    const chosen = await openMeasure(given.measure, "budget", study);
    return { ...chosen, limit: inUnit(given.limit, chosen.unit, "The --budget of", given.measure), given };
  });

export function sayUse({ name, unit }: NamedMeasure, used: number): string {
  return unit === "cost" ? sayNumber(used) : sayAmount(used, name === "ascent" ? "m up" : unit);
}

export function sayKept(budget: OpenBudget, { cost, used = 0, lowerBound }: Route): string {
  const kept = `It keeps to the budget (${sayUse(budget, used)} of ${sayUse(budget, budget.limit)})`;
  // Nothing is proved about straightened routes.
  if (lowerBound === undefined) return `${kept}.`;
  const over = lowerBound ? cost / lowerBound - 1 : 0;
  return `${kept}, and ${over > 1e-6 ? `it costs at most ${sayShare(over)} more than the best that does` : "no route that does is cheaper"}.`;
}

/** For a journey that has a route, where the `least` budget is more than was given. */
export function overBudget({ given: { measure, limit }, unit }: OpenBudget, least: number): LeastcostError {
  const why =
    least < Infinity
      ? `the least that one fits is ${measure}=${roundUp(least)}${/^(cost|turns)$/.test(unit) ? "" : unit}`
      : `every route passes ground that ${measure} gives no value for`;
  return new LeastcostError(`No route fits --budget ${measure}=${limit.text}: ${why}.`, "no-route", "budget");
}

/** To six figures, and never down, so that the printed budget does fit. */
function roundUp(value: number): number {
  const rounded = Number(value.toPrecision(6));
  return rounded >= value ? rounded : Number((rounded + 10 ** (Math.floor(Math.log10(value)) - 5)).toPrecision(7));
}
