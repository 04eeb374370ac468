import { createRequire } from "node:module";
import type * as Threads from "node:worker_threads";
import type { ExchangeNow } from "../sources/http/exchange.js";
import type { Errand } from "./fetcher.js";

/** A thread that has not answered after so many time-outs has died. */
const PATIENCE = 40;

/** Starts its thread when it is first called. */
export function exchangeOnThread(): ExchangeNow {
  let worker: Threads.Worker | undefined;
  return (ask) => {
    const threads: typeof Threads = createRequire(import.meta.url)("node:worker_threads");
    worker ??= new threads.Worker(new URL("./fetcher.js", import.meta.url), { execArgv: [] });
    worker.unref();
    const { port1, port2 } = new threads.MessageChannel();
    const done = new Int32Array(new SharedArrayBuffer(4));
    worker.postMessage({ ask, port: port2, done } satisfies Errand, [port2]);
    Atomics.wait(done, 0, 0, ask.pause + PATIENCE * ask.timeout);
    const reply = threads.receiveMessageOnPort(port1)?.message ?? { cause: "timeout" };
    port1.close();
    return reply;
  };
}
