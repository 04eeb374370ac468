// Pairs of a cell and a place are taken from the cheapest up, and each serves as many as the place has room for.
import { ceilingOf } from "../../limit.js";
import type { Graph } from "../../search/graph.js";
import { part, type Task } from "../../search/task.js";
import type { Allocation } from "../../study-types.js";
import { nearbyOrder } from "../nearby.js";
import type { Searches } from "../searches.js";
import type { Plan } from "../site-search.js";
import type { Census } from "./census.js";
import { Headcount } from "./headcount.js";
import { RANKED_CELLS, type RankedCells, rankedIn } from "./ranked-cells.js";
import { Tournament } from "./tournament.js";

/** The limit is approached in bands, so that a place which fills early is searched no farther. With their shares of the work. */
const BANDS = [
  { share: 1 / 9, from: 0.1, to: 0.15 },
  { share: 1 / 3, from: 0.15, to: 0.3 },
  { share: 1, from: 0.3, to: 1 },
];
const PAIRS_BETWEEN_PAUSES = 2 ** 16;

/** The plan's sources are the places. */
export function* allocationOf(
  graph: Graph,
  searches: Searches,
  plan: Plan & { within: number },
  census: Census,
  capacities: readonly number[],
): Task<Allocation> {
  const people = yield* part(0, BANDS[0].from, Headcount.of(graph, census));
  const served = new Float64Array(capacities.length);
  const order = nearbyOrder(plan.sources);
  let above = -1;
  for (const { share, from, to } of BANDS) {
    // A search travels as JSON, which has no Infinity.
    const upTo = share * Math.min(ceilingOf(plan.within), Number.MAX_VALUE);
    const list = order.filter((place) => served[place] < capacities[place]).map((source) => ({ source, above, upTo }));
    const queues: RankedCells[] = [];
    const take = (index: number, result: ArrayBuffer) => {
      queues[list[index].source] = peopled(rankedIn(result), people);
    };
    const middle = (from + to) / 2;
    yield* part(from, middle, searches.run(RANKED_CELLS, plan, list, take));
    yield* part(middle, to, serve(queues, people, served, capacities));
    above = upTo;
  }
  return {
    total: people.total,
    served: served.reduce((sum, each) => sum + each, 0),
    sources: Array.from(served, (each) => ({ served: each })),
    unserved: yield* people.finish(),
  };
}

/** Most cells are empty, as a rule, and are not worth keeping. */
function peopled({ costs, cells }: RankedCells, people: Headcount): RankedCells {
  let count = 0;
  for (let i = 0; i < cells.length; i++) {
    if (!people.at(cells[i])) continue;
    costs[count] = costs[i];
    cells[count++] = cells[i];
  }
  const cut = 2 * count > cells.length ? "subarray" : "slice";
  return { costs: costs[cut](0, count), cells: cells[cut](0, count) };
}

/** Merges the places' queues, and adds to `served`. */
function* serve(
  queues: RankedCells[],
  people: Headcount,
  served: Float64Array,
  capacities: readonly number[],
): Task<void> {
  const next = new Int32Array(served.length);
  const cheapest = new Tournament(served.length);
  let pairs = 0;
  queues.forEach(({ costs }, place) => {
    cheapest.set(place, costs[0] ?? Infinity);
    pairs += costs.length;
  });
  const serveSome = () => {
    for (let i = 0, place = cheapest.winner; place >= 0 && i < PAIRS_BETWEEN_PAUSES; i++, place = cheapest.winner) {
      const { costs, cells } = queues[place];
      const room = capacities[place] - served[place];
      const taken = people.take(cells[next[place]], room);
      served[place] = taken < room ? served[place] + taken : capacities[place];
      let at = taken < room ? next[place] + 1 : cells.length;
      while (at < cells.length && !people.at(cells[at])) at++;
      next[place] = at;
      cheapest.set(place, at < cells.length ? costs[at] : Infinity);
    }
  };
  while (cheapest.winner >= 0) {
    serveSome();
    yield { fraction: next.reduce((sum, each) => sum + each) / pairs };
  }
}
