import { shared } from "./shared.js";

/** A page may be in any entry of one set. */
const WAYS = 16;
/** An entry's fields. Its version is odd while it is being written, and 0 until then. */
const [VERSION, IMAGE_HIGH, IMAGE_LOW, PAGE, USED, PLACE, FIELDS] = [0, 1, 2, 3, 4, 5, 8];

export type ImageKey = readonly [high: number, low: number];

/** The last number is a clock, which counts the pages that were put in. */
export const newEntries = (pages: number) =>
  shared(Int32Array, Math.max(1, Math.floor(pages / WAYS)) * WAYS * FIELDS + 1);

/**
 * Says which page each place of a cache holds, for threads that never wait for each other. A reader finds an entry,
 * reads its page, and then asks whether the entry was rewritten meanwhile.
 */
export class PageTable {
  readonly count: number;
  private found = 0;
  private version = 0;

  constructor(private readonly entries: Int32Array) {
    this.count = (entries.length - 1) / FIELDS;
  }

  /** The page's entry, or -1. */
  find(key: ImageKey, page: number): number {
    const { entries } = this;
    for (let at = this.setOf(key, page), end = at + WAYS * FIELDS; at < end; at += FIELDS) {
      if (entries[at + PAGE] !== page) continue;
      const version = Atomics.load(entries, at + VERSION);
      const isSame =
        entries[at + PAGE] === page && entries[at + IMAGE_HIGH] === key[0] && entries[at + IMAGE_LOW] === key[1];
      if (!isSame || !version || version & 1) continue;
      const now = entries[entries.length - 1];
      if (entries[at + USED] !== now) entries[at + USED] = now;
      this.found = at;
      this.version = version;
      return at / FIELDS;
    }
    return -1;
  }

  /** Of the entry last found. A mere load could be done before the reads that it is meant to vouch for. */
  wasSteady(): boolean {
    return Atomics.or(this.entries, this.found + VERSION, 0) === this.version;
  }

  /** Has `write` put the page in the stalest entry of its set, unless it is there or another thread gets in first. */
  put(key: ImageKey, page: number, write: (entry: number) => void): void {
    if (this.find(key, page) >= 0) return;
    const { entries } = this;
    const first = this.setOf(key, page);
    let at = first;
    for (let way = first; way < first + WAYS * FIELDS; way += FIELDS)
      if (entries[way + USED] < entries[at + USED]) at = way;
    const version = Atomics.load(entries, at + VERSION) & ~1;
    if (Atomics.compareExchange(entries, at + VERSION, version, version + 1) !== version) return;
    entries.set([...key, page, Atomics.add(entries, entries.length - 1, 1) + 1], at + IMAGE_HIGH);
    write(at / FIELDS);
    Atomics.store(entries, at + VERSION, version + 2);
  }

  /** Where an entry's page lies, if that is not by its number. `reserve` is asked the first time. */
  placeOf(entry: number, reserve: () => number = () => 0): number {
    this.entries[entry * FIELDS + PLACE] ||= reserve() + 1;
    return this.entries[entry * FIELDS + PLACE] - 1;
  }

  private setOf(key: ImageKey, page: number): number {
    // Each run of pages fills all sets evenly, so a cache that can hold a whole image does. Each starts somewhere else,
    // or the pages under a front that runs down the image could all fall into a few.
    const sets = this.count / WAYS;
    const start = Math.imul(key[1] ^ Math.floor(page / sets), 0x9e3779b1) >>> 8;
    return ((start + page) % sets) * WAYS * FIELDS;
  }
}
