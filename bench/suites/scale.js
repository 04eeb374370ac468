// Time and peak memory of the whole command on very large rasters.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../test/support/random.js";
import { noise } from "../lib/grids.js";
import { agree, figure, LEASTCOST, measured, median, run } from "../lib/measure.js";
import { writeRepeated } from "../lib/repeated.js";

const ROUNDS = 3;
/** Winding roads, so many cells apart, both ways. */
const ROADS_APART = 512;
const WAYS = {
  "2 threads": ["--threads", 2],
  "1 thread": ["--threads", 1],
  "2 threads in 350 MB": ["--threads", 2, "--max-memory", "350MB"],
  "2 threads in 2 GB": ["--threads", 2, "--max-memory", "2000MB"],
};

function kindsOf(seed) {
  const [height, random] = [noise(seed, [256, 128, 64, 32]), new Random(seed)];
  const isRoad = (along, across) =>
    (across + ROADS_APART + Math.round(40 * Math.sin((2 * Math.PI * along) / ROADS_APART))) % ROADS_APART < 2;
  return {
    smooth: (row, col) => 1 + 9 * height(row, col),
    "huge contrasts": () => 10 ** (12 * random.next() - 6),
    "roads in nodata": (row, col) => (isRoad(row, col) || isRoad(col, row) ? 1 : Number.NaN),
  };
}

export default async function scale({ folder, seed, huge, table }) {
  const [kinds, rows] = [kindsOf(seed), []];

  /** Runs a surface in each of some ways, in turn. Gives the nanoseconds a cell of each. */
  function surfaces(kind, size, rounds, ways) {
    const input = writeRepeated(join(folder, "large.tif"), size, kinds[kind]);
    const name = `${Math.round(size ** 2 / 1e6)} million, ${kind}`;
    const middle = ROADS_APART * Math.round(size / 2 / ROADS_APART);
    const start = ["--cost", input, "--moves", 8, "--from", `cell:${middle},${middle}`];
    const outputs = ways.map((_, index) => join(folder, `large${index}.tif`));
    const runs = Array.from({ length: rounds }, () =>
      ways.map((way, index) => {
        // Replacing a large file can make the file system wait for the disk.
        rmSync(outputs[index], { force: true });
        return measured([...LEASTCOST, "surface", ...start, ...WAYS[way], "-o", outputs[index]]);
      }),
    );
    for (const [index, way] of ways.entries()) {
      if (index && !readFileSync(outputs[index]).equals(readFileSync(outputs[0])))
        throw new Error(`The result differs with ${way}.`);
    }
    const route = measured([...LEASTCOST, "route", ...start, "--to", `cell:${middle},${middle + 256}`, "--json"]);
    const onSurface = run(["gdallocationinfo", "-valonly", outputs[0], middle + 256, middle]).stdout;
    agree(JSON.parse(route.stdout).cost, Number(onSurface), name);
    for (const output of outputs) rmSync(output);

    const paces = ways.map((way, index) => {
      const ms = median(runs.map((round) => round[index].ms));
      const bytes = Math.max(...runs.map((round) => round[index].bytes));
      rows.push([name, `surface, ${way}`, figure(ms / 1000), figure((1e6 * ms) / size ** 2), figure(bytes / 1e6)]);
      return (1e6 * ms) / size ** 2;
    });
    if (rounds > 1) rows.push([name, "route of 256 cells", figure(route.ms / 1000), "", figure(route.bytes / 1e6)]);
    return paces;
  }

  const [two, one] = surfaces("smooth", 10_000, ROUNDS, ["2 threads", "1 thread", "2 threads in 350 MB"]);
  const ratios = [["100 million cells: speed of 2 threads against 1", `${(one / two).toFixed(2)}x`]];
  surfaces("huge contrasts", 5000, 1, ["2 threads"]);
  surfaces("roads in nodata", 28_810, 1, ["2 threads"]);
  if (huge) {
    const [billion] = surfaces("smooth", 31_623, 1, ["2 threads in 2 GB"]);
    ratios.push(["A billion cells in 2 GB: time a cell against 100 million", `${(billion / two).toFixed(2)}x`]);
  }
  table("Large rasters, file to file", ["Cells", "Job", "Seconds", "ns a cell", "Peak MB"], rows);
  table("Scaling", ["Measure", "Ratio"], ratios);
}
