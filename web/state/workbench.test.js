import { expect, test } from "vitest";
import { plainJobsOf } from "../../src/job/variants.js";
import { asciiGrid, examples } from "../../test/support/scratch.js";
import { workbench } from "../../test/support/workbench.js";
import { withBarrier } from "../worker/messages.js";
import { commandOf } from "./actions.js";
import { withSlot } from "./state.js";

// A ridge of 40% lies across the straight way, and the bottom row goes round it.
const RIDGE = asciiGrid("0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 0 0 0");
const ROUTE = { command: "route", elevation: "dem.asc", moves: 8, from: "cell:0,0", to: "cell:0,4" };
const onRidge = () => workbench(ROUTE, { "dem.asc": RIDGE });
const figuresOf = ({ text }) =>
  JSON.parse(text)
    .features.filter(({ geometry }) => geometry.type === "LineString")
    .map(({ properties }) => properties);

test("what is taken away is for what was just typed, before its answer is on the map", async () => {
  const bench = await onRidge();
  expect(figuresOf(await bench.file("geojson"))).toMatchObject([{ ascent: 4 }]);
  bench.type("maxSlope", "25%");
  expect(bench.isAnswered).toBe(false);
  const [route] = figuresOf(await bench.file("geojson"));
  expect(route.ascent).toBe(0);
  await bench.settled();
  expect([bench.isAnswered, bench.shown.scene.tracks[0].cost]).toEqual([true, route.cost]);
  expect(commandOf(bench)).toContain("--max-slope 25%");
});

test("a new mode, a fault and a cancel each leave the ground alone on the map", async () => {
  const bench = await onRidge();
  const isBare = () => !bench.shown.scene.tracks.length && !bench.shown.scene.wash && !bench.isAnswered;
  const switched = bench.mode("reach");
  expect(isBare()).toBe(true);
  await switched;
  expect(isBare()).toBe(false);

  await bench.set("maxSlope", "25");
  expect([isBare(), bench.fault.field, commandOf(bench)]).toEqual([true, "maxSlope", undefined]);
  const mended = bench.set("maxSlope", "25%");
  bench.cancel();
  await mended;
  expect([isBare(), bench.fault.isPassing]).toEqual([true, true]);
  bench.ask();
  await bench.settled();
  expect([isBare(), bench.fault]).toEqual([false, undefined]);
});

test("a question with no answer stays so when it is asked again", async () => {
  const bench = await onRidge();
  await bench.set("budget", "length=1m");
  bench.act("finish");
  await bench.settled();
  expect([bench.fault.field, bench.isAnswered]).toEqual(["budget", false]);
});

test("a download of trade-offs is the picked route, which the command gives too", async () => {
  const bench = await onRidge();
  await bench.mode("tradeoffs");
  bench.pick(1);
  expect(figuresOf(await bench.file("geojson"))).toMatchObject([{ name: "route 2", ascent: 0 }]);
  expect(commandOf(bench)).toMatch(/-o leastcost-route-2.geojson .*--pick 2$/);
});

test("a pick on a curve that is being replaced is a pick on the new one", async () => {
  const bench = await workbench(
    { ...ROUTE, elevation: "jacksboro.tif", from: "cell:208,262", to: "cell:170,200" },
    examples("jacksboro.tif"),
  );
  await bench.mode("tradeoffs");
  const { tracks } = bench.shown.scene;
  bench.type("gap", "5%");
  bench.pick(tracks.length - 1);
  expect(commandOf(bench)).toBeUndefined();
  const { name, text } = await bench.file("geojson");
  await bench.settled();
  const count = bench.shown.scene.tracks.length;
  expect(count).toBeLessThan(tracks.length);
  expect([name, figuresOf({ text })[0].name]).toEqual([`leastcost-route-${count}.geojson`, `route ${count}`]);
  expect(commandOf(bench)).toContain(`--pick ${count}`);
});

test("a job that is asked twice before its places are suggested is answered", async () => {
  const bench = await onRidge();
  bench.edit(withSlot(bench.state, "from"));
  await bench.step("finish");
  expect(bench.isAnswered).toBe(true);
});

test("a question's notices go with it, and come back with it", async () => {
  const bench = await onRidge();
  await bench.set("apart", "10m");
  const counts = [];
  for (const count of ["9", "1", "9"])
    counts.push((await bench.set("alternatives", count)) ?? bench.shown.notices.length);
  expect(counts).toEqual([1, 0, 1]);
});

test("each of several ends has its name and its own cost", async () => {
  const bench = await workbench(
    { command: "route", cost: "a.asc", from: "cell:0,0", to: "ends.csv" },
    { "a.asc": asciiGrid("1 1 1 1"), "ends.csv": "name,x,y\nFar,35,5\nNear,15,5" },
  );
  expect(bench.shown.scene.pins.map(({ name }) => name)).toEqual(["Start", "Far: cost 30", "Near: cost 10"]);
});

test("a job's variants are compared, with the files that only they name", async () => {
  const variants = { ridge: { elevation: "dem.asc" }, flat: { elevation: "flat.asc" } };
  const files = { "dem.asc": RIDGE, "flat.asc": RIDGE.replaceAll("0 4 0", "0 0 0") };
  const bench = await workbench({ ...ROUTE, elevation: undefined, variants }, files);
  expect(figuresOf(await bench.file("geojson"))).toMatchObject([
    { variant: "ridge", ascent: 4 },
    { variant: "flat", ascent: 0 },
  ]);
  await bench.mode("nearest");
  expect(bench.shown.scene.wash.title).toBe("flat minus ridge");
  expect(commandOf(bench)).toContain("--variants");
});

test("runs and a decay take the map, and the page's own levels do not stand in their way", async () => {
  const bench = await workbench({ ...ROUTE, runs: 3, noise: "cost=10%" }, { "dem.asc": RIDGE });
  expect(bench.shown.scene.wash.title).toBe("Runs that pass each cell");
  for (const key of ["runs", "noise"]) await bench.set(key);
  await bench.mode("nearest");
  await bench.set("within", "1min");
  await bench.set("decay", "linear");
  expect(bench.shown.scene.wash.title).toBe("Places in reach");
});

test("a painted barrier holds in variants that have barriers of their own", () => {
  const job = { ...ROUTE, vary: ["barrier=", "barrier=river.shp"] };
  const barriers = plainJobsOf(withBarrier(job, { name: "painted" })).map(({ barrier }) => barrier);
  expect(barriers).toEqual([["painted"], ["river.shp", "painted"]]);
});
