// The whole command, from one compressed GeoTIFF to another, beside GRASS and scikit-image.
import { basename, join } from "node:path";
import { GRIDS, hills, middleOf } from "../lib/grids.js";
import { agree, figure, LEASTCOST, race, ratio, run } from "../lib/measure.js";
import { readGrid, writeGrid } from "../lib/rasters.js";
import { rCost, rWalk, scikitImage } from "../peers/gis.js";

const SIZE = 2450;
const ROUNDS = 3;

/** Races our command against peers from the middle of a raster, and checks every cell. Gives each one's seconds. */
function compare(input, folder, flags, peers) {
  const grid = readGrid(input, folder);
  const cell = middleOf(grid);
  const [x, dx, , y, , dy] = grid.transform;
  const xy = `${x + (cell[1] + 0.5) * dx},${y + (cell[0] + 0.5) * dy}`;
  const outputs = [0, ...peers].map((_, index) => join(folder, `out${index}.tif`));
  const ours = () => run([...LEASTCOST, "surface", ...flags, "--corners", "squeeze", "--from", xy, "-o", outputs[0]]);
  const others = peers.map((peer, index) => () => peer(input, peer === scikitImage ? cell : xy, outputs[index + 1]));
  const times = race([ours, ...others], ROUNDS, 0);

  const [own, ...theirs] = outputs.map((path) => readGrid(path, folder).values);
  for (const values of theirs) {
    own.forEach((value, at) => {
      if (!Object.is(value, values[at])) agree(value, values[at], `${basename(input)}, cell ${at}`, 2e-6);
    });
  }
  return times.map(({ ms }) => ms / 1000);
}

export default async function files({ rasters, walk, folder, seed, table, highlight }) {
  const made = (name, grid) => [name, writeGrid(join(folder, `${name.replace(/\W/g, "")}.tif`), grid)];
  const named = (path) => [basename(path), path];

  const costs = [
    ...["smooth", "land cover", "random", "maze"].map((name) => made(name, GRIDS[name](SIZE, seed))),
    ...rasters.map(named),
  ];
  const costRows = costs.map(([name, path]) => {
    const [ours, grass, scikit] = compare(path, folder, ["--cost", path, "--per", "cell"], [rCost, scikitImage]);
    if (name === "land cover") {
      highlight("File to file, land cover", "GRASS r.cost", grass / ours);
      highlight("File to file, land cover", "scikit-image", scikit / ours);
    }
    return [name, figure(ours), figure(grass), figure(scikit), ratio(Math.min(grass, scikit) / ours)];
  });
  table(
    "Cost surfaces, file to file, seconds",
    ["Raster", "leastcost", "r.cost", "scikit-image", "Ratio to the faster"],
    costRows,
  );

  const dems = [...walk.map(named), made("hills, float32", hills(SIZE, seed))];
  const walkRows = dems.map(([name, path], index) => {
    const [ours, grass] = compare(path, folder, ["--elevation", path, "--model", "langmuir"], [rWalk]);
    if (index === 0) highlight("File to file, walking time", "GRASS r.walk", grass / ours);
    return [name, figure(ours), figure(grass), ratio(grass / ours)];
  });
  table("Walking times, file to file, seconds", ["Elevation model", "leastcost", "r.walk", "Ratio"], walkRows);
}
