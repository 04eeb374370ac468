import { inspect } from "node:util";
import { zipSync } from "fflate";
import { afterEach, describe, expect, test } from "vitest";
import { exchangeOnThread } from "../../../dist/node/exchange-now.js";
import { serveFiles } from "../../../test/support/file-server.js";
import { png, written } from "../../../test/support/rasters.js";
import { openersWith } from "../../entries/geo-openers.js";
import { writeGeoTiff } from "../../formats/tiff/write.js";
import { readArea, toLayer, valueAt } from "../../grid/layer.js";
import { Runtime } from "../../runtime/runtime.js";
import { PATIENCE, requestNow } from "./request.js";

// The thread that fetches for a blocking read runs a built file.
const lent = { runtime: new Runtime(), exchangeNow: exchangeOnThread() };
const { openRaster, openStudy, openTerrain } = openersWith(() => lent);
const { pool } = lent.runtime.cache;

const SIZE = 1024;
const values = Float32Array.from({ length: SIZE * SIZE }, (_, at) => 1 + Math.abs(Math.sin(at * at)));
const costs = toLayer({ values, width: SIZE, height: SIZE }, "costs");
const bytes = await written(writeGeoTiff, costs, { transform: [0, 10, 0, 0, 0, -10] });
const journey = { from: [240, 240], to: [270, 275] };
const expected = (await openStudy({ cost: "a.tif" }, { "a.tif": bytes })).router.route(journey);
const serve = (more) => serveFiles({ "a.tif": bytes, ...more });

Object.assign(PATIENCE, { pause: 1 });
afterEach(() => {
  PATIENCE.timeout = 15_000;
  pool.quota = pool.maxQuota;
});

describe.each(["async", "blocking"])("a GeoTIFF on a server, %s,", (way) => {
  const routeOn = async (url) => {
    const { router } = await openStudy({ cost: url });
    return (way === "async" ? router.async : router).route(journey);
  };

  test("is fetched only where the search goes, in few requests", async () => {
    const server = await serve();
    expect(await routeOn(server.url("a.tif"))).toEqual(expected);
    expect(server.bytes()).toBeLessThan(0.35 * bytes.length);
    expect(server.requests()).toBeLessThan(7);
  });

  test.each(["flaky", "moved", "cookie", "signed", "private"])("may be %s", async (manner) => {
    const url = (await serve()).url("a.tif?key=se=cret", manner);
    expect(await routeOn(manner === "private" ? url.replace("//", "//me:se%20cret@") : url)).toEqual(expected);
  });

  test("is refused if it changes", async () => {
    await expect(routeOn((await serve()).url("a.tif", "changing"))).rejects.toThrow("a.tif changed on its server");
  });
});

test.each([
  ["whole", "a.tif", "ignores range requests"],
  ["down", "a.tif", "HTTP 503"],
  ["signed", "a.tif", "HTTP 403"],
  ["steady", "none.tif", "HTTP 404"],
  ["steady", "page.tif", "does not start as a .tif"],
  ["silent", "a.tif", "timed out"],
])("a %s server of %s is named, without the query", async (manner, name, message) => {
  if (manner === "silent") PATIENCE.timeout = 50;
  const server = await serve({ "page.tif": Buffer.from("<html>") });
  const error = await openRaster(server.url(`${name}?key=cret`, manner)).catch((thrown) => thrown);
  expect(error.message).toContain(message);
  expect(error.message).toContain(server.url(name, manner));
  expect(inspect(error)).not.toContain("cret");
  if (manner === "down") expect(server.requests()).toBe(5);
});

test("a program that gives files fetches nothing unless it asks to", async () => {
  const server = await serve();
  const cost = server.url("a.tif");
  for (const files of [{}, { "own.csv": "1,2" }]) {
    await expect(openStudy({ cost }, files)).rejects.toThrow("{ fetch: true }");
    await expect(openRaster(cost, files)).rejects.toThrow("{ fetch: true }");
  }
  expect(server.requests()).toBe(0);
  expect((await openStudy({ cost }, {}, { fetch: true })).unit).toBe("cost");
  expect((await openRaster(cost, {}, {}, { fetch: true })).name).toBe(cost);
});

test("a raster shows no query, and a program may forbid fetching", async () => {
  const url = (await serve()).url("a.tif?key=se=cret", "signed");
  expect(inspect(await openRaster(url), { depth: 9 })).not.toContain("cret");
  await expect(openStudy({ cost: url }, undefined, { fetch: false })).rejects.toThrow("is not fetched from here");
});

test("a pass over a file takes few requests, and what has had to go is fetched again", async () => {
  const server = await serve();
  pool.quota = 2 ** 21;
  const raster = await openRaster(server.url("a.tif"));
  expect(readArea(raster).every((value, at) => value === values[at])).toBe(true);
  expect(server.requests()).toBeLessThan(20);
  const before = server.requests();
  await raster.load({ row: 0, col: 0, width: 1, height: 1 });
  expect(server.requests()).toBe(before + 1);
});

test("a zip file and a VRT may be on a server too", async () => {
  const vrt = `<VRTDataset rasterXSize="9" rasterYSize="9"><VRTRasterBand dataType="Float32"><SimpleSource>
    <SourceFilename relativeToVRT="0">a.tif</SourceFilename><SrcRect xOff="0" yOff="0" xSize="9" ySize="9"/>
    <DstRect xOff="0" yOff="0" xSize="9" ySize="9"/></SimpleSource></VRTRasterBand></VRTDataset>`;
  const server = await serve({ "a.zip": zipSync({ "a.tif": bytes }, { level: 0 }), "a.vrt": Buffer.from(vrt) });
  for (const name of ["a.zip", "a.zip/a.tif"])
    expect(valueAt(await openRaster(server.url(`${name}?key=se=cret`, "signed")), 0, 5)).toBe(values[5]);
  const { router } = await openStudy({ cost: server.url("a.vrt") });
  expect((await router.async.route({ from: [0, 0], to: [0, 1] })).cost).toBeCloseTo((values[0] + values[1]) / 2, 5);
});

describe("terrain tiles", () => {
  const SIDE = 16;
  const ENCODE = { terrarium: (height) => (height + 32768) * 256, mapbox: (height) => (height + 10000) * 10 };
  /** The ground rises by half a metre a pixel to the east. */
  const tile = (encoding, x) => {
    const colours = Array.from({ length: SIDE }, (_, col) => ENCODE[encoding](100 + ((x % 64) * SIDE + col) / 2));
    const row = [0, ...colours.flatMap((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255])];
    return png({ width: SIDE, height: SIDE, colourType: 2 }, Array(SIDE).fill(row));
  };
  // At zoom 14, the column 8192 starts at Greenwich, and the row 4757 holds 60 N.
  const serveTiles = (encoding, ...xs) =>
    serveFiles(Object.fromEntries(xs.map((x) => [`14/${x}/4757.png`, tile(encoding, x)])));
  const bounds = [0, 59.998, 0.2, 60.003];

  test.each(["terrarium", "mapbox"])("in %s give heights, and metres on the ground", async (encoding) => {
    const server = await serveTiles(encoding, ...Array.from({ length: 10 }, (_, i) => 8192 + i));
    const study = await openTerrain({
      tiles: server.url("{z}/{x}/{y}.png"),
      encoding,
      zoom: 14,
      bounds,
      model: "distance",
    });
    const [from, to] = [study.cellAt([0.001, 60]), study.cellAt([0.02, 60])];
    const route = await study.router.async.route({ from, to });
    // A degree of longitude at 60 N is 55,800 m long.
    expect(route.length / ((14 * 360 * 55_800) / 2 ** 14 / SIDE)).toBeCloseTo(1, 3);
    expect([route.ascent, study.router.profile(route)[0].elevation]).toEqual([7, 100]);
    expect(study.position(from)[0]).toBeCloseTo(180 / 2 ** 14 / SIDE, 7);
    expect(server.requests()).toBeLessThan(8);
  });

  test.each(["async", "blocking"])("that have had to go are fetched again, %s", async (way) => {
    const server = await serveTiles("mapbox", ...Array.from({ length: 20 }, (_, i) => 8192 + i));
    const terrain = {
      tiles: server.url("{z}/{x}/{y}.png"),
      encoding: "mapbox",
      zoom: 14,
      bounds: bounds.with(2, 0.43),
    };
    /** A route along all the tiles, and how many requests a step at its start then takes. */
    const walk = async () => {
      const { router } = await openTerrain(terrain);
      const { route } = way === "async" ? router.async : router;
      const found = await route({ from: [4, 0], to: [4, router.width - 1] });
      // The steps there have to be priced anew.
      router.update({ cell: [0, 0], blocked: true });
      const before = server.requests();
      const { cost } = await route({ from: [4, 0], to: [4, 9] });
      return { answers: [found, cost], requests: server.requests() - before };
    };
    const roomy = await walk();
    pool.quota = 0;
    const tight = await walk();
    expect(tight.answers).toEqual(roomy.answers);
    expect([roomy.answers[0].cells.length > 19 * SIDE, roomy.requests, tight.requests > 0]).toEqual([true, 0, true]);
  });

  test("that are missing block, with a notice", async () => {
    const [server, notices] = [await serveTiles("mapbox", 8192), []];
    const terrain = {
      tiles: server.url("{z}/{x}/{y}.png?key=se=cret", "signed"),
      encoding: "mapbox",
      zoom: 14,
      bounds,
    };
    const { router } = await openTerrain(terrain, {}, { onNotice: (notice) => notices.push(notice) });
    expect([router.isOpen([0, 15]), router.isOpen([0, 16])]).toEqual([true, false]);
    expect(notices).toEqual([
      `There is no tile ${server.url("14/8193/4757.png", "signed")}, so its ground is blocked.`,
    ]);
    const bucket = terrain.tiles.replace("signed", "bucket");
    expect((await openTerrain({ ...terrain, tiles: bucket.split("?")[0] })).router.isOpen([0, 16])).toBe(false);
    const withKey = async () => (await openTerrain({ ...terrain, tiles: bucket })).router.isOpen([0, 16]);
    await expect(withKey()).rejects.toThrow("403");
    await expect(openTerrain({ ...terrain, zoom: 13 })).rejects.toThrow("check the URL, the zoom and the bounds");
    for (const [field, value] of Object.entries({ tiles: "a.png", encoding: "rgb", zoom: 1.5, bounds: [0, 60, 1, 59] }))
      await expect(openTerrain({ ...terrain, [field]: value })).rejects.toMatchObject({ field });
  });
});

test("a redirect without end is given up once", async () => {
  const server = await serve();
  await expect(openRaster(server.url("a.tif", "circling"))).rejects.toThrow("redirects without end");
  expect(server.requests()).toBe(11);
});

test("Retry-After may be a date, which counts by the server's clock", async () => {
  const pauses = [];
  const exchangeNow = (ask) => pauses.push(ask.pause) && lent.exchangeNow({ ...ask, pause: 0 });
  expect(requestNow({ exchangeNow }, (await serve()).url("a.tif", "busy"), {}, 0).status).toBe(200);
  expect(pauses).toEqual([0, 7000]);
});

test("zip files are known by their content, and told apart by their queries", async () => {
  const zipped = (x, value) =>
    zipSync({ "dem/a.asc": Buffer.from(`ncols 1\nnrows 1\nxllcorner ${x}\nyllcorner 0\ncellsize 10\n${value}`) });
  const server = await serveFiles({ west: zipped(0, 3), east: zipped(10, 4) });
  const { router } = await openStudy({ cost: ["west", "east"].map((file) => server.url(`download?file=${file}`)) });
  expect(router.route({ from: [0, 0], to: [0, 1] }).cost).toBe(35);
});

test("a VRT's password goes to its tiles on its own server, and to no other", async () => {
  const vrt = (path) =>
    Buffer.from(`<VRTDataset rasterXSize="1" rasterYSize="1"><VRTRasterBand dataType="Float32"><SimpleSource>
      <SourceFilename relativeToVRT="1">${path}</SourceFilename><SrcRect xOff="0" yOff="0" xSize="1" ySize="1"/>
      <DstRect xOff="0" yOff="0" xSize="1" ySize="1"/></SimpleSource></VRTRasterBand></VRTDataset>`);
  const other = await serve();
  const server = await serve({ "own.vrt": vrt("a.tif"), "other.vrt": vrt(other.url("a.tif", "private")) });
  const first = async (name) =>
    valueAt(await openRaster(server.url(name, "private").replace("//", "//me:se%20cret@")), 0, 0);
  expect(await first("own.vrt")).toBe(values[0]);
  await expect(first("other.vrt")).rejects.toThrow("401");
});
