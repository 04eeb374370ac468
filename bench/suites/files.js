// The whole command, from one compressed GeoTIFF to another, beside GRASS and scikit-image.
import { basename, join } from "node:path";
import { GRIDS, hills, middleOf } from "../lib/grids.js";
import { agree, figure, LEASTCOST, race, ratio, run } from "../lib/measure.js";
import { readGrid, writeGrid } from "../lib/rasters.js";
import { rCost, rWalk, scikitImage } from "../peers/gis.js";

const SIZE = 2450;
const ROUNDS = 3;

/**
 * Races our command against peers from the middle of a raster, and checks every cell. Gives each one's seconds, and
 * last those of our command with each of `otherFlags`, whose answers are meant to differ.
 */
function compare(input, folder, flags, peers, ...otherFlags) {
  const grid = readGrid(input, folder);
  const cell = middleOf(grid);
  const [x, dx, , y, , dy] = grid.transform;
  const xy = `${x + (cell[1] + 0.5) * dx},${y + (cell[0] + 0.5) * dy}`;
  const outputs = [0, ...peers].map((_, index) => join(folder, `out${index}.tif`));
  const ours = (given, output) => () =>
    run([...LEASTCOST, "surface", ...given, "--corners", "squeeze", "--from", xy, "-o", output]);
  const variants = otherFlags.map((given) => ours(given, join(folder, "variant.tif")));
  const others = peers.map((peer, index) => () => peer(input, peer === scikitImage ? cell : xy, outputs[index + 1]));
  // On a larger raster the peers take half a minute each, and get one round.
  const contestants = [ours(flags, outputs[0]), ...others, ...variants];
  const isLarge = grid.values.length > 2 * SIZE ** 2;
  const times = isLarge
    ? [...race([contestants[0]], ROUNDS, 0), ...race(contestants.slice(1), 1, 0)]
    : race(contestants, ROUNDS, 0);

  const [own, ...theirs] = outputs.map((path) => readGrid(path, folder).values);
  for (const values of theirs) {
    own.forEach((value, at) => {
      if (!Object.is(value, values[at])) agree(value, values[at], `${basename(input)}, cell ${at}`, 2e-6);
    });
  }
  return times.map(({ ms }) => ms / 1000);
}

/** round(1 + 100 x the slope) of an elevation model, mirrored out to a size. */
function frictionOf({ values, width, height, transform }, size = { width, height }) {
  const fold = (at, length) => (Math.floor(at / length) % 2 ? length - 1 - (at % length) : at % length);
  const heightAt = (row, col) => values[fold(Math.abs(row), height) * width + fold(Math.abs(col), width)];
  const friction = new Float32Array(size.width * size.height).map((_, at) => {
    const [row, col] = [Math.floor(at / size.width), at % size.width];
    const rise = Math.hypot(
      heightAt(row + 1, col) - heightAt(row - 1, col),
      heightAt(row, col + 1) - heightAt(row, col - 1),
    );
    return Math.round(1 + (100 * rise) / (2 * transform[1]));
  });
  return { values: friction, ...size };
}

export default async function files({ rasters, walk, folder, seed, table, highlight }) {
  const made = (name, grid) => [name, writeGrid(join(folder, `${name.replace(/\W/g, "")}.tif`), grid)];
  const named = (path) => [basename(path), path];

  const dems = [...walk.map(named), made("hills, float32", hills(SIZE, seed))];
  const slopes = [undefined, { width: 5000, height: 5000 }].map((size) => {
    const grid = frictionOf(readGrid(dems[0][1], folder), size);
    return made(`slopes of ${dems[0][0]}, ${Math.round(grid.values.length / 1e6)} million cells`, grid);
  });
  const costs = [
    ...["smooth", "land cover", "random", "maze"].map((name) => made(name, GRIDS[name](SIZE, seed))),
    ...slopes,
    ...rasters.map(named),
  ];
  const costRows = costs.map(([name, path]) => {
    const ways = [
      ["--per", "cell"],
      ["--moves", 32],
    ].map((flags) => ["--cost", path, ...flags]);
    const [alike, grass, scikit, usual] = compare(path, folder, ways[0], [rCost, scikitImage], ways[1]);
    if (name === "land cover") {
      highlight("File to file, land cover, by default", "GRASS r.cost", grass / usual);
      highlight("File to file, land cover, by default", "scikit-image", scikit / usual);
    }
    const faster = Math.min(grass, scikit);
    return [
      name,
      figure(grass),
      figure(scikit),
      ...[usual, alike].flatMap((ours) => [figure(ours), ratio(faster / ours)]),
    ];
  });
  table(
    "Cost surfaces, file to file, seconds",
    ["Raster", "r.cost", "scikit-image", "leastcost, 32 moves", "Ratio", "leastcost, 8 moves", "Ratio"],
    costRows,
  );

  const walkRows = dems.flatMap(([name, path], index) => {
    const [langmuir, tobler] = [["--model", "langmuir", "--moves", 8], []].map((flags) => [
      "--elevation",
      path,
      ...flags,
    ]);
    const [ours, grass, truer, alone] = compare(path, folder, langmuir, [rWalk], tobler, [...tobler, "--threads", 1]);
    if (index === 0) highlight("File to file, walking, by default", "GRASS r.walk", grass / truer);
    const row = (label, seconds) => [label, figure(seconds), figure(grass), ratio(grass / seconds)];
    return [
      row(name, ours),
      row(`${name}, Tobler with 32 moves against r.walk's 8`, truer),
      row(`${name}, the same on one thread`, alone),
    ];
  });
  table("Walking times, file to file, seconds", ["Elevation model", "leastcost", "r.walk", "Ratio"], walkRows);
}
