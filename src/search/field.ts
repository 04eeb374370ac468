import type { Estimate } from "../cost/estimate.js";
import type { Steps, Ways } from "../cost/steps.js";
import type { Turns } from "../cost/turns.js";
import { IN_TILE, MARGIN, ORIGIN, STRIDE, TILE, TILE_CELLS } from "../grid/tile-layout.js";
import { inTile, type Tiling } from "../grid/tiling.js";
import type { Job } from "../runtime/jobs.js";
import { TileStore } from "../runtime/tile-store.js";
import type { Allowance } from "./allowance.js";
import type { FieldView } from "./field-view.js";
import { Frontier, type Visit, type Waiting } from "./frontier.js";
import type { Goal } from "./goals.js";
import { loadTile, takeJumps } from "./take-jumps.js";
import { PAUSE, type Task } from "./task.js";
import * as record from "./visit-layout.js";

export interface FieldOptions {
  /** Grow from the end of the journey, along steps taken backwards. */
  backward?: boolean;
  turns?: Turns;
  /** Steers the search. Totals are then final only where total + estimate is within the goal's limit. */
  estimate?: Estimate;
  /** Limits the totals. */
  allowance?: Allowance;
}

const VISITS_BETWEEN_REPORTS = 64;
/** So many visits to tiles that are priced already take about as long as pricing one. */
const QUICK_VISITS = 8;
/** With so many visits a tile, as in a maze, even planes that are quick to make are worth keeping. */
const OFTEN = 4;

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
  /** For each heading, a tile's cells. Negative, or -0, where a seed waits for its tile's next visit. */
  readonly store: TileStore;
  readonly #estimate?: Estimate;
  readonly #allowance?: Allowance;
  readonly #frontier: Frontier;
  /** The tiles that have seeds, and have had no visit. */
  readonly #unvisited = new Set<number>();
  readonly #moveTable: number[] = [];
  #bytes = 0;

  constructor(
    readonly steps: Steps,
    { backward = false, turns, estimate, allowance }: FieldOptions = {},
  ) {
    this.tiling = steps.rules.tiling;
    this.ways = backward ? steps.backward : steps.forward;
    this.turns = turns;
    this.headings = turns ? this.ways.moves.length : 1;
    this.backward = backward;
    this.store = new TileStore(steps.runtime, this.headings * TILE_CELLS);
    if (estimate) this.store.finite = undefined;
    this.#estimate = estimate;
    this.#allowance = allowance;
    this.#frontier = new Frontier(this.tiling, estimate !== undefined);
    for (const [move, { dRow, dCol }] of this.ways.moves.entries())
      this.#moveTable.push(dRow, dCol, this.ways.out[move], 0);
    steps.rules.watch.held?.add(this);
  }

  /** Lowers a total, if it is higher. */
  seed(row: number, col: number, heading: number, given: number): void {
    const { store } = this;
    const total = Math.abs(given);
    if (!(total < Infinity)) return;
    const tile = this.tiling.tileOf(row, col);
    const index = heading * TILE_CELLS + inTile(row, col);
    if (this.#frontier.oldest) for (const { job } of this.#frontier.visitsNear(tile)) job.finish();
    if (!store.has(tile)) {
      this.#charge();
      this.#unvisited.add(tile);
      store.add(tile);
    }
    const before = Math.abs(store.at(tile, index));
    if (total >= before) return;
    this.steps.runtime.f64[(store.addressToWrite(tile) >> 3) + index] = -total;
    if (before === Infinity && store.finite !== undefined) store.finite++;
    this.#frontier.offer(tile, total + (this.#estimate?.from(row, col, total) ?? 0), row & IN_TILE);
  }

  /** Grows until every total within the goal's limit is final. */
  *grow(goal: Goal): Task<void> {
    const { steps } = this;
    const frontier = this.#frontier;
    const visitsBetweenReports = Math.ceil(VISITS_BETWEEN_REPORTS / this.headings);
    let isWhole = false;
    try {
      for (let reads = steps.reads; ; ) {
        const next = frontier.next(goal.limit);
        if (next) {
          if (steps.lazy.length && !this.#hasVisited(next.tile)) yield* loadTile(steps, next.tile);
          this.#post(next, goal.limit);
          continue;
        }
        const visit = frontier.oldest;
        if (!visit) break;
        // A wide front keeps the threads busy by itself. A thin one lets other searches post their visits meanwhile.
        while (frontier.isWide && !visit.job.waits && !visit.job.advance());
        if (!visit.job.isDone) yield visit.job;
        this.#collect(visit, goal);
        // Each pause passes through every caller, which takes a fair share of a quick visit's time.
        // The first visit always has one, since a query may be a long run of small fields.
        if ((steps.reads > reads && !frontier.isWide) || this.turns || frontier.visits % QUICK_VISITS === 1)
          yield PAUSE;
        reads = steps.reads;
        if (frontier.visits % visitsBetweenReports) continue;
        yield { fraction: Math.max(this.store.size / this.tiling.count, (visit.key / goal.limit) ** 2 || 0) };
      }
      isWhole = true;
    } finally {
      if (!isWhole) this.release();
    }
  }

  /** The cell must be on the grid. */
  at(row: number, col: number, heading = 0): number {
    const tile = this.tiling.tileOf(row, col);
    if (this.#unvisited.size && this.#unvisited.has(tile)) return Infinity;
    return Math.abs(this.store.at(tile, heading * TILE_CELLS + inTile(row, col)));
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
    return this.#unvisited.size && this.#unvisited.has(tile) ? undefined : this.store.get(tile);
  }

  /** Ends the search, and gives the totals of the tiles that it visited. `at` goes on reading them. */
  finish(): TileStore {
    for (const tile of this.#unvisited) this.store.delete(tile);
    this.#unvisited.clear();
    this.#frontier.clear();
    return this.store;
  }

  /** Hands the memory on to later searches. The field is then empty. */
  release(): void {
    for (const { job, tile } of this.#frontier.clear()) {
      while (!job.advance());
      job.isClosed = true;
      this.steps.awaitPricing(tile);
    }
    this.store.release();
    this.steps.rules.watch.held?.delete(this);
    this.#unvisited.clear();
    this.#allowance?.give(this.#bytes);
    this.#bytes = 0;
  }

  #hasVisited(tile: number): boolean {
    return this.store.has(tile) && !this.#unvisited.has(tile);
  }

  #charge(): void {
    this.#bytes += 8 * this.store.length;
    this.#allowance?.take(8 * this.store.length);
  }

  /** Hands a visit to the runtime. */
  #post(waiting: Waiting, limit: number): void {
    const { steps, turns } = this;
    const { f64, i32, jobs, kernel, memory } = steps.runtime;
    const { tile } = waiting;
    const turnTable = turns?.tableFrom(this.tiling.top(tile));
    const { ground, planes } = steps.stage(tile, this.#frontier.visits > OFTEN * this.store.size);
    const at = jobs.nextRecord();
    try {
      this.#listTotals(waiting, at);
    } catch (error) {
      steps.forget(tile);
      throw error;
    }
    if (ground) memory.touch(ground);
    if (planes) memory.touch(planes);
    f64[at + record.GROUND] = ground;
    f64[at + record.PLANES] = planes;
    f64[at + record.HALO] = steps.rules.halo;
    f64[at + record.MOVE_COUNT] = this.ways.moves.length;
    f64[at + record.HEADINGS] = this.headings;
    f64[at + record.TURN_COST] = turns ? turns.cost : 0;
    f64[at + record.TURNS_FREELY] = turns?.free ? 1 : 0;
    f64[at + record.LIMIT] = limit;
    f64[at + record.START_ROW] = waiting.keyRow;
    f64[at + record.OFFERED_ROWS] = waiting.rows;
    f64[at + record.OFFERED_COLS] = waiting.cols;
    f64[at + record.LISTS_EXITS] = this.#estimate ? 1 : 0;
    for (let word = 0; word < this.#moveTable.length; word++)
      i32[2 * (at + record.MOVE_TABLE) + word] = this.#moveTable[word];
    if (turnTable) i32.set(turnTable, 2 * (at + record.TURN_TABLE));
    const job = jobs.post("visit", kernel.visit);
    if (ground && planes) steps.leaveTo(job, tile);
    this.#frontier.begin(waiting, job);
  }

  /** Brings the totals of a tile and of its neighbours into the kernel's memory. */
  #listTotals({ tile, row, col, offering }: Waiting, at: number): void {
    const { store } = this;
    const { f64 } = store.runtime;
    const { across } = this.tiling;
    const isBlank = !store.has(tile);
    if (isBlank) this.#charge();
    if (this.#unvisited.size) this.#unvisited.delete(tile);
    for (let side = 0; side < 9; side++) {
      const r = row + ((side / 3) | 0) - 1;
      const c = col + (side % 3) - 1;
      const address = side === record.MIDDLE || r < 0 || c < 0 || c >= across ? 0 : store.addressOf(r * across + c);
      f64[at + record.TOTALS_AT + side] = address;
      if (!address) offering &= ~(1 << side);
    }
    f64[at + record.TOTALS_AT + record.MIDDLE] = store.addressToWrite(tile);
    f64[at + record.IS_BLANK] = isBlank ? 1 : 0;
    f64[at + record.OFFERING] = offering;
  }

  /** Queues the neighbours where a visit has found that totals would fall. */
  #collect({ tile, job }: Visit, goal: Goal): void {
    const { steps, store } = this;
    steps.awaitPricing(tile);
    job.finish();
    this.#frontier.end();
    const { record: found, at } = job;
    if (store.finite !== undefined) store.finite += found[at + record.NEWLY_REACHED];
    if (this.#estimate) this.#steer(tile, job, this.#estimate);
    for (let side = 0; side < 9; side++) {
      const rows = found[at + record.EXIT_ROWS + side] | 0;
      if (!rows) continue;
      const beside = tile + (((side / 3) | 0) - 1) * this.tiling.across + (side % 3) - 1;
      const waiting = this.#frontier.offer(
        beside,
        found[at + record.KEYS + side],
        found[at + record.KEY_ROWS + side] & IN_TILE,
      );
      waiting.offering |= 256 >> side;
      waiting.rows |= rows;
      waiting.cols |= found[at + record.EXIT_COLS + side];
    }
    job.isClosed = true;
    if (steps.hasJumps) takeJumps(this, tile, goal.limit);
    goal.notice?.(this, tile);
  }

  /** Makes each side's key the least total + estimate of its exits. */
  #steer(tile: number, { record: found, at }: Job, estimate: Estimate): void {
    const top = this.tiling.top(tile);
    const left = this.tiling.left(tile);
    estimate.prepare?.(tile, found[at + record.LOWEST]);
    for (let side = 0; side < 9; side++) found[at + record.KEYS + side] = Infinity;
    for (let exit = at + record.EXITS, end = exit + 2 * found[at + record.EXIT_COUNT]; exit < end; exit += 2) {
      const place = found[exit + 1] | 0;
      const row = ((place / STRIDE) | 0) - MARGIN;
      const col = place - ORIGIN - row * STRIDE;
      const key = found[exit] + estimate.from(top + row, left + col, found[exit]);
      const side = (row < 0 ? 0 : row < TILE ? 3 : 6) + (col < 0 ? 0 : col < TILE ? 1 : 2);
      if (!(key < found[at + record.KEYS + side])) continue;
      found[at + record.KEYS + side] = key;
      found[at + record.KEY_ROWS + side] = row;
    }
  }
}
