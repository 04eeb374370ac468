// Real processes for the queue's tests and benchmark: a Redis server on a free loopback port, and the command line.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function until(isMet, what = "a condition") {
  for (const end = Date.now() + 60_000; !(await isMet()); await sleep(5)) {
    if (Date.now() > end) throw new Error(`Gave up waiting for ${what}.`);
  }
}

/** A running program. `ended` gives its status and all that it printed. */
export function start([program, ...args], options = {}) {
  const child = spawn(program, args.map(String), { stdio: ["ignore", "pipe", "pipe"], ...options });
  const printed = { stdout: "", stderr: "" };
  for (const name of Object.keys(printed)) child[name].on("data", (text) => (printed[name] += text));
  let isOver = false;
  child.on("error", (error) => (printed.stderr += error.message));
  const ended = new Promise((resolve) =>
    child.on("close", (status) => {
      isOver = true;
      resolve({ status, ...printed });
    }),
  );
  const running = {
    ended,
    async says(text) {
      const hasSaid = () => (printed.stdout + printed.stderr).includes(text);
      await until(() => hasSaid() || isOver, `"${text}"`);
      if (!hasSaid()) throw new Error(`${program} ended before it said "${text}": ${printed.stdout}${printed.stderr}`);
      return running;
    },
    kill(signal = "SIGKILL") {
      child.kill(signal);
      return ended;
    },
  };
  return running;
}

/** A server that accepts connections and says nothing. */
export async function listen() {
  const server = createServer((socket) => socket.resume().on("error", () => {})).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

export async function freePort() {
  const server = await listen();
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Without further `settings` it keeps nothing on disk. */
export const startRedis = (port, folder, settings = []) =>
  start(["redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", folder, "--save", "", ...settings]).says(
    "Ready to accept connections",
  );
