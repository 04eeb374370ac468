// A matrix of 100 x 100 sites, as a whole command: on one core, on two, and through a queue to a worker with two.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Random } from "../../test/support/random.js";
import { freePort, start, startRedis } from "../../test/support/redis.js";
import { figure, LEASTCOST, median, run, timed } from "../lib/measure.js";
import { readGrid, siteTable } from "../lib/rasters.js";

const SITES = 100;
const ROUNDS = 7;

/** With one thread, Node still compiles and collects on the other cores, unless the process is kept to one. */
function onOneCore() {
  const core = /: (\d+)/.exec(spawnSync("taskset", ["-cp", String(process.pid)]).stdout)?.[1];
  if (!core) throw new Error("taskset, of Linux's util-linux, is not installed.");
  return ["taskset", "-c", core];
}

export default async function sites({ dem, folder, table, seed = 1 }) {
  const grid = readGrid(dem, folder);
  const random = new Random(seed);
  const [input, output] = [join(folder, "sites.csv"), join(folder, "matrix.csv")];
  const port = await freePort();
  const queue = ["--queue", `redis://127.0.0.1:${port}`];
  const ways = [
    { name: "1 core", before: onOneCore(), flags: ["--threads", 1], times: [] },
    { name: "1 thread, with the other cores free", flags: ["--threads", 1], times: [] },
    { name: "2 threads", flags: ["--threads", 2], times: [] },
    { name: "Queue, to a running worker with 2 threads", flags: queue, times: [] },
  ];
  const redis = await startRedis(port, folder);
  const worker = start([...LEASTCOST, "worker", ...queue, "--threads", 2]);
  try {
    await worker.says("Serving");
    for (let round = -1; round < ROUNDS; round++) {
      // New sites make it a new job, so the worker fetches and prices the ground again.
      writeFileSync(input, siteTable(grid, random, SITES));
      const answers = ways.map(({ before = [], flags, times }) => {
        const { ms } = timed(() =>
          run([
            ...before,
            ...LEASTCOST,
            "matrix",
            "--elevation",
            dem,
            "--moves",
            8,
            "--from",
            input,
            "-o",
            output,
            ...flags,
          ]),
        );
        if (round >= 0) times.push(ms);
        return readFileSync(output, "utf8");
      });
      if (answers[0].trim().split("\n").length !== 1 + SITES ** 2) throw new Error("The matrix lacks rows.");
      if (new Set(answers).size > 1) throw new Error("The matrices differ.");
    }
  } finally {
    await Promise.all([worker.kill(), redis.kill()]);
  }
  const [core, thread, two] = ways.map(({ times }) => median(times));
  table(
    `A matrix of ${SITES} x ${SITES} sites on ${basename(dem)} (${grid.width} x ${grid.height}), the same byte for byte`,
    ["Where", "Whole command, ms", "Speed against 1 core", "Against 1 thread", "Time against 2 threads"],
    ways.map(({ name, times }) => {
      const ms = median(times);
      return [
        name,
        figure(ms),
        ...[core, thread].map((other) => `${(other / ms).toFixed(2)}x`),
        `${Math.round((100 * ms) / two)}%`,
      ];
    }),
  );
}
