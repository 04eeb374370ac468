// A place's cells from the cheapest up, and in reading order on a tie.
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { isInside } from "../../limit.js";
import { doubled } from "../../search/doubled.js";
import type { Search, SearchKind } from "../searches.js";
import { eachTileWithin } from "./within.js";

export interface RankedCells {
  costs: Float64Array;
  /** Indices in reading order. */
  cells: Int32Array;
}

/** For the costs that are over `above`, and at most `upTo`. */
export interface BandSearch extends Search {
  above: number;
  upTo: number;
}

const BYTES_EACH = 12;
/** Up to this many cells are put in order by insertion. */
const FEW = 32;

export function rankedIn(buffer: ArrayBuffer): RankedCells {
  const count = buffer.byteLength / BYTES_EACH;
  return { costs: new Float64Array(buffer, 0, count), cells: new Int32Array(buffer, 8 * count, count) };
}

export const RANKED_CELLS: SearchKind<BandSearch> = {
  name: "ranked cells",
  stage: "Serving people",
  prepare(graph, { sources, backward, within = Infinity }) {
    const { tiling } = graph.rules;
    const found = { costs: new Float64Array(TILE_CELLS), cells: new Int32Array(TILE_CELLS) };
    return function* ({ source, above, upTo }) {
      let count = 0;
      yield* eachTileWithin(graph, sources[source], backward, Math.min(within, upTo), (tile, totals) => {
        if (count + TILE_CELLS > found.costs.length) {
          found.costs = doubled(found.costs);
          found.cells = doubled(found.cells);
        }
        const { costs, cells } = found;
        const { width } = tiling;
        const corner = tiling.top(tile) * width + tiling.left(tile);
        let next = count;
        for (let at = 0; at < TILE_CELLS; at++) {
          const cost = Math.abs(totals[at]);
          if (!(cost <= upTo && cost > above && isInside(cost, within))) continue;
          costs[next] = cost;
          cells[next++] = corner + (at >> TILE_BITS) * width + (at & IN_TILE);
        }
        count = next;
      });
      return sorted(found, count);
    };
  },
};

/** A bucket sort. The cells within a cost grow with its square, so buckets that are even in that hold about one each. */
function sorted({ costs, cells }: RankedCells, count: number): ArrayBuffer {
  const buffer = new ArrayBuffer(BYTES_EACH * count);
  const into = rankedIn(buffer);
  let most = Number.MIN_VALUE;
  for (let i = 0; i < count; i++) if (costs[i] > most) most = costs[i];
  const buckets = new Int32Array(count);
  const starts = new Int32Array(count + 1);
  for (let i = 0; i < count; i++) {
    const share = costs[i] / most;
    buckets[i] = share * share * (count - 1);
    starts[buckets[i]]++;
  }
  for (let bucket = 1; bucket <= count; bucket++) starts[bucket] += starts[bucket - 1];
  for (let i = count - 1; i >= 0; i--) {
    const at = --starts[buckets[i]];
    into.costs[at] = costs[i];
    into.cells[at] = cells[i];
  }
  for (let bucket = 0; bucket < count; bucket++) {
    if (starts[bucket + 1] - starts[bucket] > FEW) sortMany(into, starts[bucket], starts[bucket + 1]);
  }
  sortByInsertion(into);
  return buffer;
}

function sortByInsertion({ costs, cells }: RankedCells): void {
  for (let i = 1; i < costs.length; i++) {
    const cost = costs[i];
    const cell = cells[i];
    let at = i;
    for (; at > 0 && (costs[at - 1] > cost || (costs[at - 1] === cost && cells[at - 1] > cell)); at--) {
      costs[at] = costs[at - 1];
      cells[at] = cells[at - 1];
    }
    costs[at] = cost;
    cells[at] = cell;
  }
}

function sortMany(all: RankedCells, start: number, end: number): void {
  const [costs, cells] = [all.costs.slice(start, end), all.cells.slice(start, end)];
  const order = cells.map((_, i) => i).sort((a, b) => costs[a] - costs[b] || cells[a] - cells[b]);
  order.forEach((from, i) => {
    all.costs[start + i] = costs[from];
    all.cells[start + i] = cells[from];
  });
}
