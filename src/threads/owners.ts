import type { Tiling } from "../grid/tiling.js";
import { shared } from "../spill/shared.js";

/** A block is 8 x 8 tiles: large enough that few offers leave it, and small enough that a front crosses many. */
const BITS = 3;
/** With less to do than this, a thread keeps what it comes upon: a thin front only loses by changing hands. */
const THIN = 8;

const blocksAlong = (tiles: number) => Math.ceil(tiles / 2 ** BITS);

export const newOwnership = ({ across, count }: Tiling, threads: number) => ({
  /** 1 more than each block's thread, and 0 until a search comes to it. */
  owners: shared(Uint8Array, blocksAlong(across) * blocksAlong(count / across)),
  /** How many tiles each thread has waiting, and 0 while it has nothing to do. */
  loads: shared(Int32Array, threads),
});

export type Ownership = ReturnType<typeof newOwnership>;

/** Says which thread works on a tile. A block goes to whoever has the least to do when it is first asked about. */
export class Owners {
  private readonly across: number;
  private readonly blocksAcross: number;

  constructor(
    private readonly ownership: Ownership,
    tiling: Tiling,
    private readonly asker: number,
  ) {
    this.across = tiling.across;
    this.blocksAcross = blocksAlong(tiling.across);
  }

  of(tile: number): number {
    const owner = this.ownership.owners[this.blockOf(tile)];
    return owner ? owner - 1 : this.claim(tile, this.ownership.loads[this.asker] < THIN ? this.asker : this.idlest());
  }

  /** Gives a tile's block to a thread, unless it has one. Returns its owner. */
  claim(tile: number, thread: number): number {
    return (Atomics.compareExchange(this.ownership.owners, this.blockOf(tile), 0, thread + 1) || thread + 1) - 1;
  }

  idlest(): number {
    const { loads } = this.ownership;
    let idlest = this.asker;
    for (let thread = 0; thread < loads.length; thread++) if (loads[thread] < loads[idlest]) idlest = thread;
    return idlest;
  }

  private blockOf(tile: number): number {
    const row = Math.floor(tile / this.across);
    return (row >> BITS) * this.blocksAcross + ((tile - row * this.across) >> BITS);
  }
}
