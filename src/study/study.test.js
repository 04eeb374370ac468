import { describe, expect, test } from "vitest";
import { asciiGrid } from "../../test/support/scratch.js";
import { ask, collection, open } from "../../test/support/study.js";
import { geoJson } from "./exports/geojson.js";

const costOf = (study, to) => study.router.route({ from: [0, 0], to })?.cost;
const near = (value) => expect.closeTo(value, 3);
const cellsAt = async (study, ...specs) => (await study.places(specs)).map(({ cells }) => cells.map(String).join(" "));

describe("classes, barriers and burns", () => {
  const speeds = "class,label,speed,mode\n1,Path,3.6,walking\n2,Road,36,motor\n3,Lane,7.2,walking\n";
  const classed = { elevation: "z.asc", cost: "c.asc", classes: "s.csv" };

  test("a speed holds on level ground, and on any slope by motor", async () => {
    const time = async (heights, classes) =>
      costOf(
        await open(classed, { "z.asc": asciiGrid(heights), "c.asc": asciiGrid(classes), "s.csv": speeds }),
        [0, 1],
      );
    expect(await time("0 0", "1 1")).toEqual(near(10));
    expect(await time("0 1", "1 1")).toEqual(near(10 * Math.exp(0.35)));
    expect(await time("0 5", "2 2")).toEqual(near(1));
    expect(await time("0 0", "1 2")).toEqual(near(5.5));
  });

  test("a surcharge is added to a motor's time", async () => {
    const files = { "z.asc": asciiGrid("0 5"), "c.asc": asciiGrid("2 2"), "s.csv": speeds, "x.asc": asciiGrid("1 3") };
    expect(costOf(await open({ ...classed, surcharge: "x.asc" }, files), [0, 1])).toEqual(near(21));
  });

  test("a road bridges a river, and the fastest of overlapping roads counts", async () => {
    const across = [
      [1, 5],
      [29, 5],
    ];
    const files = {
      "z.asc": asciiGrid("0 0 0"),
      "c.asc": asciiGrid("1 1 1"),
      "s.csv": speeds,
      "river.geojson": collection([
        "LineString",
        [
          [15, -5],
          [15, 15],
        ],
      ]),
      "roads.geojson": collection(
        ["LineString", across, { kind: 3 }],
        ["LineString", across, { kind: "road" }],
        ["LineString", across, { kind: "Path" }],
      ),
    };
    const cut = { ...classed, barrier: ["river.geojson"] };
    expect(costOf(await open(cut, files), [0, 2])).toBeUndefined();
    expect(costOf(await open({ ...cut, burn: ["roads.geojson=@kind"] }, files), [0, 2])).toEqual(near(2));
    expect(costOf(await open({ ...cut, burn: ["roads.geojson=18km/h"] }, files), [0, 2])).toEqual(near(4));
    await expect(open({ ...cut, burn: ["roads.geojson=@type"] }, files)).rejects.toThrow(
      "Feature 1 of roads.geojson has no type; its fields are kind",
    );
  });

  test("an unlisted class is named with its cell, and speeds do not go with energy", async () => {
    const files = { "z.asc": asciiGrid("0 0"), "c.asc": asciiGrid("1 77"), "s.csv": speeds };
    await expect(open(classed, files).then((study) => costOf(study, [0, 1]))).rejects.toThrow("class 77 at cell:0,1");
    await expect(open({ ...classed, model: "minetti" }, files)).rejects.toThrow("counts energy");
  });
});

describe("places", () => {
  const grid = { "c.asc": asciiGrid("1 1 1 / 1 # 1 / 1 1 1") };
  const box = (left, low, right, high) => [
    "Polygon",
    [
      [
        [left, low],
        [right, low],
        [right, high],
        [left, high],
        [left, low],
      ],
    ],
  ];

  test("a polygon takes the open centres that it holds and at least one cell, a line what it touches", async () => {
    const features = collection(box(0, 12, 22, 30), box(21, 1, 22, 2), [
      "LineString",
      [
        [1, 11],
        [29, 11],
      ],
    ]);
    const study = await open({ cost: "c.asc" }, { ...grid, "p.geojson": features });
    expect(await cellsAt(study, "p.geojson")).toEqual(["0,0 0,1 1,0", "2,2", "1,0 1,2"]);
  });

  test("a mask gives a place for each value", async () => {
    const study = await open({ cost: "c.asc" }, { ...grid, "m.asc": asciiGrid("7 7 0 / 0 7 # / 0 0 2") });
    expect(await cellsAt(study, "m.asc")).toEqual(["2,2", "0,0 0,1"]);
  });

  test("a blocked point is told how far to snap, and moves toward its own side", async () => {
    await expect(cellsAt(await open({ cost: "c.asc", snap: "5" }, grid), "19,15")).rejects.toThrow("--snap 6 moves it");
    const study = await open({ cost: "c.asc", snap: "6m" }, grid);
    expect([await cellsAt(study, "19,15"), study.notices]).toEqual([["1,2"], [expect.stringContaining("moved 6 m")]]);
  });

  test("a row with no coordinates is refused, or skipped with its number", async () => {
    const study = await open({ cost: "c.asc" }, { ...grid, "p.csv": "name,x,y\na,5,25\nb,,\nc,25,5" });
    await expect(study.places(["p.csv"])).rejects.toThrow("|outside=skip");
    const nearest = (await ask(study, "surface", { from: ["p.csv|outside=skip"] })).rasters.nearest();
    expect([nearest.at([0, 1]), nearest.at([2, 1]), study.notices]).toEqual([
      1,
      3,
      [expect.stringContaining("Line 3 of p.csv (b)")],
    ]);
  });

  test.each([
    ["lonlat:46.5,7.5", "swapped"],
    ["swapped.csv", "swapped"],
    ["far.csv", "Line 3 of far.csv is outside"],
    ["7.5", "is not a place"],
    ["cell:3,0", "rows 0 to 2"],
  ])("%s is refused", async (spec, message) => {
    const files = {
      "c.asc": asciiGrid("1 / 1 / 1", { size: 1, x: 7, y: 46 }),
      "swapped.csv": "lon,lat\n46.5,7.5",
      "far.csv": "lon,lat\n7.5,46.5\n9,46.5",
    };
    await expect(cellsAt(await open({ cost: "c.asc", crs: "EPSG:4326" }, files), spec)).rejects.toThrow(message);
  });
});

describe("across the date line", () => {
  const files = { "c.asc": asciiGrid("1 1 1 1 / 1 1 1 1", { size: 1, x: 178, y: 0 }) };
  const options = { cost: "c.asc", crs: "EPSG:4326" };

  test("a line goes the short way, and one on the far side of the earth stays there", async () => {
    const lines = collection(
      [
        "LineString",
        [
          [179.5, 0.5],
          [-179.5, 0.5],
        ],
      ],
      [
        "LineString",
        [
          [-5, 1.5],
          [5, 1.5],
        ],
      ],
    );
    const { router } = await open({ ...options, barrier: ["l.geojson"] }, { ...files, "l.geojson": lines });
    expect([0, 1].map((row) => [0, 1, 2, 3].map((col) => (router.isOpen([row, col]) ? "." : "#")).join(""))).toEqual([
      "....",
      ".##.",
    ]);
  });

  test("a written route stays whole", async () => {
    const answer = await ask(await open(options, files), "route", {
      from: ["lonlat:179.5,0.5"],
      to: ["lonlat:-179.5,0.5"],
    });
    let text = "";
    for await (const piece of geoJson(answer)) text += piece;
    const [[first], [second]] = JSON.parse(text).features[0].geometry.coordinates;
    expect(second - first).toBe(1);
  });
});

test.each([
  ["the same", asciiGrid("1 2 3 4 / 1 2 3 4")],
  ["a coarser", asciiGrid("6 14", { size: 20 })],
  ["a finer", asciiGrid(`1 1 2 2 3 3 4 4 99${" / 0 0 0 0 0 0 0 0 0".repeat(3)}`, { size: 5 })],
])("people on %s grid keep their total", async (_, people) => {
  const study = await open({ cost: "c.asc" }, { "c.asc": asciiGrid("1 1 1 1 / 1 1 1 1"), "p.asc": people });
  const { population } = (
    await ask(study, "surface", { from: ["cell:0,0", "cell:0,3"], levels: "15", population: "p.asc" })
  ).report;
  expect([population.total, population.levels, population.sources.map(({ reached }) => reached)]).toEqual([
    20,
    [{ level: 15, people: 20 }],
    [6, 14],
  ]);
});

describe("rasters that do not say", () => {
  const lengthOf = async (options, files) =>
    costOf(await open({ elevation: "z.asc", model: "distance", ...options }, files), [0, 1]);

  test("heights on a grid in feet need their unit", async () => {
    const files = { "z.asc": asciiGrid("0 40", { size: 30, x: 6_500_000, y: 1_900_000 }) };
    await expect(lengthOf({ crs: "EPSG:2229" }, files)).rejects.toThrow("--elevation-unit");
    expect(await lengthOf({ crs: "EPSG:2229", elevationUnit: "us-ft" }, files)).toEqual(near(15.24));
  });

  test("--nodata goes to the raster that has none", async () => {
    const files = { "z.asc": asciiGrid("0 0 0"), "c.csv": "1,1,0\n" };
    const { router } = await open({ elevation: "z.asc", cost: "c.csv", nodata: "0" }, files);
    expect([router.isOpen([0, 0]), router.isOpen([0, 2])]).toEqual([true, false]);
  });
});

test("a file that is no raster is refused with the mend for its kind", async () => {
  const asCost = (name) => open({ cost: name }, { [name]: "something else" });
  await expect(asCost("N45E006.hgt.7z")).rejects.toThrow("unpack it");
  await expect(asCost("roads.shp")).rejects.toThrow("--burn");
  await expect(asCost("dem.img")).rejects.toThrow("gdal_translate");
});

test("with no route over a cliff, the cliff is named", async () => {
  const study = await open({ elevation: "z.asc" }, { "z.asc": asciiGrid("0 9000") });
  await expect(ask(study, "route", { from: ["cell:0,0"], to: ["cell:0,1"] })).rejects.toThrow("cliffs");
});
