import { describe, expect, test } from "vitest";
import { expectAllClose } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random } from "../../test/support/random.js";
import { asciiGrid } from "../../test/support/scratch.js";
import { ask, collection, open } from "../../test/support/study.js";
import { Georeference } from "./georeference.js";

const textOf = (rows, place) => asciiGrid(rows.map((row) => row.join(" ")).join("/"), place);
const ONES = new Random(0).rows(70, 70, () => 1);
const STEPS = [
  [
    [3, 2],
    [3, 3],
  ],
  [
    [60, 66],
    [61, 66],
  ],
  [
    [31, 31],
    [33, 34],
  ],
  [
    [5, 68],
    [8, 67],
  ],
];
const offBy = (got, wanted) => Math.abs(got / wanted - 1);

// The lower left corner and the cell size, then the length of each of STEPS by PROJ and GeographicLib.
test.each([
  ["EPSG:3395", 2e6, 8.4e6, 1000, [494.228, 498.115, 1789.025, 1563.634]],
  ["ESRI:54009", 7e6, 6e6, 1000, [928.916, 1385.1, 2386.373, 4844.674]],
  ["ESRI:54009", 7e6, 6e6, 10, [9.337, 13.777, 23.979, 47.751]],
  ["EPSG:6933", 1e6, 6.6e6, 1000, [483.018, 1991.544, 4319.556, 6214.595]],
  ["EPSG:3413", 1e5, -5e5, 1000, [1029.752, 1029.283, 3712.027, 3255.925]],
  ["EPSG:5070", 1.5e6, 2e6, 30, [30.259, 29.744, 108.196, 94.416]],
  ["EPSG:32633", 2.4e6, 2.3e6, 1000, [957.221, 954.399, 3446.538, 3017.873]],
])("in %s at %d, %d, with cells of %d, a step has its length on the ellipsoid", async (crs, x, y, size, lengths) => {
  const { router } = await open({ cost: "c.asc", crs }, { "c.asc": textOf(ONES, { size, x, y }) });
  for (const [index, [from, to]] of STEPS.entries()) {
    const { cost, length } = router.route({ from, to });
    expect(Math.max(offBy(cost, lengths[index]), offBy(length, lengths[index]))).toBeLessThan(1e-3);
  }
});

test("within a UTM zone, lengths are the map's", async () => {
  const { router } = await open({ cost: "c.asc", crs: "EPSG:32633" }, { "c.asc": textOf(ONES, { x: 3e5, y: 5e6 }) });
  expect(router.route({ from: [0, 0], to: [0, 60] }).cost).toBe(600);
});

describe("where each cell has a shape of its own", () => {
  const [crs, place] = ["ESRI:54009", { size: 1000, x: 7e6, y: 6e6 }];

  test("slopes, frictions and surcharges go by the true lengths", async () => {
    const random = new Random(1);
    const values = [() => 500 + 150 * random.next(), () => 1 + random.next(), () => random.next()];
    const [elevation, cost, surcharge] = values.map((value) => random.rows(36, 70, value));
    const files = {
      "z.asc": textOf(elevation, place),
      "c.asc": textOf(cost, place),
      "s.asc": textOf(surcharge, place),
    };
    const options = { elevation: "z.asc", cost: "c.asc", surcharge: "s.asc", maxSlope: "9%", crs };
    const { router, grid } = await open(options, files);
    const { lengths } = new Georeference(grid);
    class Stretched extends Oracle {
      step(row, col, k) {
        this.cellSize = (dRow, dCol) => lengths.from(row, col, { dRow, dCol });
        return super.step(row, col, k);
      }
    }
    expect(lengths.metric).toBeDefined();
    expectAllClose(
      [...router.surface({ from: [9, 30] }).toArray()],
      new Stretched({ elevation, cost, surcharge, maxSlope: 0.09 }).surface([[9, 30]]),
    );
  });

  test("a buffer and a clearance are discs on the ground", async () => {
    const point = collection(["Point", [place.x + 35_500, place.y + 34_500], {}]);
    const files = { "c.asc": textOf(ONES, place), "p.geojson": point };
    for (const options of [{ barrier: "p.geojson|buffer=6km" }, { barrier: "p.geojson", clearance: "6km" }]) {
      const { router, grid } = await open({ cost: "c.asc", crs, ...options }, files);
      const shape = new Georeference(grid).metres(35, 35);
      for (let cell = 0; cell < 25 * 25; cell++) {
        const [dRow, dCol] = [Math.floor(cell / 25) - 12, (cell % 25) - 12];
        const metres = shape.lengthOf({ dRow, dCol });
        if (offBy(metres, 6000) > 0.01) expect(router.isOpen([35 + dRow, 35 + dCol])).toBe(metres > 6000);
      }
    }
  });
});

test("a projection that cannot be computed is refused, unless costs are per cell", async () => {
  const crs = `PROJCS["Odd",GEOGCS["WGS 84",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],UNIT["degree",0.0174532925199433]],PROJECTION["Peirce_Quincuncial"],UNIT["metre",1]]`;
  const files = { "c.asc": asciiGrid("1 1") };
  await expect(open({ cost: "c.asc", crs }, files)).rejects.toThrow("--per cell");
  const study = await open({ cost: "c.asc", crs, per: "cell" }, files);
  expect((await ask(study, "route", { from: "cell:0,0", to: "cell:0,1" })).report.cost).toBe(1);
});

test("a turn's angle is that on the ground", async () => {
  // At 70 degrees north a cell is a third as wide as it is tall, so east to south-east is a turn of 71 degrees.
  const files = { "c.asc": asciiGrid("1 1 # / # 1 1", { size: 0.001, x: 10, y: 70 }) };
  const { router } = await open({ cost: "c.asc", crs: "EPSG:4326", moves: "E,SE", corners: "squeeze" }, files);
  const isFound = (maxTurn) => Boolean(router.route({ from: [0, 0], to: [1, 2], maxTurn }));
  expect([45, 71, 72].map(isFound)).toEqual([false, false, true]);
});
