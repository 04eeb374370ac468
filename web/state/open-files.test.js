import { expect, test } from "vitest";
import { Random, seeds } from "../../test/support/random.js";
import { asciiGrid, example, examples } from "../../test/support/scratch.js";
import { rolesOf, workbench } from "../../test/support/workbench.js";
import { commandOf, saveJob } from "./actions.js";
import { linkOf, readLink } from "./link.js";
import { lackOf } from "./missing.js";
import { closed, rowsOf, withRole } from "./roles.js";
import { jobOf, withOption } from "./state.js";

const RIDGE = asciiGrid("0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 4 0 0/0 0 0 0 0");
const flat = (value, where) => asciiGrid(Array(6).fill(Array(5).fill(value).join(" ")).join("/"), where);
const ROUTE = { command: "route", elevation: "dem.asc", moves: 8, from: "5,55", to: "45,55" };
const onRidge = () => workbench(ROUTE, { "dem.asc": RIDGE });
const empty = () => workbench({ command: "route", moves: 8 }, {});
const row = (bench, path) => rowsOf(bench.state).find((layer) => layer.path === path);
const costOf = (bench) => bench.shown.scene.tracks[0].cost;

const STUDY = {
  "jacksboro.tif": "elevation",
  "landcover.tif": "cost",
  "speeds.csv": "classes",
  "river.geojson": "barrier",
  "roads.geojson=@kind": "burn",
  "people.tif": "population",
  "clinics.csv": "places",
};

test.each(seeds(4))(
  "a study is the same whether its files come together, or twice in any order (seed %i)",
  async (seed) => {
    const files = examples(...Object.keys(STUDY).map((text) => text.split("=")[0]));
    const together = await empty();
    await together.open(files);
    expect(rolesOf(together)).toEqual(STUDY);
    const [singly, random] = [
      await workbench({ ...ROUTE, from: undefined, to: undefined }, { "dem.asc": RIDGE }),
      new Random(seed),
    ];
    const names = [...Object.keys(files), ...Object.keys(files)]
      .map((name) => [random.next(), name])
      .sort(([a], [b]) => a - b);
    for (const [, name] of names) await singly.open({ [name]: files[name] });
    expect([linkOf(singly.state), costOf(singly)]).toEqual([linkOf(together.state), costOf(together)]);
  },
);

test("ground that lies elsewhere starts afresh, and undo brings the study back", async () => {
  const bench = await onRidge();
  await bench.open({ "cost.asc": flat(2), "huts.csv": "x,y\n5,5", "speeds.csv": "class,speed\n2,4" });
  await bench.change({
    ...withOption(bench.state, "extent", ["0,0,50,60"]),
    painted: { kind: "map", strokes: [[25, 55]] },
  });
  const before = linkOf(bench.state);
  await bench.open({ "far_dem.asc": flat(1, { x: 9000 }) });
  expect(jobOf(bench.state)).toEqual({
    command: "route",
    elevation: "far_dem.asc",
    moves: "8",
    from: "9015,35",
    to: "9035,25",
  });
  expect([bench.isAnswered, bench.aside.remarks.join()]).toEqual([true, expect.stringMatching(/set aside.*Undo/)]);
  await bench.step("undo");
  expect(linkOf(bench.state)).toBe(before);
});

test.each([
  ["the same file", RIDGE],
  ["a newer copy", RIDGE.replaceAll(" 4 ", " 5 ")],
])("%s keeps the places, the barriers and what was said of it", async (_, bytes) => {
  const bench = await workbench(
    { ...ROUTE, from: "cell:0,0", extent: "0,10,50,60", elevationUnit: "ft" },
    { "dem.asc": RIDGE },
  );
  await bench.change({ ...bench.state, painted: { kind: "map", strokes: [[25, 55, 25, 45]] } });
  const [link, cost] = [linkOf(bench.state), costOf(bench)];
  await bench.open({ "dem.asc": bytes });
  expect([linkOf(bench.state), costOf(bench) === cost]).toEqual([link, bytes === RIDGE]);
});

test("a file's sidecars stay with it, and do not pass to another of its name", async () => {
  const bench = await onRidge();
  await bench.open({ "dem.prj": "EPSG:2227" });
  await bench.open({ "dem.asc": RIDGE });
  expect(bench.fault.field).toBe("elevationUnit");
  await bench.open({ "dem.asc": flat(1) });
  expect(bench.isAnswered).toBe(true);
});

const FOLDER = {
  "dem.asc": RIDGE,
  "cost.asc": flat(2),
  "a_cost.asc": flat(9),
  "wall.geojson": '{"type":"LineString","coordinates":[[25,0],[25,60]]}',
};
const JOB = JSON.stringify({ leastcost: 1, ...ROUTE, cost: "data/cost.asc" });

test.each([
  ["with", [{ "job.json": JOB, ...FOLDER }]],
  ["before", [{ "job.json": JOB }, FOLDER, FOLDER]],
  ["after", [FOLDER, { "job.json": JOB }]],
  [
    "before a rival of its layer, and",
    [{ "job.json": JOB }, { "a_cost.asc": flat(9) }, { "dem.asc": RIDGE }, { "cost.asc": flat(2) }],
  ],
  [
    "before its files, and then a rival in",
    [{ "job.json": JOB }, { "dem.asc": RIDGE, "cost.asc": flat(2) }, { "a_cost.asc": flat(9) }],
  ],
])("a job that is opened %s its folder gives its own figures", async (_, batches) => {
  const bench = await empty();
  for (const batch of batches) await bench.open(batch);
  expect(costOf(bench)).toBeCloseTo(2 * costOf(await onRidge()), 3);
  expect(rolesOf(bench)["a_cost.asc"]).toBe("spare");
});

test("a saved job gets no bands or corridor that it did not ask for, and waits for no output", async () => {
  const bench = await empty();
  const job = { command: "surface", elevation: "dem.asc", to: "5,5", direction: "way.tif", nearest: "which.tif" };
  await bench.open({ "job.json": JSON.stringify({ leastcost: 1, ...job }), "dem.asc": RIDGE });
  expect([bench.isAnswered, jobOf(bench.state)]).toEqual([true, job]);
  expect(jobOf(readLink(linkOf(bench.state), bench.state.files))).toEqual(job);
});

test("a renamed raster takes the place of the one that a job waits for, with its options", async () => {
  const bench = await empty();
  await bench.open({
    "job.json": JSON.stringify({ leastcost: 1, ...ROUTE, cost: "cost.asc|nodata=7", barrier: "b.csv" }),
  });
  await bench.open({ "friction v2.asc": flat(2) });
  expect(rolesOf(bench)).toEqual({ "dem.asc": "elevation", "friction v2.asc|nodata=7": "cost", "b.csv": "barrier" });
  expect(jobOf(bench.state).from).toBe("5,55");
});

test("a raster that was wrongly taken for costs gives the earlier ones back, when its role is mended or it is closed", async () => {
  for (const mend of [(state, layer) => withRole(state, layer, "population"), closed]) {
    const bench = await onRidge();
    await bench.open({ "a_cost.asc": flat(2) });
    const cost = costOf(bench);
    await bench.open({ "b_cost.asc": flat(9) });
    expect(rolesOf(bench)).toMatchObject({ "a_cost.asc": "spare", "b_cost.asc": "cost" });
    await bench.change(mend(bench.state, row(bench, "b_cost.asc")));
    expect([rolesOf(bench)["a_cost.asc"], costOf(bench)]).toEqual(["cost", cost]);
  }
});

test("a guess from values does not beat one from a name, and what was said of a raster goes and comes with it", async () => {
  const bench = await onRidge();
  await bench.set("elevationUnit", "ft");
  await bench.open({ "cost.asc": flat(2) });
  await bench.open({ "b.csv": "9,9,9,9,9\n".repeat(6), "other_dem.asc": flat(3) });
  expect(jobOf(bench.state)).toMatchObject({ elevation: "dem.asc", cost: "cost.asc" });
  await bench.change(withRole(bench.state, row(bench, "other_dem.asc"), "elevation"));
  expect([jobOf(bench.state).elevation, jobOf(bench.state).elevationUnit]).toEqual(["other_dem.asc", undefined]);
  await bench.change(closed(bench.state, row(bench, "other_dem.asc")));
  expect(jobOf(bench.state)).toMatchObject({ elevation: "dem.asc", elevationUnit: "ft" });
});

test("rasters that adjoin are tiles, in any order, and of two that lie far apart one is used", async () => {
  const tiles = Object.fromEntries([0, 1, 2].map((at) => [`dem${at}.asc`, flat(at, { x: 50 * at })]));
  for (const order of [
    [0, 1, 2],
    [0, 2, 1],
    [1, 2, 0],
  ]) {
    const bench = await empty();
    for (const at of order) await bench.open({ [`dem${at}.asc`]: tiles[`dem${at}.asc`] });
    expect(jobOf(bench.state).elevation).toEqual(Object.keys(tiles));
  }
  const bench = await empty();
  await bench.open({ "far_dem.asc": flat(1, { x: 90_000, y: 90_000 }), ...tiles });
  expect([jobOf(bench.state).elevation, bench.isAnswered]).toEqual([Object.keys(tiles), true]);
  expect(bench.aside.remarks[0]).toContain("far_dem.asc is not used, since it lies elsewhere");
});

test("a file that cannot be read changes nothing, and the rest of those opened with it are taken", async () => {
  const bench = await workbench({ command: "route", elevation: "jacksboro.tif", moves: 8 }, examples("jacksboro.tif"));
  const before = bench.state;
  const damaged = Buffer.from(example("jacksboro.tif"));
  damaged.fill(255, 14_000, 20_000);
  for (const name of ["jacksboro.tif", "other_dem.tif", "pop.tif"]) {
    await bench.open({ [name]: damaged });
    expect([bench.state, bench.isAnswered]).toEqual([before, true]);
    expect(bench.aside.fault.message).toContain(name);
  }
  await bench.open({ "notes.pdf": "%PDF", ...examples("clinics.csv") });
  expect(rolesOf(bench)).toEqual({ "jacksboro.tif": "elevation", "clinics.csv": "places" });
  expect(bench.aside.fault.message).toContain("notes.pdf");
});

test("a file of places joins those that were clicked", async () => {
  const bench = await onRidge();
  await bench.mode("nearest");
  await bench.set("to", "5,5");
  await bench.open({ "huts.csv": "x,y\n45,5" });
  expect(jobOf(bench.state).to).toEqual(["5,5", "huts.csv"]);
});

test("a saved job, with its painted barrier, gives the same answer once the files that it asks for are opened", async () => {
  const bench = await onRidge();
  bench.edit({ ...withOption(bench.state, "moves", ["4"]), painted: { kind: "map", strokes: [[15, 55, 15, 35]] } });
  const saved = {};
  await saveJob(bench, (blob, name) => Object.assign(saved, { [name]: blob }));
  await bench.settled();
  const { "leastcost-route.json": job, ...rest } = saved;

  const other = await empty();
  await other.open({ "job.json": job });
  expect(other.fault.message).toMatch(/^This job needs dem.asc and painted-barrier.geojson/);
  await other.open({ "dem.asc": RIDGE, ...rest });
  expect(other.shown.scene.tracks[0].cells).toEqual(bench.shown.scene.tracks[0].cells);
  expect(Math.max(...bench.shown.scene.tracks[0].cells.filter((_, at) => at % 2 === 0))).toBeGreaterThan(2);
});

test("the command never writes over an input", async () => {
  const bench = await onRidge();
  await bench.open({ "leastcost-route.geojson": '{"type":"LineString","coordinates":[[5,5],[15,5]]}' });
  expect(commandOf(bench)).toContain("--barrier leastcost-route.geojson --moves 8 -o new-leastcost-route.geojson");
});

test("a link that names a URL asks for that file, and fetches nothing", async () => {
  const bench = await onRidge();
  bench.edit(readLink("#v=1&elevation=https://example.test/far.asc", bench.state.files));
  expect([bench.isBusy, bench.shown]).toEqual([false, undefined]);
  expect(bench.fault.message).toMatch(/needs https:..example.test.far.asc.*fetches nothing/);
  await bench.open({ "far.asc": RIDGE });
  expect(bench.isAnswered).toBe(true);
});

/** A bench whose files come from its own server, as under `leastcost view`. */
async function served(job, contents) {
  const bench = await workbench(job, contents);
  const address = async ({ blob }) => `data:;base64,${Buffer.from(await blob.arrayBuffer()).toString("base64")}`;
  const files = await Promise.all(
    [...bench.state.files].map(async ([name, file]) => [name, { id: file.id, address: await address(file) }]),
  );
  await bench.change({ ...bench.state, files: new Map(files) });
  return bench;
}

test("a copy of a served file keeps what was said of it, and one that comes with a job is the job's", async () => {
  const bench = await served({ ...ROUTE, elevationUnit: "ft", cost: "c.asc" }, { "dem.asc": RIDGE, "c.asc": flat(1) });
  const cost = costOf(bench);
  await bench.open({ "dem.asc": `${RIDGE}\n` });
  expect(jobOf(bench.state)).toMatchObject({ elevation: "./dem.asc", elevationUnit: "ft" });
  await bench.open({ "job.json": JSON.stringify({ leastcost: 1, ...jobOf(bench.state) }), "c.asc": flat(7) });
  expect(costOf(bench)).toBeCloseTo(7 * cost, 3);
});

test.each([
  [
    "another mode's layers",
    { population: ["people.tif"], places: ["clinics.csv"] },
    [{ "cost.asc": flat(2) }, { "wall.geojson": FOLDER["wall.geojson"] }],
  ],
  ["a pattern", { elevation: ["dem*.asc"] }, [{ "cost.asc": flat(2) }]],
  ["a layer that its name is not for", { cost: ["lc.asc"] }, [{ "people.asc": flat(2) }]],
  [
    "a layer, when it only came along",
    { elevation: ["a.asc"], cost: ["lc.asc"] },
    [{ "a.asc": RIDGE, "cost.asc": flat(2) }],
  ],
])("a file does not stand in for %s", async (_, values, batches) => {
  const bench = await onRidge();
  await bench.change({ ...bench.state, values: { ...bench.state.values, ...values } });
  for (const batch of batches) await bench.open(batch);
  expect(bench.state.values).toMatchObject(values);
});

test("a layer that is not used for a while keeps its options and its value", async () => {
  const bench = await workbench(
    { ...ROUTE, burn: "r.geojson|buffer=5m=0.5" },
    { "dem.asc": RIDGE, "r.geojson": FOLDER["wall.geojson"] },
  );
  for (const slot of ["spare", "burn"]) await bench.change(withRole(bench.state, row(bench, "r.geojson"), slot));
  expect(jobOf(bench.state).burn).toBe("r.geojson|buffer=5m=0.5");
});

test("a job that picks a route of its curve writes just that route to its own outputs", async () => {
  const bench = await onRidge();
  await bench.open({
    "job.json": JSON.stringify({ leastcost: 1, ...ROUTE, tradeoffs: "ascent", pick: 1, output: "mine.geojson" }),
  });
  expect(
    commandOf(bench)
      .split("\n")
      .map((line) => [line.includes("mine"), line.includes("--pick 1")]),
  ).toEqual([
    [false, false],
    [true, true],
  ]);
});

test("where a line is asked for, a file of lines is that line", async () => {
  const bench = await onRidge();
  await bench.mode("price");
  expect(bench.fault.field).toBe("along");
  await bench.open({ "road.geojson": '{"type":"LineString","coordinates":[[5,55],[45,55]]}' });
  expect([rolesOf(bench)["road.geojson"], bench.shown.scene.compared.length]).toEqual(["along", 1]);
});

test("a raster that might be either of two that a job waits for takes the place of neither", async () => {
  const bench = await empty();
  const job = {
    command: "surface",
    elevation: "dem.asc",
    cost: "lc.asc",
    population: "pop.asc",
    to: "5,5",
    within: "1h",
  };
  await bench.open({ "job.json": JSON.stringify({ leastcost: 1, ...job }), "dem.asc": RIDGE });
  for (const name of ["einwohner.asc", "boden.asc"]) await bench.open({ [name]: flat(2) });
  expect([bench.isAnswered && bench.shown, jobOf(bench.state)]).toEqual([false, job]);
  for (const [name, slot] of [
    ["einwohner.asc", "population"],
    ["boden.asc", "cost"],
  ])
    await bench.change(withRole(bench.state, row(bench, name), slot));
  expect(jobOf(bench.state)).toEqual({ ...job, cost: "boden.asc", population: "einwohner.asc" });
});

test("other features are added to a barrier that a job waits for, and do not take its place", async () => {
  const bench = await empty();
  const job = { leastcost: 1, ...ROUTE, barrier: "painted-barrier.geojson" };
  await bench.open({ "job.json": JSON.stringify(job), "dem.asc": RIDGE });
  await bench.open({ "wall.geojson": FOLDER["wall.geojson"] });
  expect(jobOf(bench.state).barrier).toEqual(["painted-barrier.geojson", "wall.geojson"]);
  expect(lackOf(bench.state)).toContain("“Save job” gave painted-barrier.geojson");
});

test("in Contest, an opened file is the judge's input", async () => {
  const bench = await empty();
  await bench.change({ ...bench.state, mode: "contest" });
  await bench.open({ "cave-00.in": "2\n1 2\n3 4\n0\n" });
  expect(bench.shown.judged.output).toBe("Problem 1: 7\n");
});
