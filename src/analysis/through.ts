import { TILE_CELLS } from "../grid/tile-layout.js";
import { ceilingOf } from "../limit.js";
import type { TileStore } from "../runtime/tile-store.js";
import type { Field } from "../search/field.js";
import type { Graph } from "../search/graph.js";
import type { Region } from "../search/places.js";
import { spread } from "../search/spread.js";
import { estimateBy } from "../search/steering.js";
import { PAUSE, part, type Task } from "../search/task.js";
import { keepInside } from "./result-grid.js";

/** The costs `from` one site, and `to` another. Both are final wherever their sum is `within`. */
export function* fieldsBetween(
  graph: Graph,
  from: Region,
  to: Region,
  within: number,
): Task<[out: Field, back: Field]> {
  const goal = { limit: ceilingOf(within) };
  const out = yield* part(0, 0.5, spread(graph, from, false, goal));
  // The first half is an exact estimate for the second, which so grows only where the sum can be inside.
  const back = yield* part(0.5, 1, spread(graph, to, true, goal, estimateBy(out)));
  return [out, back];
}

/** For each cell, the cost of the best route that passes it on the way `from` one site `to` another. */
export function* through(graph: Graph, from: Region, to: Region, within: number): Task<TileStore> {
  const [out, back] = yield* fieldsBetween(graph, from, to, within);
  const firsts = out.finish();
  const sums = back.finish();
  for (const tile of sums.keys()) {
    const sum = sums.edit(tile);
    const first = firsts.get(tile);
    if (!first) sums.delete(tile);
    else for (let at = 0; at < TILE_CELLS; at++) sum[at] = Math.abs(sum[at]) + Math.abs(first[at]);
    yield PAUSE;
  }
  out.release();
  return yield* keepInside(sums, within);
}
