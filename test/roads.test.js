import { describe, expect, test } from "vitest";
import { parseCrs } from "../src/crs/parse.js";
import { writeGeoTiff } from "../src/formats/tiff/write.js";
import { toLayer } from "../src/grid/layer.js";
import { Random } from "./support/random.js";
import { written } from "./support/rasters.js";
import { asciiGrid, scratch } from "./support/scratch.js";
import { collection } from "./support/study.js";

const SIDE = 21;
const even = (value) => Array.from({ length: SIDE }, () => Array(SIDE).fill(value));
const gridOf = (rows, where) => asciiGrid(rows.map((row) => row.join(" ")).join("/"), where);
const near = (value, share = 1e-6) => expect.toSatisfy((got) => Math.abs(got - value) <= share * Math.abs(value));
const rowsIn = (csv) => {
  const [header, ...rows] = csv.trim().split("\n");
  return rows.map((row) => Object.fromEntries(row.split(",").map((cell, at) => [header.split(",")[at], cell])));
};

/** Cells of 10 m that rise by 3 m a row. */
const SLOPE = { "dem.asc": gridOf(even(0).map((cells, row) => cells.fill(3 * row))) };
const ON_SLOPE = "--elevation dem.asc --model distance";
const line = (name, ...points) => ["LineString", points, { name }];
/** 100 m along the contour, and then 100 m straight down. */
const ROAD = line("Road", [15, 55], [115, 55], [115, 155]);

describe("price", () => {
  test("gives a line's cost with no limits, its breaks, and the best route that keeps to them", () => {
    const here = scratch({ ...SLOPE, "road.geojson": collection(ROAD) });
    const limits = `${ON_SLOPE} --max-slope 25% --max-side-slope 28%`;
    const { routes } = here.report(`price ${limits} --along road.geojson -o out.geojson -o out.csv -o out.png`);
    const best = here.report(`route ${limits} --from 15,55 --to 115,155`).cost;
    expect(routes).toMatchObject([{ name: "Road", cost: near(100 + Math.hypot(100, 30)), length: 200, best }]);
    expect(routes[0].breaks).toEqual([
      { rule: "maxSideSlope", from: 0, to: 100, worst: near(0.3) },
      { rule: "maxSlope", from: 100, to: 200, worst: near(0.3) },
    ]);
    expect(routes[0].deviation.max).toEqual(near(50 * Math.SQRT2));
    expect(rowsIn(here.read("out.csv"))).toMatchObject([{ name: "Road", breaks: "2" }]);
    expect(JSON.parse(here.read("out.geojson")).features).toHaveLength(4);
  });

  test("takes typed points, and gives no cost over blocked ground", () => {
    const here = scratch({ "cost.asc": asciiGrid("1 1 # 1 1/1 1 1 1 1") });
    const { routes } = here.report("price --cost cost.asc --moves 4 --along cell:0,0 --along cell:0,4");
    expect(routes).toMatchObject([{ cost: null, best: 60, breaks: [{ rule: "blocked", from: 10, to: 30 }] }]);
  });

  test.each([
    [collection(line("Far", [15, 55], [900, 55])), "runs off dem.asc: cut it at the edge, or add |outside=skip"],
    [collection(["Point", [15, 55]]), "holds no lines"],
  ])("refuses %s", (text, message) => {
    const { status, stderr } = scratch({ ...SLOPE, "a.geojson": text }).run(`price ${ON_SLOPE} --along a.geojson`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test("costs a straightened route as the route did", () => {
    const here = scratch();
    const rules = "--elevation examples/jacksboro.tif --max-slope 30% --max-side-slope 60% --min-radius 50m";
    const ends = "--from lonlat:-84.22,36.59 --to lonlat:-84.26,36.57";
    const { cost } = here.report(`route ${rules} ${ends} --straighten 1% -o road.gpkg -o road.gpx`);
    expect(here.report(`price ${rules} --along road.gpkg:routes`).routes).toMatchObject([
      { cost: near(cost), breaks: [] },
    ]);
    // A track has a point at the end of every piece.
    expect(here.report(`price ${rules} --along road.gpx`).routes).toMatchObject([
      { cost: near(cost, 1e-3), breaks: [] },
    ]);
  });

  test("does not zigzag along a line that has more vertices than the grid has cells", () => {
    const random = new Random(1);
    const points = Array.from({ length: 101 }, (_, at) =>
      [15 + 1.6 * at, 25 + 0.7 * at].map((each) => each + random.next()),
    );
    const here = scratch({ ...SLOPE, "track.geojson": collection(line("Track", ...points)) });
    const [{ cells, length }] = here.report(`price ${ON_SLOPE} --along track.geojson`).routes;
    expect([cells.length, length]).toEqual([2, near(Math.hypot(160, 70))]);
  });
});

describe("a flow", () => {
  const FLOW = "--flow-east u.tif --flow-north v.tif";
  /** Even, and toward true north. */
  async function northerly(crs, transform, unit = undefined, speed = 1) {
    const grid = { width: SIDE, height: SIDE, transform, crs: await parseCrs(crs) };
    const [u, v] = await Promise.all(
      [0, speed].map((own) => written(writeGeoTiff, toLayer(even(own)), grid, { unit })),
    );
    return { "u.tif": u, "v.tif": v };
  }
  const ON_MERIDIAN = ["EPSG:32611", [499_895, 10, 0, 4_000_000, 0, -10]];

  test.each([
    ["a grid with north up", ...ON_MERIDIAN, [-1, 0]],
    ["one with south up", "EPSG:32611", [499_895, 10, 0, 4_000_000, 0, 10], [1, 0]],
    ["one whose rows run north", "EPSG:32611", [499_895, 0, 10, 4_000_000, 10, 0], [0, 1]],
    ["one that is turned by 45 degrees", "EPSG:32611", [499_800, 10, 10, 4_000_000, 10, -10], [-1, 1]],
    ["a polar one, with the pole to its left", "EPSG:3413", [2_187_800, 10, 0, 105, 0, -10], [0, -1]],
    ["one in degrees", "EPSG:4326", [10, 0.001, 0, 60, 0, -0.001], [-1, 0]],
  ])("has true bearings on %s", async (_, crs, transform, [dRow, dCol]) => {
    const here = scratch(await northerly(crs, transform));
    const speedOver = (rows, cols) => {
      const { cost, length } = here.report(
        `route ${FLOW} --speed 2m/s --from cell:10,10 --to cell:${10 + 8 * rows},${10 + 8 * cols}`,
      );
      return length / cost;
    };
    expect([speedOver(dRow, dCol), speedOver(dCol, -dRow)]).toEqual([near(3, 1e-4), near(Math.sqrt(3), 1e-3)]);
  });

  test("is read in the unit that it states, and one that is too strong leaves no route", async () => {
    const here = scratch(await northerly(...ON_MERIDIAN, "knots", 3));
    expect(here.report(`route ${FLOW} --speed 2kn --from cell:10,10 --to cell:0,10`).cost).toEqual(
      near(100 / ((5 * 1852) / 3600)),
    );
    const { status, stderr } = here.run(`route ${FLOW} --speed 2kn --from cell:0,10 --to cell:10,10`);
    expect([status, stderr]).toEqual([3, expect.stringMatching(/flow/)]);
  });

  test.each([
    ["m s**-1", 1],
    ["[m/s]", 1],
    ["centimeter/s", 100],
    ["cm s-1", 100],
  ])("may be in %s", async (unit, speed) => {
    const here = scratch(await northerly(...ON_MERIDIAN, unit, speed));
    expect(here.report(`route ${FLOW} --speed 3m/s --from cell:10,10 --to cell:0,10`).cost).toEqual(near(25));
  });

  test("needs two different rasters", async () => {
    const here = scratch(await northerly(...ON_MERIDIAN));
    const { stderr } = here.run("surface --flow-east u.tif --flow-north u.tif|band=1 --speed 5kn --from cell:0,0");
    expect(stderr).toContain("are the same raster");
  });

  test("takes --crs where it states none, beside ground that does", async () => {
    const inDegrees = (value) => gridOf(even(value), { size: 0.01, x: -117.1, y: 36.04 });
    const here = scratch({ ...(await northerly(...ON_MERIDIAN)), "e.asc": inDegrees(0), "n.asc": inDegrees(1) });
    const job = "--cost v.tif --flow-east e.asc --flow-north n.asc --crs EPSG:4326 --speed 3m/s";
    expect(here.report(`route ${job} --from cell:10,10 --to cell:0,10`).cost).toEqual(near(25));
  });

  test("with a table, a ship that cannot sail into the wind tacks", async () => {
    const here = scratch({ ...(await northerly(...ON_MERIDIAN)), "f.csv": "Angle (deg);Factor\n0;1\n135;1,5\n180;\n" });
    const { cost, turns } = here.report(`route ${FLOW} --flow-factor f.csv --from cell:0,10 --to cell:10,10`);
    expect([cost, turns > 0]).toEqual([near(150 * Math.SQRT2, 1e-4), true]);
  });

  test.each([
    ["", "A flow needs the craft's speed, or a table"],
    ["--flow-factor half.csv", "half.csv must cover 0 to 180 degrees: add a row for 180"],
    ["--flow-factor round.csv", "round.csv, line 3: the angle 270 is not from 0"],
    ["--flow-factor free.csv", "free.csv, line 3: the factor 0 multiplies the cost"],
    ["--speed 0kn", "--speed 0kn needs to be above 0"],
  ])("is refused with %j", async (flags, message) => {
    const tables = {
      "half.csv": "angle,factor\n0,1\n90,2\n",
      "round.csv": "angle,factor\n0,1\n270,2\n",
      "free.csv": "angle,factor\n0,1\n180,0\n",
    };
    const here = scratch({ ...(await northerly(...ON_MERIDIAN)), ...tables });
    const { status, stderr } = here.run(`surface ${FLOW} --from cell:0,0 ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test("side slopes, flows and junctions give the same bytes on any number of threads", () => {
  const random = new Random(1);
  const grid = (scale, level) => gridOf(random.rows(100, 100, () => (level + scale * random.next()).toFixed(3)));
  const here = scratch({ "dem.asc": grid(4, 0), "u.asc": grid(1, -0.5), "v.asc": grid(1, -0.3) });
  const sites = ["5,5", "90,8", "50,95", "8,70", "95,90"].map((cell) => `--from cell:${cell}`).join(" ");
  const job = `network --elevation dem.asc --max-side-slope 15% --flow-east u.asc --flow-north v.asc ${sites} --junctions`;
  const one = here.report(`${job} --threads 1`);
  expect([one.exact, one.groups, one.junctions.length > 0]).toEqual([true, 1, true]);
  expect(here.report(`${job} --threads 2`)).toEqual(one);
});

describe("junctions", () => {
  const FLAT = { "cost.asc": gridOf(even(1)) };
  const NETWORK = "network --cost cost.asc --from cell:0,10 --from cell:10,0 --from cell:10,20 --from cell:20,10";

  test("join four sites by a cross, and are written with the links", () => {
    const here = scratch(FLAT);
    expect(here.report(`${NETWORK} --moves 4`).cost).toBe(600);
    const { cost, length, junctions, links } = here.report(`${NETWORK} --moves 4 --junctions -o net.geojson`);
    expect([cost, length, junctions]).toEqual([400, 400, [{ name: "J1", cell: [10, 10], coordinates: [105, 105] }]]);
    expect(links.every(({ from, to }) => from === "J1" || to === "J1")).toBe(true);
    expect(JSON.parse(here.read("net.geojson")).features.map(({ geometry }) => geometry.type)).toContain("Point");
  });

  test("still branch where a radius leaves one site out of reach", () => {
    const rows = even(1).map((cells, row) =>
      cells.map((_, col) =>
        (row === 1 && col > 0 && col < 4) || (col === 3 && row < 2) || (row === 3 && col < 2) ? "#" : 1,
      ),
    );
    const { links, junctions, groups } = scratch({ "cost.asc": gridOf(rows) }).report(
      `${NETWORK} --from cell:0,2 --moves 4 --junctions --min-radius 20m`,
    );
    expect([links.length, junctions.length, groups]).toEqual([4, 1, 2]);
  });

  test.each([
    ["--junctions --links all", "cannot link all"],
    ["--junctions -o mosaic.tif", "--junctions cannot go with a raster"],
    ["--min-radius 20m --within 50", "--min-radius cannot go with --within"],
    ["--junctions --moves E,S", "moves that can each be made both ways"],
    ["--junctions --charge visit", "not for the cells visited"],
  ])("refuse %s", (flags, message) => {
    const { status, stderr } = scratch(FLAT).run(`${NETWORK} ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test("stations and curves are set out along a line", () => {
  const here = scratch({ ...SLOPE, "road.geojson": collection(ROAD) });
  here.succeed(`price ${ON_SLOPE} --along road.geojson --min-radius 40m --stations 75m -o at.csv --curves curves.csv`);
  const figures = (name, ...columns) =>
    rowsIn(here.read(name)).map((row) => columns.map((column) => row[column]).join());
  expect(figures("at.csv", "distance", "elevation", "x", "y", "grade")).toEqual([
    "0,45,15,55,",
    "75,45,90,55,0",
    "150,30,115,105,-0.2",
    "200,15,115,155,-0.3",
  ]);
  const [curve] = rowsIn(here.read("curves.csv"));
  expect(curve).toMatchObject({ station: "100", angle: "90", side: "left", radius: "40", x: "115", y: "55" });
  expect(Number(curve.tangent)).toEqual(near(40));
});

test.each([
  ["--stations 0.0001m", "there may be at most 1,000,000"],
  ["--stations 0.0003m --max-memory 300MB", "The stations would pass the 300 MB"],
])("%s is refused before the memory is taken", (flags, message) => {
  const here = scratch({ ...SLOPE, "road.geojson": collection(ROAD) });
  const { status, stderr } = here.run(`price ${ON_SLOPE} --along road.geojson ${flags}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
