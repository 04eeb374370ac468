// A thread that sends requests for one that has to wait for them, and so cannot turn its own event loop.
import { type MessagePort, parentPort } from "node:worker_threads";
import { type Ask, exchange } from "../sources/http/exchange.js";

export interface Errand {
  ask: Ask;
  port: MessagePort;
  done: Int32Array;
}

parentPort?.on("message", async ({ ask, port, done }: Errand) => {
  port.postMessage(await exchange(ask));
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
