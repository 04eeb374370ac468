import type { Tiling } from "../grid/tiling.js";
import { shared } from "../spill/shared.js";

/** A block is 4 x 4 tiles: large enough that few offers leave it, and small enough that a front crosses many. */
const BITS = 2;
/** A block adds this to its thread's load, and each moment that the thread waits takes 1 off. */
const BLOCK_LOAD = 4;
/** A long wait, as for a thread that the system has set aside, says little of what is to come. */
const MOST_CREDIT = 6 * BLOCK_LOAD;

const blocksAlong = (tiles: number) => Math.ceil(tiles / 2 ** BITS);

export const newOwnership = ({ across, count }: Tiling, threads: number) => ({
  /** 1 more than each block's thread, and 0 until a search comes to it. */
  owners: shared(Uint8Array, blocksAlong(across) * blocksAlong(count / across)),
  loads: shared(Int32Array, threads),
});

export type Ownership = ReturnType<typeof newOwnership>;

/**
 * Says which thread works on a tile. Blocks go to the threads in turn, as the search comes to them, and a little more
 * often to those that wait, as on faster cores. Going by the work in hand does worse: a block's comes much later.
 */
export class Owners {
  private readonly across: number;
  private readonly blocksAcross: number;

  constructor(
    private readonly ownership: Ownership,
    tiling: Tiling,
  ) {
    this.across = tiling.across;
    this.blocksAcross = blocksAlong(tiling.across);
  }

  /** A block that has no thread yet goes to `thread`, or else to the next in turn. */
  of(tile: number, thread?: number): number {
    const row = (tile / this.across) | 0;
    const block = (row >> BITS) * this.blocksAcross + ((tile - row * this.across) >> BITS);
    return (this.ownership.owners[block] || this.claim(block, thread)) - 1;
  }

  private claim(block: number, thread?: number): number {
    const { owners, loads } = this.ownership;
    let next = thread ?? 0;
    if (thread === undefined) {
      for (let other = 1; other < loads.length; other++) if (loads[other] < loads[next]) next = other;
      Atomics.add(loads, next, BLOCK_LOAD);
    }
    return Atomics.compareExchange(owners, block, 0, next + 1) || next + 1;
  }

  noteWait(thread: number): void {
    const { loads } = this.ownership;
    if (loads[thread] > Math.max(...loads) - MOST_CREDIT) Atomics.sub(loads, thread, 1);
  }
}
