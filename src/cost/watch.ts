/** While a watched task runs: 1 for each tile that it has read. */
export let seen: Uint8Array | undefined;

/** Runs a task to its next pause, and notes in `tiles` what it reads. */
export function watch<Yield, Result>(tiles: Uint8Array, task: Generator<Yield, Result>): IteratorResult<Yield, Result> {
  const outer = seen;
  seen = tiles;
  try {
    return task.next();
  } finally {
    seen = outer;
  }
}
