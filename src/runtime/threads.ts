// What a runtime's threads agree on. A helper imports nothing else.
//
//     board | records of jobs | each thread's scratch | buffers | chunks
//
// The thread that owns the runtime is number 0. It alone posts jobs and hands out memory, so nothing is locked.

export const MIB = 2 ** 20;
export const MAX_THREADS = 64;
/** Jobs lie in a ring of so many places. */
export const RING = 256;

// The board is int32 values. Those that different threads write have cache lines of their own.
const LINE = 16;
/** Below this lies the codec's constant data. */
const BOARD = 2 ** 14;
/** How many jobs helpers may look at. */
export const PUBLISHED = BOARD;
export const stateOfThread = (thread: number): number => BOARD + LINE + thread;
export const [ABSENT, STARTING, READY, DEAD] = [0, 1, 2, 3];
/** The job's kind follows its state. */
export const stateOfJob = (ticket: number): number => BOARD + LINE + MAX_THREADS + LINE * (ticket & (RING - 1));
/** A job that is under way has CLAIMED + its thread. */
export const [DONE, OPEN, CLAIMED] = [0, 1, 2];
/** The WebAssembly function of each kind of job. */
export const JOB_KINDS = ["visit", "decode", "encode"] as const;
export type JobKind = (typeof JOB_KINDS)[number];

/** For the arguments of a call that thread 0 makes at once. */
export const LOOSE = 2 ** 17 - 1024;

/** Not a power of two, which would put all records in the same sets of a cache. */
export const RECORD_BYTES = 7744;
export const recordOf = (ticket: number): number => 2 ** 17 + (ticket & (RING - 1)) * RECORD_BYTES;

/** The kernel is module 0, and has the first three quarters. The codec has the rest. */
export const scratchOf = (thread: number, module = 0): number => (2 + thread + 0.75 * module) * MIB + 2 ** 17;

export function instantiate<Exports>(module: WebAssembly.Module, memory: WebAssembly.Memory, scratch: number): Exports {
  return new WebAssembly.Instance(module, { env: { memory }, scratch: { SCRATCH: scratch } }).exports as Exports;
}

/** Takes an open job. False if another thread was first. */
export const claim = (board: Int32Array, ticket: number, thread: number): boolean =>
  Atomics.compareExchange(board, stateOfJob(ticket), OPEN, CLAIMED + thread) === OPEN;

/** Looks for a change for about as long as it takes to wake a thread, and then sleeps. False if none comes in `ms`. */
export function awaitChange(board: Int32Array, at: number, value: number, ms: number): boolean {
  for (let looks = 0; looks < 2000; looks++) if (Atomics.load(board, at) !== value) return true;
  // A late wake-up for an earlier change is no reason to stop waiting.
  while (Atomics.wait(board, at, value, ms) === "ok" && Atomics.load(board, at) === value);
  return Atomics.load(board, at) !== value;
}
