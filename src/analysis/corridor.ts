import type { Graph } from "../search/graph.js";
import { allCells } from "../search/places.js";
import { cheapestPath, itineraryOf } from "../search/route.js";
import { part, type Task } from "../search/task.js";
import type { Corridor, CorridorQuery } from "../types/core.js";
import { TileGrid } from "./result-grid.js";
import { through } from "./through.js";
import { readWithin } from "./within.js";

export function* corridor(graph: Graph, { from, to, within }: CorridorQuery): Task<Corridor | undefined> {
  const limitFor = readWithin(within);
  const itinerary = yield* itineraryOf(graph, { from, to });
  const path = yield* part(0, 0.25, cheapestPath(graph, itinerary));
  if (!path) return undefined;
  const route = yield* graph.walk(path);
  const sums = yield* part(
    0.25,
    1,
    through(graph, allCells(itinerary.starts), itinerary.stops[0], limitFor(route.cost)),
  );
  return Object.assign(new TileGrid(graph.rules.tiling, sums), { cost: route.cost, route });
}
