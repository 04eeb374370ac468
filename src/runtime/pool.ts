/** Something that takes memory, and can give it up. */
export interface Entry {
  readonly bytes: number;
  /** While above 0, it stays. */
  readonly pins: number;
  /** By any clock that the pool's entries share. */
  usedAt: number;
  evict(): void;
}

/**
 * The one way that anything is evicted: the least recently used goes first. Fresh memory is slow to get, so a pool
 * starts with a small quota, which grows only as what was evicted is asked for again.
 */
export class Pool<E extends Entry = Entry> {
  bytes = 0;
  #entries: E[] = [];

  constructor(
    public quota: number,
    readonly maxQuota: number,
    /** So many entries stay whatever the need, which lets a caller hold a few at once. */
    private readonly floor: number,
  ) {}

  /** The entry that goes next, if one can. A scan takes far less than making any entry, and keeps each use cheap. */
  get stalest(): E | undefined {
    let stalest: E | undefined;
    let spare = -this.floor;
    for (let at = 0; at < this.#entries.length; at++) {
      const entry = this.#entries[at];
      if (entry.pins) continue;
      spare++;
      if (!stalest || entry.usedAt < stalest.usedAt) stalest = entry;
    }
    return spare > 0 ? stalest : undefined;
  }

  /** Evicts down to so many bytes, if it can. It sorts once, for pools of very many entries. */
  shrinkTo(bytes: number): void {
    const free = this.#entries.filter((entry) => !entry.pins).sort((a, b) => a.usedAt - b.usedAt);
    const gone = new Set<E>();
    for (const entry of free.slice(0, Math.max(0, free.length - this.floor))) {
      if (this.bytes <= bytes) break;
      entry.evict();
      this.bytes -= entry.bytes;
      gone.add(entry);
    }
    this.#entries = this.#entries.filter((entry) => !gone.has(entry));
  }

  add(entry: E): void {
    this.#entries.push(entry);
    this.bytes += entry.bytes;
  }

  remove(entry: E): void {
    this.#entries.splice(this.#entries.lastIndexOf(entry), 1);
    this.bytes -= entry.bytes;
  }

  /** An entry whose eviction fails, as for a full disk, is still whole and stays. */
  evict(entry: E): void {
    entry.evict();
    this.remove(entry);
  }

  /** Says beforehand that entries will be wanted again, which spares making them twice to find that out. */
  expectReuse(): void {
    this.quota = this.maxQuota;
  }

  /** Hears that so many bytes were wanted after they had gone. */
  noteMiss(bytes: number): void {
    this.quota = Math.min(this.quota + bytes, this.maxQuota);
  }
}
