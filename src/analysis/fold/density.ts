// How many routes pass each cell. A search's routes form a tree, so each branch is traced once, however many share it.
import { ceilingOf, isInside } from "../../limit.js";
import { byTile, SitesGoal } from "../../search/goals.js";
import type { Graph } from "../../search/graph.js";
import { spread } from "../../search/spread.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import { CostTable } from "../cost-table.js";
import { costsOf } from "../matrix.js";
import { TileGrid } from "../result-grid.js";
import { RouteTree } from "../route-tree.js";
import { type Search, type Searches, type SearchKind, searchesFor } from "../searches.js";
import { type Plan, reachedBy, seedsOf } from "../site-search.js";
import { FINDING, type Finding, inCells } from "./finding.js";
import { fold, sumTimes } from "./fold.js";

export interface WeightedPlan extends Plan {
  /** What a route counts for, by the site where it starts. Default: 1. */
  weights?: readonly number[];
}

type Counting = Search & { targets?: number[] };

/** Its figures list the targets that are reached, as a matrix's search does. */
export const DENSITY: SearchKind<Counting, Finding> = {
  name: "density",
  stage: "Counting routes",
  codec: FINDING,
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
      return inCells(tiling, reached, cells, counts);
    };
  },
};

/** The counts, and the costs of the same pairs as a matrix gives them. `choose` finds the pairs, where few are kept. */
export function* densityOf(
  graph: Graph,
  searches: Searches,
  plan: WeightedPlan,
  choose = costsOf,
): Task<{ table: CostTable; counts: ResultGrid }> {
  // Which pairs are the closest is known only once all searches are done.
  const closest = plan.closest === undefined ? undefined : yield* part(0, 0.5, choose(graph, searches, plan));
  const list: Counting[] = closest ? searchesFor(plan, closest.pairs()) : plan.sources.map((_, source) => ({ source }));
  const table = closest ?? new CostTable(plan, graph.rules.runtime.budget);
  const mergeOf = ({ figures }: Finding, { source }: Search) => {
    if (!closest) table.put(source, figures);
    return sumTimes(1);
  };
  const sums = yield* part(closest ? 0.5 : 0, 1, fold(graph, searches, { kind: DENSITY, plan, list, mergeOf }));
  return { table: table.finish(), counts: new TileGrid(graph.rules.tiling, sums) };
}
