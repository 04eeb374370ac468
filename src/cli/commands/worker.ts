import { availableParallelism } from "node:os";
import { LeastcostError } from "../../errors.js";
import { WORK } from "../../job/options/work.js";
import { parseOptions } from "../../job/parse.js";
import { sayCount } from "../../study/words.js";
import type { Subcommand } from "../program.js";
import { notice, print } from "../terminal.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
const OPTIONS = { ...WORK, queue: { ...WORK.queue, help: "the Redis server to take searches from" } };

export const command: Subcommand<object> = {
  summary: "lend this machine's cores to matrix --queue",
  flags: { Work: OPTIONS },
  notes: `A worker needs no files, and runs until it is stopped.
The password may be in the URL, or in the variable LEASTCOST_QUEUE_PASSWORD.`,
  examples: ["worker --queue redis://HOST", "worker --queue rediss://USER@HOST:6380/2 --threads 4"],
  async run(given) {
    const { queue, threads = availableParallelism(), maxMemory } = parseOptions(OPTIONS, given, "worker");
    if (!queue) throw new LeastcostError("worker needs --queue <url>.");
    const { connect, QueueWorker } = await import("../../queue/index.js");
    const server = await connect(queue, notice);
    const worker = new QueueWorker(
      server,
      { threads, maxMemory },
      {
        notify: notice,
        onRun: (run, { settings: { grid } }) =>
          print([`Searching ${grid.width} x ${grid.height} cells for matrix ${run.slice(0, 12)}.`]),
      },
    );
    await worker.ready();
    const stopped = new Promise<void>((resolve) => {
      const stop = () => {
        for (const signal of SIGNALS) process.off(signal, stop);
        resolve();
      };
      for (const signal of SIGNALS) process.on(signal, stop);
    });
    print([`Serving ${server.address.shown} on ${sayCount(threads, "thread")}.`]);
    await Promise.race([stopped, worker.refused]);
    print(["Finishing the searches in hand; Ctrl-C again leaves them to other workers."]);
    await worker.stop();
    await print([`Stopped. Searches done: ${worker.searches}.`]);
    // With Redis down, BullMQ would wait for it for ever.
    process.exit(0);
  },
};
