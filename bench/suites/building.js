// What building the cost adds to a surface, as whole commands: three added layers, and 2,000 lines to cross.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../test/support/random.js";
import { figure, LEASTCOST, race, ratio, run } from "../lib/measure.js";
import { CELL, writeTiff } from "../lib/rasters.js";

const SIZE = { width: 2500, height: 2400 };
const LINES = 2000;

/** Each line wanders for 20 segments of 10 cells, as a stream does. */
function streams(random) {
  const features = Array.from({ length: LINES }, () => {
    let [row, col] = random.cell(SIZE);
    let heading = 2 * Math.PI * random.next();
    const coordinates = Array.from({ length: 21 }, () => {
      heading += random.next() - 0.5;
      [row, col] = [row + 10 * Math.sin(heading), col + 10 * Math.cos(heading)];
      return [400_000 + CELL * col, 4_400_000 - CELL * row];
    });
    return { type: "Feature", properties: {}, geometry: { type: "LineString", coordinates } };
  });
  return JSON.stringify({
    type: "FeatureCollection",
    crs: { type: "name", properties: { name: "EPSG:32611" } },
    features,
  });
}

export default function building({ seed, folder, table }) {
  const random = new Random(seed);
  const [cost, ...layers] = [90, 40, 130, 260].map((period) =>
    writeTiff(join(folder, `waves-${period}.tif`), SIZE, (row) =>
      Float32Array.from({ length: SIZE.width }, (_, col) => 3 + Math.sin(row / period) + Math.sin(col / period + 1)),
    ),
  );
  const lines = join(folder, "streams.geojson");
  writeFileSync(lines, streams(random));
  const added = layers.flatMap((layer) => ["--add", `${layer}=0.5`]);
  const crossing = ["--crossing", `${lines}=500`];
  const ways = {
    Plain: [],
    "Three added rasters": added,
    "2,000 crossing lines": crossing,
    Both: [...added, ...crossing],
    "A clearance of 3 cells": ["--clearance", 3 * CELL],
  };
  const surface = [
    ...LEASTCOST,
    "surface",
    ...["--moves", 8],
    "--cost",
    cost,
    "--from",
    "cell:1200,1250",
    "-o",
    join(folder, "built.tif"),
  ];
  const times = race(
    Object.values(ways).map((flags) => () => run([...surface, ...flags])),
    5,
  );
  table(
    "A surface of 6M cells on built costs, file to file",
    ["Ground", "Seconds", "Against plain"],
    Object.keys(ways).map((name, i) => [name, figure(times[i].ms / 1000), ratio(times[i].ms / times[0].ms)]),
  );
}
