// Each cell's K-th nearest place. A place that is not among a cell's K nearest is not needed past that cell either, so
// its search stops there. That needs a bound on the K-th cost: split the places into K groups, and take the dearest
// group's. By chance alone a cell is then searched K (1 + 1/2 + ... + 1/K) times, however many places there are.
import type { Estimate } from "../../cost/estimate.js";
import { LeastcostError } from "../../errors.js";
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile } from "../../grid/tiling.js";
import { ceilingOf } from "../../limit.js";
import type { TileStore } from "../../runtime/tile-store.js";
import type { Graph } from "../../search/graph.js";
import { allCells } from "../../search/places.js";
import { spread } from "../../search/spread.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import type { Ranked } from "../../types/studies.js";
import { nearbyOrder } from "../nearby.js";
import { TileGrid } from "../result-grid.js";
import type { Search, Searches, SearchKind } from "../searches.js";
import type { Plan } from "../site-search.js";
import { FINDING, type Finding } from "./finding.js";
import { fold, type Merge } from "./fold.js";
import { MAX_RANK } from "./limits.js";
import { scrambled } from "./scramble.js";
import { costsWithin } from "./within.js";

export interface RankPlan extends Plan {
  rank: number;
}

export const RANKED: SearchKind<Search, Finding> = {
  name: "ranked",
  stage: "Ranking places",
  codec: FINDING,
  *prepare(graph, plan: RankPlan) {
    const { tiling } = graph.rules;
    const bound = yield* boundOf(graph, plan);
    const estimate: Estimate = {
      from: (row, col, total = 0) => (total > bound.at(tiling.tileOf(row, col), inTile(row, col)) ? Infinity : 0),
    };
    return ({ source }) => costsWithin(graph, plan.sources[source], { ...plan, estimate });
  },
};

function* boundOf(graph: Graph, { sources, backward, within = Infinity, rank }: RankPlan): Task<TileStore> {
  const shuffled = [...sources.keys()].sort((a, b) => scrambled(a) - scrambled(b));
  let bound: TileStore | undefined;
  for (let group = 0; group < rank; group++) {
    const cells = allCells(shuffled.filter((_, at) => at % rank === group).map((source) => sources[source]));
    const searching = spread(graph, cells, backward, { limit: ceilingOf(within) });
    const totals = (yield* part(group / rank, (group + 1) / rank, searching)).finish();
    for (const tile of [...totals.keys()]) {
      const [values, earlier] = [totals.edit(tile), bound?.get(tile)];
      if (bound && !earlier) totals.delete(tile);
      else for (let at = 0; at < TILE_CELLS; at++) values[at] = Math.max(Math.abs(values[at]), earlier?.[at] ?? 0);
      yield PAUSE;
    }
    bound?.release();
    bound = totals;
  }
  bound?.handOver();
  return bound as TileStore;
}

/** The plan's sources are the places. */
export function* rankedOf(graph: Graph, searches: Searches, plan: RankPlan): Task<Ranked> {
  const { rank, sources } = plan;
  if (rank > Math.min(MAX_RANK, sources.length)) {
    const most = rank > MAX_RANK ? `${MAX_RANK} is the most` : `the places are only ${sources.length}`;
    throw new LeastcostError(`The rank is ${rank}, but ${most}.`, rank > MAX_RANK ? "too-large" : "input", "rank");
  }
  const list = nearbyOrder(sources).map((source) => ({ source }));
  const mergeOf = (_: Finding, { source }: Search) => inserting(source, rank);
  const grid = yield* fold(graph, searches, { kind: RANKED, plan, list, mergeOf, depth: 2 * rank });
  grid.handOver();
  const plane = (index: number) =>
    new TileGrid(graph.rules.tiling, {
      keys: () => grid.keys(),
      get: (tile) => grid.get(tile)?.subarray(index * TILE_CELLS, (index + 1) * TILE_CELLS),
    });
  return Object.assign(plane(rank - 1), { nearest: () => plane(2 * rank - 1) });
}

/** A tile has its cells' least costs from the lowest up, and then their places. The first place wins a tie. */
const inserting =
  (place: number, rank: number): Merge =>
  (held, first, costs) => {
    const placesAt = rank * TILE_CELLS;
    for (let i = 0; i < costs.length; i++) {
      const cost = costs[i];
      if (cost === Infinity) continue;
      for (let at = first + i + placesAt - TILE_CELLS; at >= 0; at -= TILE_CELLS) {
        if (cost > held[at] || (cost === held[at] && place > held[placesAt + at])) break;
        if (at + TILE_CELLS < placesAt) {
          held[at + TILE_CELLS] = held[at];
          held[placesAt + at + TILE_CELLS] = held[placesAt + at];
        }
        held[at] = cost;
        held[placesAt + at] = place;
      }
    }
  };
