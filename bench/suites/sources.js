// A short route where four of 1,000 SRTM tiles meet, beside the GDAL steps that it would else take to join them.
import { linkSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { agree, figure, LEASTCOST, race, ratio, run } from "../lib/measure.js";

const SIDE = 1201;
const JOURNEY = ["--moves", 8, "--from", "lonlat:6.95,35.95", "--to", "lonlat:7.05,36.05", "--json"];

/** Hills that run on across the tile's edges. */
function tile() {
  const bytes = Buffer.alloc(2 * SIDE * SIDE);
  const wave = (at, count) => Math.sin((2 * Math.PI * count * at) / (SIDE - 1));
  for (let row = 0; row < SIDE; row++) {
    for (let col = 0; col < SIDE; col++)
      bytes.writeInt16BE(
        Math.round(900 + 300 * wave(row, 9) * wave(col, 7) + 40 * wave(row + col, 50)),
        2 * (row * SIDE + col),
      );
  }
  return bytes;
}

export default function sources({ folder, table }) {
  const bytes = tile();
  const [plain, zipped, one, vrt, cut] = ["plain", "zipped", "one.hgt", "all.vrt", "cut.tif"].map((name) =>
    join(folder, name),
  );
  for (const each of [plain, zipped]) mkdirSync(each);
  writeFileSync(one, bytes);
  const archive = Buffer.from(zipSync({ "N00E000.hgt": bytes })).toString("latin1");
  const names = Array.from(
    { length: 1000 },
    (_, i) => `N${30 + Math.floor(i / 40)}E${String(i % 40).padStart(3, "0")}.hgt`,
  );
  for (const name of names) {
    linkSync(one, join(plain, name));
    writeFileSync(join(zipped, `${name}.zip`), archive.replaceAll("N00E000.hgt", name), "latin1");
  }

  const route = (elevation) =>
    JSON.parse(run([...LEASTCOST, "route", "--elevation", elevation, ...JOURNEY]).stdout).cost;
  const joinedFirst = (paths) => {
    run(["gdalbuildvrt", "-q", vrt, ...paths]);
    run(["gdal_translate", "-q", "-projwin", 6.5, 36.5, 7.5, 35.5, vrt, cut]);
    return route(cut);
  };
  const rows = [
    [".hgt", plain, ""],
    [".hgt.zip", zipped, ".zip"],
  ].map(([label, tiles, ending]) => {
    const paths = names.map((name) => join(tiles, name + ending));
    const [ours, gdal] = race([() => route(tiles), () => joinedFirst(paths)], 3, 0);
    agree(ours.result, gdal.result, label, 1e-5);
    return [label, figure(ours.ms / 1000), figure(gdal.ms / 1000), ratio(gdal.ms / ours.ms)];
  });
  table(
    "A route of 15 km among 1,000 SRTM tiles, seconds",
    ["Tiles", "leastcost", "Joined and cut by GDAL first", "Ratio"],
    rows,
  );
}
