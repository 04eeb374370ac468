import { checkAtLeast } from "../check.js";
import { LeastcostError } from "../errors.js";

/** The memory that one search may take. It is asked before each large allocation. */
export class Allowance {
  /** In a budget search, the gap that it has reached. */
  gap = Infinity;
  #taken = 0;

  constructor(readonly bytes = 2 ** 31) {
    checkAtLeast(0, bytes, "maxMemory");
  }

  get left(): number {
    return this.bytes - this.#taken;
  }

  take(bytes: number): void {
    this.#taken += bytes;
    if (this.#taken <= this.bytes) return;
    const percent = Number((100 * this.gap * 1.05).toPrecision(2));
    const mend =
      this.gap < Infinity
        ? `it had reached a gap of ${percent}%, so ask for that gap or allow more memory`
        : "use a smaller grid or fewer moves, or allow more memory";
    throw new LeastcostError(`The search outgrew its ${Math.round(this.bytes / 2 ** 20)} MiB: ${mend}.`, "too-large");
  }

  give(bytes: number): void {
    this.#taken -= bytes;
  }
}
