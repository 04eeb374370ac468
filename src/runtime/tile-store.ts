import { TILE_CELLS } from "../grid/tile-layout.js";
import type { ScratchFile } from "./platform.js";
import type { Runtime } from "./runtime.js";
import { Slots } from "./slots.js";

/** Values by tile. The tiles come in no set order. */
export interface TileSource {
  keys(): Iterable<number>;
  /** For reading only. It lasts until 16 other tiles have been asked for. */
  get(tile: number): Float64Array | undefined;
  /** As `get`, for one pass over all. What was evicted is copied to `spare`, so that it does not count as wanted again. */
  peek?(tile: number, spare: Float64Array): Float64Array | undefined;
  /** How many values are finite, where that is known without looking. */
  readonly finite?: number;
}

/** In reading order, so that no sum depends on the order in which they were made. */
export const tilesInOrder = (tiles?: Pick<TileSource, "keys">) => Int32Array.from(tiles?.keys() ?? []).sort();

/** Plain tiles come in slabs, since many small buffers are slow to make and to collect. */
const MAX_SLAB = 2 ** 19;
/** A large store that is emptier than this, as along roads, leaves its slots early. Its tiles then take what they hold. */
const SPARSE = 0.2;
const MAX_SPARSE_TILES = 4096;

/** A sparse list has the index of each finite value, and then that value. */
type Outside = Float64Array | number[] | number;

/**
 * Float64 values by tile, which are never lost. A tile lies in a slot of the kernel's memory while it is worked on.
 * Once evicted it lies outside: in a plain buffer while the budget allows, and else in a temporary file.
 */
export class TileStore implements TileSource {
  finite: number | undefined = 0;
  /** Every tile, with its place outside if it has one: an array, a sparse list, or an offset in the file. */
  readonly #tiles = new Map<number, Outside | undefined>();
  /** The tiles whose slots hold nothing that is not outside too. */
  readonly #clean = new Set<number>();
  readonly #slots: Slots;
  #file?: ScratchFile;
  #slab?: Float64Array;
  #slabUsed = 0;
  #isSparse = false;
  #recent?: Float64Array;

  constructor(
    readonly runtime: Runtime,
    /** Of a tile. */
    readonly length = TILE_CELLS,
  ) {
    const { memory } = runtime;
    this.#slots = new Slots(memory, memory.totals, 8 * length, (tile, address) => this.#save(tile, address));
  }

  get size(): number {
    return this.#tiles.size;
  }

  keys(): Iterable<number> {
    return this.#tiles.keys();
  }

  has(tile: number): boolean {
    return this.#slots.find(tile) > 0 || this.#tiles.has(tile);
  }

  get(tile: number): Float64Array | undefined {
    const address = this.#slots.find(tile);
    if (address) return this.#viewOf(address);
    const outside = this.#tiles.get(tile);
    return outside === undefined || outside instanceof Float64Array ? outside : this.#viewOf(this.addressOf(tile));
  }

  peek(tile: number, spare: Float64Array): Float64Array | undefined {
    const outside = this.#slots.find(tile) ? undefined : this.#tiles.get(tile);
    if (outside === undefined || outside instanceof Float64Array) return this.get(tile);
    this.#copy(outside, spare);
    return spare;
  }

  /** One value, or Infinity where there is no tile. */
  at(tile: number, index: number): number {
    const address = this.#slots.find(tile);
    return address ? this.runtime.f64[(address >> 3) + index] : (this.get(tile)?.[index] ?? Infinity);
  }

  /** As `get`, for writing too. A new tile is full of Infinity. */
  edit(tile: number): Float64Array {
    this.finite = undefined;
    const values = this.get(tile);
    if (this.#clean.size) this.#clean.delete(tile);
    if (values) return values;
    const plain = this.runtime.platform?.isOneJob ? undefined : this.#newPlain();
    if (plain) this.#tiles.set(tile, plain);
    return plain?.fill(Infinity) ?? this.add(tile);
  }

  /** A new tile in the kernel's memory, full of Infinity. */
  add(tile: number): Float64Array {
    return this.#viewOf(this.addressToWrite(tile)).fill(Infinity);
  }

  /** Brings a tile into the kernel's memory, for the next job. 0 if there is none. */
  addressOf(tile: number): number {
    const held = this.#slots.find(tile);
    const outside = held ? undefined : this.#tiles.get(tile);
    if (outside === undefined) return held;
    const address = this.#slots.add(tile);
    this.#copy(outside, this.#viewOf(address));
    this.#clean.add(tile);
    return address;
  }

  /** The same, to write to. A new tile holds whatever was there before. */
  addressToWrite(tile: number): number {
    const held = this.addressOf(tile);
    if (this.#clean.size) this.#clean.delete(tile);
    if (held) return held;
    if (this.size === MAX_SPARSE_TILES && (this.finite ?? Infinity) < SPARSE * this.size * TILE_CELLS) {
      this.#isSparse = true;
      const { totals } = this.runtime.memory;
      totals.quota = Math.min(totals.quota, totals.bytes);
    }
    const address = this.#slots.add(tile);
    this.#tiles.set(tile, undefined);
    return address;
  }

  /** As `addressOf`, but a tile that lies outside is copied to `spare`, which evicts nothing. */
  addressOrCopy(tile: number, spare: number): number {
    const held = this.#slots.find(tile);
    const outside = held ? undefined : this.#tiles.get(tile);
    if (outside === undefined) return held;
    this.#copy(outside, this.#viewOf(spare));
    return spare;
  }

  delete(tile: number): void {
    this.#tiles.delete(tile);
    this.#clean.delete(tile);
    this.#slots.delete(tile);
    this.finite = undefined;
  }

  /** For a result. In a program that goes on it leaves the kernel's memory, and so goes when it is collected. */
  handOver(): void {
    if (!this.runtime.platform?.isOneJob) this.#slots.clear(true);
  }

  /** Hands the memory on to later searches. The store is then empty. */
  release(): void {
    this.#slots.clear();
    this.#tiles.clear();
    this.#clean.clear();
    this.#file?.close();
    this.#file = this.#slab = undefined;
  }

  #viewOf(address: number): Float64Array {
    if (this.#recent?.byteOffset !== address)
      this.#recent = this.runtime.f64.subarray(address >> 3, (address >> 3) + this.length);
    return this.#recent;
  }

  #copy(outside: Outside, into: Float64Array): void {
    if (typeof outside === "number") this.#file?.read(into, outside);
    else if (outside instanceof Float64Array) into.set(outside);
    else {
      into.fill(Infinity);
      for (let at = 0; at < outside.length; at += 2) into[outside[at]] = outside[at + 1];
    }
  }

  #save(tile: number, address: number): void {
    if (this.#clean.delete(tile)) return;
    const values = this.#viewOf(address);
    const earlier = this.#tiles.get(tile);
    const place = (Array.isArray(earlier) ? undefined : earlier) ?? this.#sparseList(values) ?? this.#newPlain();
    if (place instanceof Float64Array) place.set(values);
    if (typeof place !== "object") this.#file ??= this.runtime.platform?.openFile(this);
    this.#tiles.set(tile, typeof place === "object" ? place : this.#file?.write(values, place));
  }

  #sparseList(values: Float64Array): number[] | undefined {
    if (!this.#isSparse) return undefined;
    const list = [];
    for (let at = 0; at < values.length; at++) if (values[at] !== Infinity) list.push(at, values[at]);
    return list.length < values.length / 2 && this.runtime.budget.hasRoom(8 * list.length) ? list.slice() : undefined;
  }

  #newPlain(): Float64Array | undefined {
    const { runtime, length } = this;
    if (!this.#slab || this.#slabUsed + length > this.#slab.length) {
      const size = Math.max(length, Math.min(4 * (this.#slab?.length ?? 0), MAX_SLAB));
      if (this.#file || !runtime.budget.hasRoom(8 * size)) return undefined;
      const takesSpare = size > 8 * length && (runtime.spare?.length ?? 0) > size && runtime.spare;
      this.#slab = takesSpare || new Float64Array(size);
      this.#slabUsed = 0;
      if (takesSpare) runtime.spare = undefined;
    }
    this.#slabUsed += length;
    return this.#slab.subarray(this.#slabUsed - length, this.#slabUsed);
  }
}
