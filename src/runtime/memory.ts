import { LeastcostError } from "../errors.js";
import type { Budget } from "./budget.js";
import type { Jobs } from "./jobs.js";
import { type Entry, Pool } from "./pool.js";
import { MIB } from "./threads.js";

const CHUNK_BITS = 18;
/** Enough for the planes of a tile, or its totals on every heading. */
export const CHUNK_BYTES = 2 ** CHUNK_BITS;
/** A visit holds nine tiles of totals, and whoever reads a store may hold 16. */
const FLOOR = 24;
/** How many of the chunks that were last used a caller may have in hand. */
const IN_HAND = 8;

/** A piece of the kernel's memory. What it holds was made at about the same time, and so goes stale together. */
export class Chunk implements Entry {
  readonly bytes = CHUNK_BYTES;
  pins = 0;
  usedAt = 0;
  /** No job after this one reads it. */
  ticket = 0;

  constructor(
    readonly address: number,
    readonly pool: Pool<Chunk>,
    private readonly onEvict: (chunk: Chunk) => void,
  ) {}

  evict(): void {
    this.onEvict(this);
  }
}

/** Hands out the kernel's memory in chunks. It never grows, since that would detach every view of it. */
export class Memory {
  readonly planes = new Pool<Chunk>(8 * MIB, 384 * MIB, FLOOR);
  /** What is quick to make and soon done with, and so must not push out what it is made of. */
  readonly passing = new Pool<Chunk>(0, 16 * MIB, FLOOR);
  /** Decoded cells of rasters. */
  readonly pages = new Pool<Chunk>(32 * MIB, 384 * MIB, FLOOR);
  readonly totals: Pool<Chunk>;
  readonly #chunks: (Chunk | undefined)[];
  readonly #free: number[] = [];
  /** The chunks that were last used, by the clock. */
  readonly #lately: Chunk[] = new Array(IN_HAND).fill(new Chunk(0, this.planes, () => {}));
  /** One for each depth of `lend`. They are never given back, and so stay in the processor's cache. */
  readonly #spares: number[] = [];
  #clock = 0;
  #fresh: number;

  constructor(
    start: number,
    private readonly end: number,
    private readonly budget: Budget,
    private readonly jobs: Jobs,
    keepsResults: boolean,
  ) {
    this.totals = new Pool(keepsResults ? Infinity : 8 * MIB, Infinity, FLOOR);
    this.#fresh = CHUNK_BYTES * Math.ceil(start / CHUNK_BYTES);
    this.#chunks = new Array(end >>> CHUNK_BITS).fill(undefined);
  }

  /** `evict` is called when the chunk has to go, which may be in any later `take`. */
  take(pool: Pool<Chunk>, evict: (chunk: Chunk) => void): Chunk {
    if (pool.bytes >= pool.quota) this.#evict(pool.stalest);
    const chunk = new Chunk(this.#vacant(), pool, evict);
    this.#chunks[chunk.address >> CHUNK_BITS] = chunk;
    pool.add(chunk);
    return chunk;
  }

  /** No job may be using it. */
  give(chunk: Chunk): void {
    chunk.pool.remove(chunk);
    this.#vacate(chunk);
  }

  /** Says that an address is in use, by this thread or by the next job. */
  touch(address: number): void {
    const chunk = this.#chunks[address >> CHUNK_BITS] as Chunk;
    chunk.ticket = this.jobs.posted;
    if (chunk.usedAt === this.#clock && chunk.usedAt) return;
    chunk.usedAt = ++this.#clock;
    this.#lately[this.#clock % IN_HAND] = chunk;
  }

  /** Reads a layer, or runs users' code. Either may take memory or even search, so what the caller has in hand is pinned meanwhile. */
  pinning<T>(work: () => T): T {
    const lately = this.#lately.slice();
    for (let at = 0; at < IN_HAND; at++) lately[at].pins++;
    try {
      return work();
    } finally {
      for (let at = 0; at < IN_HAND; at++) lately[at].pins--;
    }
  }

  /** The same, with a chunk to work in. */
  lend<T>(work: (address: number) => T): T {
    const address = this.#spares.pop() ?? this.#vacant();
    try {
      return this.pinning(() => work(address));
    } finally {
      this.#spares.push(address);
    }
  }

  #vacant(): number {
    const hasFresh = this.#fresh + CHUNK_BYTES <= this.end;
    if (!this.#free.length && !(hasFresh && this.budget.hasRoom(CHUNK_BYTES))) {
      const stalest = [this.planes, this.passing, this.pages, this.totals].flatMap((pool) => pool.stalest ?? []);
      this.#evict(stalest.sort((a, b) => a.usedAt - b.usedAt)[0]);
    }
    if (this.#free.length) return this.#free.pop() as number;
    if (!hasFresh)
      throw new LeastcostError("Routers read each other too deeply: copy a result with toArray().", "too-large");
    this.#fresh += CHUNK_BYTES;
    return this.#fresh - CHUNK_BYTES;
  }

  #evict(chunk?: Chunk): void {
    if (!chunk) return;
    this.jobs.finishUpTo(chunk.ticket);
    chunk.pool.evict(chunk);
    this.#vacate(chunk);
  }

  #vacate({ address }: Chunk): void {
    this.#chunks[address >> CHUNK_BITS] = undefined;
    this.#free.push(address);
  }
}
