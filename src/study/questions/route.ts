import { LeastcostError } from "../../errors.js";
import type { LineRouter } from "../../extensions/lines.js";
import type { Cell } from "../../grid/layer.js";
import type { Job } from "../../job/job.js";
import { forField, hasAny } from "../../job/option.js";
import { LINES } from "../../job/options/lines.js";
import type { Route } from "../../types/core.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import type { Trip } from "../causes/trials.js";
import type { Site } from "../places.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { capitalised, costNoun, sayAmount, sayCost, sayCount, sayRoute, sayShare } from "../words.js";
import { alternativesAnswer, extraOver } from "./alternatives.js";
import { openBudget, overBudget, sayKept, sayUse } from "./budget.js";
import { overWithin, withinOrOver } from "./extent.js";
import { type NamedMeasure, openMeasure } from "./measure.js";
import { noRoute } from "./no-route.js";
import { onePicked } from "./pick.js";
import { joined } from "./sites.js";
import { turnsOf } from "./turns.js";

export const question: Question<"route"> = { ask };

async function ask(study: StudyArea, job: Job<"route">, host: Host): Promise<Answer> {
  if (job.within && !job.alternatives) throw new LeastcostError("--within needs --alternatives.", "input", "within");
  const turns = turnsOf(job, study.unit);
  const [from, via, to] = [
    await study.places(job.from, "from"),
    await study.places(job.via ?? [], "via"),
    await study.places(job.to, "to"),
  ];
  const trip: Trip = { from, to, via: via.length ? via : undefined, ...turns, maxMemory: job.maxMemory };
  const stops = [from, ...via.map((site) => [site]), to];
  const answer = await joined(study, stops, host, () => search(study, job, { ...trip, ...host.control("Searching") }));
  if (!answer) throw await noRoute(study, job, trip, host);
  const picked = job.pick ? onePicked(answer, job.pick) : answer;
  const placed = {
    ...picked,
    summary: [...picked.summary, ...sayChosen(picked, from, to)],
    places: [...markers("from", from), ...markers("via", via), ...markers("to", to)],
  };
  return job.runs ? (await import("./runs.js")).withRouteRuns(placed, study, job, host, stops) : placed;
}

/** Of several starts or ends, the one that the route has. */
function sayChosen({ routes }: Answer, from: Site[], to: Site[]): string[] {
  if (routes.length > 1) return [];
  const { cells } = routes[0].route;
  const say = (verb: string, sites: Site[], [row, col]: Cell) => {
    const site =
      sites.length > 1 && sites.find((each) => each.cells.some((cell) => cell[0] === row && cell[1] === col));
    return site ? [`It ${verb} at ${/^\d+$/.test(site.name) ? "place " : ""}${site.name}.`] : [];
  };
  return [...say("starts", from, cells[0]), ...say("ends", to, cells[cells.length - 1])];
}

/** Undefined where there is no route, whatever the budget. */
async function search(study: StudyArea, job: Job<"route">, journey: Trip): Promise<Answer | undefined> {
  const { tradeoffs, gap, straighten, minRadius, alternatives, apart = 0 } = job;
  const within = withinOrOver(job, study.unit);
  // Most routes need none of these, and start sooner without their code.
  const { async: queries } = (
    hasAny(job, LINES) ? (await import("../../extensions/lines.js")).withLines(study.router) : study.router
  ) as LineRouter;

  if (tradeoffs !== undefined) {
    const measure = await forField("tradeoffs", () => openMeasure(tradeoffs, "tradeoffs", study));
    const routes = await queries.tradeoffs({ ...journey, measure: measure.measure, gap });
    return routes.length ? tradeoffAnswer(study, routes, measure) : undefined;
  }

  const budget = job.budget && (await openBudget(study, job.budget));
  const query = { ...journey, budget: budget && { measure: budget.measure, limit: budget.limit }, gap, straighten };
  const routes = alternatives ? await queries.alternatives({ ...query, count: alternatives, apart, within }) : [];
  if (alternatives && routes.length) return alternativesAnswer(study, routes, alternatives, apart);
  const route = await queries.route(query);
  if (!route && budget) {
    const least = await queries.leastBudget({ ...journey, measure: budget.measure });
    if (least < Infinity || (await queries.route(journey))) throw overBudget(budget, least);
  }
  if (!route) return undefined;
  if (alternatives) throw overWithin(job, route.cost, study.unit);

  const countsTurns = (job.turnCost ?? job.maxTurn ?? minRadius ?? straighten) !== undefined;
  const totals = sayRoute(route, study.unit, Boolean(study.elevation));
  return answerOf(study, {
    title: "Cheapest route",
    routes: [named(study, "route", route)],
    report: reportOf(route, study),
    summary: [
      capitalised(countsTurns ? `${totals}, ${sayCount(route.turns, "turn")}` : totals),
      ...(budget ? [sayKept(budget, route)] : gap ? [] : sayLoop(route)),
    ],
  });
}

function sayLoop({ cost, lowerBound = cost }: Route): string[] {
  const extra = extraOver(lowerBound, cost);
  return extra > 1e-6
    ? [`It costs ${sayShare(extra)} more than the cheapest line with that radius, which crosses itself.`]
    : [];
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
  const [header, ...rows] = [["route", costNoun(unit), "extra", measure.name, "length"], ...lines].map((line) =>
    line.slice(0, measure.name === "length" ? 4 : 5),
  );
  return answerOf(study, {
    title: `${capitalised(costNoun(unit))} against ${measure.name}`,
    routes: routes.map((route, i) => named(study, `route ${i + 1}`, route, { measure: measure.name })),
    hasProfiles: true,
    tradeoffs: { measure: measure.name, unit: measure.unit },
    table: () => [
      ["route", "cost", "used", "length", "ascent", "turns"],
      ...routes.map(({ cost, used, length, ascent, turns }, i) => [i + 1, cost, used, length, ascent, turns]),
    ],
    report: { unit, measure: measure.name, routes: routes.map((route) => reportOf(route, study)) },
    summary: [{ header, rows }],
  });
}
