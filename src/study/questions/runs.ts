// What --runs adds to a route or a surface. All else in the answer is that of the ground as it was given.
import type { Census } from "../../analysis/access/census.js";
import { Headcount } from "../../analysis/access/headcount.js";
import { withZeros } from "../../analysis/derived-results.js";
import type { Finding } from "../../analysis/fold/finding.js";
import { ROUTE_RUNS, type RunsPlan, SURFACE_RUNS, sharesOf } from "../../analysis/fold/runs.js";
import type { Plan } from "../../analysis/site-search.js";
import type { Job } from "../../job/job.js";
import { allCells } from "../../search/places.js";
import { runGivingWay } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import type { Answer } from "../answer.js";
import type { Site } from "../places.js";
import type { Host } from "../question.js";
import type { StudyArea } from "../study.js";
import { costNoun, sayCost, sayCount, sayNumber } from "../words.js";
import { regionsIn } from "./sites.js";
import { turnsOf } from "./turns.js";

const planOf = ({ runs = 1, noise = [], noiseRange: range, seed = 1 }: Job, plan: Plan): RunsPlan => ({
  ...plan,
  runs,
  noise: { ...Object.fromEntries(noise.map(({ layer, deviation }) => [layer, deviation])), range, seed },
});

export async function withRouteRuns(
  answer: Answer,
  study: StudyArea,
  job: Job,
  host: Host,
  [from, ...stops]: Site[][],
) {
  const { graph, unit } = study;
  const targets = stops.map((sites) => allCells(regionsIn(sites)));
  const turns = { ...turnsOf(job, unit), gap: job.gap, maxMemory: job.maxMemory };
  const plan = { ...planOf(job, { sources: regionsIn(from), targets, backward: false }), turns };
  const running = sharesOf(graph, host.searches(study), ROUTE_RUNS, plan);
  const { shares, figures: costs } = await runGivingWay(running, host.control(ROUTE_RUNS.stage));
  const found = costs.filter(Number.isFinite);
  const lacking = costs.length - found.length;
  return withShares(answer, study, plan, shares, "pass", { costs }, [
    ...(found.length
      ? [`With errors, its ${costNoun(unit)} is ${saySpread(found, (cost) => sayCost(cost, unit))}.`]
      : []),
    ...(lacking ? [`The errors leave no route in ${sayNumber(lacking)} of ${sayCount(costs.length, "run")}.`] : []),
  ]);
}

export async function withSurfaceRuns(
  answer: Answer,
  study: StudyArea,
  job: Job,
  host: Host,
  places: Plan,
  census?: Census,
) {
  const { graph } = study;
  const plan = planOf(job, places);
  const people = census && (await runGivingWay(Headcount.of(graph, census), host.control("Reading people")));
  const figureOf = (finding: Finding) => people?.weighedBy(finding) ?? cellsIn(finding);
  const running = sharesOf(graph, host.searches(study), SURFACE_RUNS, plan, figureOf);
  const { shares, figures } = await runGivingWay(running, host.control(SURFACE_RUNS.stage));
  const what = people ? "people" : "cells";
  const sentence = `With errors, the ${what} in reach are ${saySpread(figures, (count) => sayNumber(Math.round(count)))}.`;
  return withShares(answer, study, plan, shares, "reach", { [what]: figures }, [sentence]);
}

function cellsIn(finding: Finding): number {
  let count = 0;
  finding.eachRun((_tile, _at, values) => {
    for (let i = 0; i < values.length; i++) if (values[i] < Infinity) count++;
  });
  return count;
}

function saySpread(figures: number[], say: (figure: number) => string): string {
  const sorted = figures.toSorted((a, b) => a - b);
  const at = (share: number) => say(sorted[Math.round(share * (sorted.length - 1))]);
  const range = sorted.length < 20 ? `${at(0)} to ${at(1)} in all` : `${at(0.05)} to ${at(0.95)} in nine of ten`;
  return `${at(0.5)} in the median of ${sayCount(sorted.length, "run")}, and ${range}`;
}

function withShares(
  answer: Answer,
  { graph }: StudyArea,
  { runs, noise }: RunsPlan,
  shares: ResultGrid,
  verb: "pass" | "reach",
  figures: object,
  sentences: string[],
): Answer {
  const [first, ...rest] = answer.summary;
  return {
    ...answer,
    title: verb === "pass" ? "How sure the route is" : "How sure the reach is",
    raster: { values: withZeros(graph.rules, shares), unit: "share of runs" },
    shading: { title: `Runs that ${verb} each cell`, counts: shares, scale: "shares" },
    report: { ...answer.report, runs: { count: runs, seed: noise.seed, ...figures } },
    summary: [first, ...sentences, ...rest],
    leads: 1 + sentences.length,
  };
}
