import { isOpen } from "../cost/rules.js";
import type { Steps } from "../cost/steps.js";
import type { Turns } from "../cost/turns.js";
import { LeastcostError } from "../errors.js";
import { checkCell } from "../grid/tiling.js";
import type { Journey } from "../types/core.js";
import { Allowance } from "./allowance.js";
import { JourneySearch } from "./best-path.js";
import type { Graph } from "./graph.js";
import { Itinerary, type Path } from "./legs.js";
import { allCells, boxAround, isCell, regionsOf } from "./places.js";
import { shortRoute } from "./short-route.js";
import type { Task } from "./task.js";

export function* itineraryOf(
  { steps, rules }: Graph,
  { from, to, via = [] }: Journey,
  measure?: Steps,
): Task<Itinerary> {
  if (!Array.isArray(via) || isCell(via)) throw new LeastcostError("via is a list of places: write via: [[row, col]].");
  const starts = yield* regionsOf(steps, from, "from", measure);
  const stops = yield* regionsOf(steps, via, "via", measure);
  stops.push(allCells(yield* regionsOf(steps, to, "to", measure)));
  return new Itinerary(rules.tiling.width, starts, stops);
}

/** Settles a short journey between two cells without touching the tile search. Null says that there is no route. */
export function quickPath(graph: Graph, { from, to, via }: Journey): Path | null | undefined {
  if (via !== undefined || !isCell(from) || !isCell(to) || graph.steps.lazy.length) return undefined;
  const { rules } = graph;
  checkCell(rules.tiling, from, "from");
  checkCell(rules.tiling, to, "to");
  if (!isOpen(rules, from[0], from[1]) || !isOpen(rules, to[0], to[1])) return null;
  return shortRoute(graph.steps, graph.leastFor(Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1])), from, to);
}

export function cheapestPath(
  graph: Graph,
  itinerary: Itinerary,
  turns?: Turns,
  maxMemory?: number,
): Task<Path | undefined> {
  const allowance = turns && new Allowance(graph.rules.runtime, maxMemory);
  const { width, height } = boxAround(
    [itinerary.starts[0], ...itinerary.stops].flatMap((cells) => cells?.slice(0, 1) ?? []),
  );
  const least = graph.leastFor(width + height);
  return new JourneySearch(graph.steps, turns, itinerary, allowance, least, graph.growUnsteered).run(graph.startCharge);
}
