// How many routes pass each cell. A search's routes form a tree, so each branch is traced once, however many share it.
import { inTile } from "../grid/tiling.js";
import { ceilingOf, isInside } from "../limit.js";
import { byTile, SitesGoal } from "../search/goals.js";
import type { Graph } from "../search/graph.js";
import { storeFor } from "../search/platform.js";
import { spread } from "../search/spread.js";
import { PAUSE, part, type Task } from "../search/task.js";
import type { ResultGrid } from "../types/core.js";
import { costsOf, pairsIn } from "./matrix.js";
import { TileGrid } from "./result-grid.js";
import { RouteTree } from "./route-tree.js";
import { type Search, type Searches, type SearchKind, searchesFor, type TakeResult } from "./searches.js";
import { CostTable, type Plan, seedsOf } from "./site-search.js";

export interface WeightedPlan extends Plan {
  /** What a route counts for, by the site where it starts. Default: 1. */
  weights?: readonly number[];
}

/** Gives the targets' costs, then the index of each cell on the routes, then each one's count. */
export const DENSITY: SearchKind<Search & { targets?: number[] }> = {
  name: "density",
  stage: "Counting routes",
  prepare(graph, plan: WeightedPlan) {
    const { sources, backward, within = Infinity, weights } = plan;
    const { tiling } = graph.rules;
    const [all, watched] = [[...plan.targets.keys()], byTile(tiling, plan.targets)];
    return function* ({ source, targets = all }) {
      const ends = targets.map((target) => plan.targets[target]);
      const surplus = backward ? graph.startCharge : undefined;
      const goal = new SitesGoal(
        tiling,
        ends,
        Infinity,
        ceilingOf(within),
        surplus,
        targets === all ? watched : undefined,
      );
      const field = yield* spread(graph, sources[source], backward, goal);
      const costs = goal.costs.map((cost) => (isInside(cost, within) ? cost : Infinity));
      const tree = new RouteTree(field, seedsOf(graph, sources[source], backward));
      for (const [i, target] of targets.entries()) {
        const isItself = sources === plan.targets && target === source;
        if (costs[i] < Infinity && !isItself)
          yield* tree.add(goal.cells[i], weights?.[backward ? target : source] ?? 1);
        yield PAUSE;
      }
      field.release();
      const { cells, counts } = tree.finish();
      const result = new Float64Array(costs.length + 2 * cells.length);
      result.set(costs);
      result.set(cells, costs.length);
      result.set(counts, costs.length + cells.length);
      return result.buffer;
    };
  },
};

/** The counts, and the costs of the same pairs as a matrix gives them. */
export function* densityOf(
  graph: Graph,
  searches: Searches,
  plan: WeightedPlan,
): Task<{ costs: Float64Array; counts: ResultGrid }> {
  const { tiling } = graph.rules;
  const sums = storeFor(graph.steps);
  const add = (values: Float64Array) => {
    const size = values.length / 2;
    for (let i = 0; i < size; i++) {
      const row = Math.floor(values[i] / tiling.width);
      const col = values[i] - row * tiling.width;
      const [tile, at] = [sums.edit(tiling.tileOf(row, col)), inTile(row, col)];
      tile[at] = (tile[at] < Infinity ? tile[at] : 0) + values[size + i];
    }
  };

  // Which pairs are the closest is known only once all searches are done.
  const closest = plan.closest === undefined ? undefined : yield* part(0, 0.5, costsOf(searches, plan));
  const list: (Search & { targets?: number[] })[] = closest
    ? searchesFor(plan, pairsIn(plan, closest))
    : plan.sources.map((_, source) => ({ source }));
  const table = closest ? undefined : new CostTable(plan);
  const take = inOrder((index, result) => {
    const { source, targets = plan.targets } = list[index];
    table?.put(source, new Float64Array(result, 0, targets.length));
    add(new Float64Array(result, 8 * targets.length));
  });
  yield* part(closest ? 0.5 : 0, 1, searches.run(DENSITY, plan, list, take));
  return { costs: closest ?? (yield* (table as CostTable).finish()), counts: new TileGrid(tiling, sums) };
}

/** Holds back the results that come early, since the last bit of a sum depends on its order. */
function inOrder(take: TakeResult): TakeResult {
  const early = new Map<number, ArrayBuffer>();
  let next = 0;
  return (index, result) => {
    early.set(index, result);
    for (let due = early.get(next); due; due = early.get(next)) {
      early.delete(next);
      take(next++, due);
    }
  };
}
