import { LeastcostError } from "../../errors.js";
import type { LineRouter } from "../../extensions/lines.js";
import { Georeference } from "../../geo/georeference.js";
import type { Job } from "../../job/job.js";
import { forField, hasAny } from "../../job/option.js";
import { LINES } from "../../job/options/lines.js";
import { inUnit } from "../../job/units.js";
import type { Route } from "../../types/core.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import type { Trip } from "../causes/trials.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayCount, sayNumber, sayRoute, sayTable } from "../words.js";
import { alternativesAnswer, extraOver, sayCost } from "./alternatives.js";
import { openBudget, overBudget, sayKept, sayUse } from "./budget.js";
import { overWithin, withinOrOver } from "./extent.js";
import { type NamedMeasure, openMeasure } from "./measure.js";
import { noRoute } from "./no-route.js";

/** Past this ratio of a cell's sides, angles on the grid differ much from those on the ground. */
const OBLONG = 1.15;

export const question: Question<"route"> = { ask };

async function ask(study: StudyArea, job: Job<"route">, host: Host): Promise<Answer> {
  const { tradeoffs, gap, straighten, minRadius, alternatives, apart = 0 } = job;
  if (job.within && !alternatives) throw new LeastcostError("--within needs --alternatives.", "input", "within");
  const within = withinOrOver(job, study.unit);
  const turning = turningOf(study, job);
  const [from, via, to] = [
    await study.places(job.from, "from"),
    await study.places(job.via ?? [], "via"),
    await study.places(job.to, "to"),
  ];
  const trip: Trip = { from, to, via: via.length ? via : undefined, ...turning, minRadius };
  const journey = { ...trip, ...host.control("Searching") };
  const places = [...markers("from", from), ...markers("via", via), ...markers("to", to)];
  // Most routes need none of these, and start sooner without their code.
  const { async: queries } = (
    hasAny(job, LINES) ? (await import("../../extensions/lines.js")).withLines(study.router) : study.router
  ) as LineRouter;

  if (tradeoffs !== undefined) {
    const measure = await forField("tradeoffs", () => openMeasure(tradeoffs, "tradeoffs", study));
    const routes = await queries.tradeoffs({ ...journey, measure: measure.measure, gap });
    if (!routes.length) throw await noRoute(study, job, trip, host);
    return { ...tradeoffAnswer(study, routes, measure), places };
  }

  const budget = job.budget && (await openBudget(study, job.budget));
  const query = { ...journey, budget: budget && { measure: budget.measure, limit: budget.limit }, gap, straighten };
  const routes = alternatives ? await queries.alternatives({ ...query, count: alternatives, apart, within }) : [];
  if (alternatives && routes.length) return { ...alternativesAnswer(study, routes, alternatives, apart), places };
  const route = await queries.route(query);
  if (!route && budget) {
    const least = await queries.leastBudget({ ...journey, measure: budget.measure });
    if (least < Infinity || (await queries.route(journey))) throw overBudget(budget, least);
  }
  if (!route) throw await noRoute(study, job, trip, host);
  if (alternatives) throw overWithin(job, route.cost, study.unit);

  const countsTurns = (job.turnCost ?? job.maxTurn ?? minRadius ?? straighten) !== undefined;
  const totals = sayRoute(route, study.unit, Boolean(study.elevation));
  return answerOf(study, {
    title: "Cheapest route",
    routes: [named(study, "route", route)],
    places,
    report: reportOf(route, study),
    summary: [
      countsTurns ? `${totals}, ${sayCount(route.turns, "turn")}` : totals,
      ...(budget ? [sayKept(budget, route)] : []),
    ],
  });
}

function turningOf({ grid, unit, notify }: StudyArea, { turnCost, maxTurn, maxMemory }: Job) {
  const { width, height } = new Georeference(grid).metres();
  if (maxTurn !== undefined && Math.max(width / height, height / width) > OBLONG) {
    notify(
      `The cells of ${grid.name} are ${sayNumber(width)} by ${sayNumber(height)} m, and --max-turn takes angles as if they were square.`,
    );
  }
  return {
    turnCost: turnCost && forField("turnCost", () => inUnit(turnCost, unit, "--turn-cost")),
    maxTurn,
    maxMemory,
  };
}

function tradeoffAnswer(study: StudyArea, routes: Route[], measure: NamedMeasure): Answer {
  const { unit } = study;
  const lines = routes.map(({ cost, used = 0, length }, i) => [
    String(i + 1),
    sayCost(cost, unit),
    `+${(100 * extraOver(routes[0].cost, cost)).toFixed(2)}%`,
    sayUse(measure, used),
    sayAmount(length, "m"),
  ]);
  const columns = measure.name === "length" ? 4 : 5;
  return answerOf(study, {
    title: `Cost against ${measure.name}`,
    routes: routes.map((route, i) => named(study, `route ${i + 1}`, route, { measure: measure.name })),
    hasProfiles: true,
    tradeoffs: { measure: measure.name, unit: measure.unit },
    table: () => [
      ["route", "cost", "used", "length", "ascent", "turns"],
      ...routes.map(({ cost, used, length, ascent, turns }, i) => [i + 1, cost, used, length, ascent, turns]),
    ],
    report: { unit, measure: measure.name, routes: routes.map((route) => reportOf(route, study)) },
    summary: [
      sayTable([["route", "cost", "extra", measure.name, "length"], ...lines].map((line) => line.slice(0, columns))),
    ],
  });
}
