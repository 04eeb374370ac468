import type { Allowance } from "./allowance.js";

/** Totals come in slabs, since many small buffers are slow to make and to collect. */
const SLAB = 2 ** 15;
const MAX_SLAB = 2 ** 19;
const MAX_SPARES = 128;

/** Small slabs that searches are done with, so that a run of queries makes no garbage. */
const spares: Float64Array[] = [];

/** Hands out arrays of one length, full of Infinity. */
export class TotalsStore {
  private slabs: Float64Array[] = [];
  private used = 0;
  private bytes = 0;

  constructor(
    private readonly length: number,
    private readonly allowance?: Allowance,
  ) {}

  take(): Float64Array {
    let slab = this.slabs[this.slabs.length - 1];
    if (!slab || this.used + this.length > slab.length) {
      const size = this.slabs.length < MAX_SPARES ? SLAB : MAX_SLAB;
      this.allowance?.take(size * 8);
      this.bytes += size * 8;
      slab = (size === SLAB && spares.pop()) || new Float64Array(size);
      this.slabs.push(slab);
      this.used = 0;
    }
    this.used += this.length;
    return slab.subarray(this.used - this.length, this.used).fill(Infinity);
  }

  /** Nothing that was taken may be used after this. */
  release(): void {
    for (const slab of this.slabs) if (slab.length === SLAB && spares.length < MAX_SPARES) spares.push(slab);
    this.allowance?.give(this.bytes);
    this.slabs = [];
    this.bytes = 0;
  }
}
