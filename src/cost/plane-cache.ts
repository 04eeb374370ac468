import { HEAP, HEAP_BYTES } from "../kernel/kernel.js";

const MIB = 2 ** 20;
const LEAST_BYTES = 4 * MIB;

/** Where one tile's planes were put. `written` is how many bytes the ring had taken by then. */
export interface Slot {
  cache: PlaneCache;
  address: number;
  written: number;
}

/**
 * A ring of kernel memory that all routers share, so the oldest planes give way and nothing is ever freed.
 * It starts small, which keeps one pass over a raster in the processor's cache, and grows if tiles keep coming back.
 */
export class PlaneCache {
  #size = LEAST_BYTES;
  #cursor = 0;
  #written = 0;
  #oldest = 0;
  #repriced = 0;
  /** Says beforehand that tiles will come back, which spares pricing them twice to find that out. */
  expectsReturns = false;

  constructor(
    private readonly start: number,
    public maxSize: number,
    /** How many other tiles are being priced while this cache is written. */
    readonly depth = 0,
  ) {}

  holds(slot: Slot): boolean {
    return slot.written >= this.#oldest;
  }

  /** `again` says that these planes were here before. */
  take(bytes: number, again: boolean): Slot {
    if (again) this.#repriced += bytes;
    if (this.#cursor + bytes > this.#size) this.#turnOrGrow();
    const slot = { cache: this, address: this.start + this.#cursor, written: this.#written };
    this.#cursor += bytes;
    this.#written += bytes;
    // Slots expire a little early, so that one in use outlives the pricing of a few more.
    this.#oldest = Math.max(this.#oldest, this.#written - this.#size + MIB);
    return slot;
  }

  #turnOrGrow(): void {
    // Fresh memory costs about what pricing does, so the ring doubles only once as much has been priced again.
    const isTight = this.expectsReturns || this.#repriced > this.#size;
    if (isTight && this.#size < this.maxSize) {
      this.#size = Math.min(2 * this.#size, this.maxSize);
      this.#repriced = 0;
    } else {
      this.#written += this.#size - this.#cursor;
      this.#cursor = 0;
    }
  }
}

const BLEND_BYTES = 16 * MIB;
const MAX_DEPTH = 8;
const PRICES = HEAP + BLEND_BYTES + MAX_DEPTH * LEAST_BYTES;

/** Blends are quick to make and soon done with, so they are kept from pushing out what they are made of. */
export const blendCache = new PlaneCache(HEAP, BLEND_BYTES);
export const nestedCaches = Array.from(
  { length: MAX_DEPTH },
  (_, index) => new PlaneCache(HEAP + BLEND_BYTES + index * LEAST_BYTES, LEAST_BYTES, index + 1),
);
export const priceCache = new PlaneCache(PRICES, HEAP + HEAP_BYTES - PRICES);
