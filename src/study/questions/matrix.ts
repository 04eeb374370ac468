import type { PricedPair } from "../../analysis/cost-table.js";
import { densityOf } from "../../analysis/fold/density.js";
import { costsOf } from "../../analysis/matrix.js";
import { pairedCosts, pairedPlan } from "../../analysis/paired.js";
import { pathsOf } from "../../analysis/paths.js";
import { planOf } from "../../analysis/site-search.js";
import { routeAlong, straightenCosts } from "../../analysis/straighten/pairs.js";
import { LeastcostError } from "../../errors.js";
import type { Job } from "../../job/job.js";
import { runGivingWay, runNow } from "../../search/task.js";
import { type Answer, answerOf, markers, type NamedRoute, named } from "../answer.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayCost, sayCount, sayNamedCost, sayNumber } from "../words.js";
import { withinOf } from "./extent.js";
import { byRank, type ListedPair, pairedSites } from "./pairs.js";
import { joinAll, nameOfPair, regionsIn, sitesOf } from "./sites.js";

/** More routes would fill a picture with ink. */
const MAX_DRAWN = 1000;
/** Their file would be some hundred gigabytes. */
const MAX_ROUTES = 10_000_000;

export const question: Question<"matrix"> = { ask };

async function ask(study: StudyArea, job: Job<"matrix">, host: Host): Promise<Answer> {
  const { unit } = study;
  const { closest, straighten } = job;
  const within = withinOf(job, unit);
  const isCounted = host.wants("raster") || Boolean(job.weight);
  if (job.weight && !host.wants("raster") && !host.wants("picture"))
    throw new LeastcostError(
      "--weight needs a raster or a map to count the routes in: add -o FILE.tif.",
      "input",
      "weight",
    );
  if (isCounted && straighten !== undefined) {
    const fault = "--straighten cannot go with a raster of counts, which follows routes cell by cell: leave one out.";
    throw new LeastcostError(fault, "input", "straighten");
  }
  const wanted = { all: host.wants("shapes") || host.wants("routes"), drawn: host.wants("picture") && !isCounted };
  const [from, to = from] = job.pairs
    ? await pairedSites(study, job)
    : [await sitesOf(study, job.from, "from"), job.to && (await sitesOf(study, job.to, "to"))];
  await joinAll(study, from, to, host);
  if (job.to) await joinAll(study, to, from, host);
  const starts = regionsIn(from);
  const weights = job.weight ? (await import("../site-numbers.js")).numbersOf(from, job.weight, "weight") : undefined;
  // The same files on both sides are the same sites, and no route that is counted runs from one to itself.
  const isSquare = !job.to || JSON.stringify(job.to) === JSON.stringify(job.from);
  const ends = isSquare ? starts : regionsIn(to);
  const plan = {
    ...(job.pairs ? pairedPlan(starts, ends, within) : planOf(starts, ends, { within, closest })),
    weights,
  };
  const choose = job.pairs ? pairedCosts : costsOf;
  const searches = host.searches(study);
  const { table, counts } = isCounted
    ? await runGivingWay(densityOf(study.graph, searches, plan, choose), host.control("Counting routes"))
    : { table: await runGivingWay(choose(study.graph, searches, plan), host.control("Searching")), counts: undefined };
  if (straighten !== undefined)
    await runGivingWay(straightenCosts(searches, plan, table, straighten), host.control("Straightening"));
  const isBounded = within !== undefined || closest !== undefined;

  function listed(): Iterable<ListedPair> {
    if (closest) return byRank(table.pairs());
    if (!job.pairs || isBounded) return table.pairs(!isBounded);
    const costs = new Map(Array.from(table.pairs(), (pair) => [pair.from, pair.cost]));
    return from.map((_, at) => ({ from: at, to: at, cost: costs.get(at) ?? Infinity }));
  }

  function* journeys(): Generator<ListedPair> {
    for (const pair of listed()) if (pair.cost < Infinity && from[pair.from] !== to[pair.to]) yield pair;
  }

  const { count, least, most, cheapestOfEach } = survey(journeys());
  if (wanted.all && count > MAX_ROUTES) {
    throw new LeastcostError(
      `${sayNumber(count)} routes are over the limit of ${sayNumber(MAX_ROUTES)}: keep fewer with --within or --closest.`,
      "too-large",
    );
  }
  const drawn = !wanted.drawn ? [] : count <= MAX_DRAWN ? [...journeys()] : thinned(cheapestOfEach);
  if (wanted.drawn && drawn.length < count)
    study.notify(
      `Of ${sayNumber(count)} routes, a picture shows the cheapest from each of ${sayCount(drawn.length, "site")}.`,
    );
  const tracing = pathsOf(study.graph, searches, plan, wanted.all ? journeys() : drawn);
  const pathOf = wanted.all || wanted.drawn ? await runGivingWay(tracing, host.control("Tracing routes")) : undefined;
  function* routes(list: Iterable<ListedPair>, size: number): Generator<NamedRoute> {
    if (!pathOf) return;
    const { onProgress } = host.control("Writing routes");
    let made = 0;
    for (const pair of list) {
      onProgress?.({ fraction: made++ / size });
      const route = runNow(routeAlong(study.graph, pathOf(pair), straighten));
      const [start, end] = [from[pair.from], to[pair.to]];
      yield named(study, nameOfPair(start, end), route, {
        from: start.name,
        to: end.name,
        cost: pair.cost,
        rank: pair.rank,
      });
    }
  }

  const missing = from.length * (job.pairs ? 1 : to.length - Number(to === from)) - count;
  const range = least === most ? sayNamedCost(least, unit) : `${sayNamedCost(least, unit)} to ${sayCost(most, unit)}`;
  const alone = from.length - cheapestOfEach.length;
  return answerOf(study, {
    title: counts ? "Path density" : "Routes between sites",
    raster: counts && { values: counts, unit: "routes" },
    shading: counts && { title: `Routes through each cell${job.weight ? `, by ${job.weight}` : ""}`, counts },
    routes: [...routes(drawn, drawn.length)],
    allRoutes: () => routes(journeys(), count),
    places: [...markers("from", from), ...(job.to ? markers("to", to) : [])],
    *table() {
      yield ["from", "to", "cost", ...(closest ? ["rank"] : [])];
      for (const pair of listed())
        yield [from[pair.from].name, to[pair.to].name, pair.cost, ...(closest ? [pair.rank] : [])];
    },
    report: {
      unit,
      *pairs() {
        for (const pair of listed()) yield { ...pair, from: from[pair.from].name, to: to[pair.to].name };
      },
    },
    summary: [
      `${job.pairs ? sayCount(from.length, "pair") : `From ${sayCount(from.length, "site")} to ${sayNumber(to.length)}`}: ${count ? `${sayCount(count, "route")}, with ${range}` : "no routes"}.`,
      ...(missing && !isBounded ? [`No route joins ${sayCount(missing, "pair")}.`] : []),
      ...(alone && isBounded ? [`No route is listed from ${sayCount(alone, "site")}.`] : []),
    ],
  });
}

/** Takes pairs in the order of their starts. */
function survey(pairs: Iterable<PricedPair>) {
  const cheapestOfEach: PricedPair[] = [];
  let [count, least, most] = [0, Infinity, 0];
  for (const pair of pairs) {
    const last = cheapestOfEach.at(-1);
    if (last?.from !== pair.from) cheapestOfEach.push(pair);
    else if (pair.cost < last.cost) cheapestOfEach[cheapestOfEach.length - 1] = pair;
    count++;
    least = Math.min(least, pair.cost);
    most = Math.max(most, pair.cost);
  }
  return { count, least, most, cheapestOfEach };
}

const thinned = (pairs: PricedPair[]) => pairs.filter((_, i) => i % Math.ceil(pairs.length / MAX_DRAWN) === 0);
