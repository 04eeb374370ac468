// Costs that depend on direction, and branching networks, beside a walking surface. All are whole commands, with 32 moves.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Random } from "../../test/support/random.js";
import { compare } from "../lib/compare.js";
import { hills } from "../lib/grids.js";
import { run } from "../lib/measure.js";
import { readGrid, siteTable, writeGrid, writeTiff } from "../lib/rasters.js";

const FACTORS = "angle,factor\n0,1\n45,0.8\n90,1\n135,2\n180,4\n";

/** Eddies of up to 1.5 m/s, with a value for each cell of the DEM. */
function flowOver(dem, { width, height, transform: t }, folder) {
  const crs = run(["gdalsrsinfo", "--single-line", "-o", "wkt", dem]).stdout.trim();
  const corners = [t[0], t[3], t[0] + width * t[1], t[3] + height * t[5]];
  const parts = {
    east: (row, col) => Math.sin(row / 70) * Math.cos(col / 110) + 0.3,
    north: (row, col) => Math.cos(row / 90) * Math.sin(col / 60),
  };
  return Object.entries(parts).flatMap(([name, at]) => {
    const rowAt = (row) => Float32Array.from({ length: width }, (_, col) => at(row, col));
    const path = writeTiff(join(folder, `${name}.tif`), { width, height }, rowAt);
    run(["gdal_edit.py", "-a_srs", crs, "-a_ullr", ...corners, path]);
    return [`--flow-${name}`, path];
  });
}

function byDirection(title, dem, { folder, table }) {
  const grid = readGrid(dem, folder);
  const [flow, factors] = [flowOver(dem, grid, folder), join(folder, "factors.csv")];
  writeFileSync(factors, FACTORS);
  const surface = ["surface", "--from", `cell:${grid.height >> 1},${grid.width >> 1}`, "-o", join(folder, "out.tif")];
  const jobs = [
    ["Walking", ...surface, "--elevation", dem],
    ["A boat in a current", ...surface, ...flow, "--speed", "4m/s"],
    ["Sailing, by a table", ...surface, ...flow, "--speed", "4m/s", "--flow-factor", factors],
    ["Walking in a wind, by a table", ...surface, "--elevation", dem, ...flow, "--flow-factor", factors],
    ["Walking, with `--max-side-slope 60%`", ...surface, "--elevation", dem, "--max-side-slope", "60%"],
  ];
  compare(title, "Surfaces", jobs, table, 7);
}

function branching({ dem, seed, folder, table }) {
  const grid = readGrid(dem, folder);
  const networks = [8, 13, 50].flatMap((count) => {
    const sites = join(folder, `sites${count}.csv`);
    writeFileSync(sites, siteTable(grid, new Random(seed), count));
    const network = ["network", "--elevation", dem, "--from", sites];
    return [
      [`${count} sites, a tree`, ...network],
      [`${count} sites, \`--junctions\``, ...network, "--junctions"],
    ];
  });
  const middle = `cell:${grid.height >> 1},${grid.width >> 1}`;
  const surface = ["A plain surface", "surface", "--elevation", dem, "--from", middle, "-o", join(folder, "out.tif")];
  compare(`Networks on ${basename(dem)}`, "Surfaces", [surface, ...networks], table);
}

export default function roads(context) {
  const { dem, seed, folder } = context;
  byDirection(`Surfaces on ${basename(dem)}`, dem, context);
  byDirection("Surfaces of 6 million cells", writeGrid(join(folder, "hills.tif"), hills(2500, seed)), context);
  branching(context);
}
