import type { Estimate } from "../cost/estimate.js";
import type { Steps, Ways } from "../cost/steps.js";
import type { Turns } from "../cost/turns.js";
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../grid/tile-layout.js";
import { inTile, type Tiling } from "../grid/tiling.js";
import { EXIT_PLACES, EXIT_TOTALS, f64, i32, kernel, MOVES, STORED } from "../kernel/kernel.js";
import type { Allowance } from "./allowance.js";
import type { Goal } from "./goals.js";
import { Heap } from "./heap.js";
import { needOf, type Task } from "./task.js";
import { TotalsStore } from "./totals-store.js";

export interface FieldOptions {
  /** Grow from the end of the journey, along steps taken backwards. */
  backward?: boolean;
  turns?: Turns;
  /** Steers the search. Totals are then final only where total + estimate is within the goal's limit. */
  estimate?: Estimate;
  allowance?: Allowance;
}

class Tile {
  /** The least total + estimate among the cells that fell since the last visit, and that cell's row. */
  key = Infinity;
  keyRow = 0;
  visited = false;

  constructor(
    readonly index: number,
    readonly top: number,
    readonly left: number,
    /** For each heading, the tile's cells. Negative, or -0, where a total fell since the last visit. */
    readonly totals: Float64Array,
  ) {}
}

const VISITS_BETWEEN_PAUSES = 64;
const STORED_AT = STORED / 8;
const neighbours: (Tile | undefined)[] = new Array(9).fill(undefined);
const storedViews = new Map<number, Float64Array>();
/** The field whose moves the kernel holds. */
let installed = 0;
let fields = 0;

/**
 * The least total cost from some seeds to each cell, or to each cell and heading where turns matter.
 * Tiles are visited cheapest first and relaxed by the kernel until nothing falls. Floating-point addition is monotone,
 * so the totals are Dijkstra's, bit for bit, in whatever order that happens.
 */
export class Field {
  readonly tiling: Tiling;
  readonly ways: Ways;
  readonly turns?: Turns;
  readonly headings: number;
  readonly backward: boolean;
  private readonly id = ++fields;
  private readonly estimate?: Estimate;
  private readonly tiles = new Map<number, Tile>();
  private readonly queue = new Heap();
  private readonly store: TotalsStore;
  private readonly stored: Float64Array;
  private recent?: Tile;

  constructor(
    readonly steps: Steps,
    { backward = false, turns, estimate, allowance }: FieldOptions = {},
  ) {
    this.tiling = steps.rules.tiling;
    this.ways = backward ? steps.backward : steps.forward;
    this.turns = turns;
    this.headings = turns ? this.ways.moves.length : 1;
    this.backward = backward;
    this.estimate = estimate;
    const length = this.headings * TILE_CELLS;
    this.store = new TotalsStore(length, allowance);
    this.stored = storedViews.get(length) ?? f64.subarray(STORED_AT, STORED_AT + length);
    storedViews.set(length, this.stored);
  }

  seed(row: number, col: number, heading: number, total: number): void {
    const tile = this.tileAt(this.tiling.tileOf(row, col));
    const before = tile.key;
    this.offer(tile, heading * TILE_CELLS + inTile(row, col), total);
    if (tile.key < before) this.queue.push(tile.key, tile.index);
  }

  /** Grows until every total within the goal's limit is final. */
  *grow(goal: Goal): Task<void> {
    const { queue, tiles, steps } = this;
    for (let visits = 1; queue.size && queue.leastKey <= goal.limit; ) {
      const key = queue.leastKey;
      const tile = tiles.get(queue.pop()) as Tile;
      if (tile.key !== key) continue;
      if (steps.lazy.length && !tile.visited) yield needOf(steps, steps.lazy, tile.index);
      this.passOn(tile, this.visit(tile), goal.limit);
      // Only once the exits are out of the kernel: a goal may read a layer, and that may run a search.
      goal.notice?.(this, tile.index);
      if (visits++ % VISITS_BETWEEN_PAUSES) continue;
      yield { fraction: Math.max(tiles.size / this.tiling.count, (key / goal.limit) ** 2 || 0) };
    }
  }

  /** The cell must be on the grid. */
  at(row: number, col: number, heading = 0): number {
    const totals = this.totalsOf(this.tiling.tileOf(row, col));
    return totals ? Math.abs(totals[heading * TILE_CELLS + inTile(row, col)]) : Infinity;
  }

  /** The heading with the least total; the first on a tie. */
  bestHeading(row: number, col: number): number {
    let best = 0;
    for (let heading = 1; heading < this.headings; heading++) {
      if (this.at(row, col, heading) < this.at(row, col, best)) best = heading;
    }
    return best;
  }

  leastAt(row: number, col: number): number {
    return this.at(row, col, this.bestHeading(row, col));
  }

  /** A visited tile's totals. Those past the goal's limit are not final, and may be negative. */
  totalsOf(index: number): Float64Array | undefined {
    if (this.recent?.index !== index) this.recent = this.tiles.get(index);
    return this.recent?.visited ? this.recent.totals : undefined;
  }

  visitedTiles(): Map<number, Float64Array> {
    const visited = new Map<number, Float64Array>();
    for (const tile of this.tiles.values()) if (tile.visited) visited.set(tile.index, tile.totals);
    return visited;
  }

  /** Hands the memory on to later searches. The field is then empty. */
  release(): void {
    this.store.release();
    this.tiles.clear();
    this.recent = undefined;
  }

  /** Returns the number of exits, which the kernel holds until its next visit. */
  private visit(tile: Tile): number {
    const { turns, stored, ways } = this;
    const planes = this.steps.planesOf(tile.index);
    if (installed !== this.id) this.install();
    const moves = ways.moves.length;
    const { halo } = this.steps.rules;
    stored.set(tile.totals);
    const exits = turns
      ? kernel.relaxTurning(planes, moves, halo, tile.keyRow, turns.cost, turns.free)
      : kernel.relax(planes, moves, halo, tile.keyRow);
    tile.totals.set(stored);
    tile.key = Infinity;
    tile.visited = true;
    return exits;
  }

  /** Offers the kernel's exits to the neighbours, and queues those where a total falls. */
  private passOn(tile: Tile, exits: number, limit: number): void {
    let keysFell = 0;
    for (let exit = 0; exit < exits; exit++) {
      const total = f64[(EXIT_TOTALS >> 3) + exit];
      if (total > limit) continue;
      const place = i32[(EXIT_PLACES >> 2) + exit];
      const side = place & 15;
      neighbours[side] ??= this.tileAt(tile.index + (((side / 3) | 0) - 1) * this.tiling.across + (side % 3) - 1);
      if (this.offer(neighbours[side], place >> 4, total)) keysFell |= 1 << side;
    }
    for (let side = 0; side < 9; side++) {
      const neighbour = neighbours[side];
      if (neighbour && keysFell & (1 << side)) this.queue.push(neighbour.key, neighbour.index);
      neighbours[side] = undefined;
    }
  }

  /** Returns whether the tile's key fell. */
  private offer(tile: Tile, index: number, total: number): boolean {
    if (total >= Math.abs(tile.totals[index])) return false;
    tile.totals[index] = -total;
    const row = (index >> TILE_BITS) & IN_TILE;
    const key = this.estimate ? total + this.estimate.from(tile.top + row, tile.left + (index & IN_TILE)) : total;
    if (key >= tile.key) return false;
    tile.key = key;
    tile.keyRow = row;
    return true;
  }

  private tileAt(index: number): Tile {
    let tile = this.tiles.get(index);
    if (!tile) {
      tile = new Tile(index, this.tiling.top(index), this.tiling.left(index), this.store.take());
      this.tiles.set(index, tile);
    }
    return tile;
  }

  private install(): void {
    this.ways.moves.forEach(({ dRow, dCol }, move) => {
      const at = MOVES / 4 + 4 * move;
      i32[at] = dRow;
      i32[at + 1] = dCol;
      i32[at + 2] = this.ways.out[move];
      i32[at + 3] = this.turns?.after[move] ?? 0;
    });
    installed = this.id;
  }
}
