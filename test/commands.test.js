import { expect, test } from "vitest";
import { asciiGrid, scratch } from "./support/scratch.js";

// The top row is short and steep, the bottom row long and level.
const FILES = {
  "hill.asc": asciiGrid("0 1 0 / 0 # 0 / 0 0 0"),
  "ramp.asc": asciiGrid("0 10 20 30 40", { size: 100 }),
  "wall.asc": asciiGrid("1 # 1"),
};
const OVER = "route --elevation hill.asc --model distance --moves 4 --from cell:0,0 --to cell:0,2";
const RAMP = "--elevation ramp.asc --model langmuir";
const WALK = "--elevation examples/jacksboro.tif --from lonlat:-84.22,36.59";

test("ground takes 32 moves, and a board 8", () => {
  const here = scratch({ "c.asc": asciiGrid("1 1 1 1 / 1 1 1 1", { size: 1 }), "c.csv": "1,1,1,1\n1,1,1,1\n" });
  const steps = (flags) => here.report(`route ${flags} --from cell:0,0 --to cell:1,3`).cells.length - 1;
  expect(["--cost c.asc", "--elevation c.csv"].map(steps)).toEqual([1, 1]);
  expect(["--cost c.csv", "--cost c.asc --per cell", "--cost c.asc --charge enter"].map(steps)).toEqual([3, 3, 3]);
});

test("a route is said in words, and written as a line, a track and a profile", () => {
  const here = scratch({ "top.csv": 'name,lon,lat\n"<Top> & back",-84.2308,36.485' });
  const command = `route ${WALK} --to top.csv`;
  expect(here.succeed(`${command} -o a.geojson -o a.gpx -o a.csv`)).toBe(
    "Time 3 h 16 min, length 12.7 km, ascent 887 m\nWrote a.geojson, a.gpx, a.csv\n",
  );
  const { cost, length, cells } = here.report(command);
  const [{ properties, geometry }] = JSON.parse(here.read("a.geojson")).features;
  expect([properties.cost, geometry.coordinates.length, geometry.coordinates[0]]).toEqual([
    cost,
    cells.length,
    [-84.22, 36.59],
  ]);
  expect(here.read("a.gpx")).toContain("<name>&#60;Top&#62; &#38; back</name>");
  expect(here.read("a.gpx")).toContain("<ele>1076</ele></trkpt>\n</trkseg>");
  const last = here.read("a.csv").trim().split("\n").at(-1).split(",").map(Number);
  expect(last.slice(0, 3)).toEqual([expect.closeTo(length, 3), 1076, expect.closeTo(cost, 3)]);
});

test("via, a turn cost, a budget and trade-offs each change the route", () => {
  const here = scratch(FILES);
  expect(here.report(`${OVER} --via cell:2,1 --turn-cost 5`)).toMatchObject({ cost: 70, turns: 2, unit: "m" });
  expect(here.report(`${OVER} --budget ascent=0.5m`)).toMatchObject({ cost: 60, used: 0, lowerBound: 60 });
  expect(here.report(`${OVER} --tradeoffs ascent`).routes.map(({ used, length }) => [used, length])).toEqual([
    [1, 20],
    [0, 60],
  ]);
});

test("where no route fits, the budget that is named does", () => {
  const here = scratch();
  const command = `route ${WALK} --to cell:190,260 --budget`;
  const { status, stderr } = here.run(`${command} length=1km`);
  expect(status).toBe(3);
  expect(here.report(`${command} ${/is (length=.*)\.$/m.exec(stderr)[1]}`).used).toBeGreaterThan(1000);
});

test("a surface knows the direction of travel, its nearest places and their bearings", () => {
  const here = scratch(FILES);
  const row = (name) => here.read(name).trim().split("\n").at(-1).trim().split(" ").map(Number).map(Math.round);
  const { levels } = here.report(
    `surface ${RAMP} --to cell:0,0 --to cell:0,4 --levels 1min,2min -o c.asc --nearest n.asc --direction d.asc`,
  );
  expect([row("c.asc"), row("n.asc"), row("d.asc")]).toEqual([
    [0, 52, 104, 132, 0],
    [1, 1, 1, 2, 2],
    [0, 270, 270, 90, 0],
  ]);
  expect(levels).toEqual([
    { level: 60, reached: 3, area: 30000 },
    { level: 120, reached: 4, area: 40000 },
  ]);
});

test("reach finds the best point, and corridor the cells that are nearly as good", () => {
  const here = scratch(FILES);
  const { best } = here.report(`reach ${RAMP} --from cell:0,0 --within 10min -o trip.geojson`);
  expect([best.cell, best.value, best.out.cost, Math.round(best.back.cost)]).toEqual([[0, 3], 30, 396, 156]);
  expect(JSON.parse(here.read("trip.geojson")).features.map(({ properties }) => properties.name)).toEqual([
    "10 min",
    "out",
    "back",
    "best",
  ]);
  expect(here.report(`${OVER.replace("route", "corridor")} --within +100%`).reached).toBe(5);
});

test("info describes rasters and features", () => {
  const here = scratch();
  expect(here.report("info examples/jacksboro.tif")).toMatchObject({
    width: 403,
    height: 344,
    epsg: 4326,
    min: 236,
    max: 1076,
    nodataCells: 0,
  });
  expect(here.report("info examples/roads.geojson")).toMatchObject({ lines: 2, fields: ["name", "kind"] });
});

test("contest reads standard input, draws on standard error, and names a file's bad line", () => {
  const here = scratch({ "bad.txt": "2\n1 2\n3 x\n0\n" });
  expect(here.run("contest 4485 --show", "2\n1 2\n9 3\n0\n")).toMatchObject({
    stdout: "Problem 1: 6\n",
    stderr: expect.stringMatching(/\S/),
  });
  expect(here.run("contest cave bad.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("line 3 of bad.txt"),
  });
});

test("help has examples", () => {
  expect(scratch().succeed("reach --help")).toContain("Examples:\n  leastcost reach");
});

test.each([
  ["route --cost wall.asc --from cell:0,0 --to cell:0,2", 3, "No route"],
  [`${OVER} --within 5`, 2, "--within needs --alternatives"],
  [`${OVER} --gap 1%`, 2, "--gap needs --budget"],
  [`${OVER} --budget length=9 --budget ascent=9`, 2, "--budget is given twice"],
  [`${OVER} --budget length=9 --tradeoffs ascent`, 2, "cannot go with --tradeoffs"],
  [`${OVER} --per cell`, 2, "--per cell cannot go with --elevation"],
  [`${OVER} -o a.tif`, 2, "To write a.tif, route needs --runs"],
  [`${OVER} -o a.gpx`, 2, "has no CRS"],
  ["route --cost wall.asc --max-slope 5% --from cell:0,0 --to cell:0,0", 2, "--max-slope needs --elevation"],
  ["route --cost wall.asc --from cell:0,0", 2, "route needs --to"],
  [`surface ${RAMP} --from cell:0,0 --turn-cost 5`, 2, "surface does not take --turn-cost"],
  [`surface ${RAMP} --from cell:0,0 -o a.geojson`, 2, "needs --levels"],
  [`surface ${RAMP} --from cell:0,0 --within 1h --levels 2h`, 2, "goes past --within"],
  ["surface --elevation ramp.asc --model herzog --from cell:0,0 --within 1h", 2, "counts energy"],
  ["surface --cost missing.tif --from cell:0,0 -o a.tif", 2, "missing.tif does not exist"],
  ["surfaces", 2, "did you mean surface?"],
])("%s ends with status %d and one sentence", (line, status, message) => {
  const here = scratch(FILES);
  const done = here.run(line);
  expect(done).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(/^leastcost: .*\.\n$/) });
  expect(done.stderr).toContain(message);
  expect(here.list()).toEqual(Object.keys(FILES).sort());
});
