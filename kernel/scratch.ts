/**
 * Threads share one memory, so each instance of a module is told where its own tables lie. A table is declared as
 * `SCRATCH + memory.data(...)`, which leaves the layout to the compiler.
 */
export declare const SCRATCH: usize;

/** A record is a row of float64 values, which JavaScript writes and reads. */
// @inline
export function numberIn(record: usize, index: i32): f64 {
  return load<f64>(record + index * 8);
}

// @inline
export function wholeIn(record: usize, index: i32): i32 {
  return <i32>numberIn(record, index);
}

// @inline
export function putIn(record: usize, index: i32, value: f64): void {
  store<f64>(record + index * 8, value);
}
