import { checkAtLeast } from "../check.js";
import type { Ground } from "../search/ground.js";
import { cellsOf } from "../search/places.js";
import { cheapestPath, itineraryOf } from "../search/route.js";
import { part, type Task } from "../search/task.js";
import type { Corridor, CorridorQuery } from "../types.js";
import { through } from "./through.js";
import { TileGrid } from "./tile-grid.js";

export function* corridor(ground: Ground, { from, to, within = Infinity }: CorridorQuery): Task<Corridor | undefined> {
  checkAtLeast(0, typeof within === "object" ? (within.over ?? Number.NaN) : within, "within");
  const itinerary = yield* itineraryOf(ground, { from, to });
  const path = yield* part(0, 0.25, cheapestPath(ground, itinerary));
  if (!path) return undefined;
  const route = ground.describe(path);
  const limit = typeof within === "object" ? route.cost * (1 + within.over) : within;
  const sums = yield* part(0.25, 1, through(ground, cellsOf(itinerary.starts), itinerary.stops[0], limit));
  return Object.assign(new TileGrid(ground.rules.tiling, sums), { cost: route.cost, route });
}
