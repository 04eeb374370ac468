import type { Control } from "../types/core.js";
import type { Outcome } from "./workload.js";

/** Takes each search's result exactly once, however often and in whatever order it comes. */
export class Collector {
  readonly #seen: Uint8Array;
  #count = 0;

  constructor(
    private readonly total: number,
    private readonly use: (index: number, bytes: Uint8Array) => void,
    private readonly explain: (index: number, failure: string) => never,
    private readonly control: Control,
  ) {
    this.#seen = new Uint8Array(total);
  }

  get isComplete(): boolean {
    return this.#count === this.total;
  }

  lacks = (index: number): boolean => this.#seen[index] === 0;

  take(index: number, outcome: Outcome): void {
    if (!this.lacks(index)) return;
    if ("failure" in outcome) this.explain(index, outcome.failure);
    else this.use(index, outcome);
    this.#seen[index] = 1;
    this.#count++;
    this.control.onProgress?.({ fraction: this.#count / this.total });
  }
}
