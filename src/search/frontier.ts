import type { Tiling } from "../grid/tiling.js";
import type { Job } from "../runtime/jobs.js";
import { Heap } from "./heap.js";

/** A tile where totals would fall. Its row and column count tiles. */
export interface Waiting {
  readonly tile: number;
  readonly row: number;
  readonly col: number;
  /** The least total + estimate among the cells that would fall, and that cell's row in the tile. */
  key: number;
  keyRow: number;
  /** As bits: the sides that have made an offer, and the rows and columns of the cells that they would lower. */
  offering: number;
  rows: number;
  cols: number;
}

export interface Visit extends Readonly<Pick<Waiting, "tile" | "row" | "col" | "key">> {
  readonly job: Job;
  /** The neighbours that came up while it was under way. */
  readonly deferred: Waiting[];
}

/** A search has one visit under way, and one more for every so many that it has made. */
const VISITS_TO_WIDEN = 32;
const MAX_UNDER_WAY = 32;
const WIDE = 8;
/** A visit may be ahead of the least key by as much as that rose in so many visits. Farther out it would be done again. */
const LEAD = 128;

/**
 * The order of a field's visits. Several may be under way, if their tiles do not touch. They end in the order that they
 * began, and nothing here knows of threads, so a search takes the same course on any number of them.
 */
export class Frontier {
  /** How many have ended. */
  visits = 0;
  readonly #waiting = new Map<number, Waiting>();
  readonly #queue = new Heap();
  readonly #underWay: Visit[] = [];
  /** The least key of all that is still to end, as the last visit ended. One that ran ahead must not raise it. */
  #least = 0;
  /** The same at each of the last visits. */
  readonly #lately: number[] = [];

  constructor(
    private readonly tiling: Tiling,
    /** A steered search may run straight to its goal along equal keys, and needs none of the others that tie. */
    private readonly isSteered: boolean,
  ) {}

  get oldest(): Visit | undefined {
    return this.#underWay[0];
  }

  get isWide(): boolean {
    return this.#underWay.length > WIDE;
  }

  offer(tile: number, key: number, keyRow: number): Waiting {
    let waiting = this.#waiting.get(tile);
    if (!waiting) {
      const row = (tile / this.tiling.across) | 0;
      waiting = {
        tile,
        row,
        col: tile - row * this.tiling.across,
        key: Infinity,
        keyRow,
        offering: 0,
        rows: 0,
        cols: 0,
      };
      this.#waiting.set(tile, waiting);
    }
    if (!(key < waiting.key)) return waiting;
    waiting.key = key;
    waiting.keyRow = keyRow;
    this.#queue.push(key, tile);
    return waiting;
  }

  /** Takes the tile to visit next, if there is one that should not wait for the visits under way. */
  next(limit: number): Waiting | undefined {
    const queue = this.#queue;
    const underWay = this.#underWay;
    if (underWay.length) {
      if (underWay.length > Math.min(this.visits / VISITS_TO_WIDEN - 1, MAX_UNDER_WAY - 1)) return undefined;
      const lead = this.#least - this.#lately[this.visits % LEAD];
      if (this.isSteered && !(lead > 0)) return undefined;
      limit = Math.min(limit, this.#least + Math.max(lead, 0));
    }
    while (queue.size && queue.leastKey <= limit) {
      const key = queue.leastKey;
      const waiting = this.#waiting.get(queue.pop());
      if (waiting?.key !== key) continue;
      const beside = this.#visitBeside(waiting.row, waiting.col, 0);
      if (beside < 0) return waiting;
      underWay[beside].deferred.push(waiting);
    }
    return undefined;
  }

  begin({ tile, row, col, key }: Waiting, job: Job): void {
    this.#waiting.delete(tile);
    this.#underWay.push({ tile, row, col, key, job, deferred: [] });
  }

  /** Ends the oldest visit. */
  end(): void {
    const [queue, underWay] = [this.#queue, this.#underWay];
    const { key, deferred } = underWay.shift() as Visit;
    for (let at = 0; at < deferred.length; at++) queue.push(deferred[at].key, deferred[at].tile);
    let least = queue.size ? Math.min(key, queue.leastKey) : key;
    for (let at = 0; at < underWay.length; at++) least = Math.min(least, underWay[at].key);
    this.#lately[this.visits++ % LEAD] = this.#least;
    this.#least = least;
  }

  /** The visits under way that read or write a tile. */
  *visitsNear(tile: number): Generator<Visit> {
    const row = (tile / this.tiling.across) | 0;
    for (let at = 0; ; at++) {
      at = this.#visitBeside(row, tile - row * this.tiling.across, at);
      if (at < 0) return;
      yield this.#underWay[at];
    }
  }

  /** Gives the visits that were under way. */
  clear(): Visit[] {
    this.#waiting.clear();
    this.#queue.size = 0;
    return this.#underWay.splice(0);
  }

  #visitBeside(row: number, col: number, from: number): number {
    const underWay = this.#underWay;
    for (let at = from; at < underWay.length; at++) {
      if (Math.abs(underWay[at].row - row) < 2 && Math.abs(underWay[at].col - col) < 2) return at;
    }
    return -1;
  }
}
