import { expect, test } from "vitest";
import { asciiGrid } from "../../../test/support/scratch.js";
import { ask, collection, open } from "../../../test/support/study.js";
import { readArea } from "../../grid/layer.js";

const strip = (west, east, fields) => [
  "Polygon",
  [
    [
      [west, 1000],
      [east, 1000],
      [east, 1100],
      [west, 1100],
      [west, 1000],
    ],
  ],
  fields,
];
const files = {
  "land.geojson": collection(
    strip(1000, 1022, { use: "Pine", price: 3 }),
    strip(1022, 1040, { use: "oak", price: "5,5" }),
    strip(1060, 1070, { use: "pine", price: 3 }),
  ),
  "pond.geojson": collection(strip(1011, 1013, { use: "water" })),
  "lane.geojson": collection([
    "LineString",
    [
      [1033, 1005],
      [1047, 1005],
    ],
    { use: "lane", price: 1 },
  ]),
  "uses.csv": "use;cost\npine;3\noak;5,5\nwater;\nlane;1\n",
  "z.asc": asciiGrid("0 0 0 0 0 0 0", { x: 1000, y: 1000 }),
};
const frictions = async (options) => {
  const { cost } = await open({ elevation: undefined, grid: options.elevation ? undefined : "10m", ...options }, files);
  const all = [...readArea(cost, { row: Math.max(cost.height - 2, 0), col: 0, width: cost.width, height: 1 })];
  return all
    .map((value) => (Number.isNaN(value) ? "#" : value))
    .join(" ")
    .replace(/^(# )+|( #)+$/g, "");
};
const byUse = (...more) => ({ burn: ["land", ...more].map((name) => `${name}.geojson=@use`), classes: "uses.csv" });

test.each([
  ["a field of costs", { burn: "land.geojson=@price" }, "3 3 5.5 5.5 # # 3"],
  ["one value", { burn: "land.geojson=2" }, "2 2 2 2 # # 2"],
  ["a dear strip that holds no centre", { burn: ["land.geojson=@price", "pond.geojson=90"] }, "3 90 5.5 5.5 # # 3"],
  ["classes in words", byUse(), "3 3 5.5 5.5 # # 3"],
  ["a closed class that holds no centre", byUse("pond"), "3 # 5.5 5.5 # # 3"],
  ["a barrier, which it does not bridge", { ...byUse(), barrier: "pond.geojson" }, "3 # 5.5 5.5 # # 3"],
  ["a road over it", byUse("lane"), "3 3 5.5 1 1 # 3"],
  ["an elevation", { ...byUse(), elevation: "z.asc" }, "3 3 5.5 5.5 # # 3"],
])("land use with %s", async (_, options, wanted) => expect(await frictions(options)).toBe(wanted));

test("a route over land use is told by class", async () => {
  const { report } = await ask(await open({ grid: "10m", ...byUse() }, files), "route", {
    from: "1005,1005",
    to: "1035,1005",
  });
  expect(report.byClass.map(({ label, cost }) => [label, cost])).toEqual([
    ["pine", 45],
    ["oak", 82.5],
  ]);
});

test("words need a table, and a table needs a use", async () => {
  await expect(frictions({ burn: "land.geojson=@use" })).rejects.toThrow("--classes");
  await expect(frictions({ burn: "land.geojson=2", classes: "uses.csv" })).rejects.toThrow("@FIELD");
});
