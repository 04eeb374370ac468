// A thread of the pool.
import { type MessagePort, parentPort } from "node:worker_threads";
import { runNow } from "../search/task.js";
import { claims } from "./batch.js";
import type { Order, Report } from "./pool.js";
import { type Outcome, type Search, Searcher, type Workload } from "./workload.js";

const port = parentPort as MessagePort;
const workloads = new Map<number, { workload: Workload; searcher?: Searcher }>();

function attempt(id: number, search: Search): Outcome {
  try {
    const known = workloads.get(id);
    if (!known) return { failure: "The workload is closed." };
    known.searcher ??= Searcher.of(known.workload);
    return runNow(known.searcher.run(search), {});
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

port.on("message", (order: Order) => {
  if (order.type === "open") workloads.set(order.id, { workload: order.workload });
  else if (order.type === "close") workloads.delete(order.id);
  else {
    for (const index of claims(order.batch)) {
      const report: Report = { ticket: order.ticket, index, outcome: attempt(order.id, order.batch.searches[index]) };
      port.postMessage(report);
    }
  }
});
