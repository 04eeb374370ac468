import { TILE_CELLS } from "../grid/tiles.js";
import { ceilingOf } from "../limit.js";
import type { Ground } from "../search/ground.js";
import type { Site } from "../search/places.js";
import { spread } from "../search/spread.js";
import { part, type Task } from "../search/task.js";
import { keepInside } from "./tile-grid.js";

/** For each cell, the cost of the best route that passes it on the way `from` one site `to` another. */
export function* through(ground: Ground, from: Site, to: Site, within: number): Task<Map<number, Float64Array>> {
  const goal = { limit: ceilingOf(within) };
  const out = yield* part(0, 0.5, spread(ground, from, false, goal));
  // The first half is an exact estimate for the second, which so grows only where the sum can be inside.
  const back = yield* part(0.5, 1, spread(ground, to, true, goal, { from: (row, col) => out.at(row, col) }));
  const firsts = out.visitedTiles();
  const sums = back.visitedTiles();
  for (const [tile, sum] of sums) {
    const first = firsts.get(tile);
    if (!first) sums.delete(tile);
    else for (let at = 0; at < TILE_CELLS; at++) sum[at] = Math.abs(sum[at]) + Math.abs(first[at]);
  }
  out.release();
  return keepInside(sums, within);
}
