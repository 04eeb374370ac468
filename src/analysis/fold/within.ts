import type { Estimate } from "../../cost/estimate.js";
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { ceilingOf, isInside } from "../../limit.js";
import type { Graph } from "../../search/graph.js";
import type { Region } from "../../search/places.js";
import { spread } from "../../search/spread.js";
import { isTimeToPause, PAUSE, type Task } from "../../search/task.js";
import { type Finding, inTiles } from "./finding.js";

interface Bounds {
  backward: boolean;
  within?: number;
  estimate?: Estimate;
  /** What is kept in place of a cost. */
  change?(cost: number): number;
}

/** A site's costs up to a limit. Unlike a surface it keeps no way back, so that thousands of them make no garbage. */
export function* costsWithin(graph: Graph, site: Region, bounds: Bounds): Task<Finding> {
  const { backward, within = Infinity, estimate, change } = bounds;
  const { tiling, charge, runtime } = graph.rules;
  const field = yield* spread(graph, site, backward, { limit: ceilingOf(within) }, estimate);
  const totals = field.finish();
  for (const [done, tile] of [...totals.keys()].entries()) {
    const costs = totals.edit(tile);
    if (backward && charge === "visit") {
      const [top, left] = [tiling.top(tile), tiling.left(tile)];
      runtime.memory.pinning(() => {
        for (let at = 0; at < TILE_CELLS; at++) {
          const total = Math.abs(costs[at]);
          if (total < Infinity) costs[at] = total + graph.startCharge(top + (at >> TILE_BITS), left + (at & IN_TILE));
        }
      });
    }
    if (!keep(costs, within, change)) totals.delete(tile);
    if (isTimeToPause(done + 1)) yield PAUSE;
  }
  return inTiles(totals, field);
}

/** Returns whether any is left. */
function keep(costs: Float64Array, within: number, change: Bounds["change"]): boolean {
  let isAny = false;
  for (let at = 0; at < TILE_CELLS; at++) {
    const cost = Math.abs(costs[at]);
    const isKept = isInside(cost, within);
    costs[at] = !isKept ? Infinity : change ? change(cost) : cost;
    isAny ||= isKept;
  }
  return isAny;
}
