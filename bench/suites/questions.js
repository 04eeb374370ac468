// The hard questions as a user types them, with 32 moves, and what true lengths cost. All are whole commands.
import { basename, join } from "node:path";
import { compare } from "../lib/compare.js";
import { hills } from "../lib/grids.js";
import { LEASTCOST, ROOT, run } from "../lib/measure.js";
import { readGrid, writeGrid } from "../lib/rasters.js";

function acrossTerrain({ dem, folder, table }) {
  const { width, height } = readGrid(dem, folder);
  const ground = ["--elevation", dem, "--from", `cell:20,${width - 47}`];
  const route = ["route", ...ground, "--to", `cell:${height - 43},40`];
  const { length, ascent } = JSON.parse(run([...LEASTCOST, ...route, "--json"]).stdout);
  const asked = (...flags) => [`\`${flags.join(" ")}\``, ...route, ...flags];
  const jobs = [
    ["A plain surface", "surface", ...ground, "-o", join(folder, "surface.tif")],
    asked("--min-radius", "100m"),
    asked("--tradeoffs", "ascent", "--gap", "1%"),
    asked("--budget", `ascent=${Math.round(0.06 * ascent) * 10}m`),
    asked("--budget", `length=${Math.floor(0.0096 * length) / 10}km`),
    asked("--alternatives", 5, "--apart", "600m"),
    asked("--turn-cost", "10s"),
  ];
  compare(`Across ${basename(dem)}`, "Surfaces", jobs, table);
}

function roadsOnLandCover({ table }) {
  const [cover, classes] = ["landcover.tif", "resistance.csv"].map((name) => join(ROOT, "examples", name));
  const route = [
    "route",
    "--cost",
    cover,
    "--classes",
    classes,
    "--from",
    "lonlat:-84.38,36.48",
    "--to",
    "lonlat:-84.15,36.65",
  ];
  const jobs = ["--min-radius 150m", "--straighten", "--min-radius 150m --straighten"];
  const asked = (flags) => [`\`${flags}\``, ...route, ...flags.split(" ")];
  compare("A road across the example land cover", "Against the first", jobs.map(asked), table);
}

/** The same heights, where the map's lengths hold, where they change from row to row, and where also along rows. */
function trueLengths({ seed, folder, table }) {
  const heights = writeGrid(join(folder, "hills.tif"), hills(2500, seed));
  const places = [
    ["UTM", "EPSG:32611", 400_000, 4_400_000, 30],
    ["Albers, 75 km across", "EPSG:5070", 1_500_000, 2_000_000, 30],
    ["Albers, 2,500 km across", "EPSG:5070", -1_000_000, 3_000_000, 1000],
  ];
  const jobs = places.map(([name, crs, x, y, cell], index) => {
    const path = join(folder, `placed${index}.tif`);
    const corners = [x, y, x + 2500 * cell, y - 2500 * cell];
    const options = ["-a_scale", cell / 30, "-co", "TILED=YES", "-co", "COMPRESS=DEFLATE"];
    run(["gdal_translate", "-a_srs", crs, "-a_ullr", ...corners, ...options, heights, path]);
    return [name, "surface", "--elevation", path, "--from", "cell:1250,1250", "-o", join(folder, "surface.tif")];
  });
  compare("A walking surface of 6 million cells", "Against UTM", jobs, table, 7);
}

export default function questions(context) {
  acrossTerrain(context);
  roadsOnLandCover(context);
  trueLengths(context);
}
