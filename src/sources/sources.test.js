import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { damaged } from "../../test/support/damage.js";
import { rowsOf, written, X } from "../../test/support/rasters.js";
import { asciiGrid } from "../../test/support/scratch.js";
import { open } from "../../test/support/study.js";
import { parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import { writeGeoTiff } from "../formats/tiff/write.js";
import { readArea, toLayer, valueAt } from "../grid/layer.js";
import { Runtime } from "../runtime/runtime.js";
import { memoryFiles } from "../study/files.js";

const raster = (names, files, options = {}) => memoryFiles(files).raster(names, options);
const zip = (files, options) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])), options);
const tif = async (rows, transform, epsg) =>
  written(writeGeoTiff, toLayer(rows, "rows"), { transform, crs: epsg && (await parseCrs(epsg)) });

// 1 2 . .      a has a hole, which b fills. Where both have data, the first wins.
// 3 # 6 .
// . 7 8 9
const TILES = {
  a: asciiGrid("1 2 / 3 #", { y: 10 }),
  b: asciiGrid("5 6 / 7 8", { x: 10 }),
  c: asciiGrid("0 9", { x: 20 }),
};
const JOINED = [
  [1, 2, X, X],
  [3, 5, 6, X],
  [X, 7, 8, 9],
];
const named = (path, pack = (text) => text) =>
  Object.fromEntries(Object.entries(TILES).map(([key, text]) => [path(key), pack(text, key)]));

describe("tiles", () => {
  const loose = {
    ...named((key) => `dem/${key}.asc`),
    "dem/notes.txt": "Hello",
    "dem/._a.asc": "?",
    "dem/view.png": "?",
  };
  test.each([
    [["dem/a.asc", "dem/b.asc", "dem/c.asc"], loose],
    ["dem", loose],
    ["dem/", loose],
    ["dem/*", loose],
    ["d?m/[a-c].asc", loose],
    [["dem/a.asc", "dem/[!a].asc"], loose],
    ["**/*.asc", named((key) => `${key}/deep/t.asc`)],
    ["dem", named((key) => `dem/${key}.asc.gz`, gzipSync)],
    [
      "*.zip",
      named(
        (key) => `${key}.zip`,
        (text) => zip({ "in/t.asc": text, "readme.txt": "Hello" }),
      ),
    ],
    ["all.zip", { "all.zip": zip(loose) }],
    ["all.zip/dem/*.asc", { "all.zip": zip(loose, { level: 0 }) }],
    [
      "all.zip",
      {
        "all.zip": zip(
          named(
            (key) => `${key}.zip`,
            (text) => zip({ "t.asc": text }),
          ),
        ),
      },
    ],
  ])("make one raster from %j", async (names, files) => {
    const joined = await raster(names, files);
    expect([rowsOf(joined), joined.transform, joined.notices]).toEqual([JOINED, [0, 10, 0, 30, 0, -10], []]);
  });

  test("off the first's lattice are resampled onto it, with a notice", async () => {
    const joined = await raster("*.asc", { "a.asc": TILES.a, "b.asc": asciiGrid("4", { size: 20, x: 20, y: 10 }) });
    expect(rowsOf(joined)).toEqual([
      [1, 2, 4, 4],
      [3, X, 4, 4],
    ]);
    expect(joined.notices).toEqual(["b.asc is resampled onto the grid of a.asc."]);
  });

  test("of a Copernicus download leave its masks out", async () => {
    const files = { "t/a_DEM/AUXFILES/a_EDM.asc": asciiGrid("7 7"), "t/a_DEM/a_DEM.asc": asciiGrid("1 2") };
    expect(rowsOf(await raster("t", files))).toEqual([[1, 2]]);
  });

  test("join across the date line, and a whole world stays as it is", async () => {
    const at = (west, size, value) => tif([[value]], [west, size, 0, 1, 0, -1], "4326");
    const fiji = await raster("*.tif", { "e.tif": await at(179, 1, 1), "w.tif": await at(-180, 1, 2) });
    expect([rowsOf(fiji), fiji.transform[0]]).toEqual([[[1, 2]], 179]);
    const quarters = await Promise.all([0, 1, 2, 3].map(async (i) => [`${i}.tif`, await at(90 * i - 180, 90, i)]));
    expect(rowsOf(await raster("*.tif", Object.fromEntries(quarters)))).toEqual([[0, 1, 2, 3]]);
  });

  test("are read only when they are reached", async () => {
    const far = asciiGrid("1 oops", { x: 5000 });
    const { router, cost } = await open({ cost: "*.asc" }, { "a.asc": TILES.a, "z.asc": far });
    expect(router.route({ from: [0, 0], to: [0, 1] }).cost).toBe(15);
    expect(() => valueAt(cost, 2, 500)).toThrow('z.asc, line 7: "oops" is not a number');
  });

  test.each([
    ["dem", { "dem/notes.txt": "Hello" }, "dem holds no raster"],
    ["*.tif", {}, "No raster matches *.tif"],
    [["a.asc", "b.asc"], { "a.asc": TILES.a }, "b.asc does not exist"],
    [["a.asc", "b.csv"], { "a.asc": TILES.a, "b.csv": "1,2" }, "b.csv does not say where it lies"],
    ["t.zip", { "t.zip": zip({ "dem.asc": TILES.a, "num.asc": TILES.a }) }, "cover the same ground: name one"],
    ["t", { "t/N1_dem.asc": TILES.a, "t/N1_num.asc": TILES.a }, 'such as "t/**/*_dem.asc"'],
    ["https://example.invalid/a.tif?key=1", {}, /^https:\/\/example.invalid\/a.tif is not fetched/],
  ])("are refused: %j", (names, files, message) => expect(raster(names, files)).rejects.toThrow(message));

  test("that have had to go are read again", async () => {
    const runtime = new Runtime();
    runtime.cache.pool.quota = 0;
    const files = Array.from({ length: 80 }, (_, i) => [`${i}.asc.gz`, gzipSync(asciiGrid(`${i}`, { x: 10 * i }))]);
    const joined = await memoryFiles(Object.fromEntries(files), { runtime }).raster("*.gz", {});
    for (const _ of [1, 2]) expect(rowsOf(joined)).toEqual([files.map((_, i) => i)]);
    files[0][1].fill(0, 10, 30);
    expect(() => valueAt(joined, 0, 0)).toThrow("0.asc.gz is damaged");
  });
});

describe("packed files", () => {
  const prj = 'LOCAL_CS["site",UNIT["foot",0.3048]]';
  test("have their sidecars, and a zip file's members have names", async () => {
    const files = {
      "a.asc.gz": gzipSync(TILES.a),
      "a.prj": prj,
      "t.zip": zip({ "a.asc": TILES.a, "a.prj": prj, "b.asc": TILES.b }),
    };
    for (const name of ["a.asc.gz", "t.zip/a.asc"]) expect((await raster(name, files)).crs.name).toBe("site");
    expect(rowsOf(await raster("t.zip", files, { layer: "b" }))[0]).toEqual([5, 6]);
    await expect(raster("t.zip", files, { layer: "c" })).rejects.toThrow("has no raster c: it has a, b");
  });

  test("are held to the size that they state, and that to a limit", async () => {
    const stating = (size, bytes) => {
      const packed = gzipSync(bytes, { level: size > 1e9 ? 0 : 9 });
      packed.writeUInt32LE(size, packed.length - 4);
      return raster("a.asc.gz", { "a.asc.gz": packed });
    };
    await expect(stating(3e9, Buffer.alloc(3e6))).rejects.toMatchObject({ code: "too-large" });
    await expect(stating(1e8, Buffer.alloc(100))).rejects.toThrow("promises 100000000 bytes");
    await expect(stating(200, Buffer.alloc(1e6))).rejects.toThrow("does not unpack to the 200 bytes");
  });

  test.each([
    ["a.asc.gz", gzipSync(TILES.a)],
    ["a.zip", zip({ "a.asc": TILES.a })],
  ])("%s is read rightly or refused, whatever its damage", async (name, bytes) => {
    const survives = (broken) =>
      raster(name, { [name]: broken }).then(
        (read) => void expect(rowsOf(read)[0]).toEqual([1, 2]),
        (error) => void expect(error).toBeInstanceOf(LeastcostError),
      );
    await fc.assert(fc.asyncProperty(damaged(Buffer.from(bytes)), survives), { seed: 1, numRuns: 300 });
  });
});

describe("a VRT", () => {
  const source = (name, x, y, more = "<NODATA>-1</NODATA>") =>
    `<ComplexSource><SourceFilename relativeToVRT="1">${name}</SourceFilename><SrcRect xOff="0" yOff="0" xSize="2" ySize="2"/>
    <DstRect xOff="${x}" yOff="${y}" xSize="2" ySize="2"/>${more}</ComplexSource>`;
  const vrt = (side, ...sources) =>
    `<VRTDataset rasterXSize="${side}" rasterYSize="${side}"><GeoTransform>0,10,0,30,0,-10</GeoTransform>
    <VRTRasterBand dataType="Int16" band="1">${sources.join("")}</VRTRasterBand></VRTDataset>`;
  const files = (text) => ({ ...named((key) => `d/${key}.asc`), "d/m.vrt": text });

  test("lays later sources over earlier ones", async () => {
    const joined = await raster("d/m.vrt", files(vrt(3, source("b.asc", 1, 1), source("a.asc", 0, 0))));
    expect(rowsOf(joined)).toEqual(JOINED.map((row) => row.slice(0, 3)));
  });

  test("of any size opens no tile until it is read, and --extent cuts it down", async () => {
    const world = files(vrt(1e6, source("a.asc", 0, 0), source("gone.asc", 5000, 5000)));
    await expect(open({ cost: "d/m.vrt" }, world)).rejects.toMatchObject({
      code: "too-large",
      message: expect.stringContaining("--extent"),
    });
    expect(rowsOf((await open({ cost: "d/m.vrt", extent: "0,10,20,30" }, world)).cost)).toEqual([
      [1, 2],
      [3, X],
    ]);
    const whole = await raster("d/m.vrt", world);
    expect(() => valueAt(whole, 5000, 5000)).toThrow("d/gone.asc, a tile of d/m.vrt, does not exist");
  });

  test.each([
    [source("a.asc", 0, 0, "<ScaleRatio>2</ScaleRatio>"), "ScaleRatio"],
    [source("a.asc", 0.5, 0), "off its lattice"],
    [source("a.img", 0, 0), "another format"],
  ])("that changes values is left to GDAL %#", (text, what) =>
    expect(raster("d/m.vrt", files(vrt(3, text)))).rejects.toThrow(new RegExp(`${what}.*gdal_translate`)),
  );
});

describe("--extent", () => {
  const files = { ...named((key) => `${key}.asc`), "plain.csv": "1,2,3,4\n5,6,7,8\n9,10,11,12" };
  test.each([
    [
      "10,0,30,20",
      [10, 20],
      [
        [5, 6],
        [7, 8],
      ],
    ],
    [
      [11, 9, 21, 11],
      [10, 20],
      [
        [5, 6],
        [7, 8],
      ],
    ],
    ["25,-100,100,5", [20, 10], [[8, 9]]],
  ])("%j takes the cells that it touches", async (extent, corner, rows) => {
    const { grid, cost } = await open({ cost: "*.asc", extent }, files);
    expect([[grid.transform[0], grid.transform[3]], rowsOf(cost)]).toEqual([corner, rows]);
  });

  test("cuts every raster of the same grid alike, georeferenced or not", async () => {
    const study = await open({ cost: "*.asc", surcharge: "plain.csv", extent: "10,0,30,20" }, files);
    expect([[...readArea(study.layers.surcharge)], study.notices]).toEqual([[6, 7, 10, 11], []]);
  });

  test("may be in degrees", async () => {
    // The cell in row 1 and column 1 holds 117 W, 0 N.
    const utm = { "u.tif": await tif(JOINED, [498_500, 1000, 0, 1500, 0, -1000], "32611") };
    expect(rowsOf((await open({ cost: "u.tif", extent: "lonlat:-117.001,-0.001,-116.99,0.001" }, utm)).cost)).toEqual([
      [5, 6],
    ]);
    await expect(open({ cost: "u.tif", extent: "-117,0,-116,1" }, utm)).rejects.toThrow("put lonlat: before it");
  });

  test.each([
    ["1,2,3", "WEST,SOUTH,EAST,NORTH"],
    ["0,20,10,10", "south"],
    ["20,0,10,10", "west past its east"],
    ["500,500,600,600", "lies outside"],
    ["lonlat:0,0,1,1", "has no CRS"],
  ])("%s is refused", (extent, message) =>
    expect(open({ cost: "*.asc", extent }, files)).rejects.toMatchObject({
      field: "extent",
      message: expect.stringContaining(message),
    }),
  );
});

test("masks and places come from any source", async () => {
  const point = '{"type":"Point","coordinates":[25,5]}';
  const files = {
    "cost.asc": asciiGrid("1 1 1 1"),
    "wall.zip": zip({ "wall.asc": asciiGrid("0 1 0 0") }),
    "marks/m.asc.gz": gzipSync(asciiGrid("0 0 0 7")),
    "site.zip": zip({ "site.geojson": point }),
  };
  const study = await open({ cost: "cost.asc", barrier: "wall.zip" }, files);
  expect(rowsOf(study.cost)).toEqual([[1, X, 1, 1]]);
  const sites = await study.places(["marks", "marks/*.gz", "site.zip"]);
  expect(sites.map(({ cells }) => cells[0][1])).toEqual([3, 3, 2]);
});
