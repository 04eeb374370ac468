// Where two readings of a file are likely, it is refused with the flag that settles it.
import { describe, expect, test } from "vitest";
import { png, tiff } from "../../test/support/rasters.js";
import { asciiGrid } from "../../test/support/scratch.js";
import { ask, collection, open } from "../../test/support/study.js";

const row = (values, place) => asciiGrid(values.join(" "), place).replace(/NODATA.*\n/, "");
const flat = (value) => row([value, value, value]);
const stating = (band) => `<PAMDataset><PAMRasterBand band="1">${band}</PAMRasterBand></PAMDataset>`;
const ROAD = collection([
  "LineString",
  [
    [1, 5],
    [29, 5],
  ],
  { kind: "Closed" },
]);

const across = async (options, files) =>
  (await ask(await open(options, { "z.asc": flat(0), ...files }), "route", { from: "cell:0,0", to: "cell:0,2" }))
    .report;

describe("a cost", () => {
  test("is in the unit that it states, unless a flag says otherwise", async () => {
    const files = { "c.asc": flat(0.012), "c.asc.aux.xml": stating("<UnitType>minutes per meter</UnitType>") };
    for (const elevation of [undefined, "z.asc"])
      expect(await across({ elevation, cost: "c.asc" }, files)).toMatchObject({
        unit: "s",
        cost: expect.closeTo(14.4, 4),
      });
    expect((await across({ cost: "c.asc", costUnit: "factor" }, files)).cost).toBeCloseTo(0.24, 6);
  });

  test.each([
    [
      "a GeoTIFF's palette",
      { "c.tif": tiff({ width: 3, height: 1, bitsPerSample: 8, photometric: 3 }, [Buffer.from([2, 2, 2])]) },
    ],
    ["a PNG's", { "c.png": png({ width: 3, height: 1, colourType: 3 }, [[0, 2, 2, 2]]) }],
    [
      "category names",
      { "c.csv": "2,2,2", "c.csv.aux.xml": stating("<CategoryNames><Category>Bog</Category></CategoryNames>") },
    ],
    [
      "a table of labels",
      {
        "c.csv": "2,2,2",
        "c.csv.aux.xml": stating(
          "<GDALRasterAttributeTable><FieldDefn><Type>2</Type></FieldDefn></GDALRasterAttributeTable>",
        ),
      },
    ],
  ])("with %s holds classes", async (_, files) => {
    const [cost] = Object.keys(files);
    await expect(across({ cost }, files)).rejects.toThrow("--classes");
    expect((await across({ cost, costUnit: "factor" }, files)).cost).toBe(4);
    expect((await across({ cost, classes: "t.csv" }, { ...files, "t.csv": "class,cost\n2,5" })).cost).toBe(10);
  });

  test.each([
    [0.012, "--cost-unit min/m"],
    [41, "--classes"],
  ])("of %d is no factor on a time, however often it is asked", async (value, mend) => {
    const [options, files] = [
      { elevation: "z.asc", cost: "c.asc" },
      { "z.asc": flat(0), "c.asc": flat(value) },
    ];
    const { router } = await open(options, files);
    for (const _ of [1, 2]) expect(() => router.surface({ from: [0, 0] })).toThrow(mend);
    for (const more of [{ costUnit: "factor" }, { model: "herzog" }, { elevation: undefined }])
      expect((await across({ ...options, ...more }, files)).cost).toBeGreaterThan(0);
  });
});

describe("a value that marks voids, but is not the nodata value", () => {
  test.each([-9999, -32768, 32767, 65535, 2 ** 31 - 1, 3.4e38, -3.4e38])("is refused: %d", async (value) => {
    const files = { "v.asc": row([1, value, 1]), "c.asc": flat(1) };
    for (const key of ["elevation", "cost", "surcharge"]) {
      const options = { cost: "c.asc", [key]: "v.asc" };
      await expect(across(options, files)).rejects.toThrow(/cell:0,1.*--nodata/);
      await expect(across({ ...options, nodata: value }, files)).rejects.toMatchObject({ code: "no-route" });
    }
    for (const key of ["multiply", "add", "barrier"])
      await expect(across({ cost: "c.asc", [key]: "v.asc" }, files)).rejects.toThrow("|nodata=");
  });

  test("is settled for one raster, or kept", async () => {
    const files = { "v.asc": row([0, 65535, 0]), "c.asc": flat(1) };
    expect((await across({ cost: "c.asc", barrier: "v.asc|nodata=65535" }, files)).cost).toBe(20);
    expect((await across({ cost: "v.asc", nodata: "none" }, files)).cost).toBe(655_350);
    expect((await across({ add: "v.asc|nodata=none" }, files)).cost).toBe(655_370);
  });

  test("is refused among heights that have another", () =>
    expect(across({ elevation: "v.asc" }, { "v.asc": asciiGrid("1 -9999 1") })).rejects.toThrow("--nodata -9999"));
});

test("degrees with no CRS are refused where metres matter", async () => {
  const files = { "d.asc": row([1, 1, 1], { size: 0.001, x: 7, y: 46 }), "plan.asc": row([1, 1, 1], { size: 0.05 }) };
  for (const options of [{ elevation: "d.asc" }, { cost: "d.asc" }, { cost: "d.asc", per: "cell", snap: "9m" }])
    await expect(across(options, files)).rejects.toThrow("--crs EPSG:4326");
  const costs = [{ per: "cell" }, { crs: "EPSG:4326" }, { crs: "local" }, { cost: "plan.asc" }].map(
    async (more) => (await across({ cost: "d.asc", ...more }, files)).cost,
  );
  expect(await Promise.all(costs)).toEqual([2, 154.925, 0.002, 0.1].map((cost) => expect.closeTo(cost, 2)));
});

test("a raster that names a CRS but has lost its place is refused", () =>
  expect(across({ elevation: "z.csv" }, { "z.csv": "1,2,3", "z.prj": "EPSG:32611" })).rejects.toThrow("world file"));

test.each([
  [{ classes: "s.csv", burn: "r.geojson=60" }, "r.geojson=60km/h"],
  [{ costUnit: "min/m", burn: "r.geojson=0.001" }, "needs a unit"],
  [{ classes: "s.csv", burn: "r.geojson=0km/h" }, "--barrier"],
  [{ classes: "s.csv", burn: "r.geojson=@kind" }, "the lines of Closed"],
  [{ burn: "r.geojson=60km/h" }, "--cost-unit s/m"],
])("a burn of %j is refused", (options, mend) => {
  const files = { "c.asc": flat(1), "r.geojson": ROAD, "s.csv": "class,label,speed\n1,Field,4\n2,Closed,0" };
  return expect(across({ cost: "c.asc", ...options }, files)).rejects.toThrow(mend);
});
