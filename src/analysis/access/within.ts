import { IN_TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { ceilingOf } from "../../limit.js";
import type { Graph } from "../../search/graph.js";
import type { Region } from "../../search/places.js";
import { spread } from "../../search/spread.js";
import { isTimeToPause, PAUSE, type Task } from "../../search/task.js";

/**
 * Shows `visit` a site's costs, a tile at a time and in the tiles' order. Those past `within` are not final, and any may
 * have a minus sign. Unlike a surface it keeps nothing, so that thousands of them make no garbage.
 */
export function* eachTileWithin(
  graph: Graph,
  site: Region,
  backward: boolean,
  within: number,
  visit: (tile: number, costs: Float64Array) => void,
): Task<void> {
  const { tiling, charge } = graph.rules;
  const field = yield* spread(graph, site, backward, { limit: ceilingOf(within) });
  const totals = field.finish();
  for (const [done, tile] of Int32Array.from(totals.keys()).sort().entries()) {
    if (backward && charge === "visit") {
      const [costs, top, left] = [totals.edit(tile), tiling.top(tile), tiling.left(tile)];
      graph.steps.runtime.memory.pinning(() => {
        for (let at = 0; at < TILE_CELLS; at++) {
          const total = Math.abs(costs[at]);
          if (total < Infinity) costs[at] = total + graph.startCharge(top + (at >> TILE_BITS), left + (at & IN_TILE));
        }
      });
    }
    visit(tile, totals.get(tile) as Float64Array);
    if (isTimeToPause(done + 1)) yield PAUSE;
  }
  field.release();
}
