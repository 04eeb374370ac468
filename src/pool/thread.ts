// A thread of the pool.
import { type MessagePort, parentPort } from "node:worker_threads";
import { runNow } from "../search/task.js";
import { claims } from "./batch.js";
import { type Job, type Outcome, type Search, Searcher } from "./job.js";
import type { Order, Report } from "./pool.js";

const port = parentPort as MessagePort;
const jobs = new Map<number, { job: Job; searcher?: Searcher }>();

function attempt(id: number, search: Search): Outcome {
  try {
    const known = jobs.get(id);
    if (!known) return { failure: "The job is closed." };
    known.searcher ??= Searcher.of(known.job);
    return runNow(known.searcher.run(search), {});
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

port.on("message", (order: Order) => {
  if (order.type === "open") jobs.set(order.id, { job: order.job });
  else if (order.type === "close") jobs.delete(order.id);
  else {
    for (const index of claims(order.batch)) {
      const report: Report = { ticket: order.ticket, index, outcome: attempt(order.id, order.batch.searches[index]) };
      port.postMessage(report);
    }
  }
});
