// What a place at any cell would add, by a sample of the people. One search from a person finds every cell that would
// cover them, junctions and empty crossroads too, so a few thousand searches speak for all cells at once.
import { isOpen } from "../../cost/rules.js";
import type { Cell } from "../../grid/layer.js";
import { IN_TILE, TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { TileStore, tilesInOrder } from "../../runtime/tile-store.js";
import { needOf, PAUSE, part, type Task } from "../../search/task.js";
import type { Searches } from "../searches.js";
import { addOver, COVER, type Cover, coverOf, holder, tileCountOf } from "./cover.js";
import type { Headcount } from "./headcount.js";

/** The tiles that the sample's searches may cover: so many in any case, and so many for each where people live. */
const [LEAST_WORK, WORK_EACH] = [2 ** 15, 24];
const [LEAST, MOST] = [512, 2 ** 18];
/** How many searches are made to see how large they are. */
const PROBES = 8;

interface Person {
  cell: Cell;
  /** How many people they stand for. */
  people: number;
}

export interface Estimate {
  cell: Cell;
  people: number;
}

export class Sample {
  /** Whether it is everybody, so that its estimates are the true gains. */
  isWhole = false;
  /** About how many cells a place covers across. */
  span = 1;
  private persons: Person[] = [];
  private readonly sums: TileStore;
  /** Of the tiles that have not changed since. */
  private readonly peaks = new Map<number, Estimate[]>();

  private constructor(
    private readonly people: Headcount,
    private readonly within: number,
  ) {
    this.sums = new TileStore(people.graph.steps.runtime);
  }

  static *of(people: Headcount, searches: Searches, within: number): Task<Sample> {
    const sample = new Sample(people, within);
    const [probes] = yield* draw(people, PROBES);
    let [tilesEach, cellsEach] = [0, 0];
    for (const { cell } of probes) {
      const cover = yield* part(0, 0, coverOf(people.graph, [cell], within, false));
      tilesEach += tileCountOf(cover) / probes.length;
      cellsEach += addOver(cover) / probes.length;
    }
    const work = Math.max(LEAST_WORK, WORK_EACH * people.tiles.size);
    [sample.persons, sample.isWhole] = yield* draw(people, Math.min(Math.max(work / tilesEach || 0, LEAST), MOST));
    sample.span = Math.sqrt(cellsEach);
    yield* sample.count(searches, sample.persons, 1);
    return sample;
  }

  /** Takes out those whom a new place covers. */
  *cover(cover: Cover, searches: Searches): Task<void> {
    const holds = holder(cover, this.people.graph.rules.tiling);
    const covered = this.persons.filter(({ cell }) => holds(cell));
    this.persons = this.persons.filter(({ cell }) => !holds(cell));
    yield* this.count(searches, covered, -1);
  }

  /** The cell of the highest estimate in each square of a side that divides a tile's, from the highest down. */
  *leaders(side: number): Task<Estimate[]> {
    for (const tile of this.sums.keys()) {
      if (this.peaks.has(tile)) continue;
      this.peaks.set(tile, this.peaksIn(tile, side));
      yield PAUSE;
    }
    return [...this.peaks.values()]
      .flat()
      .sort((a, b) => b.people - a.people || a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
  }

  release(): void {
    this.sums.release();
  }

  /** People are counted in whole units, so that sums are exact in any order, and fall back to 0. */
  private *count(searches: Searches, persons: Person[], sign: number): Task<void> {
    const { sums, peaks, within } = this;
    const plan = { sources: persons.map(({ cell }) => [cell]), targets: [], backward: false, within };
    const tileAt = (tile: number) => {
      peaks.delete(tile);
      return sums.has(tile) ? sums.edit(tile) : sums.edit(tile).fill(0);
    };
    const list = persons.map((_, source) => ({ source }));
    if (!list.length) return;
    yield* searches(COVER, plan, list, (index, result) => {
      addOver(new Int32Array(result), tileAt, sign * Math.ceil((persons[index].people / this.people.total) * 2 ** 50));
    });
  }

  private peaksIn(tile: number, side: number): Estimate[] {
    const { tiling } = this.people.graph.rules;
    const sums = this.sums.get(tile) as Float64Array;
    const best: number[] = [];
    for (let at = 0; at < TILE_CELLS; at++) {
      const square = Math.floor((at >> TILE_BITS) / side) * (TILE / side) + Math.floor((at & IN_TILE) / side);
      if (sums[at] > (sums[best[square]] ?? 0)) best[square] = at;
    }
    return Object.values(best).map((at) => ({
      cell: tiling.cellIn(tile, at),
      people: (sums[at] / 2 ** 50) * this.people.total,
    }));
  }
}

/** A tile's cells along a Z curve, which keeps to one small square after another. */
const Z_ORDER = Array.from({ length: TILE_CELLS }, (_, rank) => {
  let at = 0;
  for (let bit = 0; bit < TILE_BITS; bit++)
    at |= (((rank >> (2 * bit)) & 1) << bit) | (((rank >> (2 * bit + 1)) & 1) << (bit + TILE_BITS));
  return at;
});

/** Cuts the people on open cells into about `count` equal runs of neighbours, and takes the middle one of each. */
function* draw({ graph, tiles }: Headcount, count: number): Task<[persons: Person[], isWhole: boolean]> {
  const { rules, steps } = graph;
  const order = tilesInOrder(tiles);
  let [total, peopled] = [0, 0];
  for (const tile of order) {
    for (const people of tiles.get(tile) as Float64Array) {
      total += people;
      if (people) peopled++;
    }
    yield PAUSE;
  }
  const isWhole = peopled <= count;
  const each = total / count;
  const persons: Person[] = [];
  let passed = each / 2;
  for (const tile of order) {
    yield needOf(steps, steps.lazy, tile);
    const values = (tiles.get(tile) as Float64Array).slice();
    for (const at of Z_ORDER) {
      const before = Math.floor(passed / each);
      passed += values[at];
      const people = isWhole ? values[at] : each * (Math.floor(passed / each) - before);
      if (!people) continue;
      const cell = rules.tiling.cellIn(tile, at);
      if (isOpen(rules, ...cell)) persons.push({ cell, people });
    }
  }
  return [persons, isWhole];
}
