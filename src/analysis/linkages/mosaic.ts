// For each cell, the least that a way through it adds to the cost of any link.
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { ceilingOf, isInside } from "../../limit.js";
import { TileStore } from "../../runtime/tile-store.js";
import { Field } from "../../search/field.js";
import { type Goal, SitesGoal } from "../../search/goals.js";
import type { Graph } from "../../search/graph.js";
import { spread } from "../../search/spread.js";
import { estimateBy } from "../../search/steering.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import { TileGrid } from "../result-grid.js";
import { type Pair, type Searches, type SearchFor, type SearchKind, searchesFor } from "../searches.js";
import type { Plan } from "../site-search.js";

/** A tile's number, and then its values. */
const ENTRY = 1 + TILE_CELLS;
/** Sums of the same steps in another order differ by less than this share. */
const ROUNDING = 2 ** -40;

/**
 * All the links from one site take two searches. The second comes back from all their ends at once, and each end starts
 * at what its link costs less than the dearest. So every link's best route sums to the cost of the dearest.
 */
export const CORRIDORS: SearchKind<SearchFor & { within?: number }> = {
  name: "corridors",
  stage: "Finding corridors",
  prepare: (graph, plan) =>
    function* ({ source, targets, within = Infinity }) {
      const ends = targets.map((target) => plan.targets[target]);
      const goal = new SitesGoal(graph.rules.tiling, ends, Infinity);
      const out = yield* part(0, 0.5, spread(graph, plan.sources[source], false, new Beyond(goal, within)));
      const costs = ends.map((_, end) => goal.costOf(end));
      const dearest = costs.reduce((a, b) => Math.max(a, b));
      const back = new Field(graph.steps, { backward: true, estimate: estimateBy(out) });
      for (const [i, end] of ends.entries()) for (const [row, col] of end) back.seed(row, col, 0, dearest - costs[i]);
      yield* part(0.5, 1, back.grow({ limit: ceilingOf(dearest + within) }));

      const [firsts, seconds] = [out.finish(), back.finish()];
      const tiles = [...seconds.keys()].filter((tile) => firsts.has(tile));
      graph.rules.runtime.budget.require(8 * ENTRY * tiles.length, "A corridor", "make it narrower");
      const result = new Float64Array(ENTRY * tiles.length);
      for (const [i, tile] of tiles.entries()) {
        result[i * ENTRY] = tile;
        const extras = result.subarray(i * ENTRY + 1, (i + 1) * ENTRY);
        findExtras(firsts.get(tile) as Float64Array, seconds.get(tile) as Float64Array, dearest, within, extras);
        yield PAUSE;
      }
      out.release();
      back.release();
      return result.buffer;
    },
};

/** Met a margin past another goal. */
class Beyond implements Goal {
  limit = Infinity;

  constructor(
    private readonly sites: SitesGoal,
    private readonly margin: number,
  ) {}

  notice(field: Field, tile: number): void {
    this.sites.notice(field, tile);
    this.limit = ceilingOf(this.sites.limit + this.margin);
  }
}

function findExtras(out: Float64Array, back: Float64Array, best: number, within: number, extras: Float64Array): void {
  for (let at = 0; at < TILE_CELLS; at++) {
    const sum = Math.abs(out[at]) + Math.abs(back[at]);
    if (!isInside(sum, best + within)) extras[at] = Infinity;
    else extras[at] = sum - best > best * ROUNDING ? Math.min(within, sum - best) : 0;
  }
}

/** Each link must have a route. */
export function* mosaicOf(
  graph: Graph,
  searches: Searches,
  plan: Plan,
  links: readonly Pair[],
  within: number,
): Task<ResultGrid> {
  const least = new TileStore(graph.steps.runtime);
  const list = searchesFor(plan, links).map((search) => (within < Infinity ? { ...search, within } : search));
  yield* searches(CORRIDORS, plan, list, (_, buffer) => {
    const result = new Float64Array(buffer);
    for (let entry = 0; entry < result.length; entry += ENTRY) {
      const extras = result.subarray(entry + 1, entry + ENTRY);
      if (!extras.some((extra) => extra < Infinity)) continue;
      const values = least.edit(result[entry]);
      for (let at = 0; at < TILE_CELLS; at++) if (extras[at] < values[at]) values[at] = extras[at];
    }
  });
  return new TileGrid(graph.rules.tiling, least);
}
