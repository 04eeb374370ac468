import { TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile, type Tiling } from "../../grid/tiling.js";
import type { Budget } from "../../runtime/budget.js";
import { type TileSource, tilesInOrder } from "../../runtime/tile-store.js";

/** Takes the values of a tile's cells from `at` on. Infinity is none. They last until it returns. */
export type VisitRun = (tile: number, at: number, values: Float64Array) => void;

/** What one search has found: some figures, and values in some cells. */
export interface Finding {
  figures: ArrayLike<number>;
  /** In the same order each time. A cell may come more than once. */
  eachRun(visit: VisitRun): void;
  release?(): void;
}

/** The values stay where the search left them, so they take no further memory, and may spill. */
export const inTiles = (tiles: TileSource, holder: { release(): void }): Finding => ({
  figures: [],
  eachRun(visit) {
    for (const tile of tilesInOrder(tiles)) visit(tile, 0, tiles.get(tile) as Float64Array);
  },
  release: () => holder.release(),
});

/** `cells` count in reading order. Without `values`, each has 1. */
export const inCells = (tiling: Tiling, figures: number[], cells: number[], values?: number[]): Finding => ({
  figures,
  eachRun(visit) {
    const one = new Float64Array(1);
    for (let i = 0; i < cells.length; i++) {
      const row = Math.floor(cells[i] / tiling.width);
      const col = cells[i] - row * tiling.width;
      one[0] = values ? values[i] : 1;
      visit(tiling.tileOf(row, col), inTile(row, col), one);
    }
  },
});

/** As bytes, a finding is Float64s: the count of its figures, those, and for each run its first cell, its length and its values. */
export const FINDING = {
  pack(finding: Finding, budget: Budget): ArrayBuffer {
    const { figures } = finding;
    let [size, end] = [1 + figures.length, 1 + figures.length];
    finding.eachRun((_tile, _at, values) => {
      size += 2 + values.length;
    });
    budget.require(8 * size, "A search's result", "search less far");
    const numbers = new Float64Array(size);
    numbers[0] = figures.length;
    numbers.set(figures, 1);
    finding.eachRun((tile, at, values) => {
      numbers[end++] = tile * TILE_CELLS + at;
      numbers[end++] = values.length;
      numbers.set(values, end);
      end += values.length;
    });
    finding.release?.();
    return numbers.buffer;
  },

  unpack(bytes: ArrayBuffer): Finding {
    const numbers = new Float64Array(bytes);
    return {
      figures: numbers.subarray(1, 1 + numbers[0]),
      eachRun(visit) {
        for (let at = 1 + numbers[0]; at < numbers.length; at += 2 + numbers[at + 1]) {
          const values = numbers.subarray(at + 2, at + 2 + numbers[at + 1]);
          visit(Math.floor(numbers[at] / TILE_CELLS), numbers[at] % TILE_CELLS, values);
        }
      },
    };
  },
};
