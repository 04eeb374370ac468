// Candidates from where people live: every such open cell, or where that is too much work, the most peopled of each square.
import { isOpen } from "../../cost/rules.js";
import type { Cell } from "../../grid/layer.js";
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { needOf, part, type Task } from "../../search/task.js";
import { coverOf, tileCountOf } from "./cover.js";
import type { Headcount } from "./headcount.js";

const [LEAST, MOST] = [256, 65_536];
/** So many may be tried for each new place, whatever the work. */
const EACH = 16;
/** The tiles that all the candidates' searches may cover: some 130 million cells. */
const WORK = 2 ** 17;
/** How many searches are made to see how large they are. */
const PROBES = 8;

/** The most peopled cell of each square, the first in reading order on a tie. */
class Squares {
  private best = new Map<number, { cell: Cell; people: number }>();
  private sideBits = 0;

  constructor(private readonly width: number) {}

  wouldTake(row: number, col: number, people: number): boolean {
    const other = this.best.get(this.squareOf(row, col));
    return !other || (people - other.people || other.cell[0] - row || other.cell[1] - col) > 0;
  }

  take(cell: Cell, people: number): void {
    this.best.set(this.squareOf(...cell), { cell, people });
  }

  /** Doubles the squares' side until they are no more than `most`. */
  thinTo(most: number): void {
    while (this.best.size > most) {
      const finer = this.best;
      this.best = new Map();
      this.sideBits++;
      for (const { cell, people } of finer.values()) if (this.wouldTake(...cell, people)) this.take(cell, people);
    }
  }

  /** In reading order. */
  get cells(): Cell[] {
    return Array.from(this.best.values(), ({ cell }) => cell).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }

  private squareOf(row: number, col: number): number {
    return (row >> this.sideBits) * this.width + (col >> this.sideBits);
  }
}

export function* candidatesAmong({ graph, tiles }: Headcount, count: number, within: number): Task<Cell[]> {
  const { rules, steps } = graph;
  const { tiling } = rules;
  const squares = new Squares(tiling.width);
  const offerTile = (tile: number) => {
    const [top, left] = [tiling.top(tile), tiling.left(tile)];
    const people = tiles.get(tile) as Float64Array;
    steps.runtime.memory.pinning(() => {
      for (let at = 0; at < TILE_CELLS; at++) {
        const row = top + (at >> TILE_BITS);
        const col = left + (at & IN_TILE);
        if (people[at] && squares.wouldTake(row, col, people[at]) && isOpen(rules, row, col))
          squares.take([row, col], people[at]);
      }
    });
  };
  for (const tile of [...tiles.keys()]) {
    yield needOf(steps, steps.lazy, tile);
    offerTile(tile);
    squares.thinTo(Math.max(MOST, EACH * count));
  }

  const { cells } = squares;
  if (cells.length <= LEAST) return cells;
  let tilesEach = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    const cell = cells[Math.floor(((probe + 0.5) / PROBES) * cells.length)];
    tilesEach += tileCountOf(yield* part(0.1, 0.1, coverOf(graph, [cell], within))) / PROBES;
  }
  squares.thinTo(Math.max(WORK / tilesEach, LEAST, EACH * count));
  return squares.cells;
}
