// Many searches in one answer, as whole jobs.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openRaster, runJob } from "../dist/entries/geo.js";
import { readArea } from "../dist/grid/layer.js";
import { asciiGrid, scratch } from "./support/scratch.js";
import { collection } from "./support/study.js";

const box = (west, east, name) => [
  "Polygon",
  [
    [
      [west, 0],
      [east, 0],
      [east, 10],
      [west, 10],
      [west, 0],
    ],
  ],
  { name },
];
const FILES = {
  "c.asc": asciiGrid("1 1 1 # 1 1"),
  "p.asc": asciiGrid("10 20 30 5 40 50"),
  "cover.asc": asciiGrid("1 1 2 1 1 1"),
  "dry.csv": "class,speed\n1,3.6\n2,3.6\n",
  "wet.csv": "class,speed\n1,1.8\n2,0\n",
  "clinics.csv": "name,x,y,beds,code\nWest,5,5,6,51\nMiddle,25,5,10,123456789\n",
  "zones.geojson": collection(box(0, 30, "Left"), box(30, 60, "Right")),
};
const text = (bytes) => new TextDecoder().decode(bytes);
const rows = (bytes) => text(bytes).trim().split("\n");
const band = async (bytes, number) => [...readArea(await openRaster("a.tif", { "a.tif": bytes }, { band: number }))];
const surface = (job, hooks) => runJob({ command: "surface", cost: "c.asc", to: "clinics.csv", ...job }, FILES, hooks);
const NONE = Number.NaN;

test("levels, people and the nearest place follow the rank", async () => {
  const job = { rank: 2, population: "p.asc", levels: 10, nearest: "n.tif", output: ["a.tif", "a.png"] };
  const { report, summary, outputs } = await surface(job);
  expect(await band(outputs["a.tif"])).toEqual([20, 10, 20, NONE, NONE, NONE]);
  expect(await band(outputs["n.tif"])).toEqual([2, 2, 1, NONE, NONE, NONE]);
  expect(report.population).toMatchObject({ reached: 60, blocked: 5, levels: [{ people: 20 }] });
  expect(summary).toContain("within cost 10 of 2 places");
});

test("the nearest places have their own numbers, however long, only where all have one", async () => {
  const nearest = async (to, hooks) => band((await surface({ to, nearest: "n.tif" }, hooks)).outputs["n.tif"]);
  expect((await nearest("clinics.csv|id=code")).slice(0, 3)).toEqual([51, 51, 123456789]);
  expect(await nearest("p.asc|where=value>=40|id=value")).toEqual([NONE, NONE, NONE, NONE, 40, 50]);
  const notices = [];
  const mixed = await nearest(["clinics.csv|id=code", "cell:0,5"], { onNotice: (notice) => notices.push(notice) });
  expect([mixed, notices]).toEqual([[1, 1, 2, NONE, 3, 3], [expect.stringContaining("counts all places from 1")]]);
});

test("a floating catchment shares out all of the supply, and open ground out of reach has none", async () => {
  const job = { decay: "step", within: 10, supply: "beds", population: "p.asc", zones: "zones.geojson" };
  const { report, outputs } = await surface({
    ...job,
    float64: true,
    output: ["a.tif", "a.csv", "a.geojson", "a.png"],
  });
  expect(await band(outputs["a.tif"])).toEqual([0.2, 0.4, 0.2, NONE, 0, 0]);
  expect(report.population.mean).toBeCloseTo(16 / 155, 12);
  expect(report.population.zones.map(({ mean }) => mean)).toEqual([expect.closeTo(16 / 60, 12), 0]);
  expect(rows(outputs["a.csv"])[2]).toBe("1,West,6,30,0.2,,,,,for each person");
});

test("people leave blocked cells for the nearest open one, in their own zone, if it is near enough", async () => {
  const peopleOf = async (job) => (await surface(job)).report.population;
  expect(await peopleOf({ population: "p.asc|snap=10m" })).toMatchObject({ reached: 65, blocked: 0, moved: 5 });
  expect(await peopleOf({ population: "p.asc|snap=9m" })).toMatchObject({ reached: 60, blocked: 5, moved: 0 });
  const { zones } = await peopleOf({ population: "p.asc|snap=1km", zones: "zones.geojson" });
  expect(zones).toMatchObject([
    { total: 60, reached: 60, mean: 200 / 60 },
    { total: 95, reached: 0, blocked: 0 },
  ]);
  const sited = await runJob({ command: "locate", cost: "c.asc", population: "p.asc", count: 1, within: 10 }, FILES);
  expect(sited.report.blocked).toBe(5);
});

describe("patches", () => {
  const files = {
    "m.asc": asciiGrid("41 0 0 0 0 42 / 0 42 0 41 0 41 / 0 0 0 0 0 41"),
    "c.asc": asciiGrid("1 1 1 / 1 1 1", { size: 20 }),
  };
  const sitesOf = async (from, cost = "m.asc") =>
    (
      await runJob(
        { command: "surface", cost, from, nearest: "n.tif", within: 0, multiply: "c.asc", add: "c.asc" },
        files,
      )
    ).outputs["n.tif"];

  test("join by corners and across values, and the largest is first", async () => {
    const numbers = (await band(await sitesOf("m.asc|patches=200m2"))).map((number) => number || 0);
    expect(numbers.join("")).toBe("200001" + "020001" + "000001");
  });

  test("are measured on the mask's own cells", () =>
    expect(sitesOf("m.asc|where=value=41|patches=0.03ha", "c.asc")).rejects.toThrow("the largest has 200 m²"));

  test("keep the area that lies past the extent", async () => {
    const job = { command: "surface", cost: "m.asc", extent: "30,20,60,30", from: "m.asc|patches=300m2" };
    expect((await runJob({ ...job, decay: "step", within: 0, weight: "area" }, files)).report.max).toBe(300);
  });

  test("need a unit", () => expect(sitesOf("m.asc|patches=50")).rejects.toThrow("50ha or 2km2"));
});

describe("pairs", () => {
  const files = {
    ...FILES,
    "a.csv": "name,x,y\na,5,5\nb,35,5\nc,15,5\nd,5,5\n",
    "b.csv": "name,x,y\nw,25,5\nx,5,5\ny,55,5\nz,15,5\n",
  };
  const matrix = (job) =>
    runJob({ command: "matrix", cost: "c.asc", from: "a.csv|outside=skip", to: "b.csv", ...job }, files);

  test("stay paired where a site is skipped, and count in a raster", async () => {
    const { outputs } = await matrix({ pairs: true, output: ["a.csv", "a.tif"] });
    expect(rows(outputs["a.csv"])).toEqual(["from,to,cost,unit", "a,w,20,cost", "c,y,,cost", "d,z,10,cost"]);
    expect(await band(outputs["a.tif"])).toEqual([2, 2, 1, NONE, NONE, NONE]);
    expect((await matrix({ pairs: true, within: 10 })).report.pairs).toEqual([{ from: "d", to: "z", cost: 10 }]);
  });

  test("need an end for each start", () =>
    expect(matrix({ pairs: true, to: "b.csv|where=x<50" })).rejects.toThrow('"from" has 4 sites and "to" 3'));

  test("that are the closest come from the cheapest up", async () => {
    const { pairs } = (await matrix({ from: "cell:0,0", closest: 3 })).report;
    expect(pairs.map(({ to, rank }) => to + rank)).toEqual(["x1", "z2", "w3"]);
  });
});

describe("variants", () => {
  const seasons = { cost: "cover.asc", variants: { dry: { classes: "dry.csv" }, wet: { classes: "wet.csv" } } };

  test("of a surface have a band each, and the change for each zone", async () => {
    const people = { to: "cell:0,0", population: "p.asc", zones: "zones.geojson", levels: "20s" };
    const { report, summary, outputs } = await surface({
      ...seasons,
      ...people,
      output: ["a.tif", "a.csv", "a.geojson", "a.png"],
    });
    expect(report.variants.map(({ name, population }) => [name, population.reached])).toEqual([
      ["dry", 155],
      ["wet", 30],
    ]);
    expect(await band(outputs["a.tif"], 2)).toEqual([0, 20, NONE, NONE, NONE, NONE]);
    expect(summary).toMatch(/Left, within 20 s +60 \(100%\) +30 \(50%\) +-30 \(by 50.0 points\)/);
    expect(rows(outputs["a.csv"])).toContain("wet,,all,20,30,Left,60,50,,,s,-30,");
    const { features } = JSON.parse(text(outputs["a.geojson"]));
    expect(features.map(({ properties }) => properties.variant).join()).toBe("dry,wet,dry,dry,wet,wet");
  });

  test("that have no route say so, unless none has one", async () => {
    const route = (to) =>
      runJob({ command: "route", ...seasons, from: "cell:0,0", to, output: ["a.csv", "a.png"] }, FILES);
    expect((await route("cell:0,5")).report.variants).toMatchObject([{ cost: 50 }, { error: { code: "no-route" } }]);
    const job = { command: "route", cost: "c.asc", from: "cell:0,0", to: "cell:0,5", vary: ["moves=4", "moves=8"] };
    await expect(runJob(job, FILES)).rejects.toMatchObject({ code: "no-route" });
  });

  test("of several keys make every combination, and an empty value leaves its key out", async () => {
    const { report } = await surface({ vary: ["within=10", "within=", "to=cell:0,0", "to=cell:0,5"] });
    expect(report.variants.map(({ name, reached }) => `${name}: ${reached}`)).toEqual([
      ...["10, cell:0,0: 2", "10, cell:0,5: 2"],
      ...["no within, cell:0,0: 3", "no within, cell:0,5: 2"],
    ]);
  });

  test("keep the order of a job's text, and their paths when it is saved elsewhere", () => {
    const job =
      '{"leastcost":1,"command":"friction","cost":"cover.asc","variants":{"now":{"classes":"dry.csv"},"2030":{"classes":"wet.csv"}}}';
    const { report, folder, succeed } = scratch({ ...FILES, "job.json": job });
    expect(report("run job.json").variants.map(({ name }) => name)).toEqual(["now", "2030"]);
    mkdirSync(join(folder, "jobs"));
    succeed("friction --cost cover.asc --vary classes=dry.csv --vary classes=wet.csv --save-job jobs/a.json");
    expect(report("run jobs/a.json").variants.map(({ name, max }) => name + max)).toEqual(["dry.csv1", "wet.csv2"]);
    const named = report('friction --cost c.asc --variants {"now":{},"2050":{},"2030":{}} --save-job b.json');
    for (const { variants } of [named, report("run b.json")])
      expect(variants.map(({ name }) => name).join()).toBe("now,2050,2030");
  });

  test("never show or save a URL's secret", () => {
    const { run, read, list } = scratch(FILES);
    const { stderr } = run(
      "friction --cost c.asc --vary barrier= --vary barrier=ftp://me:secret@a/b.shp --save-job a.json",
    );
    expect(stderr + (list().includes("a.json") ? read("a.json") : "")).not.toContain("secret");
  });

  const absurd = ["within", "snap", "clearance"].flatMap((key) => Array.from({ length: 100 }, (_, i) => `${key}=${i}`));
  test.each([
    [{ vary: absurd }, "makes 1000000 variants, and 100 are the most"],
    [{ vary: ["threads=1"] }, 'All variants share one "threads"'],
    [{ vary: ["mooves=4"] }, 'the nearest key is "moves"'],
    [{ vary: ["moves=4", "moves=4"] }, "Two variants are named"],
    [{ vary: ["moves=4", "moves=5"] }, 'In the variant "5": "moves" 5 is not known'],
    [{ vary: ["cost=c.asc", "cost=gone.tif"] }, 'In the variant "gone.tif"'],
    [{ vary: ["grid=10m", "grid=5m"] }, "have different cells"],
    [{ vary: ["moves=4"], output: "a.asc" }, "write a .tif"],
    [{ variants: { dry: "dry.csv" } }, "needs names, each with its own keys"],
  ])("are refused: %#", (job, message) => expect(surface(job)).rejects.toThrow(message));
});

test.each([
  [{ rank: 17 }, "over the limit of 16"],
  [{ rank: 3 }, "the places are only 2"],
  [{ rank: 2, direction: "d.tif" }, '"rank" cannot go with "direction"'],
  [{ decay: "step" }, '"decay" needs "within"'],
  [{ decay: "step", within: 9, supply: "beds" }, '"supply" needs "population"'],
  [{ weight: "beds" }, '"weight" needs "decay"'],
  [{ runs: 2, noise: "cost=5%" }, '"runs" needs "within"'],
  [{ runs: 1e6, noise: "cost=5%", within: 9 }, "over the limit of 10000"],
  [{ runs: 2, noise: "elevation=5m", within: 9 }, 'needs "elevation"'],
  [{ runs: 2, noise: "cost=5", within: 9 }, "needs to be a percentage"],
  [{ queue: "redis://a" }, '"queue" needs "rank" or'],
])("a surface refuses %j", (job, message) => expect(surface(job)).rejects.toThrow(message));

test.each([
  "surface --to examples/villages.csv --rank 3",
  "surface --to examples/villages.csv --decay gaussian --within 2h --supply homes --population examples/people.tif",
  "surface --to examples/clinics.csv --within 1h --runs 6 --noise elevation=5m --noise-range 300m",
  "route --from cell:20,30 --to cell:300,350 --runs 6 --noise cost=20% --vary model=tobler --vary model=minetti",
  "network --from examples/clinics.csv --restore 400m --restore-to 0.2",
])("no byte of %s depends on the threads or the memory", (line) => {
  const { succeed, folder } = scratch();
  const [one, other] = ["--threads 1", "--threads 3 --max-memory 180MB"].map((work) => {
    const report = succeed(`${line} --elevation examples/jacksboro.tif ${work} --float64 -o a.tif --json`);
    return report + readFileSync(join(folder, "a.tif"), "base64");
  });
  expect(one === other).toBe(true);
});

test("restored ground may have a speed, among times", async () => {
  const job = {
    command: "corridor",
    cost: "cover.asc",
    from: "cell:0,0",
    to: "cell:0,5",
    restore: "10m",
    restoreTo: "36km/h",
  };
  expect((await runJob({ ...job, classes: "dry.csv" }, FILES)).report.restore.saving).toBeCloseTo(18, 6);
  await expect(runJob(job, FILES)).rejects.toThrow("among costs that are times");
});

test("means in different units have no change", async () => {
  const job = { elevation: "cover.asc", population: "p.asc", zones: "zones.geojson", output: "a.csv" };
  const { outputs } = await surface({ ...job, vary: ["model=tobler", "model=minetti"] });
  expect(rows(outputs["a.csv"]).findLast((row) => row.includes("Left"))).toMatch(/,J\/kg,0,$/);
});
