import { expect, test } from "vitest";
import { drawn, expectClose, expectHonest } from "../../../test/support/expect.js";
import { LineOracle } from "../../../test/support/line-oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { withLines } from "../../entries/lines.js";
import { createRouter } from "../../index.js";

const PASSES = drawn(`
  ....................
  .##################.
  .##################.
  .##################.
  ....................
  .##################.
  .##################.
  .##################.
  .##################.
  .##################.
  ....................`);
const ACROSS = { from: [4, 0], to: [4, 19], count: 5, apart: 1 };

test.each([{}, { turnCost: 0.001 }, { via: [[4, 0]] }])("each pass gives one route, with %j", (rules) => {
  const router = withLines(createRouter({ cost: PASSES, moves: 4 }));
  const costsWithin = (within) =>
    router.alternatives({ ...ACROSS, ...rules, within }).map(({ cost }) => Math.round(cost));
  expect(costsWithin()).toEqual([19, 27, 31]);
  expect(costsWithin({ over: 0.5 })).toEqual([19, 27]);
  expect(costsWithin({ plus: 1 })).toEqual([19]);
  expect(costsWithin(18)).toEqual([]);
});

test("a route says how much of it lies near earlier ones", () => {
  const [best, second] = withLines(createRouter({ cost: PASSES, moves: 4 })).alternatives(ACROSS);
  expect([best.shared, second.shared]).toEqual([0, 4 / 27]);
});

test.each(seeds(16))("routes are real, in order and apart, seed %i", (seed) => {
  const random = new Random(seed);
  const options = {
    ...random.rules(22, 36, random.pick(4, 8, 16)),
    cellSize: random.pick(10, { width: 10, height: 16 }),
  };
  const [router, oracle] = [withLines(createRouter(options)), new LineOracle(options)];
  const budget = { measure: "length", limit: 600 };
  const rules = random.pick({}, {}, {}, { turnCost: 3 }, { via: [[11, 18]] }, { minRadius: 12 }, { budget });
  const query = {
    from: {
      cells: [
        [10, 2],
        [12, 3],
      ],
    },
    to: {
      cells: [
        [9, 26],
        [13, 25],
      ],
    },
    ...rules,
  };
  const straighten = !options.edgeCost && random.next() < 0.3;
  const routes = router.alternatives({ ...query, straighten, count: 3, apart: 15 });
  const costs = routes.map(({ cost }) => cost);
  expect(costs.slice(1)).toEqual(costs.slice(1).toSorted((a, b) => a - b));
  expectClose(costs[0] ?? Infinity, router.route({ ...query, straighten })?.cost ?? Infinity);

  const pointsOf = (route) => route.samples?.map(({ at }) => at) ?? route.cells;
  const metres = (a, b) => oracle.metres(0, ...oracle.between(a, b));
  routes.forEach((route, rank) => {
    if (!straighten) expectHonest(oracle, route, { ...rules, measure: rules.budget?.measure });
    if (rules.minRadius) oracle.checkRadius(route, rules.minRadius);
    if (rules.budget) expect(route.length).toBeLessThan(600.001);
    if (!rules.via && !rules.minRadius) expect(new Set(route.cells.map(String)).size).toBe(route.cells.length);
    const [points, earlier] = [pointsOf(route), routes.slice(0, rank).flatMap(pointsOf)];
    const isFar = points.map((point) => earlier.every((other) => metres(point, other) > 15));
    const far = points
      .slice(1)
      .reduce((sum, point, i) => sum + (isFar[i] && isFar[i + 1] ? metres(points[i], point) : 0), 0);
    expect(far).toBeGreaterThanOrEqual(0.4999 * route.length);
  });
});

test.each([false, true])("open ground has as many as are asked for, with straighten: %s", (straighten) => {
  const router = withLines(createRouter({ width: 120, height: 120 }));
  expect(router.alternatives({ from: [60, 5], to: [60, 115], count: 4, apart: 6, straighten })).toHaveLength(4);
});

test("a count and a distance are needed", () => {
  const router = withLines(createRouter({ cost: PASSES }));
  expect(() => router.alternatives({ ...ACROSS, count: 1.5 })).toThrow("count must be a whole number");
  expect(() => router.alternatives({ ...ACROSS, apart: undefined })).toThrow("apart must be a number");
});

test("with a radius and straightening too, layers are loaded before they are read", async () => {
  const [width, height] = [100, 70];
  const values = new Float64Array(width * height).map((_, at) => 1 + ((at * at) % 7) / 9);
  const loaded = new Uint8Array(width * height);
  const eachCell = (area, visit) => {
    for (let r = 0; r < area.height; r++)
      for (let c = 0; c < area.width; c++) visit((area.row + r) * width + area.col + c, r, c);
  };
  const cost = {
    width,
    height,
    load: async (area) => eachCell(area, (at) => loaded.fill(1, at, at + 1)),
    read: (area, into, offset, stride) =>
      eachCell(area, (at, r, c) =>
        into.fill(loaded[at] ? values[at] : -1, offset + r * stride + c, offset + r * stride + c + 1),
      ),
  };
  const query = { from: [5, 5], to: [60, 90], count: 2, apart: 6, minRadius: 2, straighten: true };
  const found = await withLines(createRouter({ cost })).async.alternatives(query);
  expect(found).toHaveLength(2);
  expectClose(found[0].cost, withLines(createRouter({ cost: { values, width, height } })).alternatives(query)[0].cost);
});
