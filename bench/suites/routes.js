// Routes of 2,000 to 3,000 cells, from a compressed GeoTIFF to GeoJSON.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { GRIDS, hills } from "../lib/grids.js";
import { figure, LEASTCOST, race, run } from "../lib/measure.js";
import { writeGrid } from "../lib/rasters.js";

const SIZE = 5000;
const ROUNDS = 2;
/** As shares of the height, and as cells from the middle column. */
const JOURNEYS = [
  [0.5, -1250, 0.5, 1250],
  [0.3, 1000, 0.7, -1100],
];

export default function routes({ walk, folder, seed, table }) {
  const made = (name, grid) => writeGrid(join(folder, `${name}.tif`), grid);
  const cover = made("cover", GRIDS["land cover"](SIZE, seed));
  const speeds = join(folder, "speeds.csv");
  writeFileSync(speeds, "class,speed\n1,5\n1.5,4.5\n2,4\n3,3.5\n5,3\n10,2.5\n50,2\n");
  const grounds = [
    ["land cover, as friction", "--cost", cover],
    ["land cover, as walking speeds", "--cost", cover, "--classes", speeds],
    ["hills, float32", "--elevation", made("hills", hills(SIZE, seed))],
    ...walk.map((path) => [basename(path), "--elevation", path]),
  ];

  const rows = grounds.map(([name, ...flags]) => {
    const [width, height] = JSON.parse(run(["gdalinfo", "-json", flags[1]]).stdout).size;
    const cell = (share, cols) =>
      `cell:${Math.floor(share * height)},${Math.min(Math.max((width >> 1) + cols, 0), width - 1)}`;
    const travel = () =>
      JOURNEYS.map(([fromRow, fromCol, toRow, toCol]) => {
        const ends = ["--from", cell(fromRow, fromCol), "--to", cell(toRow, toCol)];
        return JSON.parse(
          run([...LEASTCOST, "route", "--moves", 8, ...flags, ...ends, "--json", "-o", join(folder, "route.geojson")])
            .stdout,
        );
      });
    const [{ ms, result }] = race([travel], ROUNDS, 0);
    return [name, result.map(({ cells }) => cells.length).join(", "), figure(ms / 1000 / JOURNEYS.length)];
  });
  table("Long routes, file to file, seconds", ["Ground", "Cells", "leastcost"], rows);
}
