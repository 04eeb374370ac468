import { expect, test } from "vitest";
import { Random, seeds } from "../../../test/support/random.js";
import { asciiGrid } from "../../../test/support/scratch.js";
import { ask, collection, open } from "../../../test/support/study.js";
import { createRouter } from "../../index.js";

const SIDE = 14;
const PLAIN = asciiGrid(Array(SIDE).fill(Array(SIDE).fill(1).join(" ")).join("/"));
const lines = (...all) => collection(...all.map((points) => ["LineString", points, {}]));

const routerWith = async (river, roads, moves) => {
  const files = { "c.asc": PLAIN, "river.geojson": lines(river), "roads.geojson": lines(...roads) };
  return (await open({ cost: "c.asc", barrier: "river.geojson", burn: "roads.geojson=0.1", moves }, files)).router;
};

/** A river that winds from south to north, and a road that keeps a few metres to its west. */
function valley(seed) {
  const random = new Random(seed);
  const river = [-5, 23, 52, 81, 112, 145].map((y) => [55 + 30 * random.next(), y]);
  const apart = 0.5 + 4 * random.next();
  const beside = river.slice(1, -1).map(([x, y]) => [x - apart, y]);
  return { river, road: [[15, 5], ...beside, [15, 135]], moves: [8, 16, 32][seed % 3] };
}

test.each(seeds(18))("a road beside a river is whole, and bridges nothing (seed %i)", async (seed) => {
  const { river, road, moves } = valley(seed);
  const router = await routerWith(river, [road], moves);
  const surface = router.surface({ from: [13, 1] });
  const metres = road.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - road[i][0], y - road[i][1]), 0);
  expect(surface.at([0, 1])).toBeLessThan(0.15 * metres);
  for (let row = 0; row < SIDE; row++) expect(surface.at([row, 10])).toBe(Infinity);
});

test.each(seeds(9))("the river is crossed where a road crosses it (seed %i)", async (seed) => {
  const { river, road, moves } = valley(seed);
  const router = await routerWith(river, [road, [road[3], [125, 83]]], moves);
  const { cells } = router.route({ from: [12, 1], to: [12, 12] });
  expect(Math.abs(Math.min(...cells.map(([row]) => row)) - 5)).toBeLessThanOrEqual(1);
});

test.each(seeds(9))("roads on both banks are both whole, and apart (seed %i)", async (seed) => {
  const { river, road, moves } = valley(seed);
  const other = [[125, 5], ...river.slice(1, -1).map(([x, y]) => [x + 1.5, y]), [125, 135]];
  const router = await routerWith(river, [road, other], moves);
  const alone = (await routerWith(river, [other], moves)).route({ from: [13, 12], to: [0, 12] });
  expect(router.route({ from: [13, 12], to: [0, 12] }).cost).toBeLessThan(1.3 * alone.cost);
  expect(router.route({ from: [13, 1], to: [0, 12] })).toBeUndefined();
});

test("a friction that is written out bridges nothing either", async () => {
  const { river, road } = valley(1);
  const files = { "c.asc": PLAIN, "river.geojson": lines(river), "roads.geojson": lines(road) };
  const study = await open({ cost: "c.asc", barrier: "river.geojson", burn: "roads.geojson=0.1" }, files);
  const { result } = await ask(study, "friction", {});
  expect(createRouter({ cost: result, moves: 32 }).route({ from: [7, 0], to: [7, 13] })).toBeUndefined();
});

test("a crossing of inf is a fence, which blocks no cell", async () => {
  const files = {
    "c.asc": PLAIN,
    "f.geojson": lines([
      [72, -5],
      [72, 145],
    ]),
  };
  const surface = (await open({ cost: "c.asc", crossing: "f.geojson=inf" }, files)).router.surface({ from: [3, 3] });
  expect([6, 7].map((col) => surface.at([3, col]))).toEqual([30, Infinity]);
});
