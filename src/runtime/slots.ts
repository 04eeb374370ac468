import { CHUNK_BYTES, type Chunk, type Memory } from "./memory.js";
import type { Pool } from "./pool.js";

const PAGE_BITS = 7;
const IN_PAGE = (1 << PAGE_BITS) - 1;
/** In place of an address. */
const [NONE, EVICTED] = [0, -1];

/** Places of one size in the kernel's memory, by key. Any may be evicted, but not until a few others have been used. */
export class Slots {
  /**
   * Addresses in sixteens of bytes, which every engine holds as small integers. They lie in pages, so that a short
   * search pays for few, and neighbours share a cache line.
   */
  #pages: (number[] | undefined)[] = [];
  /** The keys that each chunk was given, in order. */
  readonly #chunks = new Map<Chunk, number[]>();
  #filling?: Chunk;

  constructor(
    private readonly memory: Memory,
    private readonly pool: Pool<Chunk>,
    private readonly bytes: number,
    /** Called before a slot is lost. */
    private readonly save?: (key: number, address: number) => void,
  ) {}

  /** The slot's address, or 0. */
  find(key: number): number {
    const place = this.#placeOf(key);
    if (place <= NONE) return 0;
    this.memory.touch(place << 4);
    return place << 4;
  }

  /** A slot for a key that has none. It holds whatever was there before. */
  add(key: number): number {
    const { bytes } = this;
    if (this.#placeOf(key) === EVICTED) this.pool.noteMiss(bytes);
    let keys = this.#filling && this.#chunks.get(this.#filling);
    if (!keys || (keys.length + 1) * bytes > CHUNK_BYTES) {
      this.#filling = this.memory.take(this.pool, this.#evict);
      keys = [];
      this.#chunks.set(this.#filling, keys);
    }
    this.#put(key, ((this.#filling as Chunk).address + bytes * (keys.push(key) - 1)) >> 4);
    return this.find(key);
  }

  delete(key: number): void {
    if (this.#placeOf(key) !== NONE) this.#put(key, NONE);
  }

  /** Gives back all the memory. With `saving`, that is as an eviction. No job may be using it. */
  clear(saving = false): void {
    for (const chunk of [...this.#chunks.keys()]) {
      if (saving) this.#evict(chunk);
      this.memory.give(chunk);
    }
    this.#chunks.clear();
    this.#pages = [];
  }

  #placeOf(key: number): number {
    const page = key >>> PAGE_BITS < this.#pages.length ? this.#pages[key >>> PAGE_BITS] : undefined;
    return page ? page[key & IN_PAGE] : NONE;
  }

  #put(key: number, place: number): void {
    const pages = this.#pages;
    while (pages.length <= key >>> PAGE_BITS) pages.push(undefined);
    const page = pages[key >>> PAGE_BITS] ?? new Array(IN_PAGE + 1).fill(NONE);
    pages[key >>> PAGE_BITS] = page;
    page[key & IN_PAGE] = place;
  }

  readonly #evict = (chunk: Chunk): void => {
    this.#chunks.get(chunk)?.forEach((key, index) => {
      const address = chunk.address + index * this.bytes;
      if (this.#placeOf(key) !== address >> 4) return;
      this.save?.(key, address);
      this.#put(key, EVICTED);
    });
    this.#chunks.delete(chunk);
  };
}
