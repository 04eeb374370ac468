import type { Ground } from "../search/ground.js";
import type { Path } from "../search/legs.js";
import { cheapestPath, itineraryOf } from "../search/route.js";
import { part, type Task } from "../search/task.js";
import type { Network, NetworkQuery } from "../types.js";
import { matrix } from "./matrix.js";

type Link = Omit<Network["links"][number], "route">;

export function* network(ground: Ground, { sites }: NetworkQuery): Task<Network> {
  const tree = cheapestTree(yield* part(0, 0.8, matrix(ground, { from: sites })));
  const links: Network["links"] = [];
  for (const link of tree) {
    const itinerary = yield* itineraryOf(ground, { from: sites[link.from], to: sites[link.to] });
    const done = 0.8 + (0.2 * links.length) / tree.length;
    links.push({ ...link, route: ground.describe((yield* part(done, done, cheapestPath(ground, itinerary))) as Path) });
  }
  return { cost: links.reduce((sum, link) => sum + link.cost, 0), links };
}

/** Prim's algorithm on a square matrix, where a link costs the mean of its directions. It gives a forest if it must. */
export function cheapestTree(costs: Float64Array): Link[] {
  const count = Math.round(Math.sqrt(costs.length));
  const waiting = Array.from({ length: count }, (_, to): Link => ({ from: -1, to, cost: Infinity }));
  const links = [];
  while (waiting.length) {
    const next = waiting.reduce((best, link, index) => (link.cost < waiting[best].cost ? index : best), 0);
    const [joined] = waiting.splice(next, 1);
    if (joined.from >= 0) links.push(joined);
    for (const link of waiting) {
      const cost = (costs[joined.to * count + link.to] + costs[link.to * count + joined.to]) / 2;
      if (cost < link.cost) Object.assign(link, { from: joined.to, cost });
    }
  }
  return links;
}
