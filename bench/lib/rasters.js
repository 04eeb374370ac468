import { closeSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { basename, join } from "node:path";
import { run } from "./measure.js";

export const CELL = 30;

/** Has GDAL write a float32 GeoTIFF as users have them: tiled and Deflate-compressed, in UTM. */
export function writeTiff(path, { width, height }, rowAt) {
  const raw = openSync(`${path}.raw`, "w");
  for (let row = 0; row < height; row++) writeSync(raw, rowAt(row));
  closeSync(raw);
  writeFileSync(
    `${path}.hdr`,
    `ENVI\nsamples = ${width}\nlines = ${height}\nbands = 1\ndata type = 4\nbyte order = 0\n`,
  );
  const corners = [400_000, 4_400_000, 400_000 + CELL * width, 4_400_000 - CELL * height];
  const options = ["TILED=YES", "COMPRESS=DEFLATE", "NUM_THREADS=ALL_CPUS", "BIGTIFF=IF_SAFER"].flatMap((option) => [
    "-co",
    option,
  ]);
  run([
    "gdal_translate",
    "-a_srs",
    "EPSG:32611",
    "-a_nodata",
    "nan",
    "-a_ullr",
    ...corners,
    ...options,
    `${path}.raw`,
    path,
  ]);
  rmSync(`${path}.raw`);
  return path;
}

export const writeGrid = (path, grid) =>
  writeTiff(path, grid, (row) => grid.values.subarray(row * grid.width, (row + 1) * grid.width));

/** A raster as GDAL reads it, in float32 with NaN for nodata. */
export function readGrid(path, folder) {
  const info = JSON.parse(run(["gdalinfo", "-json", path]).stdout);
  const raw = join(folder, "read.raw");
  run(["gdal_translate", "-of", "ENVI", "-ot", "Float32", "-b", 1, path, raw]);
  const bytes = readFileSync(raw);
  const nodata = Math.fround(info.bands[0].noDataValue);
  const values = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4).map((value) =>
    value === nodata ? Number.NaN : value,
  );
  return { name: basename(path), values, width: info.size[0], height: info.size[1], transform: info.geoTransform };
}

/** A CSV of the centres of `count` random open cells. */
export function siteTable({ values, width, height, transform: t }, random, count) {
  const lines = ["x,y"];
  while (lines.length <= count) {
    const [row, col] = random.cell({ width, height });
    const [r, c] = [row + 0.5, col + 0.5];
    if (!Number.isNaN(values[row * width + col])) lines.push([t[0] + c * t[1] + r * t[2], t[3] + c * t[4] + r * t[5]]);
  }
  return lines.join("\n");
}
