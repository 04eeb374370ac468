// Routes of 2,000 to 3,000 cells, from a compressed GeoTIFF to GeoJSON, beside version 0.1.0, which does not steer them.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { GRIDS, hills } from "../lib/grids.js";
import { agree, figure, LEASTCOST, race, ratio, run } from "../lib/measure.js";
import { writeGrid } from "../lib/rasters.js";
import { released } from "../lib/released.js";

const SIZE = 5000;
const ROUNDS = 2;
/** As shares of the height, and as cells from the middle column. */
const JOURNEYS = [
  [0.5, -1250, 0.5, 1250],
  [0.3, 1000, 0.7, -1100],
];

export default function routes({ walk, folder, seed, table }) {
  const old = released();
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
    const travel = (program) => () =>
      JOURNEYS.map(([fromRow, fromCol, toRow, toCol]) => {
        const ends = ["--from", cell(fromRow, fromCol), "--to", cell(toRow, toCol)];
        return JSON.parse(
          run([...program, "route", ...flags, ...ends, "--json", "-o", join(folder, "route.geojson")]).stdout,
        );
      });
    const [ours, theirs] = race([LEASTCOST, old].map(travel), ROUNDS, 0);
    for (const [index, { cost }] of ours.result.entries()) agree(cost, theirs.result[index].cost, name);
    const seconds = ({ ms }) => figure(ms / 1000 / JOURNEYS.length);
    return [
      name,
      ours.result.map(({ cells }) => cells.length).join(", "),
      seconds(ours),
      seconds(theirs),
      ratio(theirs.ms / ours.ms),
    ];
  });
  table("Long routes, file to file, seconds", ["Ground", "Cells", "leastcost", "Version 0.1.0", "Ratio"], rows);
}
