// The search alone, on one thread, beside heap Dijkstras. Pricing and allocating count; making the grid does not.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRouter } from "../../dist/index.js";
import { GRIDS, middleOf } from "../lib/grids.js";
import { agree, figure, median, ROOT, race, ratio, run } from "../lib/measure.js";
import { readGrid } from "../lib/rasters.js";
import { prepareDijkstra } from "../peers/dijkstra.js";

const SIZE = 2000;
const ROUNDS = 5;

export default async function search({ rasters, folder, seed, table, highlight }) {
  const [program, input, output] = ["dijkstra", "friction.raw", "totals.raw"].map((name) => join(folder, name));
  run(["g++", "-O2", "-std=c++17", "-o", program, join(ROOT, "bench/peers/dijkstra.cpp")]);
  const cases = [
    ...Object.keys(GRIDS).map((name) => [8, () => ({ name, ...GRIDS[name](SIZE, seed) })]),
    ...rasters.map((path) => [8, () => readGrid(path, folder)]),
    ...["smooth", "land cover"].map((name) => [16, () => ({ name, ...GRIDS[name](SIZE, seed) })]),
  ];

  const rows = cases.map(([moves, make]) => {
    const grid = make();
    const { name, width, height } = grid;
    const from = middleOf(grid);
    const dijkstra = prepareDijkstra(grid, moves);
    writeFileSync(input, grid.values);
    const nativeTimes = [];
    const [ours, heap] = race(
      [
        () => createRouter({ cost: grid, moves, corners: "squeeze" }).surface({ from }),
        () => dijkstra(from),
        () => nativeTimes.push(Number(run([program, input, width, height, moves, ...from, output]).stdout)),
      ],
      ROUNDS,
    );
    const native = median(nativeTimes);

    const nativeTotals = new Float64Array(readFileSync(output).buffer);
    ours.result.toArray().forEach((total, at) => {
      agree(total, heap.result(Math.floor(at / width), at % width), name);
      agree(total, nativeTotals[at], name);
    });
    if (moves === 8 && name === "land cover")
      highlight("Search alone, land cover", "heap Dijkstra in C++", native / ours.ms);
    const perCell = (ms) => figure((1e6 * ms) / (width * height));
    return [
      name,
      moves,
      perCell(ours.ms),
      perCell(heap.ms),
      ratio(heap.ms / ours.ms),
      perCell(native),
      ratio(native / ours.ms),
    ];
  });
  table(
    "The search alone, ns a cell",
    ["Grid", "Moves", "leastcost", "Dijkstra, JS", "Ratio", "Dijkstra, C++", "Ratio"],
    rows,
  );
}
