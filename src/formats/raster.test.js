import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damaged } from "../../test/support/damage.js";
import { seeds } from "../../test/support/random.js";
import { open, png, rowsOf, tiff, written, X } from "../../test/support/rasters.js";
import { parseCrs } from "../crs/parse.js";
import { toWkt } from "../crs/to-wkt.js";
import { LeastcostError } from "../errors.js";
import { Georeference } from "../geo/georeference.js";
import { readArea, toLayer, valueAt } from "../grid/layer.js";
import { writeAsciiGrid } from "./ascii-grid.js";
import { writeGeoTiff } from "./tiff/write.js";

const ROWS = [
  [1, 2.5, X],
  [4, 5, 6],
];
const ASC = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\nNODATA_value -9999\n1 2.5 -9999\n4 5 6\n";
const MAP = "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW\n";
const read = async (files, options) => rowsOf(await open(files, options));

describe("Esri ASCII", () => {
  test.each([
    ["plain", ASC],
    ["with a byte order mark and CRLF", `\ufeff${ASC.replaceAll("\n", "\r\n").toUpperCase()}`],
    ["in UTF-16", Buffer.from(`\ufeff${ASC}`, "utf16le")],
    ["with decimal commas and exponents", ASC.replace("2.5", ",25E+01")],
    [
      "by centres, on one line",
      ASC.replace("xllcorner 100", "xllcenter 105").replace("yllcorner 200", "yllcenter 205").replaceAll("\n", " "),
    ],
    ["with nan", ASC.replaceAll("-9999", "nan")],
    ["longer than what is read at once", ASC.replace("2.5", `${" ".repeat(2 ** 20 - ASC.indexOf("2.5") - 1)}2.5`)],
  ])("%s", async (_, text) => {
    const raster = await open({ "a.asc": text });
    expect([rowsOf(raster), raster.transform]).toEqual([ROWS, [100, 10, 0, 220, 0, -10]]);
  });

  test("large whole numbers stay exact", async () => {
    expect((await read({ "a.asc": ASC.replace("4 5", "16777217 1e39") }))[1]).toEqual([16777217, 1e39, 6]);
  });

  test.each([
    [ASC.replace(" 6", ""), "ends after 5"],
    [`${ASC}7`, "more follow on line 9"],
    [ASC.replace("2.5", "2.5.1"), 'line 7: "2.5.1" is not a number'],
    [ASC.replace("cellsize 10\n", ""), "no cellsize"],
    [ASC.replace("ncols 3", "ncols 900000000"), "promises 900000000 x 2 cells"],
  ])("refuses damage %#", (text, message) => expect(open({ "a.asc": text })).rejects.toThrow(message));

  test("is written from the north, and not for a rotated grid", async () => {
    const layer = toLayer(ROWS, "costs");
    const again = async (transform) => open({ "a.asc": await written(writeAsciiGrid, layer, { ...layer, transform }) });
    const southUp = await again([100, 10, 0, 200, 0, 5]);
    expect([rowsOf(southUp), southUp.transform]).toEqual([ROWS.toReversed(), [100, 10, 0, 210, 0, -5]]);
    expect(rowsOf(await again(undefined))).toEqual(ROWS);
    await expect(again([0, 1, 1, 0, 1, -1])).rejects.toThrow("write a .tif");
  });
});

describe("CSV grids", () => {
  test.each([
    "1,2.5,\n4,5,6",
    "\ufeff1;2,5;\r\n\r\n4;5;6\r\n",
    'sep=,\n"1","2,5",NA\n4, 5, 6\n',
    "1\t2.5\t\n4\t5\t6\n",
    " 1  2.5 x\n 4 5 6",
    "1,2.5,#,\n4,5,6\n",
    Buffer.from("1;2,5\u00a0;\n4;5;6\n", "latin1"),
    Buffer.from("1\t2.5\t\r\n4\t5\t6\r\n", "utf16le"),
  ])("%j", async (text) => expect(await read({ "a.csv": text })).toEqual(ROWS));

  test.each([
    ["1,2\n3,4,5", "line 2: it has 3 cells, but line 1 has 2"],
    ["lon,lat\n3,4", 'line 1: "lon" is not a number'],
    ['"1,234",2', "is not a number"],
    [",0,1,2\n0,5,5,5", "no header and no index"],
    ["\n\n", "holds no numbers"],
  ])("refuses %j", (text, message) => expect(open({ "a.csv": text })).rejects.toThrow(message));
});

test("a Moving AI map is 1 where it can be walked", async () => {
  expect(await read({ "a.map": MAP })).toEqual([
    [1, X, X],
    [1, 1, X],
  ]);
  await expect(open({ "a.map": MAP.replace("S", "?") })).rejects.toThrow('line 6: "?"');
  await expect(open({ "a.map": MAP.slice(0, -2) })).rejects.toThrow("line 6 has 2 cells");
});

test("an SRTM tile lies where its name says", async () => {
  const bytes = Buffer.alloc(2 * 1201 * 1201);
  bytes.writeInt16BE(-32768, 0);
  bytes.writeInt16BE(300, 2);
  const raster = await open({ "n1e2/S09W071.hgt": bytes });
  expect([valueAt(raster, 0, 0), valueAt(raster, 0, 1), raster.crs.epsg]).toEqual([X, 300, 4326]);
  expect(new Georeference(raster).centre([1200, 0])).toEqual([expect.closeTo(-71, 9), expect.closeTo(-9, 9)]);
  await expect(open({ "dem.hgt": bytes })).rejects.toThrow("N45E006.hgt");
  await expect(open({ "S09W071.hgt": bytes.subarray(2) })).rejects.toThrow("2884800 bytes");
});

const FILTERED = png({ width: 2, height: 4 }, [
  [1, 10, 5],
  [2, 1, 1],
  [3, 5, 2],
  [4, 1, 1],
]);

test("PNGs: filters, interlacing, palettes and transparency", async () => {
  expect(await read({ "a.png": FILTERED })).toEqual([
    [10, 15],
    [11, 16],
    [10, 15],
    [11, 16],
  ]);
  const interlaced = png({ width: 3, height: 3, interlace: 1 }, [
    [0, 1],
    [0, 3],
    [0, 7, 9],
    [0, 2],
    [0, 8],
    [0, 4, 5, 6],
  ]);
  expect(await read({ "a.png": interlaced })).toEqual([
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
  ]);
  const indexed = await open({
    "a.png": png({ width: 3, height: 1, bits: 2, colourType: 3, more: { tRNS: [9, 0] } }, [[0, 0b00011000]]),
  });
  expect([rowsOf(indexed), indexed.hasClasses]).toEqual([[[0, X, 2]], true]);
  const colour = png({ width: 2, height: 1, colourType: 6 }, [[0, 1, 2, 3, 0, 4, 5, 6, 9]]);
  expect(await read({ "a.png": colour }, { band: 2 })).toEqual([[X, 5]]);
  await expect(open({ "a.png": png({ width: 30_000, height: 30_000 }, [[0]]) })).rejects.toThrow("promises");
});

test("files beside a raster place it and name its nodata", async () => {
  const raster = await open({
    "a.png": FILTERED,
    "a.PGW": "10\n0\n0\n-10\n105\n195\n",
    "a.prj": toWkt(await parseCrs("27700")),
    "a.png.aux.xml":
      '<PAMDataset><PAMRasterBand band="1"><NoDataValue>1.5E+01</NoDataValue></PAMRasterBand></PAMDataset>',
  });
  expect([raster.transform, raster.crs.epsg, rowsOf(raster)[0]]).toEqual([[100, 10, 0, 200, 0, -10], 27700, [10, X]]);
  const broken = { "a.asc": ASC, "a.prj": 'PROJCS["cut' };
  await expect(open(broken)).rejects.toThrow(/^a\.prj is not/);
  expect((await open(broken, { crs: await parseCrs("2056") })).crs.epsg).toBe(2056);
});

test("what is no raster, or has no such band, is refused by name", async () => {
  await expect(open({ "a.tif": "" })).rejects.toThrow("a.tif is empty");
  await expect(open({ "a.tif": "<html>" })).rejects.toThrow("does not start as a .tif");
  await expect(open({ "a.nc": "CDF" })).rejects.toThrow("gdal_translate");
  await expect(open({ "a.asc": ASC }, { band: 2 })).rejects.toThrow("no band 2");
});

describe("a damaged file is read or refused, and never breaks the reader", async () => {
  const strip = { width: 3, height: 2, bitsPerSample: 16, pixelScale: [1, 1, 0], tiePoints: [0, 0, 0, 5, 5, 0] };
  const crs = { ...(await parseCrs("2229")), epsg: undefined };
  const samples = {
    "a.asc": ASC,
    "a.csv": "1,2.5,\n4,5,6\n",
    "a.map": MAP,
    "a.png": FILTERED,
    "raw.tif": tiff({ ...strip, samplesPerPixel: 2, extraSamples: 2, gdalNodata: "7" }, [Buffer.alloc(24, 1)]),
    "deflate.tif": tiff({ ...strip, compression: 8, predictor: 2 }, [deflateSync(Buffer.alloc(12, 1))]),
    "packbits.tif": tiff({ ...strip, compression: 32773 }, [Buffer.from([245, 1])]),
    "zstd.tif": tiff({ ...strip, compression: 50000 }, [Buffer.from("28b52ffd005863000001", "hex")]),
    "tiled.tif": await written(writeGeoTiff, toLayer(ROWS, "costs"), { transform: [0, 1, 0, 0, 0, -1], crs }),
  };
  test.each(Object.keys(samples))("%s", async (name) => {
    const use = async (bytes) => {
      const raster = await open({ [name]: bytes });
      new Georeference(raster).metres();
      return readArea(raster, { row: 0, col: 0, width: Math.min(raster.width, 9), height: Math.min(raster.height, 9) });
    };
    expect(await use(samples[name])).not.toHaveLength(0);
    const survives = (bytes) =>
      use(bytes).then(Boolean, (error) => expect(error).toBeInstanceOf(LeastcostError) && undefined);
    await fc.assert(fc.asyncProperty(damaged(Buffer.from(samples[name])), survives), {
      seed: 1,
      numRuns: seeds(400).length,
    });
  });
});
