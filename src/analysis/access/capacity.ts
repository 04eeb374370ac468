// Pairs of a cell and a place are taken from the cheapest up, and each serves as many as the place has room for.
import { LeastcostError } from "../../errors.js";
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { ceilingOf } from "../../limit.js";
import { part, type Task } from "../../search/task.js";
import type { Allocation } from "../../types/studies.js";
import { nearbyOrder } from "../nearby.js";
import { TileGrid } from "../result-grid.js";
import type { Searches } from "../searches.js";
import type { Plan } from "../site-search.js";
import type { Headcount } from "./headcount.js";
import { Service } from "./service.js";
import { SLICED_CELLS, SLICES, type Slices, slicesIn } from "./slices.js";

/** The limit is approached in bands, so that a place which fills early is searched no farther. With their shares of the work. */
const BANDS = [
  { share: 1 / 9, from: 0, to: 0.05 },
  { share: 1 / 3, from: 0.05, to: 0.2 },
  { share: 1, from: 0.2, to: 1 },
];
/** A cell's number must fit 32 bits. Only a raster that is a few cells thin, and very long, has more tiles. */
const MAX_TILES = 2 ** 32 / TILE_CELLS;

/** The plan's sources are the places. Those who are served are taken from `people`. */
export function* allocationOf(
  searches: Searches,
  plan: Plan & { within: number },
  people: Headcount,
  capacities: readonly number[],
): Task<Allocation> {
  if (people.graph.rules.tiling.count > MAX_TILES)
    throw new LeastcostError("The grid is too long to serve its people: crop it.", "too-large");
  const service = new Service(people, capacities);
  const { served } = service;
  const order = nearbyOrder(plan.sources);
  let above = -1;
  for (const { share, from, to } of BANDS) {
    // A search travels as JSON, which has no Infinity.
    const upTo = share * Math.min(ceilingOf(plan.within), Number.MAX_VALUE);
    const list = order.filter((place) => service.roomAt(place) > 0).map((source) => ({ source, above, upTo }));
    const reached: Slices[] = [];
    const take = (index: number, result: ArrayBuffer) => {
      reached[list[index].source] = service.peopled(slicesIn(result));
    };
    const middle = (from + to) / 2;
    yield* part(from, middle, searches(SLICED_CELLS, plan, list, take));
    for (let slice = 0; slice < SLICES; slice++) {
      service.serve(reached, slice);
      yield { fraction: middle + ((to - middle) * slice) / SLICES };
    }
    above = upTo;
  }
  return {
    total: people.total,
    served: served.reduce((sum, each) => sum + each, 0),
    sources: Array.from(served, (each) => ({ served: each })),
    servedBy: new TileGrid(people.graph.rules.tiling, service.servers),
    unserved: yield* people.finish(),
  };
}
