// Each cell has a best route through it: the way there from the start, and the way on to the end.

import type { Cell } from "../../grid/layer.js";
import { EAST } from "../../grid/lengths.js";
import { TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import type { Field } from "../../search/field.js";
import type { Graph } from "../../search/graph.js";
import type { Itinerary } from "../../search/legs.js";
import { allCells } from "../../search/places.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import { fieldsBetween } from "../through.js";
import { WayBack } from "../way-back.js";
import { MOST_SHARED, type Shortlist } from "./shortlist.js";
import { followBack, Tree } from "./tree.js";

/** Shares over the best's cost to look within, in turn, so that a short journey need not search a whole raster. */
const ROUNDS = [0.25, 1, 4, Infinity];
const MOST_CANDIDATES = 2 ** 18;

/** Offers the routes through cells, cheapest first. */
export function* offerThroughCells(graph: Graph, itinerary: Itinerary, least: number, list: Shortlist): Task<void> {
  let done = -1;
  for (const over of ROUNDS) {
    const limit = Math.min(over < Infinity ? least * (1 + over) : over, list.limitFor(least));
    if (list.isFull || limit <= done) continue;
    const fields = yield* part(0, 0.8, fieldsBetween(graph, allCells(itinerary.starts), itinerary.stops[0], limit));
    const out = new Tree(new WayBack(graph, fields[0], itinerary.starts));
    const back = new Tree(new WayBack(graph, fields[1], itinerary.stops));
    for (const { cell } of yield* candidatesOf(fields, list.apart, done, limit)) {
      if (list.isFull) break;
      const { band, routes } = list;
      if (band.has(cell[0], cell[1])) continue;
      yield PAUSE;
      const [there, on] = [out.measure(cell, band, routes.length), back.measure(cell, band, routes.length)];
      const turnsBack = there.parent && `${there.parent.cell}` === `${on.parent?.cell}`;
      if (there.shared + on.shared > MOST_SHARED * (there.length + on.length) || turnsBack) continue;
      const { source, moves } = followBack(there);
      yield* list.offer(yield* graph.walk({ start: source, moves: moves.reverse().concat(followBack(on).moves) }));
    }
    for (const field of fields) field.release();
    done = limit;
  }
}

/** The cheapest cell to pass in each square that is no wider than `apart`: its route is the best of its kind there. */
function* candidatesOf([out, back]: Field[], apart: number, above: number, limit: number) {
  const { tiling, steps } = out;
  const tiles = [...back.finish().keys()];
  const cells = apart / steps.rules.metres.from(tiling.height >> 1, tiling.width >> 1, EAST);
  const wanted = Math.max(cells, 2 * Math.sqrt((tiles.length * TILE_CELLS) / MOST_CANDIDATES), 1);
  const side = Math.min(2 ** Math.floor(Math.log2(wanted)), TILE);
  const candidates: { cell: Cell; cost: number }[] = [];
  for (const tile of tiles) {
    const [first, second] = [out.totalsOf(tile), back.totalsOf(tile) as Float64Array];
    for (
      let square = 0;
      first && square < TILE_CELLS;
      square += side + ((square + side) % TILE ? 0 : (side - 1) * TILE)
    ) {
      let [cost, best] = [Infinity, 0];
      for (let start = square; start < square + side * TILE; start += TILE) {
        for (let at = start; at < start + side; at++) {
          const sum = Math.abs(first[at]) + Math.abs(second[at]);
          if (sum >= cost) continue;
          cost = sum;
          best = at;
        }
      }
      if (!(cost > above && cost <= limit && cost < Infinity)) continue;
      candidates.push({ cell: [tiling.top(tile) + (best >> TILE_BITS), tiling.left(tile) + (best % TILE)], cost });
    }
    yield PAUSE;
  }
  return candidates.sort((a, b) => a.cost - b.cost || a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
}
