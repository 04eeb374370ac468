// Answers that were once wrong with nothing tuned.
import { expect, test } from "vitest";
import { Random, seeds } from "../../test/support/random.js";
import { asciiGrid, examples, scratch } from "../../test/support/scratch.js";
import { ask, collection, open } from "../../test/support/study.js";
import { withLines } from "../entries/lines.js";
import { withStudies } from "../entries/studies.js";
import { createRouter } from "../index.js";

const hills = (seed, size) => {
  const random = new Random(seed);
  return random.rows(size, size, (row, col) => 60 * Math.sin(row / 5 + seed) * Math.cos(col / 4) + 3 * random.next());
};

test.each(seeds(4))("a profile's rises add up to the ascent, seed %i", (seed) => {
  const router = createRouter({ elevation: hills(seed, 40), cellSize: 30 });
  const route = router.route({ from: [1, 2], to: [38, 35] });
  const profile = router.profile(route);
  const rises = profile.slice(1).map(({ elevation }, i) => Math.max(elevation - profile[i].elevation, 0));
  expect(profile.length).toBeGreaterThan(route.cells.length);
  expect(rises.reduce((sum, rise) => sum + rise)).toBeCloseTo(route.ascent, 3);
});

test.each(seeds(6))("straightening under a budget costs no more than the budget's route, seed %i", (seed) => {
  const router = withLines(createRouter({ elevation: hills(seed, 30), cellSize: 30 }));
  const journey = { from: [1, 2], to: [28, 25] };
  const [least, free] = [router.leastBudget({ ...journey, measure: "ascent" }), router.route(journey).ascent];
  const query = { ...journey, budget: { measure: "ascent", limit: least + 0.2 * (free - least) + 1e-3 } };
  const line = router.route({ ...query, straighten: true });
  expect(line.cost).toBeLessThanOrEqual(router.route(query).cost * (1 + 1e-6));
  expect(line.ascent).toBeLessThanOrEqual(query.budget.limit * (1 + 1e-6));
});

test("a port snaps past a pond to the sea", async () => {
  const study = await open({ cost: "c.asc", snap: "50m" }, { "c.asc": asciiGrid("1 # # # 1 1 1") });
  const { report } = await ask(study, "route", { from: "cell:0,1", to: "cell:0,6" });
  expect([report.cells[0], report.cost]).toEqual([[0, 4], 20]);
});

test("so does the place of a surface, and it keeps to its own bank", async () => {
  const river = collection([
    "LineString",
    [
      [21, -5],
      [21, 15],
    ],
    {},
  ]);
  const files = { "sea.asc": asciiGrid("1 # # # 1 1 1 1 1"), "c.asc": asciiGrid("1 1 1 1 1 1"), "r.geojson": river };
  const reached = async (options, from) => (await ask(await open(options, files), "surface", { from })).report.reached;
  expect(await reached({ cost: "sea.asc", snap: "50m" }, "cell:0,1")).toBe(5);
  expect(await reached({ cost: "c.asc", barrier: "r.geojson", snap: "14m" }, "23,5")).toBe(3);
});

test("a stored job's cells stay the elevation's under a finer cost, and a saved one's stay as they were typed", () => {
  const job = { leastcost: 1, command: "route", elevation: "z.asc", cost: "c.asc", from: "cell:0,0", to: "cell:0,2" };
  const fine = asciiGrid("1 1 1 1 1 1/1 1 1 1 1 1", { size: 5 });
  const here = scratch({ "z.asc": asciiGrid("0 0 0"), "c.asc": fine, "old.json": JSON.stringify(job) });
  here.succeed("route --elevation z.asc --cost c.asc --from cell:0,0 --to cell:0,2 --save-job new.json");
  expect(["old", "new"].map((name) => here.report(`run ${name}.json`).length)).toEqual([20, 10]);
});

test("a radius with straightening makes one segment where lengths vary", () => {
  const cellSize = (dRow, dCol, row) => Math.hypot(dRow * (100 + row / 1e3), 80 * dCol);
  const router = withLines(createRouter({ width: 20, height: 250, cellSize }));
  expect(router.route({ from: [5, 9], to: [245, 9], minRadius: 300, straighten: true }).cells).toHaveLength(2);
});

test("a network's length counts shared road once", () => {
  const here = scratch({ "c.asc": asciiGrid("1 1 1 1 1 / # # 1 # # / # # 1 # #") });
  const report = here.report("network --cost c.asc --moves 4 --from cell:0,0 --from cell:0,4 --from cell:2,2");
  expect([report.cost, report.length]).toEqual([80, 60]);
});

test("with a capacity, a catchment is the cells that the place serves", () => {
  const here = scratch({ "c.asc": asciiGrid("1 1 1 1 1 1"), "p.asc": asciiGrid("10 10 10 10 10 10") });
  here.succeed(
    "surface --cost c.asc --population p.asc --to cell:0,0 --capacity 20 --within 99 --catchments -o a.geojson",
  );
  const { geometry } = JSON.parse(here.read("a.geojson")).features.find((each) => each.geometry.type !== "Point");
  expect(Math.max(...geometry.coordinates.flat(2).map(([x]) => x))).toBe(20);
});

test("locate adds nearly as many as a greedy choice among all cells", async () => {
  const study = await open(
    { elevation: "jacksboro.tif", extent: "lonlat:-84.3,36.55,-84.22,36.62", moves: 8 },
    examples("jacksboro.tif"),
  );
  const router = withStudies(study.router);
  const random = new Random(1);
  const population = random.rows(router.height, router.width, () => Math.floor(150 * random.next() ** 8));
  const query = { count: 4, within: 900, population, existing: [[40, 40]] };
  const candidates = random.rows(router.height, router.width, (row, col) => [row, col]).flat();
  const [anywhere, greedy] = [router.locate(query), router.locate({ ...query, candidates })];
  expect(anywhere.after - anywhere.before).toBeGreaterThanOrEqual(0.98 * (greedy.after - greedy.before));
  expect(anywhere.bound ?? Infinity).toBeGreaterThanOrEqual(greedy.after);
});
