// Where a journey has more rules than its steps', the two halves of a route cannot be found apart. The whole search
// is then run again, with a surcharge near the routes that have been taken.
import { EAST } from "../../grid/lengths.js";
import { changed, constant } from "../../grid/views.js";
import { Graph } from "../../search/graph.js";
import { pathOf } from "../../search/path-of.js";
import { part, type Task } from "../../search/task.js";
import type { Route } from "../../types/core.js";
import type { Shortlist } from "./shortlist.js";

/** Surcharges to try in turn, as shares of what the best route costs a metre. */
const PENALTIES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 4, 16, 256];

export function* offerPenalised(
  graph: Graph,
  search: (graph: Graph) => Task<Route | undefined>,
  turnCost: number | undefined,
  list: Shortlist,
): Task<void> {
  const { rules } = graph;
  const { tiling, metres, lengths } = rules;
  const { cost, length, cells } = list.routes[0];
  const middle = cells[cells.length >> 1];
  const rate = ((cost / length || 1) * metres.from(...middle, EAST)) / lengths.from(...middle, EAST);
  for (let tried = 0; length && tried < PENALTIES.length && !list.isFull; ) {
    const [{ band }, penalty] = [list, rate * PENALTIES[tried]];
    const surcharge = changed(rules.surcharge ?? constant(tiling, 0), (values, start, width, row, col) => {
      for (let at = 0; at < width; at++) if (band.has(row, col + at)) values[start + at] += penalty;
    });
    // The friction has its clearance already.
    const done = list.routes.length / list.count;
    const found = yield* part(
      done,
      done,
      search(new Graph({ ...rules, surcharge, body: undefined }, graph.growUnsteered)),
    );
    if (!found) return;
    const route = yield* graph.walk(pathOf(graph, found), turnCost);
    if (!(yield* list.offer(found.used === undefined ? route : { ...route, used: found.used }))) tried++;
  }
}
