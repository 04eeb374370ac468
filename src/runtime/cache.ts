import type { Budget } from "./budget.js";
import { type Entry, Pool } from "./pool.js";

/** The four rasters at a corner, and a few more. With fewer, a search would make them again at every step. */
const FLOOR = 6;
/** At least this share goes at once, since finding the stalest among many small entries is slow. */
const BATCH = 1 / 32;

/** A value that can be made again, and so may go at any time. */
export interface Cached<T> {
  get(): T | undefined;
  set(value: T, bytes: number): T;
}

/** What is held outside the kernel's memory and can be read again: unpacked files, parsed grids, fetched bytes. */
export class Cache {
  readonly pool: Pool;
  #clock = 0;
  /** What it held when the budget ran out, and so may go on holding. */
  #held?: number;

  constructor(private readonly budget: Budget) {
    const quota = Math.min(2 ** 30, budget.spare / 8);
    this.pool = new Pool(quota, quota, FLOOR);
  }

  /** `isNeeded` may keep the value from going. */
  place<T>(isNeeded?: () => boolean): Cached<T> {
    const place: Place<T> = { isNeeded };
    return {
      get: () => {
        if (place.entry) place.entry.usedAt = ++this.#clock;
        return place.value;
      },
      set: (value, bytes) => {
        if (place.entry) this.pool.evict(place.entry);
        this.#makeRoom(bytes);
        place.value = value;
        place.entry = entryFor(new WeakRef(place), bytes, ++this.#clock);
        this.pool.add(place.entry);
        return value;
      },
    };
  }

  /** Gives what `make` does, which is made when first asked for and again whenever it has had to go. */
  memoize<T>(bytes: number, make: () => T): () => T {
    const place = this.place<T>();
    return () => place.get() ?? place.set(make(), bytes);
  }

  #makeRoom(bytes: number): void {
    const { pool } = this;
    if (!this.budget.hasRoom(bytes)) this.#held ??= pool.bytes;
    else this.#held = undefined;
    const most = this.#held ?? pool.quota;
    if (pool.bytes + bytes > most) pool.shrinkTo(most - Math.max(bytes, most * BATCH));
  }
}

interface Place<T> {
  value?: T;
  entry?: Entry;
  isNeeded?(): boolean;
}

/** It holds its place weakly, so that a raster which is no longer used takes its data with it. */
const entryFor = (weak: WeakRef<Place<unknown>>, bytes: number, usedAt: number): Entry => ({
  bytes,
  usedAt,
  get pins() {
    return Number(weak.deref()?.isNeeded?.() ?? 0);
  },
  evict() {
    const place = weak.deref();
    if (place) place.value = place.entry = undefined;
  },
});
