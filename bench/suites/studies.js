// Whole studies as whole commands, against a plain surface of the same ground; and path density against its matrix.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Random } from "../../test/support/random.js";
import { agree, figure, LEASTCOST, race, run } from "../lib/measure.js";
import { readGrid, siteTable, writeGrid } from "../lib/rasters.js";

const TOWNS = 300;
const ROUNDS = 3;

/** A few people in every open cell, which is the most work, and towns of all sizes. */
function peopleOn({ values, width, height }, random) {
  const people = values.map((value) => (Number.isNaN(value) ? value : random.next()));
  for (let town = 0; town < TOWNS; town++) {
    const [[row, col], radius] = [random.cell({ width, height }), 3 + 40 * random.next() ** 3];
    const reach = Math.ceil(3 * radius);
    for (let r = Math.max(0, row - reach); r < Math.min(height, row + reach); r++) {
      for (let c = Math.max(0, col - reach); c < Math.min(width, col + reach); c++)
        people[r * width + c] += 40 * Math.exp(-((r - row) ** 2 + (c - col) ** 2) / radius ** 2);
    }
  }
  return { values: people, width, height };
}

export default function studies({ dem, folder, table, seed = 1 }) {
  const grid = readGrid(dem, folder);
  const random = new Random(seed);
  const path = (name) => join(folder, name);
  const sites = (count) => {
    writeFileSync(path(`${count}.csv`), siteTable(grid, random, count));
    return path(`${count}.csv`);
  };
  const counts = peopleOn(grid, random);
  const population = path("people.tif");
  const { wkt } = JSON.parse(run(["gdalinfo", "-json", dem]).stdout).coordinateSystem;
  const { width, height, transform: t } = grid;
  const corners = [t[0], t[3], t[0] + width * t[1], t[3] + height * t[5]];
  const placing = ["-a_srs", wkt, "-a_ullr", ...corners, "-co", "TILED=YES", "-co", "COMPRESS=DEFLATE"];
  run(["gdal_translate", ...placing, writeGrid(path("unplaced.tif"), counts), population]);
  const total = counts.values.reduce((sum, people) => sum + (people || 0), 0);

  const command =
    (name, ...flags) =>
    () =>
      run([...LEASTCOST, name, "--elevation", dem, "--moves", 8, ...flags]).stdout;
  const people = ["--population", population, "--within", "2h"];
  // Together they have room for everyone, so some fill up and some do not.
  const clinics = ["--to", sites(500), "--capacity", Math.round(total / 500), "--unserved", path("left.tif")];
  const [surface, locate, capacity, byNearest, links] = race(
    [
      command("surface", "--from", sites(1), "-o", path("surface.tif")),
      command("locate", ...people, "--candidates", sites(5000), "--count", 20, "--json"),
      command("surface", ...people, ...clinics),
      command("surface", ...people, ...clinics, "--json"),
      command("network", "--from", sites(200), "--links", "neighbours", "--within", "2h", "-o", path("mosaic.tif")),
    ],
    ROUNDS,
    0,
  );
  const hundred = ["--from", sites(100)];
  const [matrix, density] = race(
    [command("matrix", ...hundred, "--json"), command("matrix", ...hundred, "--json", "-o", path("density.tif"))],
    1,
    0,
  );

  const [siting, { population: service }] = [locate, byNearest].map(({ result }) => JSON.parse(result));
  agree(service.total, total, "the people");
  agree(
    service.sources.reduce((sum, { served }) => sum + served, service.unserved),
    total,
    "served and unserved",
  );
  if (matrix.result !== density.result) throw new Error("The matrices differ.");
  const row = (name, { ms }, base, against) => [name, figure(ms), `${(ms / base.ms).toFixed(2)} x ${against}`];
  const full = service.sources.filter(({ served, capacity }) => served === capacity).length;
  const proven = Math.floor((100 * siting.after) / siting.bound);
  table(
    `Whole studies on ${basename(dem)} (${width} x ${height}), with people in every cell`,
    ["Job", "Whole command, ms", "Time"],
    [
      ["One plain surface, to a GeoTIFF", figure(surface.ms), ""],
      row(`20 new places among 5,000, within 2 h (proven ${proven}% of the best)`, locate, surface, "the surface"),
      row(`Capacity of 500 clinics, within 2 h (${full} fill up)`, capacity, surface, "the surface"),
      row("The same with --json, which adds the people nearest to each", byNearest, surface, "the surface"),
      row("Neighbour links of 200 cores and their mosaic, within 2 h", links, surface, "the surface"),
      ["A matrix of 100 sites", figure(matrix.ms), ""],
      row("Its path density", density, matrix, "the matrix"),
    ],
  );
}
