import { withLines } from "../../extensions/lines.js";
import { checkUncut, unrolled } from "../../geo/round-world.js";
import type { Cell } from "../../grid/layer.js";
import type { Job } from "../../job/job.js";
import { flagOf, forField } from "../../job/option.js";
import type { Progress } from "../../types/core.js";
import type { Break, PricedLine } from "../../types/lines.js";
import { type Answer, type AnswerLayer, answerOf, type Marker, named, reportOf, totalsOf } from "../answer.js";
import { type GivenLine, openLines } from "../given-lines.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { type Summary, sayAmount, sayCost, sayCount, sayListed, sayNumber, sayRoute, sayShare } from "../words.js";
import { extraOver } from "./alternatives.js";
import { openBudget } from "./budget.js";
import { turnsOf } from "./turns.js";

export const question: Question<"price"> = { ask };

type Priced = GivenLine & { line: PricedLine };

async function ask(study: StudyArea, job: Job<"price">, host: Host): Promise<Answer> {
  const { unit } = study;
  const budget = job.budget && (await openBudget(study, job.budget));
  const limits = {
    ...turnsOf(job, unit),
    budget: budget && { measure: budget.measure, limit: budget.limit },
    gap: job.gap,
    straighten: job.straighten,
  };
  const given = await forField("along", () => openLines(job.along, study));
  checkUncut(study.grid, given);
  const [{ async: queries }, control] = [withLines(study.router), host.control("Pricing")];
  const priced: Priced[] = [];
  for (const each of given) {
    const onProgress = ({ fraction }: Progress) =>
      control.onProgress?.({ fraction: (priced.length + fraction) / given.length });
    priced.push({ ...each, line: await queries.price({ along: each.cells, ...limits, ...control, onProgress }) });
  }

  const figures = priced.map(({ line: { best, deviation, breaks } }) => ({
    best: best?.cost,
    meanDeviation: deviation?.mean,
    maxDeviation: deviation?.max,
    breaks: breaks.length,
  }));
  const compared = priced.flatMap(({ name, line: { best } }) => (best ? named(study, `best for ${name}`, best) : []));
  const breaks = priced.flatMap(({ name, line }) =>
    line.breaks.map((stretch) => ({ properties: { line: name, ...stretch }, cells: stretchOf(line, stretch) })),
  );
  const lineLayer = (name: string, lines: { properties: Answer["report"]; cells: Cell[] }[]) =>
    ({
      name,
      features: () =>
        lines.map(({ properties, cells }) => ({
          properties,
          geometry: {
            type: "LineString",
            coordinates: unrolled(cells.length > 1 ? cells : [cells[0], cells[0]], study.grid),
          },
        })),
    }) as AnswerLayer;
  const isTravelled = priced.every(({ line }) => line.cost < Infinity);
  return answerOf(study, {
    title: priced.length > 1 ? "What given lines cost" : "What a given line costs",
    routes: priced.map(({ name, line }, at) => named(study, name, line, figures[at])),
    hasProfiles: priced.length === 1 && isTravelled,
    compared,
    breaks: breaks.map(({ cells }) => cells),
    layers: [
      lineLayer(
        "best",
        compared.map(({ name, route }) => ({ properties: { name, ...totalsOf(route, unit) }, cells: route.cells })),
      ),
      lineLayer("breaks", breaks),
    ],
    places: priced.flatMap(({ cells, isTyped }) =>
      isTyped ? cells.map((cell): Marker => ({ role: "via", name: "", cells: [cell] })) : [],
    ),
    legend: { via: "Vertex" },
    table: () => [
      ["name", "cost", "best", "length", "ascent", "turns", "mean deviation (m)", "max deviation (m)", "breaks"],
      ...priced.map(({ name, line }, at) => {
        const { best, meanDeviation, maxDeviation, breaks: count } = figures[at];
        return [name, line.cost, best, line.length, line.ascent, line.turns, meanDeviation, maxDeviation, count];
      }),
    ],
    report: {
      unit,
      routes: priced.map(({ name, line }) => ({
        name,
        ...reportOf(line, study),
        breaks: line.breaks,
        best: line.best?.cost ?? null,
        deviation: line.deviation ?? null,
      })),
    },
    summary: priced.length > 1 ? sayAll(priced, unit) : sayOne(priced[0], study),
  });
}

/** The points of a line that a break covers. */
function stretchOf({ samples = [] }: PricedLine, { from, to }: Break): Cell[] {
  const slack = 1e-9 * to;
  return samples.filter(({ distance }) => distance >= from - slack && distance <= to + slack).map(({ at }) => at);
}

const sayRule = ({ rule }: Break) => (rule === "blocked" ? "blocked ground" : flagOf(rule));
function sayExtra({ cost, best }: PricedLine): string {
  if (!best?.cost || cost === Infinity) return "";
  const extra = Number(extraOver(best.cost, cost).toFixed(4)) || 0;
  return `${extra < 0 ? "" : "+"}${sayShare(extra)}`;
}

function sayOne({ name, line }: Priced, { unit, elevation }: StudyArea): Summary {
  const { best, deviation, breaks } = line;
  const metres = (value = 0) => `${sayNumber(Math.round(value))} m`;
  const rows = breaks.map((each) => [
    sayRule(each),
    metres(each.from),
    metres(each.to),
    each.worst ? sayShare(each.worst) : "",
  ]);
  const totals = [...new Set(breaks.map(sayRule))].map((rule) => {
    const length = breaks.reduce((sum, each) => sum + (sayRule(each) === rule ? each.to - each.from : 0), 0);
    return length ? `${rule} for ${sayAmount(length, "m")}` : rule;
  });
  const over = sayExtra(line);
  const much = over === "+0%" ? "the same" : `${over.slice(1)} ${over.startsWith("+") ? "more" : "less"}`;
  const extra = over && ` The line costs ${much}.`;
  return [
    `${name}: ${sayRoute(line, unit, Boolean(elevation))}`,
    best
      ? `Best route: ${sayRoute(best, unit, Boolean(elevation))}.${extra}`
      : "No route on the grid joins its ends within the rules.",
    ...(deviation
      ? [
          `It lies ${sayAmount(deviation.mean, "m")} from that route on average, and ${sayAmount(deviation.max, "m")} at most.`,
        ]
      : []),
    breaks.length
      ? `It has ${sayCount(breaks.length, "break")} of the rules: ${totals.join(", ")}.`
      : "The line keeps to the rules.",
    ...(breaks.length ? sayListed(["Rule", "from", "to", "worst"], rows, "breaks", "-o FILE.gpkg") : []),
  ];
}

function sayAll(priced: Priced[], unit: string): Summary {
  const broken = priced.filter(({ line }) => line.breaks.length).length;
  const rows = priced.map(({ name, line }) => [
    name,
    line.cost < Infinity ? sayCost(line.cost, unit) : "blocked",
    line.best ? sayCost(line.best.cost, unit) : "no route",
    sayExtra(line),
    line.deviation ? sayAmount(line.deviation.max, "m") : "",
    String(line.breaks.length),
  ]);
  return [
    `Of ${sayCount(priced.length, "line")}, ${sayNumber(broken)} ${broken === 1 ? "breaks" : "break"} the rules.`,
    ...sayListed(["Line", "cost", "best", "extra", "farthest", "breaks"], rows, "lines", "-o FILE.csv"),
  ];
}
