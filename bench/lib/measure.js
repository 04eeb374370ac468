import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const LEASTCOST = [
  process.execPath,
  join(ROOT, JSON.parse(readFileSync(join(ROOT, "package.json"))).bin.leastcost),
];

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);

export function timed(work) {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

/** Runs the contestants in turn for some rounds, so that a slow spell hits all. Gives each one's median and last result. */
export function race(contestants, rounds, warmUps = 1) {
  const runs = contestants.map(() => []);
  const results = [];
  for (let round = -warmUps; round < rounds; round++) {
    contestants.forEach((work, index) => {
      results[index] = undefined;
      const { ms, result } = timed(work);
      results[index] = result;
      if (round >= 0) runs[index].push(ms);
    });
  }
  return runs.map((times, index) => ({ ms: median(times), result: results[index] }));
}

export function run([command, ...args], options = {}) {
  const done = spawnSync(command, args.map(String), {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 900_000,
    ...options,
  });
  if (done.error?.code === "ENOENT") throw new Error(`${command} is not installed: see docs/benchmarks.md.`);
  if (done.status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${done.error ?? done.stderr}`);
  return done;
}

/** Runs a command under GNU time, for its peak resident bytes. */
export function measured(command) {
  const { ms, result } = timed(() => run(["time", "-f", "%M", ...command]));
  return { ms, bytes: 1024 * Number(result.stderr.trim().split("\n").at(-1)), stdout: result.stdout };
}

export function agree(got, wanted, what, tolerance = 1e-6) {
  if (got === wanted || Math.abs(got - wanted) <= tolerance * wanted + 1e-9) return;
  throw new Error(`The answers differ at ${what}: ${got}, against ${wanted}.`);
}

export const figure = (value) => (value >= 100 ? String(Math.round(value)) : value.toPrecision(value >= 10 ? 3 : 2));
export const ratio = (value) => `${value >= 100 ? Math.round(value) : value.toFixed(1)}x`;
