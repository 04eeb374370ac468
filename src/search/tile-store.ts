import { TILE_CELLS } from "../grid/tile-layout.js";
import type { Allowance } from "./allowance.js";

/** Values by tile. The tiles come in no set order. */
export interface TileSource {
  keys(): Iterable<number>;
  /** For reading only. A store may spill, so the array lasts only until 16 other tiles of it have been asked for. */
  get(tile: number): Float64Array | undefined;
  /** How many of a tile's values are finite, where that is known and the tile is slow to get. */
  knownCount?(tile: number): number | undefined;
}

export interface TileStore extends TileSource {
  readonly size: number;
  has(tile: number): boolean;
  /** As `get`, for writing too. A new tile is full of Infinity. */
  edit(tile: number): Float64Array;
  delete(tile: number): void;
  /** Hands the memory on to later searches. The store is then empty. */
  release(): void;
}

/** Tiles come in slabs, since many small buffers are slow to make and to collect. */
const SLAB = 2 ** 15;
const MAX_SLAB = 2 ** 19;
const MAX_SPARES = 128;

/** Small slabs that searches are done with, so that a run of queries makes no garbage. */
const spares: Float64Array[] = [];

/** A store that never spills, so that its arrays last until it is released. */
export class MemoryStore implements TileStore {
  readonly #tiles = new Map<number, Float64Array>();
  #slabs: Float64Array[] = [];
  #used = 0;
  #bytes = 0;
  #recentTile = -1;
  #recent?: Float64Array;

  constructor(
    private readonly length = TILE_CELLS,
    private readonly allowance?: Allowance,
  ) {}

  get size(): number {
    return this.#tiles.size;
  }

  keys(): Iterable<number> {
    return this.#tiles.keys();
  }

  has(tile: number): boolean {
    return this.get(tile) !== undefined;
  }

  get(tile: number): Float64Array | undefined {
    if (tile !== this.#recentTile) {
      this.#recentTile = tile;
      this.#recent = this.#tiles.get(tile);
    }
    return this.#recent;
  }

  edit(tile: number): Float64Array {
    const held = this.get(tile);
    if (held) return held;
    this.#recent = this.#take();
    this.#tiles.set(tile, this.#recent);
    return this.#recent;
  }

  delete(tile: number): void {
    this.#tiles.delete(tile);
    this.#recentTile = -1;
  }

  release(): void {
    for (const slab of this.#slabs) if (slab.length === SLAB && spares.length < MAX_SPARES) spares.push(slab);
    this.allowance?.give(this.#bytes);
    this.#slabs = [];
    this.#bytes = 0;
    this.#tiles.clear();
    this.#recentTile = -1;
  }

  #take(): Float64Array {
    let slab = this.#slabs[this.#slabs.length - 1];
    if (!slab || this.#used + this.length > slab.length) {
      const size = this.#slabs.length < MAX_SPARES ? SLAB : MAX_SLAB;
      this.allowance?.take(size * 8);
      this.#bytes += size * 8;
      slab = (size === SLAB && spares.pop()) || new Float64Array(size);
      this.#slabs.push(slab);
      this.#used = 0;
    }
    this.#used += this.length;
    return slab.subarray(this.#used - this.length, this.#used).fill(Infinity);
  }
}
