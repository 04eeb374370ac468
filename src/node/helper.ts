// A helper thread. It takes jobs, all of which are calls of WebAssembly that the runtime's thread has compiled.
import { workerData } from "node:worker_threads";
import {
  ABSENT,
  awaitChange,
  CLAIMED,
  claim,
  DEAD,
  DONE,
  instantiate,
  JOB_KINDS,
  type JobKind,
  PUBLISHED,
  READY,
  RING,
  recordOf,
  scratchOf,
  stateOfJob,
  stateOfThread,
} from "../runtime/threads.js";

export interface HelperData {
  thread: number;
  memory: WebAssembly.Memory;
  /** The kernel, and the codec. */
  modules: WebAssembly.Module[];
}

const IDLE_MS = 2000;

const { thread, memory, modules }: HelperData = workerData;
const board = new Int32Array(memory.buffer);
process.on("exit", () => Atomics.compareExchange(board, stateOfThread(thread), READY, DEAD));
const exported: Record<JobKind, (record: number) => void> = Object.assign(
  {},
  ...modules.map((module, index) => instantiate(module, memory, scratchOf(thread, index))),
);
const runs = JOB_KINDS.map((kind) => exported[kind]);
Atomics.store(board, stateOfThread(thread), READY);

// Tickets are int32, and may wrap round.
for (let ticket = Atomics.load(board, PUBLISHED) - RING; ; ticket = (ticket + 1) | 0) {
  if (!awaitChange(board, PUBLISHED, ticket, IDLE_MS)) break;
  if (!claim(board, ticket, thread)) continue;
  runs[board[stateOfJob(ticket) + 1]](recordOf(ticket));
  // It took so long that it was given up, and the job's place may be another's.
  if (Atomics.compareExchange(board, stateOfJob(ticket), CLAIMED + thread, DONE) !== CLAIMED + thread) break;
  Atomics.notify(board, stateOfJob(ticket));
}
Atomics.compareExchange(board, stateOfThread(thread), READY, ABSENT);
