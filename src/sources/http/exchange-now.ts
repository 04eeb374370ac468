// A layer is read at once, so what was not loaded beforehand has to be fetched while this thread waits.
import { type Ask, exchange, type Reply, type Silence } from "./exchange.js";

type Threads = typeof import("node:worker_threads");
type Send = (ask: Ask) => Reply | Silence;

/** In a variable, which keeps it from the bundlers of pages. */
const THREADS = "node:worker_threads";
/** A thread that has not answered after so many time-outs has died. */
const PATIENCE = 40;
let threads = globalThis.process?.getBuiltinModule?.(THREADS) as Threads | undefined;
let send: Send | undefined;

/** Node has to import its threads first, before version 20.16. */
export async function prepareExchangeNow(): Promise<void> {
  if (globalThis.process?.versions?.node)
    threads ??= await import(/* @vite-ignore */ /* webpackIgnore: true */ THREADS);
}

export function exchangeNow(ask: Ask): Reply | Silence {
  send ??= threads ? onThread(threads) : byXhr;
  return send(ask);
}

function onThread({ Worker, MessageChannel, receiveMessageOnPort }: Threads): Send {
  const code = `import("${THREADS}").then(({ parentPort }) => parentPort.on("message", async ({ ask, port, done }) => {
    port.postMessage(await (${exchange})(ask));
    Atomics.store(done, 0, 1);
    Atomics.notify(done, 0);
  }));`;
  const worker = new Worker(code, { eval: true });
  worker.unref();
  return (ask) => {
    const { port1, port2 } = new MessageChannel();
    const done = new Int32Array(new SharedArrayBuffer(4));
    worker.postMessage({ ask, port: port2, done }, [port2]);
    Atomics.wait(done, 0, 0, ask.pause + PATIENCE * ask.timeout);
    const reply = receiveMessageOnPort(port1)?.message ?? { cause: "timeout" };
    port1.close();
    return reply;
  };
}

function byXhr({ url, headers, maxBytes, pause, timeout }: Ask): Reply | Silence {
  if (typeof XMLHttpRequest === "undefined") return { cause: "only asynchronous queries can fetch here" };
  for (const end = Date.now() + pause; Date.now() < end; );
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  // A page's own thread may wait only for text, and with no time-out. In this character set a letter is a byte.
  const isPage = typeof document !== "undefined";
  if (isPage) request.overrideMimeType("text/plain; charset=x-user-defined");
  else Object.assign(request, { responseType: "arraybuffer", timeout: 4 * timeout });
  try {
    request.send();
  } catch (error) {
    return { cause: (error as Error).name === "TimeoutError" ? "timeout" : "" };
  }
  const lines = request.getAllResponseHeaders().split("\r\n");
  const body = isPage
    ? Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0))
    : new Uint8Array(request.response ?? 0);
  return {
    status: request.status,
    headers: Object.fromEntries(lines.map((line) => line.split(/: (.*)/, 2))),
    body: request.status < 300 && body.length <= maxBytes ? body : undefined,
  };
}
