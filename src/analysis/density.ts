// How many routes pass each cell. A search's routes form a tree, so each branch is traced once, however many share it.
import { inTile } from "../grid/tiling.js";
import { ceilingOf, isInside } from "../limit.js";
import { TileStore } from "../runtime/tile-store.js";
import { byTile, SitesGoal } from "../search/goals.js";
import type { Graph } from "../search/graph.js";
import { spread } from "../search/spread.js";
import { PAUSE, part, type Task } from "../search/task.js";
import type { ResultGrid } from "../types/core.js";
import { CostTable } from "./cost-table.js";
import { costsOf } from "./matrix.js";
import { TileGrid } from "./result-grid.js";
import { RouteTree } from "./route-tree.js";
import { type Search, type Searches, type SearchKind, searchesFor, type TakeResult } from "./searches.js";
import { type Plan, reachedBy, seedsOf } from "./site-search.js";

export interface WeightedPlan extends Plan {
  /** What a route counts for, by the site where it starts. Default: 1. */
  weights?: readonly number[];
}

/** Gives how many numbers list the targets that are reached, then those as a matrix's search does, then the index of each cell on the routes, then each one's count. */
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
      const reached = reachedBy(goal, within);
      const tree = new RouteTree(field, seedsOf(graph, sources[source], backward));
      for (const [i, target] of targets.entries()) {
        const isItself = sources === plan.targets && target === source;
        const found = goal.found.get(i);
        if (!found || !isInside(found.cost, within) || isItself) continue;
        yield* tree.add(found.cell, weights?.[backward ? target : source] ?? 1);
        yield PAUSE;
      }
      field.release();
      const { cells, counts } = tree.finish();
      const result = new Float64Array(1 + reached.length + 2 * cells.length);
      result[0] = reached.length;
      result.set(reached, 1);
      result.set(cells, 1 + reached.length);
      result.set(counts, 1 + reached.length + cells.length);
      return result.buffer;
    };
  },
};

/** The counts, and the costs of the same pairs as a matrix gives them. */
export function* densityOf(
  graph: Graph,
  searches: Searches,
  plan: WeightedPlan,
): Task<{ table: CostTable; counts: ResultGrid }> {
  const { tiling } = graph.rules;
  const sums = new TileStore(graph.steps.runtime);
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
  const closest = plan.closest === undefined ? undefined : yield* part(0, 0.5, costsOf(graph, searches, plan));
  const list: (Search & { targets?: number[] })[] = closest
    ? searchesFor(plan, closest.pairs())
    : plan.sources.map((_, source) => ({ source }));
  const table = closest ?? new CostTable(plan, graph.rules.runtime.budget);
  const take = inOrder((index, result) => {
    const numbers = new Float64Array(result);
    if (!closest) table.put(list[index].source, numbers.subarray(1, 1 + numbers[0]));
    add(numbers.subarray(1 + numbers[0]));
  });
  yield* part(closest ? 0.5 : 0, 1, searches(DENSITY, plan, list, take));
  return { table: table.finish(), counts: new TileGrid(tiling, sums) };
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
