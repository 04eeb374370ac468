import type { Helpers } from "./helpers.js";
import {
  awaitChange,
  CLAIMED,
  claim,
  DONE,
  JOB_KINDS,
  type JobKind,
  OPEN,
  PUBLISHED,
  RECORD_BYTES,
  RING,
  recordOf,
  stateOfJob,
} from "./threads.js";

const WAIT_MS = 20;
/** A job takes milliseconds. One that is awaited this often has lost its thread, though no event has said so yet. */
const MAX_WAITS = 10_000 / WAIT_MS;

/** One call of a WebAssembly function, on a record of its arguments and results. */
export class Job {
  /** Its thread died, and what it was writing is worthless. */
  isLost = false;
  /** Set once the record has been read, or will not be. */
  isClosed = false;
  /** How often it has been waited for in vain. */
  waits = 0;
  #isDone = false;

  constructor(
    private readonly jobs: Jobs,
    readonly ticket: number,
    readonly kind: JobKind,
    readonly run: (record: number) => void,
    /** The record starts at `record[at]`. It moves out of the ring if its place is needed. */
    public record: Float64Array,
    public at: number,
  ) {}

  get isDone(): boolean {
    this.#isDone ||= Atomics.load(this.jobs.board, stateOfJob(this.ticket)) === DONE;
    return this.#isDone;
  }

  /** Does this job or another, or waits a moment. Returns whether this one is done. */
  advance(): boolean {
    if (!this.isDone) this.jobs.workToward(this);
    return this.isDone;
  }

  moveOut(): void {
    this.record = this.record.slice(this.at, this.at + RECORD_BYTES / 8);
    this.at = 0;
  }

  /** Throws if it was lost. */
  finish(): void {
    while (!this.advance());
    if (this.isLost) throw new Error("A helper thread died in the middle of its work: try again, or use one thread.");
  }
}

/** The one queue of work: visits to tiles, decoding and encoding. With no helper, each job is done as it is posted. */
export class Jobs {
  posted = 0;
  readonly #ring: (Job | undefined)[] = new Array(RING).fill(undefined);
  /** All before this ticket are done. */
  #firstUndone = 0;

  constructor(
    readonly board: Int32Array,
    private readonly numbers: Float64Array,
    private readonly helpers?: Helpers,
  ) {}

  /** Where the next job's record starts among the memory's float64 values. Fill it in, and then `post`. */
  nextRecord(): number {
    const at = recordOf(this.posted) / 8;
    const earlier = this.#ring[this.posted % RING];
    if (earlier && !earlier.isDone) this.finishUpTo(earlier.ticket);
    if (earlier && !earlier.isClosed) earlier.moveOut();
    this.#ring[this.posted % RING] = undefined;
    return at;
  }

  post(kind: JobKind, run: Job["run"]): Job {
    const { board } = this;
    const helpers = this.helpers?.count(kind);
    const ticket = this.posted++;
    const job = new Job(this, ticket, kind, run, this.numbers, recordOf(ticket) / 8);
    this.#ring[ticket % RING] = job;
    if (!helpers) {
      run(recordOf(ticket));
      return job;
    }
    board[stateOfJob(ticket) + 1] = JOB_KINDS.indexOf(kind);
    Atomics.store(board, stateOfJob(ticket), OPEN);
    // The newest job is held back. If no other follows, this thread will want it next, and has its data at hand.
    if (board[stateOfJob(ticket - 1)] === OPEN) Atomics.store(board, PUBLISHED, ticket);
    // Waking a thread takes as long as a quick visit.
    if (board[stateOfJob(ticket - (kind === "visit" ? 4 : 1))] === OPEN) Atomics.notify(board, PUBLISHED, 1);
    return job;
  }

  /** Whether a helper would find too little to do, were this thread to stop posting for a moment. */
  get isShort(): boolean {
    const ready = this.helpers?.ready ?? 0;
    return ready > 0 && this.board[stateOfJob(this.posted - 2 - 3 * ready)] !== OPEN;
  }

  /** Does the job, or else a later visit, or else waits a moment for the thread that has it. */
  workToward(job: Job): void {
    if (this.#tryRunning(job)) return;
    for (let ticket = job.ticket + 1; ticket < this.posted; ticket++) {
      const other = this.#ring[ticket % RING];
      // A longer job of another kind would keep this thread from feeding the helpers.
      if (other && (other.kind === job.kind || other.kind === "visit") && this.#tryRunning(other)) return;
    }
    const at = stateOfJob(job.ticket);
    const state = Atomics.load(this.board, at);
    if (state === DONE || awaitChange(this.board, at, state, WAIT_MS)) return;
    if (!this.helpers?.hasLost(state - CLAIMED, ++job.waits > MAX_WAITS)) return;
    job.isLost = Atomics.exchange(this.board, at, DONE) !== DONE;
  }

  finishUpTo(ticket: number): void {
    const end = Math.min(ticket + 1, this.posted);
    for (let next = Math.max(this.#firstUndone, this.posted - RING); next < end; this.#firstUndone = ++next) {
      const job = this.#ring[next % RING];
      while (job && !job.advance());
    }
  }

  #tryRunning(job: Job): boolean {
    const { board } = this;
    if (board[stateOfJob(job.ticket)] !== OPEN || !claim(board, job.ticket, 0)) return false;
    try {
      job.run(recordOf(job.ticket));
    } finally {
      Atomics.store(board, stateOfJob(job.ticket), DONE);
    }
    return true;
  }
}
