// How far 8, 16 and 32 moves overstate walking times, against 176. Nothing here is timed.
import { createRouter } from "../../dist/index.js";
import { agree } from "../lib/measure.js";
import { readGrid } from "../lib/rasters.js";
import { movesWithin, walkingTimes } from "../peers/many-moves.js";

const MOVES = [8, 16, 32];
/** In cells. Nearer the source, one step's direction is the whole error. */
const NEAREST = 50;
const MAX_SIDE = 1200;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function plane(side, slope) {
  const values = Float64Array.from({ length: side * side }, (_, at) => 30 * slope * (at % side));
  return { grid: { values, width: side, height: side }, cell: { width: 30, height: 30 } };
}

/** The top left of a DEM, with the size in metres of the cells there. */
function terrain(path, folder) {
  const { values, transform, ...whole } = readGrid(path, folder);
  const [width, height] = [whole.width, whole.height].map((side) => Math.min(side, MAX_SIDE));
  const metres = Math.abs(transform[1]) < 0.01 ? 111_195 : 1;
  const narrowing = metres > 1 ? Math.cos((transform[3] * Math.PI) / 180) : 1;
  const at = (index) => values[Math.floor(index / width) * whole.width + (index % width)];
  return {
    name: whole.name,
    grid: { values: Float64Array.from({ length: width * height }, (_, index) => at(index)), width, height },
    cell: { width: transform[1] * metres * narrowing, height: Math.abs(transform[5]) * metres },
  };
}

/** For each move set, from the middle of the grid: the mean and worst overstatement, and what an isochrone loses. */
function compare({ grid, cell }, hours) {
  const from = [grid.height >> 1, grid.width >> 1];
  const truth = walkingTimes(grid, movesWithin(8, grid, cell), from);
  const areaOf = (times) => times.reduce((count, time) => count + (time <= 3600 * hours), 0);
  return MOVES.map((moves) => {
    const times = createRouter({ elevation: grid, cellSize: cell, moves }).surface({ from }).toArray();
    if (moves === 32) {
      // The reference must be the engine's own rule, but for its moves.
      const same = walkingTimes(grid, movesWithin(3, grid, cell), from);
      if (grid.values.every(Number.isFinite)) for (const [at, time] of same.entries()) agree(times[at], time, at);
    }
    let [sum, worst, count] = [0, 0, 0];
    times.forEach((time, at) => {
      const apart = Math.hypot(Math.floor(at / grid.width) - from[0], (at % grid.width) - from[1]);
      if (apart < NEAREST || time === Infinity) return;
      sum += time / truth[at] - 1;
      worst = Math.max(worst, time / truth[at] - 1);
      count++;
    });
    return [moves, percent(sum / count), percent(worst), `${percent(1 - areaOf(times) / areaOf(truth))} of ${hours} h`];
  });
}

export default function accuracy({ dem, folder, table }) {
  const real = terrain(dem, folder);
  const grounds = [
    ["Uniform", plane(401, 0), 1],
    ["A plane tilted 20%", plane(401, 0.2), 1],
    [real.name, real, 4],
  ];
  table(
    "Walking times over those with 176 moves",
    ["Ground", "Moves", "Mean", "Worst", "Area that an isochrone loses"],
    grounds.flatMap(([name, ground, hours]) => compare(ground, hours).map((row) => [name, ...row])),
  );
}
