import { Worker } from "node:worker_threads";
import { type Batch, cancel } from "./batch.js";
import type { Job, Outcome, Take } from "./job.js";

export type Order =
  | { type: "open"; id: number; job: Job }
  | { type: "run"; id: number; ticket: number; batch: Batch }
  | { type: "close"; id: number };

export interface Report {
  ticket: number;
  index: number;
  outcome: Outcome;
}

/** Threads that search. Each works through the batches in the order that they were given. */
export class Pool {
  private readonly threads: Worker[];
  private readonly ids = new Map<Job, number>();
  private readonly takers = new Map<number, Take>();
  private serial = 0;

  /** A thread that dies, as for want of heap, takes the process with it: its error is left unhandled. */
  constructor(count: number) {
    this.threads = Array.from({ length: count }, () =>
      new Worker(new URL("./thread.js", import.meta.url)).on("message", ({ ticket, index, outcome }: Report) =>
        this.takers.get(ticket)?.(index, outcome),
      ),
    );
  }

  /** Returns the function that stops the batch. Call it also when all outcomes have come. */
  run(job: Job, batch: Batch, take: Take): () => void {
    const ticket = this.serial++;
    const id = this.ids.get(job) ?? ticket;
    if (!this.ids.has(job)) this.tell({ type: "open", id, job });
    this.ids.set(job, id);
    this.takers.set(ticket, take);
    this.tell({ type: "run", id, ticket, batch });
    return () => {
      cancel(batch);
      this.takers.delete(ticket);
    };
  }

  /** Lets the threads free what they hold of a job. */
  forget(job: Job): void {
    const id = this.ids.get(job);
    if (id !== undefined) this.tell({ type: "close", id });
    this.ids.delete(job);
  }

  close(): void {
    for (const thread of this.threads) void thread.terminate();
  }

  private tell(order: Order): void {
    for (const thread of this.threads) thread.postMessage(order);
  }
}
