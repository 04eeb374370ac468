import { TILE_CELLS } from "../grid/tile-layout.js";
import type { TileStore } from "../search/tile-store.js";
import { Copies, Hand, SAMPLE } from "./copies.js";
import { shared } from "./shared.js";
import { newTileIndex, TileFile } from "./tile-file.js";

/** Memory comes in chunks of slots, and a slot holds a tile. */
export const CHUNK_SLOTS = 512;
export const CHUNK_BYTES = CHUNK_SLOTS * TILE_CELLS * 8;
const VIEWS = 2048;

/** All that threads need to work on the same tiles. Slots and tiles are held as 1 more, so that 0 means none. */
export const newTileMemory = (tiles: number, mostChunks: number, mostCopies: number) => ({
  chunks: [] as SharedArrayBuffer[],
  slotOf: shared(Int32Array, tiles),
  tileIn: shared(Int32Array, mostChunks * CHUNK_SLOTS),
  usedAt: shared(Float64Array, mostChunks * CHUNK_SLOTS),
  size: shared(Int32Array, 1),
  index: newTileIndex(tiles),
  mostCopies,
});

export type TileMemory = ReturnType<typeof newTileMemory>;

/**
 * One thread's hold on tiles that lie in shared memory or on disk. There are no locks: a thread edits only its own
 * tiles, in its own slots, and reading moves nothing, so any thread may read while none edits.
 */
export class SharedTiles implements TileStore {
  readonly disk: TileFile;
  private slots: number[] = [];
  private free: number[] = [];
  private readonly hand = new Hand();
  private clock = 0;
  private readonly copies: Copies;
  private readonly views: Float64Array[] = new Array(VIEWS);
  private readonly viewed = new Int32Array(VIEWS).fill(-1);

  /** `whenFull` may add slots, which spares a tile the disk. */
  constructor(
    readonly memory: TileMemory,
    private readonly whenFull?: () => void,
  ) {
    this.disk = new TileFile(memory.index);
    this.copies = new Copies(this.disk, memory.mostCopies);
  }

  get size(): number {
    return this.memory.size[0];
  }

  get freeSlots(): number {
    return this.free.length;
  }

  /** Takes these slots, with what they hold, in place of those that it had. */
  own(slots: Iterable<number>): void {
    this.slots = [];
    this.free = [];
    this.copies.forgetAll();
    this.add(slots);
  }

  add(slots: Iterable<number>): void {
    const { tileIn, usedAt } = this.memory;
    for (const slot of slots) {
      usedAt[slot] = 0;
      this.slots.push(slot);
      if (!tileIn[slot]) this.free.push(slot);
    }
    this.free.reverse();
  }

  *keys(): Iterable<number> {
    for (let tile = 0; tile < this.memory.slotOf.length; tile++) if (this.has(tile)) yield tile;
  }

  has(tile: number): boolean {
    return this.memory.slotOf[tile] > 0 || this.disk.has(tile);
  }

  get(tile: number): Float64Array | undefined {
    const slot = this.memory.slotOf[tile] - 1;
    if (slot >= 0) return this.use(slot);
    return this.disk.has(tile) ? this.copies.get(tile) : undefined;
  }

  edit(tile: number): Float64Array {
    const { slotOf, tileIn, size } = this.memory;
    if (slotOf[tile]) return this.use(slotOf[tile] - 1);
    if (!this.free.length) this.whenFull?.();
    const slot = this.free.pop() ?? this.spill(this.staleSlot());
    slotOf[tile] = slot + 1;
    tileIn[slot] = tile + 1;
    this.copies.forget(tile);
    if (this.disk.has(tile)) return this.disk.read(tile, this.use(slot));
    Atomics.add(size, 0, 1);
    return this.use(slot).fill(Infinity);
  }

  delete(tile: number): void {
    const { slotOf, size } = this.memory;
    if (this.has(tile)) Atomics.sub(size, 0, 1);
    if (slotOf[tile]) this.free.push(this.vacate(slotOf[tile] - 1));
    this.disk.delete(tile);
  }

  /** The memory is its store's to give back. */
  release(): void {}

  /** The share of cells that have a value, judged by a few tiles. */
  get fullness(): number {
    const tiles = Array.from({ length: SAMPLE }, (_, i) => this.slots[Math.floor((i * this.slots.length) / SAMPLE)])
      .filter((slot) => this.memory.tileIn[slot])
      .map((slot) => this.view(slot).filter(Number.isFinite).length / TILE_CELLS);
    return tiles.reduce((sum, share) => sum + share, 0) / tiles.length;
  }

  spillAll(): void {
    for (const slot of this.slots) if (this.memory.tileIn[slot]) this.free.push(this.spill(slot));
  }

  private use(slot: number): Float64Array {
    if (this.slots.length) this.memory.usedAt[slot] = ++this.clock;
    return this.view(slot);
  }

  private view(slot: number): Float64Array {
    const at = slot % VIEWS;
    if (this.viewed[at] !== slot) {
      const chunk = this.memory.chunks[Math.floor(slot / CHUNK_SLOTS)];
      this.views[at] = new Float64Array(chunk, (slot % CHUNK_SLOTS) * TILE_CELLS * 8, TILE_CELLS);
      this.viewed[at] = slot;
    }
    return this.views[at];
  }

  private staleSlot(): number {
    const { slots, memory } = this;
    return slots[this.hand.stalest(slots.length, (place) => memory.usedAt[slots[place]])];
  }

  private spill(slot: number): number {
    this.disk.write(this.memory.tileIn[slot] - 1, this.use(slot));
    return this.vacate(slot);
  }

  private vacate(slot: number): number {
    const { slotOf, tileIn } = this.memory;
    slotOf[tileIn[slot] - 1] = 0;
    tileIn[slot] = 0;
    return slot;
  }
}
