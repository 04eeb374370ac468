import { describe, expect, test } from "vitest";
import { asciiGrid } from "../../test/support/scratch.js";
import { ask, collection, open } from "../../test/support/study.js";
import { openRaster, openStudy } from "../entries/geo.js";
import { Body, meanUnder } from "../grid/clearance.js";
import { readArea } from "../grid/layer.js";
import { Lengths } from "../grid/lengths.js";
import { parseCondition, testOf } from "../job/condition.js";
import { writeJobFile } from "../job/job-file.js";
import { sceneOf } from "../picture/compose.js";

const ends = { from: "cell:0,0", to: "cell:0,3" };
const upright = (x, properties) => [
  "LineString",
  [
    [x, -5],
    [x, 15],
  ],
  properties,
];

describe("where", () => {
  test.each([
    ["kind<>road", ["road", "track", "a"], ["track", "a"]],
    ["kind==road", ["road", "track"], ["road"]],
    [`"kind" != 'road'`, ["road", "track"], ["track"]],
    [`name="Bay, North",St John's`, ["Bay, North", "Bay", "St John's"], ["Bay, North", "St John's"]],
    ["id=617700169958293503", ["617700169958293503", "617700169958293504"], ["617700169958293503"]],
    ["value=100000001", [100000000, 100000001], [100000001]],
    ["value=0.1", [Math.fround(0.1), 0.1, 0.2], [Math.fround(0.1), 0.1]],
  ])("%s", (text, values, kept) => {
    expect(values.filter(testOf(parseCondition(text)))).toEqual(kept);
  });

  test.each(["kind=road,trak", "kind!=trak"])("%s names the value that no feature has", async (condition) => {
    const { notices } = await open(
      { cost: "c.asc", barrier: `l.geojson|where=${condition}` },
      {
        "c.asc": asciiGrid("1 1 1 1"),
        "l.geojson": collection(upright(12, { kind: "road" }), upright(22, { kind: "track" })),
      },
    );
    expect(notices).toEqual(['No feature of l.geojson has the kind "trak"; its values are road and track.']);
  });
});

test("--nodata holds for the values of an added raster that gives the grid", async () => {
  const { cost } = await open({ add: "a.asc", nodata: 9 }, { "a.asc": asciiGrid("1 9 3") });
  expect([...readArea(cost)]).toEqual([2, Number.NaN, 4]);
});

test.each([
  ["cost", { cost: "n.asc" }, {}],
  ["cost", { cost: "n.asc", clearance: 1 }, {}],
  ["surcharge", { surcharge: "n.asc" }, {}],
  ["add", { add: "n.asc" }, {}],
  ["multiply", { multiply: "n.asc" }, {}],
  ["budget", {}, { budget: "n.asc=500" }],
  ["tradeoffs", {}, { tradeoffs: "n.asc" }],
])("a fault that a search meets is down to %s", async (field, ground, question) => {
  const study = await open(
    { cost: "c.asc", ...ground },
    { "c.asc": asciiGrid("1 1 1 1"), "n.asc": asciiGrid("1 -3 1 1") },
  );
  await expect(ask(study, "route", { ...ends, ...question })).rejects.toMatchObject({ field });
});

test("a tile that is missing is down to its raster, though it is met in finding a place", async () => {
  const box = 'xOff="0" yOff="0" xSize="4" ySize="1"';
  const vrt = `<VRTDataset rasterXSize="4" rasterYSize="1"><VRTRasterBand dataType="Float32" band="1"><SimpleSource>
    <SourceFilename relativeToVRT="1">gone.tif</SourceFilename><SourceBand>1</SourceBand>
    <SrcRect ${box}/><DstRect ${box}/></SimpleSource></VRTRasterBand></VRTDataset>`;
  const study = await open({ cost: "c.vrt" }, { "c.vrt": vrt });
  await expect(ask(study, "route", ends)).rejects.toMatchObject({ field: "cost" });
});

test("a saved job spells a choice as the schema does", () => {
  const saved = JSON.parse(writeJobFile({ command: "route", corners: "AVOID", per: "meter" }));
  expect(saved).toMatchObject({ corners: "avoid", per: "metre" });
});

test("a picture has the lines that are crossed, and the shortcuts", async () => {
  const ferry = [
    "LineString",
    [
      [5, 5],
      [25, 5],
    ],
    {},
  ];
  const study = await open(
    { cost: "c.asc", crossing: "river.geojson=5", shortcut: "ferry.geojson=1" },
    { "c.asc": asciiGrid("1 1 1 1"), "river.geojson": collection(upright(20, {})), "ferry.geojson": collection(ferry) },
  );
  const { passages } = sceneOf(await ask(study, "route", ends));
  expect(passages.map(({ label, lines }) => [label, ...lines[0]])).toEqual([
    ["Crossing", 1, 1.5, -1, 1.5],
    ["Shortcut", 0, 0, 0, 2],
  ]);
});

describe("round the world", () => {
  const row = Array(36).fill(1).join(" ");
  const world = `ncols 36\nnrows 18\nxllcorner -180\nyllcorner -90\ncellsize 10\n${`${row}\n`.repeat(18)}`;
  const openWorld = (options, feature) =>
    open({ cost: "w.asc", crs: "EPSG:4326", ...options }, { "w.asc": world, "f.geojson": collection(feature) });

  test("a buffer reaches over the date line", async () => {
    const { cost } = await openWorld({ exclude: "f.geojson|buffer=1000km" }, ["Point", [179, 5], {}]);
    const closed = [...readArea(cost).entries()].filter(([, value]) => Number.isNaN(value)).map(([at]) => at);
    expect(closed).toEqual([8 * 36, 8 * 36 + 35]);
  });

  test("the cut in a polygon at the date line costs nothing to cross", async () => {
    const half = (x, edge) => [
      [
        [x, -20],
        [edge, -20],
        [edge, 20],
        [x, 20],
        [x, -20],
      ],
    ];
    const shape = ["MultiPolygon", [half(160, 180), half(-160, -180)], {}];
    const { router } = await openWorld({ crossing: "f.geojson=1000", per: "cell" }, shape);
    expect(router.route({ from: [8, 35], to: [8, 0] }).cost).toBe(1);
    expect(router.route({ from: [8, 33], to: [8, 0] }).cost).toBe(1003);
  });

  test("a clearance at the equator reads only the cells round it, however wide it is at the poles", async () => {
    const size = { width: 3600, height: 1800 };
    const length = (dRow, dCol, r) => Math.hypot(dRow, dCol * Math.sin((Math.PI * (r + 0.5)) / size.height));
    const asked = [];
    const layer = meanUnder(new Body(2.5, Lengths.of(length), size), { ...size, read: (area) => asked.push(area) });
    readArea(layer, { row: 900, col: 100, width: 1, height: 1 });
    expect(asked).toEqual([{ row: 898, col: 98, width: 5, height: 5 }]);
  });
});

test("what lies on the raster but off --extent has no effect, and what lies off both is refused", async () => {
  const files = {
    "c.asc": asciiGrid("1 1 1 9"),
    "near.geojson": collection(upright(35, {})),
    "far.geojson": collection(upright(95, {})),
  };
  const ground = { cost: "c.asc", extent: [0, 0, 20, 10] };
  const { cost, notices } = await open({ ...ground, barrier: "near.geojson", exclude: "c.asc|where=value=9" }, files);
  expect([...readArea(cost)]).toEqual([1, 1]);
  expect(notices).toEqual(Array(2).fill(expect.stringContaining("within --extent")));
  await expect(open({ ...ground, barrier: "far.geojson" }, files)).rejects.toThrow("lies outside");
});

test("files, names and places of the wrong type are refused in words", async () => {
  const files = { "c.asc": asciiGrid("1 1") };
  for (const wrong of [null, new Map(Object.entries(files)), [files], new Uint8Array(4)])
    await expect(openStudy({ cost: "c.asc" }, wrong)).rejects.toThrow("an object of contents by name");
  await expect(openRaster(5, files)).rejects.toThrow("takes text");
  await expect(openRaster([], files)).rejects.toThrow("needs the name");
  await expect((await openStudy({ cost: "c.asc" }, files)).places([0, 1])).rejects.toThrow("takes text");
});

test("byClass names a burn by its file, without the folder", async () => {
  const study = await open(
    { cost: "c.asc", classes: "t.csv", burn: "../data/m.asc|where=value=2=1" },
    { "c.asc": asciiGrid("1 1 1 1"), "t.csv": "class,cost\n1,5", "../data/m.asc": asciiGrid("0 2 0 0") },
  );
  const { byClass } = (await ask(study, "route", ends)).report;
  expect(byClass.map(({ label }) => label)).toEqual(["1", "m.asc|where=value=2"]);
});
