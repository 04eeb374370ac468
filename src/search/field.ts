import type { Estimate } from "../cost/estimate.js";
import { pricings } from "../cost/nesting.js";
import type { Steps, Ways } from "../cost/steps.js";
import type { Turns } from "../cost/turns.js";
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../grid/tile-layout.js";
import { inTile, type Tiling } from "../grid/tiling.js";
import { EXIT_PLACES, EXIT_TOTALS, f64, i32, kernel, MOVES, STORED } from "../kernel/kernel.js";
import type { Allowance } from "./allowance.js";
import type { FieldView } from "./field-view.js";
import type { Goal } from "./goals.js";
import { Heap } from "./heap.js";
import { platforms, storeFor } from "./platform.js";
import { loadTile, takeJumps } from "./take-jumps.js";
import { PAUSE, type Task } from "./task.js";
import { MemoryStore, type TileStore } from "./tile-store.js";

export interface FieldOptions {
  /** Grow from the end of the journey, along steps taken backwards. */
  backward?: boolean;
  turns?: Turns;
  /** Steers the search. Totals are then final only where total + estimate is within the goal's limit. */
  estimate?: Estimate;
  /** Keeps the totals in memory, where their arrays last, and limits them. */
  allowance?: Allowance;
  /** Totals that other threads grow too. */
  store?: TileStore;
}

/** A tile that waits for a visit, or is being offered totals. */
export class Waiting {
  /** The least total + estimate among the cells that fell since the last visit, and that cell's row. */
  key = Infinity;
  keyRow = 0;

  constructor(
    readonly tile: number,
    readonly top: number,
    readonly left: number,
    /** Whether it has had no visit yet. */
    public isNew: boolean,
    /** For each heading, the tile's cells. Negative, or -0, where a total fell since the last visit. */
    public totals: Float64Array,
  ) {}
}

/** Where the part of a field that one thread grows ends. */
export interface Border {
  isBeyond(tile: number): boolean;
  send(tile: number, index: number, total: number): void;
}

const VISITS_BETWEEN_REPORTS = 64;
/** So many visits to tiles that are priced already take about as long as pricing one. */
const QUICK_VISITS = 8;
const STORED_AT = STORED / 8;
/** The field whose moves the kernel holds. */
let installed = 0;
let fields = 0;

/**
 * The least total cost from some seeds to each cell, or to each cell and heading where turns matter.
 * Tiles are visited cheapest first and relaxed by the kernel until nothing falls. Floating-point addition is monotone,
 * so the totals are Dijkstra's, bit for bit, in whatever order that happens.
 */
export class Field implements FieldView {
  readonly tiling: Tiling;
  readonly ways: Ways;
  readonly turns?: Turns;
  readonly headings: number;
  readonly backward: boolean;
  readonly estimate?: Estimate;
  readonly store: TileStore;
  /** Where the store is in memory, a tile stays here between its visits, with no key: that spares many look-ups. */
  readonly waiting = new Map<number, Waiting>();
  border?: Border;
  visits = 0;
  readonly #id = ++fields;
  private readonly queue = new Heap();
  readonly #stored: Float64Array;
  readonly #isInMemory: boolean;
  /** The last tile that was found to have had a visit. */
  #recent = -1;

  constructor(
    readonly steps: Steps,
    { backward = false, turns, estimate, allowance, store }: FieldOptions = {},
  ) {
    this.tiling = steps.rules.tiling;
    this.ways = backward ? steps.backward : steps.forward;
    this.turns = turns;
    this.headings = turns ? this.ways.moves.length : 1;
    this.backward = backward;
    this.estimate = estimate;
    const length = this.headings * TILE_CELLS;
    this.store = store ?? (turns || allowance ? new MemoryStore(length, allowance) : storeFor(steps));
    this.#isInMemory = this.store instanceof MemoryStore;
    this.#stored = f64.subarray(STORED_AT, STORED_AT + length);
  }

  seed(row: number, col: number, heading: number, total: number): void {
    this.offer(this.tiling.tileOf(row, col), heading * TILE_CELLS + inTile(row, col), Math.abs(total));
  }

  /** Lowers the total at `index` of a tile, if it is higher. */
  offer(tile: number, index: number, total: number): void {
    if (!(total < Infinity)) return;
    const target = this.#open(tile);
    if (!target) this.border?.send(tile, index, total);
    else if (this.#lower(target, index, total)) this.enqueue(target);
  }

  /** Grows until every total within the goal's limit is final. */
  *grow(goal: Goal): Task<void> {
    const { steps } = this;
    const visitsBetweenReports = Math.ceil(VISITS_BETWEEN_REPORTS / this.headings);
    for (let next = this.next; next && next.key <= goal.limit; next = this.next) {
      const { key } = next;
      if (steps.lazy.length && next.isNew) yield* loadTile(steps, next.tile);
      const before = pricings;
      this.visit(next, goal);
      // Each pause passes through every caller, which takes a fair share of a quick visit's time.
      // The first visit always has one, since a query may be a long run of small fields.
      if (pricings !== before || this.turns || this.visits % QUICK_VISITS === 1) yield PAUSE;
      if (this.visits % visitsBetweenReports) continue;
      yield this.progress(key, goal);
      const platform = platforms.get(steps);
      if (platform) yield* platform.help(this, goal);
    }
  }

  progress(key: number, { limit }: Goal) {
    return { fraction: Math.max(this.store.size / this.tiling.count, (key / limit) ** 2 || 0) };
  }

  /** The waiting tile with the least key. */
  get next(): Waiting | undefined {
    for (const { queue } = this; queue.size; queue.pop()) {
      const first = this.waiting.get(queue.least);
      if (first?.key === queue.leastKey) return first;
    }
    return undefined;
  }

  /** Relaxes the tile that `next` gave. */
  visit(waiting: Waiting, goal: Goal): void {
    const { tile } = waiting;
    this.queue.pop();
    if (!this.#isInMemory) this.waiting.delete(tile);
    waiting.key = Infinity;
    waiting.isNew = false;
    this.visits++;
    this.#passOn(tile, this.#relax(waiting), goal.limit);
    // Only once the exits are out of the kernel: a goal may read a layer, and that may run a search.
    if (this.steps.hasJumps) takeJumps(this, tile, goal.limit);
    goal.notice?.(this, tile);
  }

  enqueue(waiting: Waiting): void {
    if (!this.#isInMemory) this.waiting.set(waiting.tile, waiting);
    this.queue.push(waiting.key, waiting.tile);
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

  /** A visited tile's totals, as the store lends them. Those past the goal's limit are not final, and may be negative. */
  totalsOf(tile: number): Float64Array | undefined {
    if (tile !== this.#recent && this.waiting.get(tile)?.isNew) return undefined;
    const totals = this.store.get(tile);
    if (totals) this.#recent = tile;
    return totals;
  }

  /** Ends the search, and gives the totals of the tiles that it visited. `at` goes on reading them. */
  finish(): TileStore {
    for (const { tile, isNew } of this.waiting.values()) if (isNew) this.store.delete(tile);
    this.waiting.clear();
    return this.store;
  }

  /** Hands the memory on to later searches. The field is then empty. */
  release(): void {
    this.store.release();
    this.waiting.clear();
    this.#recent = -1;
  }

  /** Returns the number of exits, which the kernel holds until its next visit. */
  #relax({ tile, keyRow, totals: held }: Waiting): number {
    const { turns, ways } = this;
    const stored = this.#stored;
    const planes = this.steps.planesOf(tile);
    this.estimate?.prepare?.(tile, planes);
    if (installed !== this.#id) this.#install();
    const moves = ways.moves.length;
    const { halo } = this.steps.rules;
    const totals = this.#isInMemory ? held : this.store.edit(tile);
    stored.set(totals);
    const exits = turns
      ? kernel.relaxTurning(planes, moves, halo, keyRow, turns.cost, turns.free)
      : kernel.relax(planes, moves, halo, keyRow);
    totals.set(stored);
    return exits;
  }

  /** Offers the kernel's exits to the neighbours, and queues those where a total falls. */
  #passOn(tile: number, exits: number, limit: number): void {
    let keysFell = 0;
    // Null stands for one beyond the border.
    const neighbours = new Array<Waiting | null | undefined>(9);
    for (let exit = 0; exit < exits; exit++) {
      const total = f64[(EXIT_TOTALS >> 3) + exit];
      if (total > limit) continue;
      const place = i32[(EXIT_PLACES >> 2) + exit];
      const side = place & 15;
      if (neighbours[side] === undefined) neighbours[side] = this.#open(this.#beside(tile, side));
      const target = neighbours[side];
      if (!target) this.border?.send(this.#beside(tile, side), place >> 4, total);
      else if (this.#lower(target, place >> 4, total)) keysFell |= 1 << side;
    }
    for (let side = 0; side < 9; side++) if (keysFell & (1 << side)) this.enqueue(neighbours[side] as Waiting);
  }

  #beside(tile: number, side: number): number {
    return tile + (((side / 3) | 0) - 1) * this.tiling.across + (side % 3) - 1;
  }

  /** Makes a tile ready for offers. Null if it is another thread's. */
  #open(tile: number): Waiting | null {
    if (this.border?.isBeyond(tile)) return null;
    const known = this.waiting.get(tile);
    if (known && this.#isInMemory) return known;
    const { store, tiling } = this;
    const isNew = !store.has(tile);
    const totals = store.edit(tile);
    const target = known ?? new Waiting(tile, tiling.top(tile), tiling.left(tile), isNew, totals);
    target.totals = totals;
    // An endless estimate keeps a new tile out of the queue, but it must not pass for visited.
    if (isNew || this.#isInMemory) this.waiting.set(tile, target);
    return target;
  }

  /** Returns whether the tile's key fell. */
  #lower(target: Waiting, index: number, total: number): boolean {
    if (total >= Math.abs(target.totals[index])) return false;
    target.totals[index] = -total;
    const row = (index >> TILE_BITS) & IN_TILE;
    const key = this.estimate ? total + this.estimate.from(target.top + row, target.left + (index & IN_TILE)) : total;
    if (key >= target.key) return false;
    target.key = key;
    target.keyRow = row;
    return true;
  }

  #install(): void {
    this.ways.moves.forEach(({ dRow, dCol }, move) => {
      const at = MOVES / 4 + 4 * move;
      i32[at] = dRow;
      i32[at + 1] = dCol;
      i32[at + 2] = this.ways.out[move];
      i32[at + 3] = this.turns?.after[move] ?? 0;
    });
    installed = this.#id;
  }
}
