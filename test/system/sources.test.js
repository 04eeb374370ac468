// Sources as GDAL writes them, and the formats that are read through it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { readArea } from "../../src/grid/layer.js";
import { diskFiles } from "../../src/node/disk.js";
import { serveFiles } from "../support/file-server.js";
import { MAIN } from "../support/scratch.js";

const folder = mkdtempSync(join(tmpdir(), "leastcost-"));
afterAll(() => rmSync(folder, { recursive: true }));
const gdal = (line, ...more) =>
  execFileSync(line.split(" ")[0], [...line.split(" ").slice(1), ...more], { cwd: folder });
const open = (name, options = {}) => diskFiles().raster(join(folder, name), options);
const run = (args, env = process.env) =>
  spawnSync(process.execPath, [MAIN, ...args], { cwd: folder, env, encoding: "utf8" });

gdal("gdal_translate -q -srcwin 100 100 60 40 -a_nodata 500", resolve("examples/jacksboro.tif"), "dem.tif");
const dem = await open("dem.tif");

function expectDem(raster) {
  expect(readArea(raster)).toEqual(readArea(dem));
  expect(raster.transform).toEqual(dem.transform.map((value) => expect.closeTo(value, 7)));
}

test.each([
  ["-a $(b); c.img", "HFA"],
  ["a.grd", "GS7BG"],
  ["a.bil", "EHdr"],
  ["a.nc", "netCDF"],
  ["a.gpkg", "GPKG"],
  ["lzma.tif", "GTiff -co COMPRESS=LZMA"],
])("%s is read through GDAL", async (name, format) => {
  gdal(`gdal_translate -q -of ${format} dem.tif`, `./${name}`);
  const raster = await open(name);
  expectDem(raster);
  expect(raster.notices).toEqual([]);
});

test("a raster of many squares has its scale, unit and mask, also from a zip file", async () => {
  gdal("gdal_translate -q -outsize 2100 40 -a_scale 0.5 -a_nodata none -mask mask dem.tif wide.tif");
  gdal("gdal_translate -q -of VRT -srcwin 0 0 2100 40 wide.tif wide.vrt");
  const expected = readArea(await open("wide.tif"));
  expect(expected.filter(Number.isNaN).length).toBeGreaterThan(0);
  expect(readArea(await open("wide.vrt"))).toEqual(expected);
  gdal("gdal_translate -q dem.tif b.img");
  writeFileSync(join(folder, "img.zip"), zipSync({ "in/b.img": readFileSync(join(folder, "b.img")) }));
  expectDem(await open("img.zip"));
});

test("one of a file's several rasters has to be named", async () => {
  gdal("gdalbuildvrt -q -separate two.vrt dem.tif dem.tif");
  gdal("gdal_translate -q two.vrt two.nc");
  await expect(open("two.nc")).rejects.toThrow("holds the rasters Band1, Band2: pick one");
  expectDem(await open("two.nc", { layer: "Band2" }));
});

test("GDAL's mosaics are read here, and its warped VRTs through it", async () => {
  gdal("gdal_translate -q -srcwin 0 0 31 40 dem.tif west.tif");
  gdal("gdal_translate -q -srcwin 30 0 30 40 -co COMPRESS=ZSTD dem.tif east.tif");
  execFileSync("gzip", ["east.tif"], { cwd: folder });
  gdal("gdalbuildvrt -q plain.vrt west.tif /vsigzip/east.tif.gz".replace("east", `${folder}/east`));
  gdal("gdalwarp -q -of VRT dem.tif warped.vrt");
  const [plain, warped] = [await open("plain.vrt"), await open("warped.vrt")];
  for (const raster of [plain, warped]) expectDem(raster);
  const readAlone = (name) => run(["info", name], { PATH: "" }).status;
  expect(["plain.vrt", "warped.vrt"].map(readAlone)).toEqual([0, 2]);
});

test("GDAL's COG is read from a server by the command line, which never shows the query", async () => {
  gdal("gdal_translate -q -of COG dem.tif cog.tif");
  const url = (await serveFiles({ "cog.tif": readFileSync(join(folder, "cog.tif")) })).url(
    "cog.tif?key=se=cret",
    "signed",
  );
  const journey = ["--from", "cell:1,1", "--to", "cell:30,50", "--json"];
  const rasters = (name) => ["--elevation", name, "--multiply", name, "--add", `${name}=2`, "--budget", `${name}=1e9`];
  const remote = run(["route", ...rasters(url), ...journey, "-o", "a.html", "-o", "a.geojson", "-o", "a.csv"]);
  expect(remote.status, remote.stderr).toBe(0);
  expect(JSON.parse(remote.stdout).cost).toBe(
    JSON.parse(run(["route", ...rasters("dem.tif"), ...journey]).stdout).cost,
  );
  const others = [
    ["surface", "--cost", url, "--from", "cell:1,1", "--population", url, "--levels", "1e5", "-o", "b.html"],
    ["reach", "--cost", url, "--from", "cell:1,1", "--best", url, "--within", "1e6", "-o", "c.html"],
    [
      "matrix",
      "--cost",
      url,
      "--from",
      `${url}|where=value=600,700`,
      "--to",
      "cell:1,1",
      "--threads",
      "2",
      "-o",
      "d.html",
    ],
    ["info", url],
  ].map((args) => run(args));
  for (const { status, stderr } of others) expect(status, stderr).toBe(0);
  const refused = run(["route", "--cost", url, "--burn", `${url}|nonsense=1=2`, ...journey]);
  const written = ["a.html", "a.geojson", "a.csv", "b.html", "c.html", "d.html"].map((name) =>
    readFileSync(join(folder, name), "utf8"),
  );
  expect(
    [remote, refused, ...others]
      .map(({ stdout, stderr }) => stdout + stderr)
      .concat(written)
      .join(),
  ).not.toContain("se=cret");
});

test.each([
  ["sites.fgb", "FlatGeobuf"],
  ["sites.gdb", "OpenFileGDB"],
])("features in %s are read through GDAL", (name, format) => {
  const [x, dx, , y, , dy] = dem.transform;
  const point = { type: "Point", coordinates: [x + 7.5 * dx, y + 3.5 * dy] };
  writeFileSync(
    join(folder, "sites.geojson"),
    JSON.stringify({ type: "Feature", properties: { name: "Spring" }, geometry: point }),
  );
  gdal(`ogr2ogr -f ${format} ${name} sites.geojson`);
  const { stdout, stderr } = run(["matrix", "--cost", "dem.tif", "--from", name, "--to", "cell:3,7", "--json"]);
  expect(JSON.parse(stdout).pairs).toMatchObject([{ from: "Spring", cost: 0 }]);
  expect(stderr).toBe("");
});

test("with no GDAL, the message names the tool for the kind of file", () => {
  for (const name of ["x.img", "x.fgb"]) writeFileSync(join(folder, name), "?");
  const refusal = (...args) => run(["surface", ...args], { PATH: "" }).stderr;
  expect(refusal("--cost", "x.img", "--from", "cell:0,0")).toContain("gdal_translate");
  expect(refusal("--cost", "dem.tif", "--from", "x.fgb")).toContain("ogr2ogr");
});

test("a surface over 400 tiles needs few file handles, and replaces none of them", () => {
  mkdirSync(join(folder, "many"));
  for (let i = 0; i < 400; i++) {
    const header = `ncols 2\nnrows 1\nxllcorner ${2 * (i % 20)}\nyllcorner ${Math.floor(i / 20)}\ncellsize 1\n`;
    writeFileSync(join(folder, "many", `${i}.asc`), `${header}1 1`);
  }
  const args = ["surface", "--cost", "many", "--from", "cell:0,0", "--json"];
  const { stdout } = spawnSync("sh", ["-c", 'ulimit -n 64; exec "$@"', "sh", process.execPath, MAIN, ...args], {
    cwd: folder,
  });
  expect(JSON.parse(stdout).reached).toBe(800);
  expect(run([...args, "-o", "many/7.asc"]).stderr).toContain("would replace the input");
  expect(readdirSync(join(folder, "many"))).toHaveLength(400);
});

test("two rasters whose URLs differ only in the query are not confused", async () => {
  const files = {};
  for (const value of [1, 5]) {
    gdal(`gdal_create -q -outsize 3 1 -burn ${value} all${value}.tif`);
    files[value] = readFileSync(join(folder, `all${value}.tif`));
  }
  const { url } = await serveFiles(files);
  const layers = ["--cost", url("get?file=1"), "--surcharge", url("get?file=5")];
  expect(JSON.parse(run(["route", ...layers, "--from", "cell:0,0", "--to", "cell:0,1", "--json"]).stdout).cost).toBe(6);
});
