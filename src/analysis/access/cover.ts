// The cells that a site covers, as bits: for each tile in order, its number and then a word for each of its rows.
import type { Cell } from "../../grid/layer.js";
import { IN_TILE, TILE, TILE_BITS } from "../../grid/tile-layout.js";
import type { Tiling } from "../../grid/tiling.js";
import type { Graph } from "../../search/graph.js";
import type { Region } from "../../search/places.js";
import type { Task } from "../../search/task.js";
import { costsWithin } from "../fold/within.js";
import type { SearchKind } from "../searches.js";
import type { Headcount } from "./headcount.js";

export type Cover = Int32Array<ArrayBuffer>;

const ENTRY = 1 + TILE;

export const tileCountOf = (cover: Cover) => cover.length / ENTRY;

/** The cells from which `site` can be reached within a limit or, unless `backward`, those that it can reach. */
export function* coverOf(graph: Graph, site: Region, within: number, backward = true): Task<Cover> {
  const words: number[] = [];
  const finding = yield* costsWithin(graph, site, { backward, within });
  finding.eachRun((tile, _, costs) => {
    words.push(tile);
    for (let row = 0; row < TILE; row++) words.push(bitsOf(costs, row << TILE_BITS));
  });
  finding.release?.();
  return new Int32Array(words);
}

function bitsOf(costs: Float64Array, start: number): number {
  let bits = 0;
  for (let col = 0; col < TILE; col++) if (costs[start + col] < Infinity) bits |= 1 << col;
  return bits;
}

export const COVER: SearchKind = {
  name: "cover",
  stage: "Trying candidates",
  prepare: (graph, { sources, backward, within = Infinity }) =>
    function* ({ source }) {
      return (yield* coverOf(graph, sources[source], within, backward)).buffer;
    },
};

/** One running sum in a set order, so that it can only fall as people are taken away. */
export function peopleIn(cover: Cover, { tiles }: Headcount): number {
  let sum = 0;
  for (let entry = 0; entry < cover.length; entry += ENTRY) {
    const people = tiles.get(cover[entry]);
    if (!people) continue;
    for (let row = 0; row < TILE; row++) {
      const start = row << TILE_BITS;
      let bits = cover[entry + 1 + row];
      if (bits === -1) for (let at = start; at < start + TILE; at++) sum += people[at];
      else for (; bits; bits &= bits - 1) sum += people[start + 31 - Math.clz32(bits & -bits)];
    }
  }
  return sum;
}

/** Adds an amount to each of a cover's cells, in the tiles that `tileAt` gives. Returns how many cells it has. */
export function addOver(cover: Cover, tileAt?: (tile: number) => Float64Array, amount = 0): number {
  let cells = 0;
  for (let entry = 0; entry < cover.length; entry += ENTRY) {
    const values = tileAt?.(cover[entry]);
    for (let row = 0; row < TILE; row++) {
      for (let bits = cover[entry + 1 + row]; bits; bits &= bits - 1, cells++)
        if (values) values[(row << TILE_BITS) + 31 - Math.clz32(bits & -bits)] += amount;
    }
  }
  return cells;
}

/** Makes a test of whether a cover has a cell. */
export function holder(cover: Cover, tiling: Tiling): (cell: Cell) => boolean {
  const entries = new Map(Array.from({ length: tileCountOf(cover) }, (_, i) => [cover[i * ENTRY], i * ENTRY]));
  return ([row, col]) => {
    const entry = entries.get(tiling.tileOf(row, col));
    return entry !== undefined && (cover[entry + 1 + (row & IN_TILE)] & (1 << (col & IN_TILE))) !== 0;
  };
}

/** Takes away a share of the people in a cover, and returns how many. */
export function takeShare(cover: Cover, count: Headcount, share: number): number {
  const taken = share * peopleIn(cover, count);
  for (let entry = 0; entry < cover.length; entry += ENTRY) {
    if (!count.tiles.has(cover[entry])) continue;
    const people = count.tiles.edit(cover[entry]);
    for (let row = 0; row < TILE; row++) {
      for (let bits = cover[entry + 1 + row]; bits; bits &= bits - 1)
        people[(row << TILE_BITS) + 31 - Math.clz32(bits & -bits)] *= 1 - share;
    }
  }
  return taken;
}

/** Gathers covers, to tell the cells that are in any of them, and those that are in several. */
export class Overlap {
  private readonly tiles = new Map<number, { any: Int32Array; several: Int32Array }>();

  add(cover: Cover): void {
    for (let entry = 0; entry < cover.length; entry += ENTRY) {
      const tile = this.tiles.get(cover[entry]) ?? { any: new Int32Array(TILE), several: new Int32Array(TILE) };
      this.tiles.set(cover[entry], tile);
      for (let row = 0; row < TILE; row++) {
        tile.several[row] |= tile.any[row] & cover[entry + 1 + row];
        tile.any[row] |= cover[entry + 1 + row];
      }
    }
  }

  cellsIn(howMany: "any" | "several"): Cover {
    const cover = new Int32Array(ENTRY * this.tiles.size);
    for (const [i, [tile, words]] of [...this.tiles].sort(([a], [b]) => a - b).entries()) {
      cover[i * ENTRY] = tile;
      cover.set(words[howMany], i * ENTRY + 1);
    }
    return cover;
  }
}
