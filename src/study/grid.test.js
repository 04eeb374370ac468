import { describe, expect, test } from "vitest";
import { Random } from "../../test/support/random.js";
import { asciiGrid } from "../../test/support/scratch.js";
import { ask, collection, open } from "../../test/support/study.js";

const gridOf = (height, width, size, value, place) =>
  asciiGrid(
    new Random(0)
      .rows(height, width, value)
      .map((row) => row.join(" "))
      .join("/"),
    { size, ...place },
  );
const sizeOf = ({ grid }) => [grid.height, grid.width];
/** A slope of 10% to the east, in cells of 90 m. */
const DEM = gridOf(4, 8, 90, (_, col) => 9 * col);

describe("the grid", () => {
  const files = { "z.asc": DEM, "fine.asc": gridOf(12, 24, 30, () => 2), "like.asc": gridOf(5, 10, 72, () => 2) };

  test.each([
    [{ cost: "fine.asc" }, [12, 24]],
    [{ cost: "like.asc" }, [4, 8]],
    [{ cost: "fine.asc", grid: "z.asc" }, [4, 8]],
    [{ cost: "fine.asc", grid: "45m" }, [8, 16]],
  ])("of heights with %j has %j cells, and the slope is kept", async (options, size) => {
    const study = await open({ elevation: "z.asc", ...options }, files);
    expect(sizeOf(study)).toEqual(size);
    const { cost, length } = study.router.route({ from: [2, 2], to: [2, 5] });
    expect(cost / length).toBeCloseTo(2 * 0.6 * Math.exp(3.5 * 0.15), 5);
  });

  test("with no raster lies over what is burnt, in its UTM zone", async () => {
    const road = collection([
      "LineString",
      [
        [8.99, 45],
        [9.01, 45],
      ],
      {},
    ]);
    const study = await open({ grid: "20m", burn: "road.geojson=0.5" }, { "road.geojson": road });
    const { report } = await ask(study, "route", { from: "lonlat:8.99,45", to: "lonlat:9.01,45" });
    expect(study.grid.crs.epsg).toBe(32632);
    expect(Math.abs(report.cost - 0.5 * 1577)).toBeLessThanOrEqual(10);
  });
});

describe("on a coarser grid", () => {
  const onDem = (options, files) => open({ elevation: "z.asc", grid: "z.asc", ...options }, { "z.asc": DEM, ...files });
  const wall = (on, off) => gridOf(12, 24, 30, (_, col) => (col === 12 ? on : off));

  test.each([
    [{ cost: "w.asc" }, wall("#", 1)],
    [{ cost: "w.asc", classes: "t.csv" }, wall(2, 1)],
    [{ multiply: "w.asc" }, wall("#", 1)],
    [{ surcharge: "w.asc" }, wall("#", 1)],
    [{ barrier: "w.asc" }, wall(1, 0)],
    [{ exclude: "w.asc|where=value=7" }, wall(7, 3)],
  ])("a wall one fine cell wide still blocks, with %j", async (options, text) => {
    const { router } = await onDem(options, { "w.asc": text, "t.csv": "class,cost\n1,1\n2," });
    expect([3, 4, 5].map((col) => router.isOpen([1, col]))).toEqual([true, false, true]);
  });

  test("speeds are averaged as the times that they stand for", async () => {
    const speeds = gridOf(12, 24, 30, (_, col) => (col % 3 ? 6 : 1));
    const { router } = await onDem({ cost: "s.asc", costUnit: "km/h", model: "distance" }, { "s.asc": speeds });
    expect(router.route({ from: [0, 0], to: [1, 0] }).cost).toBeCloseTo(30 * 3.6 + 60 * 0.6, 3);
  });

  test("each place of a mask keeps a cell", async () => {
    const mask = gridOf(12, 24, 30, (row, col) => ({ "0,0": 1, "0,2": 2, "11,23": 3 })[[row, col]] ?? 0);
    const sites = await (await onDem({}, { "m.asc": mask })).places(["m.asc"]);
    expect(sites.map(({ cells }) => cells)).toEqual([[[0, 0]], [[0, 0]], [[3, 7]]]);
  });
});

test.each([
  ["holds its edge meridian twice", 361, 1, -180.5, {}],
  ["has a rounded cell size", 1080, 0.33333, -180, {}],
  ["is cut by a box across the date line", 360, 1, -180, { extent: "lonlat:120,-1,-70,1" }],
])("a route crosses the seam of a world grid that %s", async (_, width, size, x, options) => {
  const world = gridOf(3, width, size, () => 1, { x, y: -1.5 * size });
  const study = await open({ cost: "w.asc", crs: "EPSG:4326", ...options }, { "w.asc": world });
  const { report } = await ask(study, "route", { from: "lonlat:170.1,0", to: "lonlat:-169.9,0" });
  expect(report.cost / 2_226_390).toBeCloseTo(1, 3);
});

test.each([75, 90, 110])("a river one cell wide in a cover of %d m holds on heights of 100 m", async (size) => {
  const count = Math.ceil(1200 / size);
  for (let river = 2; river < 9; river++) {
    const cover = gridOf(count, count, size, (_, col) => (col === river ? 2 : 1));
    const files = { "z.asc": gridOf(12, 12, 100, () => 0), "c.asc": cover, "t.csv": "class,speed\n1,4\n2,0" };
    const { router } = await open({ elevation: "z.asc", cost: "c.asc", classes: "t.csv" }, files);
    expect(router.route({ from: [5, 0], to: [5, 11] })).toBeUndefined();
  }
});

test("--grid with a distance keeps a world round, and longitude 180 is on it", async () => {
  const half = 20_037_508.342789244;
  const files = { "w.asc": gridOf(2, 36, half / 18, () => 1, { x: -half, y: -half / 18 }) };
  const study = await open({ cost: "w.asc", crs: "EPSG:3857", grid: "300km" }, files);
  const { report } = await ask(study, "route", { from: "lonlat:160,0", to: "lonlat:-160,0" });
  expect(Math.abs(report.cost - 4_452_780)).toBeLessThan(300_000);
  const degrees = await open({ cost: "d.asc", crs: "EPSG:4326" }, { "d.asc": gridOf(2, 36, 10, () => 1, { x: -180 }) });
  expect((await degrees.places(["lonlat:180,5"]))[0].cells).toEqual([[1, 0]]);
});

test("a map with curved edges has no ground off the earth, and no journey over its edge", async () => {
  const files = { "w.asc": gridOf(18, 36, 1e6, () => 1, { x: -18e6, y: -9e6 }) };
  const study = await open({ cost: "w.asc", crs: "ESRI:54009" }, files);
  expect([study.router.isOpen([0, 0]), study.router.isOpen([9, 0])]).toEqual([false, true]);
  await expect(ask(study, "route", { from: "lonlat:170,0", to: "lonlat:-170,0" })).rejects.toThrow("EPSG:4326");
});

test("the raster of --grid takes --crs, and is checked as any other", async () => {
  const files = { "d.asc": gridOf(2, 3, 0.001, () => 1, { x: 7, y: 46 }) };
  await expect(open({ grid: "d.asc" }, files)).rejects.toThrow("--crs");
  const { router } = await open({ grid: "d.asc", crs: "EPSG:4326" }, files);
  expect(router.route({ from: [1, 0], to: [1, 2] }).length).toBeCloseTo(154.925, 2);
});
