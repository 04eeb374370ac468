import { LeastcostError } from "../../errors.js";
import { Georeference } from "../../geo/georeference.js";
import { hasUnit, parseAmount, parseAngle, parseShare } from "../../job/units.js";
import type { Control, Journey, Route } from "../../types.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import type { RouteOptions } from "../options.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayCount, sayNumber, sayRoute, sayShare, sayTable } from "../words.js";
import { type NamedMeasure, openMeasure } from "./measure.js";
import { noRoute } from "./no-route.js";

/** Past this ratio of a cell's sides, angles on the grid differ much from those on the ground. */
const OBLONG = 1.15;

export async function askRoute(study: StudyArea, options: RouteOptions, control: Control = {}): Promise<Answer> {
  const { budget, tradeoffs } = options;
  if (budget !== undefined && tradeoffs !== undefined)
    throw new LeastcostError(
      "--budget cannot go with --tradeoffs, which lists the best route for every budget: leave one out.",
    );
  if (options.gap !== undefined && (budget ?? tradeoffs) === undefined)
    throw new LeastcostError("--gap needs --budget or --tradeoffs.");
  const gap = options.gap === undefined ? undefined : parseShare(options.gap, "--gap");
  const turning = { ...parseTurning(study, options), maxMemory: parseMemory(options) };
  const [from, via, to] = [
    await study.places(options.from),
    await study.places(options.via ?? []),
    await study.places(options.to),
  ];
  const journey: Journey = { from, to, via: via.length ? via : undefined, ...turning, ...control };
  const places = [...markers("from", from), ...markers("via", via), ...markers("to", to)];

  if (tradeoffs !== undefined) {
    const measure = await openMeasure(tradeoffs, "--tradeoffs", study);
    const routes = await study.router.async.tradeoffs({ ...journey, measure: measure.measure, gap });
    if (!routes.length) throw noRoute(study, options);
    return { ...tradeoffAnswer(study, routes, measure), places };
  }
  const { route, note } =
    budget === undefined
      ? { route: await study.router.async.route(journey), note: [] }
      : await withinBudget(study, journey, budget, gap);
  if (!route) throw noRoute(study, options);
  const turns = (options.turnCost ?? options.maxTurn) === undefined ? "" : `, ${sayCount(route.turns, "turn")}`;
  const summary = [sayRoute(route, study.unit, Boolean(study.elevation)) + turns, ...note];
  return answerOf(study, {
    title: "Cheapest route",
    routes: [named(study, "route", route)],
    places,
    report: reportOf(route, study.unit),
    summary,
  });
}

function parseTurning(
  { grid, unit, notify }: StudyArea,
  { turnCost, maxTurn }: RouteOptions,
): Pick<Journey, "turnCost" | "maxTurn"> {
  const { width, height } = new Georeference(grid).metres();
  if (maxTurn !== undefined && Math.max(width / height, height / width) > OBLONG) {
    notify(
      `The cells of ${grid.name} are ${sayNumber(width)} by ${sayNumber(height)} m, and --max-turn takes angles as if they were square.`,
    );
  }
  return {
    turnCost: turnCost === undefined ? undefined : parseAmount(turnCost, unit, "--turn-cost"),
    maxTurn: maxTurn === undefined ? undefined : parseAngle(maxTurn, "--max-turn"),
  };
}

function parseMemory({ maxMemory, turnCost, maxTurn, budget, tradeoffs }: RouteOptions): number | undefined {
  if (maxMemory === undefined) return undefined;
  if (!(turnCost ?? maxTurn ?? budget ?? tradeoffs))
    throw new LeastcostError("--max-memory needs turns, --budget or --tradeoffs.");
  if (!hasUnit(maxMemory)) throw new LeastcostError(`--max-memory ${maxMemory} needs a unit, as in 500MB or 4GB.`);
  return parseAmount(maxMemory, "bytes", "--max-memory", "this flag");
}

function sayUse({ name, unit }: NamedMeasure, used: number): string {
  return unit === "cost" ? sayNumber(used) : sayAmount(used, name === "ascent" ? "m up" : unit);
}

async function withinBudget(
  study: StudyArea,
  journey: Journey,
  budget: string,
  gap?: number,
): Promise<{ route?: Route; note: string[] }> {
  const [, name, amount] = /^(.+)=([^=]+)$/.exec(budget) ?? [];
  if (!name)
    throw new LeastcostError(`--budget ${budget} needs a measure and a limit, as in ascent=600m or length=40km.`);
  const chosen = await openMeasure(name, "--budget", study);
  const { measure, unit } = chosen;
  const limit = parseAmount(amount, unit, "The --budget of", name);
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
    `No route fits --budget ${budget}: the least that one fits is ${name}=${roundUp(least)}${/^(cost|turns)$/.test(unit) ? "" : unit}.`,
    "no-route",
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
    tradeoffs: { measure: measure.name, unit: measure.unit },
    table: () => [
      ["route", "cost", "used", "length", "ascent", "turns"],
      ...routes.map(({ cost, used, length, ascent, turns }, i) => [i + 1, cost, used, length, ascent, turns]),
    ],
    report: { unit, measure: measure.name, routes: routes.map((route) => reportOf(route, unit)) },
    summary: sayTable(
      [["route", "cost", "extra", measure.name, "length"], ...lines].map((line) => line.slice(0, columns)),
    ),
  });
}
