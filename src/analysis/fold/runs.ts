// The same question, asked again and again of perturbed ground. A search's source is the number of its run.
import { LeastcostError } from "../../errors.js";
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { Graph } from "../../search/graph.js";
import { allCells } from "../../search/places.js";
import { PAUSE, type Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import type { Noise, RouteRunsQuery } from "../../types/studies.js";
import { gridRoute } from "../line-route.js";
import { cellsPassedBy } from "../passed-cells.js";
import { TileGrid } from "../result-grid.js";
import type { Search, Searches, SearchKind } from "../searches.js";
import type { Plan } from "../site-search.js";
import { FINDING, type Finding, inCells } from "./finding.js";
import { fold, sumTimes } from "./fold.js";
import { MAX_RUNS } from "./limits.js";
import { perturbing } from "./noise.js";
import { costsWithin } from "./within.js";

export interface RunsPlan extends Plan {
  runs: number;
  noise: Noise;
  /** Of a route, whose targets are the places on its way, and last its ends. */
  turns?: Pick<RouteRunsQuery, "turnCost" | "maxTurn" | "minRadius" | "gap" | "maxMemory">;
}

type RunKind = SearchKind<Search, Finding>;

const runsOf = (name: string, search: (graph: Graph, plan: RunsPlan) => Task<Finding>): RunKind => ({
  name,
  stage: "Repeating with errors",
  codec: FINDING,
  hasOwnGround: true,
  prepare(graph, plan: RunsPlan) {
    const rulesOf = perturbing(graph.given, plan.noise);
    return function* ({ source }) {
      const own = new Graph(rulesOf(source), graph.growUnsteered);
      const finding = yield* search(own, plan);
      own.steps.release();
      own.ascent?.release();
      return finding;
    };
  },
});

/** Its one figure is the route's cost, which is infinite where there is none. */
export const ROUTE_RUNS = runsOf("route runs", function* (graph, { sources, targets, turns }) {
  const [from, via] = [sources, targets].map((sites) => sites.map((cells) => ({ cells })));
  const route = yield* gridRoute(graph, { from, to: via.splice(-1), via, ...turns });
  const { tiling } = graph.rules;
  return inCells(tiling, [route?.cost ?? Infinity], route ? cellsPassedBy(tiling, route) : []);
});

export const SURFACE_RUNS = runsOf("surface runs", (graph, plan) =>
  costsWithin(graph, allCells(plan.sources), { ...plan, change: () => 1 }),
);

/** The share of the runs that have each cell, where any has, and a figure of each run. */
export function* sharesOf(
  graph: Graph,
  searches: Searches,
  kind: RunKind,
  plan: RunsPlan,
  figureOf = (finding: Finding) => finding.figures[0],
): Task<{ shares: ResultGrid; figures: number[] }> {
  const { runs } = plan;
  if (runs > MAX_RUNS) throw new LeastcostError(`${runs} runs are over the limit of ${MAX_RUNS}.`, "too-large", "runs");
  const figures: number[] = [];
  const list = Array.from({ length: runs }, (_, source) => ({ source }));
  const mergeOf = (finding: Finding) => {
    figures.push(figureOf(finding));
    return sumTimes(1);
  };
  const counts = yield* fold(graph, searches, { kind, plan, list, mergeOf });
  for (const tile of counts.keys()) {
    const values = counts.edit(tile);
    for (let at = 0; at < TILE_CELLS; at++) values[at] /= runs;
    yield PAUSE;
  }
  return { shares: new TileGrid(graph.rules.tiling, counts), figures };
}
