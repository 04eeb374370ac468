import { createCodec } from "./codec.js";

/** The side of a written tile, in cells. */
export const TILE = 256;
/** How many tiles may wait to be compressed. */
const SLOTS = 8;
/** A slot's state is one of these, or the size of the compressed tile that it holds. */
const [FREE, FILLED, BUSY] = [0, -1, -2];
/** After the slots' states comes a count of the tiles put in, which is this once there will be no more. */
const CLOSED = -1;
const PATIENCE_MS = 30_000;

/** What threads that compress the same tiles have in common. */
export interface Slots {
  bytesPerCell: number;
  states: Int32Array;
  data: Uint8Array;
}

const tileSizeOf = (bytesPerCell: number) => TILE * TILE * bytesPerCell;
const slotSizeOf = (bytesPerCell: number) => 2 * tileSizeOf(bytesPerCell) + 256;

export function createSlots(bytesPerCell: number, isShared: boolean): Slots {
  const Memory = isShared ? SharedArrayBuffer : ArrayBuffer;
  return {
    bytesPerCell,
    states: new Int32Array(new Memory(4 * (SLOTS + 1))),
    data: new Uint8Array(new Memory(SLOTS * slotSizeOf(bytesPerCell))),
  };
}

/**
 * A queue that takes tiles of floats and gives them back compressed, in order. Other threads may `help` with the same
 * slots; whatever they have not begun, the queue's owner does itself, and the bytes are the same either way.
 */
export class TilePacker {
  private readonly slots: Slots;
  private readonly codec;
  private added = 0;
  private taken = 0;

  constructor(slots: Slots) {
    const { bytesPerCell } = slots;
    this.slots = slots;
    this.codec = createCodec({
      tile: tileSizeOf(bytesPerCell),
      spare: 16 + TILE * bytesPerCell,
      packed: slotSizeOf(bytesPerCell),
    });
  }

  /** Whether to `take` before the next `put`. With nobody to help, a tile is best compressed while it is in the cache. */
  get isFull(): boolean {
    return this.added - this.taken === (this.slots.data.buffer instanceof ArrayBuffer ? 1 : SLOTS);
  }

  get isEmpty(): boolean {
    return this.added === this.taken;
  }

  put(tile: Uint8Array): void {
    const { states } = this.slots;
    const slot = this.added++ % SLOTS;
    this.dataOf(slot).set(tile);
    Atomics.store(states, slot, FILLED);
    Atomics.store(states, SLOTS, this.added);
    Atomics.notify(states, SLOTS);
  }

  /** The oldest tile, which the next `put` may overwrite. */
  take(): Uint8Array {
    const { states } = this.slots;
    const slot = this.taken++ % SLOTS;
    while (Atomics.load(states, slot) < 0) {
      if (this.packNext(slot)) continue;
      if (Atomics.wait(states, slot, BUSY, PATIENCE_MS) === "timed-out")
        throw new Error("A compressing thread stopped.");
    }
    return this.dataOf(slot).subarray(0, Atomics.exchange(states, slot, FREE));
  }

  close(): void {
    Atomics.store(this.slots.states, SLOTS, CLOSED);
    Atomics.notify(this.slots.states, SLOTS);
  }

  /** Compresses tiles until the owner closes the queue. */
  help(): void {
    const { states } = this.slots;
    for (let added = Atomics.load(states, SLOTS); added !== CLOSED; added = Atomics.load(states, SLOTS)) {
      if (!this.packNext(added)) Atomics.wait(states, SLOTS, added);
    }
  }

  /** Compresses the first tile from `start` on that no thread has begun. False if there is none. */
  private packNext(start: number): boolean {
    const { states, bytesPerCell } = this.slots;
    const { run, at, bytes } = this.codec;
    for (let i = 0; i < SLOTS; i++) {
      const slot = (start + i) % SLOTS;
      if (Atomics.compareExchange(states, slot, FILLED, BUSY) !== FILLED) continue;
      bytes.set(this.dataOf(slot).subarray(0, tileSizeOf(bytesPerCell)), at.tile);
      run.predictFloats(at.tile, TILE, TILE * bytesPerCell, bytesPerCell, at.spare);
      const size = run.deflate(at.tile, tileSizeOf(bytesPerCell), at.packed);
      this.dataOf(slot).set(bytes.subarray(at.packed, at.packed + size));
      Atomics.store(states, slot, size);
      Atomics.notify(states, slot);
      return true;
    }
    return false;
  }

  private dataOf(slot: number): Uint8Array {
    return this.slots.data.subarray(slot * slotSizeOf(this.slots.bytesPerCell));
  }
}
