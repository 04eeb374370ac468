// A place's cells within a band of costs, cut into thin slices from the cheapest up. Within a slice they are in no order of cost.

import { TILE_CELLS } from "../../grid/tile-layout.js";
import type { Budget } from "../../runtime/budget.js";
import { doubled } from "../../search/doubled.js";
import { costsWithin } from "../fold/within.js";
import type { Search, SearchKind } from "../searches.js";

export const SLICES = 16;

export interface Slices {
  costs: Float64Array;
  /** Each is its tile x TILE_CELLS + its place in that. */
  cells: Uint32Array;
  /** Where each slice starts, and where the last one ends. */
  starts: Int32Array;
}

/** For the costs that are over `above`, and at most `upTo`. */
export interface BandSearch extends Search {
  above: number;
  upTo: number;
}

const STARTS_BYTES = 4 * (SLICES + 1);

export function slicesIn(buffer: ArrayBuffer): Slices {
  const count = (buffer.byteLength - STARTS_BYTES) / 12;
  return {
    costs: new Float64Array(buffer, 0, count),
    cells: new Uint32Array(buffer, 8 * count, count),
    starts: new Int32Array(buffer, 12 * count),
  };
}

export const SLICED_CELLS: SearchKind<BandSearch> = {
  name: "sliced cells",
  stage: "Serving people",
  prepare(graph, { sources, backward, within = Infinity }) {
    const found = new Found(graph.rules.runtime.budget);
    return function* (band) {
      const finding = yield* costsWithin(graph, sources[band.source], {
        backward,
        within: Math.min(within, band.upTo),
      });
      found.count = 0;
      finding.eachRun((tile, _, costs) => found.add(tile, costs, band));
      finding.release?.();
      return found.sliced(band);
    };
  },
};

/** The cells of one search, in arrays that the next one uses again. */
class Found {
  count = 0;
  private costs = new Float64Array(TILE_CELLS);
  private cells = new Int32Array(TILE_CELLS);

  constructor(private readonly budget: Budget) {}

  add(tile: number, totals: Float64Array, { above, upTo }: BandSearch): void {
    if (this.count + TILE_CELLS > this.costs.length) {
      // Twice the room, and as much again once it is sliced.
      this.budget.require(48 * this.costs.length, "Serving people", "search less far");
      [this.costs, this.cells] = [doubled(this.costs), doubled(this.cells)];
    }
    const { costs, cells } = this;
    const first = (tile * TILE_CELLS) | 0;
    let { count } = this;
    for (let at = 0; at < TILE_CELLS; at++) {
      const cost = totals[at];
      if (!(cost <= upTo && cost > above)) continue;
      costs[count] = cost;
      cells[count++] = first + at;
    }
    this.count = count;
  }

  /** A counting sort. */
  sliced({ above, upTo }: BandSearch): ArrayBuffer {
    const { count, costs, cells } = this;
    const buffer = new ArrayBuffer(12 * count + STARTS_BYTES);
    const { costs: intoCosts, cells: intoCells, starts } = slicesIn(buffer);
    const low = Math.max(0, above);
    const scale = Math.min((SLICES - 0.5) / (upTo - low), Number.MAX_VALUE);
    for (let i = 0; i < count; i++) starts[((costs[i] - low) * scale) | 0]++;
    for (let slice = 1; slice <= SLICES; slice++) starts[slice] += starts[slice - 1];
    for (let i = count - 1; i >= 0; i--) {
      const at = --starts[((costs[i] - low) * scale) | 0];
      intoCosts[at] = costs[i];
      intoCells[at] = cells[i];
    }
    return buffer;
  }
}
