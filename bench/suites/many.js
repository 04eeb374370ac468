// Many searches folded into one answer, beside one surface. All are whole commands, with 32 moves.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Random } from "../../test/support/random.js";
import { compare } from "../lib/compare.js";
import { readGrid, siteTable } from "../lib/rasters.js";

export default function many({ dem, seed, folder, table }) {
  const grid = readGrid(dem, folder);
  const cellAt = (down, across) => `cell:${Math.floor(down * grid.height)},${Math.floor(across * grid.width)}`;
  const ground = ["--elevation", dem, "-o", join(folder, "out.tif")];
  const runs = ["route", ...ground, "--from", cellAt(0.1, 0.05), "--to", cellAt(0.9, 0.95), "--runs", 100, "--noise"];
  const folds = [500, 5000].flatMap((count) => {
    const places = join(folder, `places${count}.csv`);
    writeFileSync(places, siteTable(grid, new Random(seed), count));
    const surface = ["surface", ...ground, "--to", places];
    const decay = [...surface, "--decay", "gaussian", "--within"];
    return [
      [`${count} places, \`--rank 2\``, ...surface, "--rank", 2],
      ...["15min", "45min"].map((limit) => [`${count} places, \`--decay\` to ${limit}`, ...decay, limit]),
    ];
  });
  const jobs = [
    ["A plain surface", "surface", ...ground, "--from", cellAt(0.5, 0.5)],
    ...folds,
    ["100 runs from corner to corner, `elevation=5m`", ...runs, "elevation=5m"],
    ["The same, `cost=20%`", ...runs, "cost=20%"],
  ];
  compare(`Many searches on ${basename(dem)}`, "Surfaces", jobs, table);
}
