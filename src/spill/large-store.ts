import type { Tiling } from "../grid/tiling.js";
import { MemoryStore, type TileStore } from "../search/tile-store.js";
import { SAMPLE } from "./copies.js";
import type { Room } from "./room.js";
import { canSpill, ScratchFile } from "./scratch-file.js";
import { CHUNK_BYTES, CHUNK_SLOTS, newTileMemory, SharedTiles, type TileMemory } from "./shared-tiles.js";

/** So many tiles are held as any small search holds them. */
const SMALL = 256;
/** What threads are given to go on with, beside three times what there is. */
const FIRST_SLOTS = 2 ** 13;
/** Tiles that are emptier than this, as along roads, spill early: on disk they take only what they hold. */
const SPARSE = 0.2;
const SPARSE_CHUNKS = 16;
const MOST_COPIES = 4096;
const BALLAST_CHUNKS = 16;

type Holding = { room: Room; memory: TileMemory };

function giveBack({ room, memory }: Holding): void {
  room.give(memory.chunks.splice(0));
  new ScratchFile(memory.index.file).close();
}

/** Results are never released by hand. */
const forgotten = new FinalizationRegistry(giveBack);

function* range(first: number, end: number): Iterable<number> {
  for (let at = first; at < end; at++) yield at;
}

/** A store that starts small, moves on to memory that threads can share, and spills to disk when that runs out. */
export class LargeStore implements TileStore {
  private readonly small = new MemoryStore();
  private large?: SharedTiles;
  private isDealt = false;
  private isSparse?: boolean;
  /** The garbage collector does not count shared memory. This is never written, and makes it feel the weight. */
  private ballast: ArrayBuffer[] = [];

  constructor(
    private readonly tiling: Tiling,
    private readonly room: Room,
  ) {}

  get size(): number {
    return this.small.size + (this.large?.size ?? 0);
  }

  *keys(): Iterable<number> {
    yield* this.small.keys();
    yield* this.large?.keys() ?? [];
  }

  has(tile: number): boolean {
    return this.large?.has(tile) || this.small.has(tile);
  }

  get(tile: number): Float64Array | undefined {
    return this.large?.get(tile) ?? this.small.get(tile);
  }

  knownCount(tile: number): number | undefined {
    const { large } = this;
    return large?.disk.has(tile) && !large.memory.slotOf[tile] ? large.memory.index.counts[tile] : undefined;
  }

  edit(tile: number): Float64Array {
    const isSmall = this.large ? this.small.size && this.small.has(tile) : this.size < SMALL || this.small.has(tile);
    return (isSmall ? this.small : this.enlarge()).edit(tile);
  }

  delete(tile: number): void {
    this.small.delete(tile);
    this.large?.delete(tile);
  }

  release(): void {
    this.small.release();
    if (!this.large) return;
    forgotten.unregister(this);
    giveBack({ room: this.room, memory: this.large.memory });
    this.large = undefined;
    this.ballast = [];
  }

  /** Moves every tile to where other threads can read it. */
  share(): SharedTiles {
    const large = this.enlarge();
    for (const tile of this.small.keys()) large.edit(tile).set(this.small.get(tile) as Float64Array);
    this.small.release();
    return large;
  }

  get canGrow(): boolean {
    return (
      !this.isSparse && this.room.allows(this.slots / CHUNK_SLOTS) && this.slots < 2 * this.tiling.count + FIRST_SLOTS
    );
  }

  /** Makes room for threads to go on, and says how many it has room for. */
  prepare(threads: number): number {
    const large = this.share();
    const wanted = Math.min(4 * this.size + FIRST_SLOTS, 1.25 * this.tiling.count) + threads * CHUNK_SLOTS;
    while (this.slots < wanted && this.extend());
    if (!this.canGrow && large.freeSlots < this.slots / 4) large.spillAll();
    return Math.min(threads, Math.floor(large.freeSlots / (2 * SAMPLE)));
  }

  /** Each slot's thread: that of its tile, and for free slots each in turn. The store waits for `gather`. */
  deal(threads: number, ownerOf: (tile: number) => number): Uint8Array {
    const { tileIn } = this.share().memory;
    this.isDealt = true;
    let free = 0;
    return new Uint8Array(this.slots).map((_, slot) =>
      tileIn[slot] ? ownerOf(tileIn[slot] - 1) : Math.floor(free++ / SAMPLE) % threads,
    );
  }

  gather(): void {
    this.isDealt = false;
    this.large?.own(range(0, this.slots));
  }

  private get slots(): number {
    return CHUNK_SLOTS * (this.large?.memory.chunks.length ?? 0);
  }

  private enlarge(): SharedTiles {
    if (this.large) return this.large;
    const { tiling, room } = this;
    // Whoever reads by rows comes back to a row of tiles, or two.
    const copies = Math.min(2 * tiling.across, MOST_COPIES, (room.chunks * CHUNK_SLOTS) / 16) + SAMPLE;
    const memory = newTileMemory(tiling.count, room.chunks, copies);
    forgotten.register(this, { room, memory }, this);
    this.large = new SharedTiles(memory, () => this.isDealt || this.extend());
    return this.large;
  }

  private extend(): boolean {
    const { large, slots, room } = this;
    if (large && large.size >= SPARSE_CHUNKS * CHUNK_SLOTS) this.isSparse ??= large.fullness < SPARSE && canSpill();
    const chunk = this.canGrow && room.take(slots / CHUNK_SLOTS);
    if (!large || !chunk) return false;
    const count = large.memory.chunks.push(chunk);
    if (room.isLasting && count % BALLAST_CHUNKS === 1)
      this.ballast.push(new ArrayBuffer(BALLAST_CHUNKS * CHUNK_BYTES));
    large.add(range(slots, slots + CHUNK_SLOTS));
    return true;
  }
}
