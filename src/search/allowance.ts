import { checkAtLeast } from "../check.js";
import { LeastcostError } from "../errors.js";
import type { Runtime } from "../runtime/runtime.js";

/** The memory that one search may take. It is asked before each large allocation. */
export class Allowance {
  /** In a budget search, the gap that it has reached. */
  gap = Infinity;
  #taken = 0;

  constructor(
    private readonly runtime: Runtime,
    readonly bytes = 2 ** 31,
  ) {
    checkAtLeast(0, bytes, "maxMemory");
  }

  get left(): number {
    return this.bytes - this.#taken;
  }

  /** For what the runtime can spill. */
  take(bytes: number): void {
    this.#taken += bytes;
    if (this.#taken <= this.bytes) return;
    const mib = Math.round(this.bytes / 2 ** 20);
    throw new LeastcostError(`The search outgrew its ${mib} MiB: ${this.#mend}, or allow more memory.`, "too-large");
  }

  /** For what it cannot. */
  takeResident(bytes: number): void {
    this.take(bytes);
    this.runtime.budget.require(bytes, "The search", this.#mend);
  }

  get #mend(): string {
    const percent = Number((100 * this.gap * 1.05).toPrecision(2));
    return this.gap < Infinity
      ? `it had reached a gap of ${percent}%, so ask for that gap`
      : "use a smaller grid or fewer moves";
  }

  give(bytes: number): void {
    this.#taken -= bytes;
  }
}
