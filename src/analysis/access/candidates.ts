import { isOpen } from "../../cost/rules.js";
import type { Cell } from "../../grid/layer.js";
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { needOf, type Task } from "../../search/task.js";
import type { Headcount } from "./headcount.js";

interface Candidate {
  cell: Cell;
  people: number;
}

/**
 * Open cells where people live, in reading order: all of them, or if that is more than `most`, the most peopled of each
 * square. The squares are the smallest that leave no more than that.
 */
export function* candidatesAmong({ graph, tiles }: Headcount, most: number): Task<Cell[]> {
  const { rules, steps } = graph;
  const { tiling } = rules;
  let [best, sideBits] = [new Map<number, Candidate>(), 0];
  const squareOf = (row: number, col: number) => (row >> sideBits) * tiling.width + (col >> sideBits);
  const beats = (row: number, col: number, people: number) => {
    const other = best.get(squareOf(row, col));
    return !other || (people - other.people || other.cell[0] - row || other.cell[1] - col) > 0;
  };
  const offerTile = (tile: number) => {
    const [top, left] = [tiling.top(tile), tiling.left(tile)];
    const values = tiles.get(tile) as Float64Array;
    for (let at = 0; at < TILE_CELLS; at++) {
      const row = top + (at >> TILE_BITS);
      const col = left + (at & IN_TILE);
      if (values[at] && beats(row, col, values[at]) && isOpen(rules, row, col))
        best.set(squareOf(row, col), { cell: [row, col], people: values[at] });
    }
  };

  for (const tile of [...tiles.keys()]) {
    yield needOf(steps, steps.lazy, tile);
    offerTile(tile);
    while (best.size > most) {
      const finer = best;
      [best, sideBits] = [new Map(), sideBits + 1];
      for (const each of finer.values()) if (beats(...each.cell, each.people)) best.set(squareOf(...each.cell), each);
    }
  }
  return Array.from(best.values(), ({ cell }) => cell).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
