interface Entry {
  /** Weak, so that a raster which is no longer used takes its data with it. */
  key: WeakRef<object>;
  bytes: number;
}

/**
 * So many stay whatever the limit, or a search would make them again at every step. Large ones, such as the four tiles
 * at a corner, are counted apart from the small ones that are decoded from them.
 */
const LEAST_ENTRIES = { small: 64, large: 6 };
const kindOf = ({ bytes }: Entry) => (bytes < 2 ** 20 ? "small" : "large");

/** One budget for all that can be read again: unpacked files, decoded cells, fetched bytes. The stalest goes first. */
class Kept {
  /** In bytes. */
  limit = 2 ** 30;
  private bytes = 0;
  private readonly byKey = new WeakMap<object, { entry: Entry; drop: () => void }>();
  /** From the least recently used. */
  private readonly entries = new Set<Entry>();
  private readonly counts = { small: 0, large: 0 };
  private newest?: Entry;

  /** `drop` is called when the data has to go, which may be in any later `add`. */
  add(key: object, bytes: number, drop: () => void): void {
    const earlier = this.byKey.get(key)?.entry;
    if (earlier) this.forget(earlier);
    const entry = { key: new WeakRef(key), bytes };
    this.byKey.set(key, { entry, drop });
    this.entries.add(entry);
    this.newest = entry;
    this.bytes += bytes;
    this.counts[kindOf(entry)]++;
    for (const oldest of this.entries) {
      if (this.bytes <= this.limit) break;
      if (this.counts[kindOf(oldest)] <= LEAST_ENTRIES[kindOf(oldest)]) continue;
      const owner = oldest.key.deref();
      this.forget(oldest);
      if (owner) this.byKey.get(owner)?.drop();
    }
  }

  touch(key: object): void {
    const entry = this.byKey.get(key)?.entry;
    if (!entry || entry === this.newest || !this.entries.delete(entry)) return;
    this.entries.add(entry);
    this.newest = entry;
  }

  private forget(entry: Entry): void {
    if (!this.entries.delete(entry)) return;
    this.bytes -= entry.bytes;
    this.counts[kindOf(entry)]--;
  }
}

export const kept = new Kept();

/** Gives what `make` does, which is made when first asked for and again whenever it has had to go. */
export function keeping<T>(bytes: number, make: () => T): () => T {
  let value: T | undefined;
  const drop = () => {
    value = undefined;
  };
  return () => {
    if (value !== undefined) kept.touch(drop);
    else {
      value = make();
      kept.add(drop, bytes, drop);
    }
    return value;
  };
}
