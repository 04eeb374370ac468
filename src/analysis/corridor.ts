import { checkAtLeast, checkKeys } from "../check.js";
import type { Graph } from "../search/graph.js";
import { cellsOf } from "../search/places.js";
import { cheapestPath, itineraryOf } from "../search/route.js";
import { part, type Task } from "../search/task.js";
import type { Corridor, CorridorQuery } from "../types.js";
import { TileGrid } from "./result-grid.js";
import { through } from "./through.js";

export function* corridor(graph: Graph, { from, to, within = Infinity }: CorridorQuery): Task<Corridor | undefined> {
  const { over = 0, plus = 0 }: { over?: number; plus?: number } = typeof within === "object" ? within : {};
  if (typeof within === "object") checkKeys(["over", "plus"], within, "within");
  for (const amount of typeof within === "object" ? [over, plus] : [within]) checkAtLeast(0, amount, "within");
  const itinerary = yield* itineraryOf(graph, { from, to });
  const path = yield* part(0, 0.25, cheapestPath(graph, itinerary));
  if (!path) return undefined;
  const route = yield* graph.walk(path);
  const limit = typeof within === "object" ? route.cost * (1 + over) + plus : within;
  const sums = yield* part(0.25, 1, through(graph, cellsOf(itinerary.starts), itinerary.stops[0], limit));
  return Object.assign(new TileGrid(graph.rules.tiling, sums), { cost: route.cost, route });
}
