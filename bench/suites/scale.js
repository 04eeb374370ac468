// Time and peak memory of the whole command on very large rasters.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../test/support/random.js";
import { noise } from "../lib/grids.js";
import { agree, figure, LEASTCOST, measured, median, run } from "../lib/measure.js";
import { writeTiff } from "../lib/rasters.js";

export default async function scale({ folder, seed, huge, table }) {
  const height = noise(seed, [256, 128, 64, 32]);
  const random = new Random(seed);
  const KINDS = {
    smooth: (row, col) => 1 + 9 * height(row, col),
    "huge contrasts": () => 10 ** (12 * random.next() - 6),
  };
  const [input, rows] = [join(folder, "large.tif"), []];
  const add = (name, job, cells, { ms, bytes }) =>
    rows.push([
      name,
      job,
      figure(ms / 1000),
      cells ? figure((1e6 * ms) / cells) : "",
      figure(bytes / 1e6),
      cells ? figure(bytes / cells) : "",
    ]);

  for (const [kind, size] of [
    ["smooth", 3163],
    ["smooth", 10_000],
    ["huge contrasts", 10_000],
    ...(huge ? [["smooth", 20_000]] : []),
  ]) {
    writeTiff(input, { width: size, height: size }, (row) =>
      new Float32Array(size).map((_, col) => KINDS[kind](row, col)),
    );
    const name = `${Math.round(size ** 2 / 1e6)} million, ${kind}`;
    const middle = size >> 1;
    const start = ["--cost", input, "--from", `cell:${middle},${middle}`];
    const usual = kind === "smooth" && size <= 10_000;
    const counts = usual ? [2, 1] : [2];
    const outputs = counts.map((threads) => join(folder, `large${threads}.tif`));
    const rounds = Array.from({ length: usual ? 5 : 1 }, () =>
      counts.map((threads, index) => {
        // Replacing a large file can make the file system wait for the disk.
        rmSync(outputs[index], { force: true });
        return measured([...LEASTCOST, "surface", ...start, "--threads", threads, "-o", outputs[index]]);
      }),
    );
    counts.forEach((threads, index) => {
      const runs = rounds.map((round) => round[index]);
      const typical = { ms: median(runs.map(({ ms }) => ms)), bytes: Math.max(...runs.map(({ bytes }) => bytes)) };
      add(name, `surface, ${threads} thread${threads > 1 ? "s" : ""}`, size ** 2, typical);
    });
    if (usual && !readFileSync(outputs[0]).equals(readFileSync(outputs[1])))
      throw new Error("Threads changed the result.");

    const route = measured([...LEASTCOST, "route", ...start, "--to", `cell:${middle},${middle + 200}`, "--json"]);
    const onSurface = run(["gdallocationinfo", "-valonly", outputs[0], middle + 200, middle]).stdout;
    agree(JSON.parse(route.stdout).cost, Number(onSurface), name);
    if (usual && size === 10_000) add(name, "route of 200 cells", 0, route);
    for (const output of outputs) rmSync(output);
  }
  table("Large rasters, file to file", ["Cells", "Job", "Seconds", "ns a cell", "Peak MB", "Bytes a cell"], rows);
}
