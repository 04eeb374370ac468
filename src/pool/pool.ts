import { Worker } from "node:worker_threads";
import { type Batch, cancel } from "./batch.js";
import type { Outcome, Take, Workload } from "./workload.js";

export type Order =
  | { type: "open"; id: number; workload: Workload }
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
  private readonly ids = new Map<Workload, number>();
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
  run(workload: Workload, batch: Batch, take: Take): () => void {
    const ticket = this.serial++;
    const id = this.ids.get(workload) ?? ticket;
    if (!this.ids.has(workload)) this.tell({ type: "open", id, workload });
    this.ids.set(workload, id);
    this.takers.set(ticket, take);
    this.tell({ type: "run", id, ticket, batch });
    return () => {
      cancel(batch);
      this.takers.delete(ticket);
    };
  }

  /** Lets the threads free what they hold of a workload. */
  forget(workload: Workload): void {
    const id = this.ids.get(workload);
    if (id !== undefined) this.tell({ type: "close", id });
    this.ids.delete(workload);
  }

  close(): void {
    for (const thread of this.threads) void thread.terminate();
  }

  private tell(order: Order): void {
    for (const thread of this.threads) thread.postMessage(order);
  }
}
