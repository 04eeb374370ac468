import { readTurns } from "../cost/turns.js";
import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../grid/tile-layout.js";
import { budgetRoute } from "../search/budget/queries.js";
import type { Field } from "../search/field.js";
import type { Graph } from "../search/graph.js";
import { allCells, isCell, regionsOf } from "../search/places.js";
import { cheapestPath, itineraryOf, quickPath } from "../search/route.js";
import { spread } from "../search/spread.js";
import { PAUSE, type Task } from "../search/task.js";
import type { Route, RouteQuery } from "../types/core.js";
import { WayBack } from "./way-back.js";

export function* route(graph: Graph, query: RouteQuery): Task<Route | undefined> {
  const { budget, orNearest, to } = query;
  const turns = readTurns(graph.rules, query.turnCost, query.maxTurn);
  if (orNearest && (budget || turns || query.via?.length || !isCell(to))) {
    throw new LeastcostError("orNearest needs one cell as to, and does not go with via, turns or a budget.");
  }
  if (budget) return yield* budgetRoute(graph, query, budget);
  if (query.gap !== undefined) throw new LeastcostError("gap needs a budget.");

  let path = turns ? undefined : quickPath(graph, query);
  if (path === undefined) path = yield* cheapestPath(graph, yield* itineraryOf(graph, query), turns, query.maxMemory);
  if (path) return yield* graph.walk(path, turns?.cost);
  if (!orNearest) return undefined;

  const starts = yield* regionsOf(graph.steps, query.from, "from");
  const field = yield* spread(graph, allCells(starts), false, { limit: Infinity });
  const end = yield* nearestReached(field, to as Cell);
  const found = end && (yield* new WayBack(graph, field, starts).route(end));
  field.release();
  return found;
}

/** By straight distance in cells; the cheapest on a tie. */
function* nearestReached(field: Field, target: Cell): Task<Cell | undefined> {
  let nearest: Cell | undefined;
  let [least, cheapest] = [Infinity, Infinity];
  for (const tile of field.finish().keys()) {
    const totals = field.totalsOf(tile) as Float64Array;
    const [top, left] = [field.tiling.top(tile), field.tiling.left(tile)];
    for (let at = 0; at < TILE_CELLS; at++) {
      const row = top + (at >> TILE_BITS);
      const col = left + (at & IN_TILE);
      const apart = (row - target[0]) ** 2 + field.tiling.shortWay(col - target[1]) ** 2;
      if (totals[at] === Infinity || (apart - least || totals[at] - cheapest) >= 0) continue;
      [nearest, least, cheapest] = [[row, col], apart, totals[at]];
    }
    yield PAUSE;
  }
  return nearest;
}
