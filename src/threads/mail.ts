import { shared } from "../spill/shared.js";

/** An inbox holds so many numbers: for each offer, its place and its total. */
const CAPACITY = 2 ** 14;
/** Each inbox's counters have a cache line of their own. */
const [COUNT, LOCK, LINE] = [0, 1, 16];

export const newInboxes = (threads: number) => ({
  counters: shared(Int32Array, threads * LINE),
  numbers: shared(Float64Array, threads * CAPACITY),
});

export type Inboxes = ReturnType<typeof newInboxes>;

/** Carries numbers between threads. Nobody waits for a lock: what cannot be done now is tried again later. */
export class Mail {
  constructor(private readonly inboxes: Inboxes) {}

  /** Moves as many of `numbers` as fit into a thread's inbox. `onSend` learns how many before that thread can. */
  send(thread: number, numbers: number[], onSend: (count: number) => void): void {
    const { counters, numbers: held } = this.inboxes;
    const box = thread * LINE;
    if (Atomics.exchange(counters, box + LOCK, 1)) return;
    const before = counters[box + COUNT];
    const count = Math.min(numbers.length, CAPACITY - before);
    const [from, to] = [numbers.length - count, thread * CAPACITY + before];
    for (let i = 0; i < count; i++) held[to + i] = numbers[from + i];
    numbers.length = from;
    onSend(count);
    Atomics.store(counters, box + COUNT, before + count);
    Atomics.store(counters, box + LOCK, 0);
    if (!before) this.wake(thread);
  }

  /** Empties a thread's inbox into `numbers`. */
  receive(thread: number, numbers: number[]): void {
    const { counters, numbers: held } = this.inboxes;
    const box = thread * LINE;
    if (!Atomics.load(counters, box + COUNT) || Atomics.exchange(counters, box + LOCK, 1)) return;
    const first = thread * CAPACITY;
    for (let at = first, end = first + Atomics.exchange(counters, box + COUNT, 0); at < end; at++)
      numbers.push(held[at]);
    Atomics.store(counters, box + LOCK, 0);
  }

  /** Until mail comes, at the longest. */
  sleep(thread: number, ms: number): void {
    Atomics.wait(this.inboxes.counters, thread * LINE + COUNT, 0, ms);
  }

  wake(thread: number): void {
    Atomics.notify(this.inboxes.counters, thread * LINE + COUNT);
  }
}
