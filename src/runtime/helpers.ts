import type { Budget } from "./budget.js";
import { ABSENT, DEAD, type JobKind, MIB, READY, STARTING, stateOfThread } from "./threads.js";

/** A thread's JavaScript engine, and the buffers that its jobs use. */
const HELPER_BYTES = 20 * MIB;
/** About how many visits a job is worth. */
const WORK: Record<JobKind, number> = { visit: 1, decode: 32, encode: 32 };
/** Each further helper is started after about as much work as starting one takes. */
const WORK_A_HELPER = 1024;
const WORK_BETWEEN_LOOKS = 64;

/** The threads that take jobs beside the runtime's own. They start as work mounts, and end by themselves when idle. */
export class Helpers {
  /** As last seen. */
  ready = 0;
  #work = 0;
  #nextLook = 0;
  /** One that was given up may yet wake, and write to memory that is no longer its job's. */
  #hasStalled = false;

  constructor(
    private readonly board: Int32Array,
    private readonly most: number,
    private readonly budget: Budget,
    private readonly start: (thread: number) => void,
  ) {}

  /** Counts a job, and says how many helpers could take it. */
  count(kind: JobKind): number {
    if (this.#hasStalled) throw new Error("A helper thread stopped answering: start the program again.");
    this.#work += WORK[kind];
    if (this.#work >= this.#nextLook) this.expect(0);
    return this.ready;
  }

  /** Starts the helpers that the work so far calls for, with so many more visits. */
  expect(visits: number): void {
    const { board } = this;
    const wanted = Math.min(this.most, Math.floor((this.#work + visits) / WORK_A_HELPER));
    let [ready, starting] = [0, 0];
    for (let thread = 1; thread <= this.most; thread++) {
      const state = Atomics.load(board, stateOfThread(thread));
      if (state === READY) ready++;
      else if (state === STARTING) starting++;
    }
    // All have ended, so what came before was another piece of work.
    if (this.ready && !ready) this.#work = 0;
    else {
      for (let thread = 1; thread <= this.most && ready + starting < wanted; thread++) {
        if (board[stateOfThread(thread)] !== ABSENT) continue;
        if (!this.budget.hasRoom(++starting * HELPER_BYTES)) break;
        board[stateOfThread(thread)] = STARTING;
        this.start(thread);
      }
    }
    this.ready = ready;
    this.#nextLook = this.#work + WORK_BETWEEN_LOOKS;
  }

  /** Whether a thread is dead, or now taken to be. It is not replaced, since its successor might well die too. */
  hasLost(thread: number, isOverdue: boolean): boolean {
    if (isOverdue && Atomics.exchange(this.board, stateOfThread(thread), DEAD) !== DEAD) this.#hasStalled = true;
    return Atomics.load(this.board, stateOfThread(thread)) === DEAD;
  }
}
