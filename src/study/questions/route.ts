import { LeastcostError } from "../../errors.js";
import { Georeference } from "../../geo/georeference.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import type { Budget } from "../../job/options/route.js";
import { inUnit } from "../../job/units.js";
import type { Journey, Route } from "../../types.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayCount, sayNumber, sayRoute, sayShare, sayTable } from "../words.js";
import { type NamedMeasure, openMeasure } from "./measure.js";
import { noRoute } from "./no-route.js";

/** Past this ratio of a cell's sides, angles on the grid differ much from those on the ground. */
const OBLONG = 1.15;

export const question: Question<"route"> = { offer: () => ({ shapes: true, routes: true, table: true }), ask };

async function ask(study: StudyArea, job: Job<"route">, host: Host): Promise<Answer> {
  const { budget, tradeoffs, gap } = job;
  const turning = turningOf(study, job);
  const [from, via, to] = [
    await study.places(job.from, "from"),
    await study.places(job.via ?? [], "via"),
    await study.places(job.to, "to"),
  ];
  const journey: Journey = { from, to, via: via.length ? via : undefined, ...turning, ...host.control("Searching") };
  const places = [...markers("from", from), ...markers("via", via), ...markers("to", to)];

  if (tradeoffs !== undefined) {
    const measure = await forField("tradeoffs", () => openMeasure(tradeoffs, "--tradeoffs", study));
    const routes = await study.router.async.tradeoffs({ ...journey, measure: measure.measure, gap });
    if (!routes.length) throw noRoute(job);
    return { ...tradeoffAnswer(study, routes, measure), places };
  }
  const { route, note } =
    budget === undefined
      ? { route: await study.router.async.route(journey), note: [] }
      : await withinBudget(study, journey, budget, gap);
  if (!route) throw noRoute(job);
  const turns = (job.turnCost ?? job.maxTurn) === undefined ? "" : `, ${sayCount(route.turns, "turn")}`;
  const summary = [sayRoute(route, study.unit, Boolean(study.elevation)) + turns, ...note];
  return answerOf(study, {
    title: "Cheapest route",
    routes: [named(study, "route", route)],
    places,
    report: reportOf(route, study),
    summary,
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

function sayUse({ name, unit }: NamedMeasure, used: number): string {
  return unit === "cost" ? sayNumber(used) : sayAmount(used, name === "ascent" ? "m up" : unit);
}

async function withinBudget(
  study: StudyArea,
  journey: Journey,
  { measure: name, limit: amount }: Budget,
  gap?: number,
): Promise<{ route?: Route; note: string[] }> {
  const chosen = await forField("budget", () => openMeasure(name, "--budget", study));
  const { measure, unit } = chosen;
  const limit = forField("budget", () => inUnit(amount, unit, "The --budget of", name));
  const route = await study.router.async.route({ ...journey, budget: { measure, limit }, gap });
  if (route) {
    const over = route.lowerBound ? route.cost / route.lowerBound - 1 : 0;
    const proof =
      over > 1e-6 ? `it costs at most ${sayShare(over)} more than the best that does` : "no route that does is cheaper";
    return {
      route,
      note: [`It keeps to the budget (${sayUse(chosen, route.used ?? 0)} of ${sayUse(chosen, limit)}), and ${proof}.`],
    };
  }
  const least = await study.router.async.leastBudget({ ...journey, measure });
  if (!Number.isFinite(least)) return { note: [] };
  throw new LeastcostError(
    `No route fits --budget ${name}=${amount.text}: the least that one fits is ${name}=${roundUp(least)}${/^(cost|turns)$/.test(unit) ? "" : unit}.`,
    "no-route",
    "budget",
  );
}

/** To six figures, and never down, so that the printed budget does fit. */
function roundUp(value: number): number {
  const rounded = Number(value.toPrecision(6));
  return rounded >= value ? rounded : Number((rounded + 10 ** (Math.floor(Math.log10(value)) - 5)).toPrecision(7));
}

function tradeoffAnswer(study: StudyArea, routes: Route[], measure: NamedMeasure): Answer {
  const { unit } = study;
  const lines = routes.map(({ cost, used = 0, length }, i) => [
    String(i + 1),
    unit === "cost" ? sayNumber(cost) : sayAmount(cost, unit),
    `+${(routes[0].cost ? 100 * (cost / routes[0].cost - 1) : 0).toFixed(2)}%`,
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
    summary: sayTable(
      [["route", "cost", "extra", measure.name, "length"], ...lines].map((line) => line.slice(0, columns)),
    ),
  });
}
