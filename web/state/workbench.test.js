import { expect, test } from "vitest";
import { asciiGrid, examples } from "../../test/support/scratch.js";
import { workbench } from "../../test/support/workbench.js";
import { commandOf, saveJob } from "./actions.js";
import { layersOf } from "./layers.js";
import { readLink } from "./link.js";
import { jobOf, withOption } from "./state.js";

// A ridge of 40% lies across the straight way, and the bottom row goes round it.
const RIDGE = asciiGrid("0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 0 0 0");
const ROUTE = { command: "route", elevation: "dem.asc", moves: 8, from: "cell:0,0", to: "cell:0,4" };
const onRidge = () => workbench(ROUTE, { "dem.asc": RIDGE });
const figuresOf = (text) =>
  JSON.parse(text)
    .features.filter(({ geometry }) => geometry.type === "LineString")
    .map(({ properties }) => properties);
const rolesOf = (bench) => Object.fromEntries(layersOf(bench.state).map(({ path, rest, slot }) => [path + rest, slot]));

test("what is taken away is for what was just typed, before its answer is on the map", async () => {
  const bench = await onRidge();
  expect(figuresOf(await bench.file("geojson"))).toMatchObject([{ ascent: 4 }]);
  bench.type("maxSlope", "25%");
  expect(bench.isAnswered).toBe(false);
  expect(commandOf(bench)).toContain("--max-slope 25%");
  const [route] = figuresOf(await bench.file("geojson"));
  expect(route.ascent).toBe(0);
  await bench.settled();
  expect([bench.isAnswered, bench.shown.scene.tracks[0].cost]).toEqual([true, route.cost]);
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
  expect(commandOf(bench)).toMatch(/--budget ascent=0 -o leastcost-route-2.geojson$/);
});

test("what the worker chose becomes part of the job, is no step to undo, and is chosen anew for other ground", async () => {
  const bench = await workbench({ command: "route", elevation: "dem.asc" }, { "dem.asc": RIDGE });
  expect(jobOf(bench.state)).toMatchObject({ from: "cell:2,1", to: "cell:3,3" });
  expect([bench.isAnswered, bench.history.canUndo]).toEqual([true, false]);

  await bench.mode("nearest");
  expect(jobOf(bench.state).levels).toMatch(/s$/);
  await bench.open({ "cost.asc": asciiGrid("1 1/1 1", { x: 900 }) });
  expect([bench.fault, jobOf(bench.state).levels]).toEqual([undefined, expect.stringMatching(/\d$/)]);
});

test("a job that is asked twice before its places are chosen is answered", async () => {
  const bench = await onRidge();
  bench.edit(withOption(bench.state, "from", []));
  bench.act("finish");
  await bench.settled();
  expect(bench.isAnswered).toBe(true);
});

test("a file's sidecars do not pass to another of its name", async () => {
  const bench = await onRidge();
  await bench.open({ "dem.prj": "EPSG:2227" });
  expect(bench.fault.field).toBe("elevationUnit");
  await bench.open({ "dem.asc": RIDGE });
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

test("a whole study is the same whether its files come together or one by one", async () => {
  const files = examples(
    "roads.geojson",
    "speeds.csv",
    "river.geojson",
    "jacksboro.tif",
    "clinics.csv",
    "landcover.tif",
    "people.tif",
  );
  const together = await onRidge();
  await together.open(files);
  expect(rolesOf(together)).toEqual({
    "jacksboro.tif": "elevation",
    "landcover.tif": "cost",
    "speeds.csv": "classes",
    "river.geojson": "barrier",
    "roads.geojson=@kind": "burn",
    "people.tif": "population",
    "clinics.csv": "places",
  });
  const singly = await onRidge();
  for (const [name, bytes] of Object.entries(files)) await singly.open({ [name]: bytes });
  expect(rolesOf(singly)).toEqual(rolesOf(together));
  expect(singly.shown.scene.summary).toEqual(together.shown.scene.summary);

  await together.open({ "dem.asc": RIDGE });
  expect(rolesOf(together)).toEqual({ "dem.asc": "elevation" });
  together.act("undo");
  expect(rolesOf(together)).toEqual(rolesOf(singly));
  await together.settled();
});

test("a file that cannot be read changes nothing, and the rest of those opened with it are taken", async () => {
  const bench = await onRidge();
  const before = bench.state;
  await bench.open({ "dem.asc": "not a raster" });
  expect([bench.state, bench.isAnswered]).toEqual([before, true]);
  expect(bench.aside.fault.message).toContain("dem.asc");
  await bench.open({ "notes.pdf": "%PDF", "huts.csv": "x,y\n5,5" });
  expect(rolesOf(bench)).toEqual({ "dem.asc": "elevation", "huts.csv": "places" });
  expect(bench.aside.fault.message).toContain("notes.pdf");
});

test("a saved job, with its painted barrier, gives the same answer once the files that it asks for are opened", async () => {
  const bench = await onRidge();
  bench.edit({ ...withOption(bench.state, "moves", ["4"]), strokes: [[0, 1, 2, 1]] });
  const saved = {};
  await saveJob(bench, (blob, name) => Object.assign(saved, { [name]: blob }));
  const { "leastcost-route.json": job, ...rest } = saved;

  const other = await workbench({ command: "route" }, {});
  await other.open({ "job.json": job });
  expect(other.fault.message).toMatch(/^This job needs dem.asc and painted-barrier.geojson/);
  await other.open({ "dem.asc": RIDGE, ...rest });
  expect(other.shown.scene.tracks[0].cells).toEqual(bench.shown.scene.tracks[0].cells);
  expect(Math.max(...bench.shown.scene.tracks[0].cells.filter((_, at) => at % 2 === 0))).toBeGreaterThan(2);
});

test("a link that names a URL asks for that file, and fetches nothing", async () => {
  const bench = await onRidge();
  bench.edit(readLink("#v=1&elevation=https://example.test/far.asc", bench.state.files));
  expect([bench.isBusy, bench.shown]).toEqual([false, undefined]);
  expect(bench.fault.message).toMatch(/needs https:..example.test.far.asc.*fetches nothing/);
  await bench.open({ "far.asc": RIDGE });
  expect(bench.isAnswered).toBe(true);
});
