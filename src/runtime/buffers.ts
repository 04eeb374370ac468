import { MIB } from "./threads.js";

/** The system gives a buffer memory only as far as it is written. */
export const BUFFER_BYTES = 16 * MIB;

export interface Lease {
  readonly address: number;
  /** Asks its holder to move the result out, and to give the buffer back. */
  reclaim(): void;
}

/** Where decoding and encoding jobs have their input and output. */
export class Buffers {
  readonly #free: number[];
  readonly #leases = new Set<Lease>();

  constructor(
    start: number,
    private readonly count: number,
    private readonly threads: () => number,
  ) {
    this.#free = Array.from({ length: count }, (_, index) => start + (count - 1 - index) * BUFFER_BYTES);
  }

  /** How many jobs should be under way to keep all threads busy. */
  get most(): number {
    return this.threads() > 1 ? Math.min(4 * this.threads(), this.count) : 1;
  }

  take(reclaim: () => void): Lease {
    for (const oldest of this.#leases) if (this.#leases.size >= this.most) oldest.reclaim();
    const lease = { address: this.#free.pop() as number, reclaim };
    this.#leases.add(lease);
    return lease;
  }

  give(lease: Lease): void {
    if (this.#leases.delete(lease)) this.#free.push(lease.address);
  }
}
