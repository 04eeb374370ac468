import type { Search } from "./workload.js";

/** Searches that threads take in turn. They count in shared memory, so none waits to be handed its next. */
export interface Batch {
  searches: Search[];
  taken: Int32Array;
}

export const batchOf = (searches: Search[]): Batch => ({ searches, taken: new Int32Array(new SharedArrayBuffer(4)) });

/** The indices of the searches that fall to this thread. */
export function* claims({ searches, taken }: Batch): Generator<number> {
  for (let index = Atomics.add(taken, 0, 1); index < searches.length; index = Atomics.add(taken, 0, 1)) yield index;
}

export const unclaimed = ({ searches, taken }: Batch) => Math.max(0, searches.length - Atomics.load(taken, 0));

export const cancel = ({ searches, taken }: Batch) => Atomics.store(taken, 0, searches.length);
