// The queries that fold many searches into a grid.
import { censusOf } from "../analysis/access/census.js";
import { Headcount } from "../analysis/access/headcount.js";
import { withZeros } from "../analysis/derived-results.js";
import { decayedOf } from "../analysis/fold/decay.js";
import { DECAYS, MAX_COST_NOISE } from "../analysis/fold/limits.js";
import { rankedOf } from "../analysis/fold/rank.js";
import { discOf, restorationOf } from "../analysis/fold/restore.js";
import { ROUTE_RUNS, SURFACE_RUNS, sharesOf } from "../analysis/fold/runs.js";
import { searchesHere } from "../analysis/searches.js";
import { checkAtLeast, checkKeys, checkOneOf } from "../check.js";
import { LeastcostError } from "../errors.js";
import type { QueryTable } from "../router.js";
import type { Graph } from "../search/graph.js";
import { allCells } from "../search/places.js";
import { cheapestPath, itineraryOf } from "../search/route.js";
import { part } from "../search/task.js";
import type { Journey } from "../types/core.js";
import type {
  DecayQuery,
  RankQuery,
  Restoring,
  RouteRunsQuery,
  StudyQueries,
  SurfaceRunsQuery,
} from "../types/studies.js";
import { boundedPlanOf, checkCount, checkNumbers, layerOn } from "./checks.js";
import { keysOf } from "./keys.js";

export const FOLDS: QueryTable<Pick<StudyQueries, "ranked" | "decayed" | "routeRuns" | "surfaceRuns" | "restoration">> =
  {
    ranked: [ranked, keysOf("surface", "rank")],
    decayed: [decayed, keysOf("surface", "decay", "weights", "supplies", "population")],
    routeRuns: [
      routeRuns,
      ["from", "to", "via", "turnCost", "maxTurn", "minRadius", "gap", "maxMemory", "runs", "noise"],
    ],
    surfaceRuns: [surfaceRuns, keysOf("surface", "runs", "noise")],
    restoration: [restoration, ["from", "to", "radius", "friction"]],
  };

function* ranked(graph: Graph, query: RankQuery) {
  const { rank, within = Infinity } = query;
  checkCount(rank, "rank");
  return yield* rankedOf(graph, searchesHere(graph), { ...(yield* boundedPlanOf(graph, query, within)), rank });
}

function* decayed(graph: Graph, query: DecayQuery) {
  const { decay, population, supplies, weights = supplies, within = Number.NaN } = query;
  checkOneOf(DECAYS, decay, "decay");
  if (supplies && (query.weights || !population))
    throw new LeastcostError("supplies needs a population, and takes the place of weights.");
  const plan = { ...(yield* boundedPlanOf(graph, query, within)), decay };
  if (weights) checkNumbers(weights, supplies ? "supplies" : "weights", plan.sources.length);
  if (weights?.includes(Infinity)) throw new LeastcostError("weights and supplies must be finite.");
  const census = population && censusOf(layerOn(graph, population, "population"));
  const people = census && (yield* part(0, 0, Headcount.of(graph, census)));
  const weighing = { weights, people, isSupply: Boolean(supplies) };
  const { sums, demands } = yield* decayedOf(graph, searchesHere(graph), plan, weighing);
  people?.tiles.release();
  return { sums: withZeros(graph.rules, sums), demands };
}

function checkRuns({ rules }: Graph, { runs, noise = {} }: Pick<RouteRunsQuery, "runs" | "noise">): void {
  checkCount(runs, "runs");
  checkKeys(["elevation", "cost", "range", "seed"], noise, "noise");
  for (const [key, value] of Object.entries(noise)) {
    checkAtLeast(0, value, `noise.${key}`);
    if (value === Infinity) throw new LeastcostError(`noise.${key} must be finite.`);
  }
  if (Number(noise.cost) > MAX_COST_NOISE)
    throw new LeastcostError(`noise.cost is a fraction, up to ${MAX_COST_NOISE}.`);
  if (noise.seed !== undefined && noise.seed >>> 0 !== noise.seed)
    throw new LeastcostError("noise.seed must be a whole number under 2^32.");
  if ((noise.elevation ?? noise.cost) === undefined) throw new LeastcostError("noise needs elevation or cost.");
  if (noise.elevation !== undefined && !rules.elevation)
    throw new LeastcostError("noise.elevation needs an elevation.");
}

function* routeRuns(graph: Graph, query: RouteRunsQuery) {
  const { runs, noise, turnCost, maxTurn, minRadius, gap, maxMemory } = query;
  checkRuns(graph, query);
  const { starts, stops } = yield* itineraryOf(graph, query);
  const turns = { turnCost, maxTurn, minRadius, gap, maxMemory };
  const plan = { sources: starts, targets: stops, backward: false, runs, noise, turns };
  const { shares, figures } = yield* sharesOf(graph, searchesHere(graph), ROUTE_RUNS, plan);
  return { shares, costs: figures };
}

function* surfaceRuns(graph: Graph, query: SurfaceRunsQuery) {
  const { runs, noise, within = Number.NaN } = query;
  checkRuns(graph, query);
  const plan = { ...(yield* boundedPlanOf(graph, query, within)), runs, noise };
  return (yield* sharesOf(graph, searchesHere(graph), SURFACE_RUNS, plan)).shares;
}

function* restoration(graph: Graph, query: Journey & Restoring) {
  discOf(graph, query);
  const itinerary = yield* itineraryOf(graph, query);
  if (!(yield* part(0, 0.2, cheapestPath(graph, itinerary)))) return undefined;
  const plan = { sources: [allCells(itinerary.starts)], targets: itinerary.stops, backward: false };
  return yield* part(0.2, 1, restorationOf(graph, searchesHere(graph), plan, [{ from: 0, to: 0 }], query));
}
