// The studies as a router's queries: each checks what it is given, and searches on the calling thread.

import { allocationOf } from "../analysis/access/capacity.js";
import { censusOf } from "../analysis/access/census.js";
import { coverageOf } from "../analysis/access/coverage.js";
import { Headcount } from "../analysis/access/headcount.js";
import { sitingOf } from "../analysis/access/locate.js";
import { densityOf } from "../analysis/fold/density.js";
import { catchmentsOf } from "../analysis/label-outlines.js";
import { linkagesOf } from "../analysis/linkages/linkages.js";
import { LINK_CHOICES } from "../analysis/linkages/links.js";
import { planFor } from "../analysis/matrix.js";
import { pairedCosts, pairedPlan } from "../analysis/paired.js";
import { searchesHere } from "../analysis/searches.js";
import { surface } from "../analysis/surface.js";
import { checkAtLeast, checkKeys, checkOneOf } from "../check.js";
import { LeastcostError } from "../errors.js";
import { wholeOf } from "../grid/layer.js";
import { extend, type QueryTable } from "../router.js";
import type { Graph } from "../search/graph.js";
import { regionsOf } from "../search/places.js";
import { part } from "../search/task.js";
import type { Extended, MatrixQuery, Router, SurfaceQuery } from "../types/core.js";
import type {
  AllocationQuery,
  CoverageQuery,
  DensityQuery,
  LinkagesQuery,
  SitingQuery,
  StudyQueries,
} from "../types/studies.js";
import { boundedPlanOf, checkCount, checkNumbers, layerOn, placesOf } from "./checks.js";
import { FOLDS } from "./folds.js";
import { BUILDING, keysOf } from "./keys.js";

export type StudyRouter<R = Router> = Extended<R, StudyQueries>;

/** The same router, which also counts people, serves them, sites new places, finds linkages, and folds many searches into a grid. */
export function withStudies<R extends Router>(router: R): StudyRouter<R> {
  const queries: QueryTable<StudyQueries> = {
    coverage: [coverage, keysOf("surface", "population", "levels", "zones")],
    catchments: [catchments, keysOf("surface")],
    allocate: [allocate, keysOf("surface", "population", "capacities")],
    locate: [locate, ["count", "within", "population", "existing", "candidates"]],
    linkages: [linkages, ["sites", "links", "mosaic", "within", "restore", ...BUILDING]],
    density: [density, ["from", "to", "within", "closest", "weights"]],
    pairs: [pairs, ["from", "to", "within"]],
    ...FOLDS,
  };
  return extend(router, { queries });
}

function* coverage(graph: Graph, query: CoverageQuery) {
  const { within = Infinity, levels = within < Infinity ? [within] : [] } = query;
  const census = censusOf(layerOn(graph, query.population, "population"));
  const zones = query.zones && layerOn(graph, query.zones, "zones");
  checkNumbers(levels, "levels");
  if (levels.some((level) => level > within)) throw new LeastcostError(`levels ${levels} go past within, ${within}.`);
  const sourceCount = (yield* placesOf(graph, query)).length;
  if (zones) yield { layers: [zones], area: wholeOf(zones) };
  const rising = [...new Set(levels)].sort((a, b) => a - b);
  const counting = { surface: yield* part(0, 0.7, surface(graph, query)), sourceCount, levels: rising, zones };
  return yield* part(0.7, 1, coverageOf(graph.rules.tiling, census, counting));
}

function* catchments(graph: Graph, query: SurfaceQuery) {
  const { length } = yield* placesOf(graph, query);
  return yield* part(0.5, 1, catchmentsOf(graph.rules.tiling, yield* part(0, 0.5, surface(graph, query)), length));
}

function* allocate(graph: Graph, query: AllocationQuery) {
  const { within = Number.NaN, capacities } = query;
  const plan = yield* boundedPlanOf(graph, query, within);
  const census = censusOf(layerOn(graph, query.population, "population"));
  checkNumbers(capacities, "capacities", plan.sources.length);
  const people = yield* part(0, 0.1, Headcount.of(graph, census));
  return yield* part(0.1, 1, allocationOf(searchesHere(graph), plan, people, capacities));
}

function* locate(graph: Graph, query: SitingQuery) {
  const { count, within = Number.NaN } = query;
  checkCount(count, "count");
  checkAtLeast(0, within, "within");
  const census = censusOf(layerOn(graph, query.population, "population"));
  const existing = yield* regionsOf(graph.steps, query.existing ?? [], "existing");
  const candidates = query.candidates && (yield* regionsOf(graph.steps, query.candidates, "candidates"));
  return yield* sitingOf(graph, searchesHere(graph), { count, within, census, existing, candidates });
}

function* linkages(graph: Graph, query: LinkagesQuery) {
  checkOneOf(LINK_CHOICES, query.links ?? "tree", "links");
  checkAtLeast(0, query.within, "within");
  if (query.restore) checkKeys(["radius", "friction"], query.restore, "restore");
  if (query.within !== undefined && !query.mosaic) throw new LeastcostError("within needs mosaic: true.");
  return yield* linkagesOf(graph, searchesHere(graph), yield* regionsOf(graph.steps, query.sites, "sites"), query);
}

function* density(graph: Graph, { weights, ...query }: DensityQuery) {
  const plan = yield* planFor(graph, query.to === query.from ? { ...query, to: undefined } : query);
  if (weights) checkNumbers(weights, "weights", (plan.backward ? plan.targets : plan.sources).length);
  if (weights?.includes(Infinity)) throw new LeastcostError("weights must be finite.");
  return (yield* densityOf(graph, searchesHere(graph), { ...plan, weights })).counts;
}

function* pairs(graph: Graph, { from, to = [], within }: MatrixQuery) {
  checkAtLeast(0, within, "within");
  const [starts, ends] = [yield* regionsOf(graph.steps, from, "from"), yield* regionsOf(graph.steps, to, "to")];
  if (starts.length !== ends.length)
    throw new LeastcostError(`pairs needs as many sites in to as in from: ${starts.length}, not ${ends.length}.`);
  const costs = new Float64Array(starts.length).fill(Infinity);
  const table = yield* pairedCosts(graph, searchesHere(graph), pairedPlan(starts, ends, within));
  for (const pair of table.pairs()) costs[pair.from] = pair.cost;
  return costs;
}
