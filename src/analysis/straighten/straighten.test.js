import { describe, expect, test } from "vitest";
import { drawn, expectClose } from "../../../test/support/expect.js";
import { LineOracle } from "../../../test/support/line-oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { withLines } from "../../entries/lines.js";
import { createRouter } from "../../index.js";

const routerOf = (options) => withLines(createRouter(options));

/** Rules of any kind but edgeCost, with two cells that a route joins. */
function problem(seed, height, width, moves) {
  const random = new Random(seed);
  for (;;) {
    const { edgeCost: _, ...options } = random.rules(height, width, moves);
    const router = routerOf(options);
    const [from, via, to] = [0, 1, 2].map(() => random.cell(router));
    if (router.route({ from, to })?.cells.length > 5)
      return { random, options, router, oracle: new LineOracle(options), from, via, to };
  }
}

/** The route's figures are those of its segments. Returns the angles of its turns. */
function expectReal(oracle, route, turnCost = 0) {
  const steps = route.cells.slice(1).map((_, index) => oracle.stepOf(route, index));
  const sum = (name) => steps.reduce((total, step) => total + step[name], 0);
  const moves = steps.map((_, i) =>
    route.shortcuts?.includes(i) ? [] : oracle.between(route.cells[i], route.cells[i + 1]),
  );
  const angles = moves
    .slice(1)
    .map((move, i) => oracle.angle(route.cells[i + 1][0], moves[i], move))
    .filter((angle) => angle > 1e-9);
  expect(route.turns).toBe(angles.length);
  expectClose(route.cost, oracle.startCharge(route.cells[0]) + sum("cost") + turnCost * angles.length);
  expectClose(route.length, sum("length"));
  expect(route.ascent).toBeCloseTo(sum("ascent"), 5);
  expect(route.samples.at(-1)).toMatchObject({ cost: route.cost, distance: route.length });
  return angles;
}

test("a route bends only at the corners of walls", () => {
  const cost = drawn(`
    ........
    ...#....
    ...#....
    ...#....`);
  const route = routerOf({ cost, corners: "avoid" }).route({ from: [3, 0], to: [3, 7], straighten: true });
  expect(route.cells.join(" ")).toBe("3,0 0,2 0,3 3,7");
  expectClose(route.cost, Math.hypot(3, 2) + 1 + 5);
});

test("the profile follows the ground between bends", () => {
  const router = routerOf({
    elevation: [
      [0, 4, 2, 6, 6],
      [0, 2, 4, 2, 8],
    ],
    model: "distance",
    cellSize: 100,
  });
  const route = router.route({ from: [0, 0], to: [1, 4], straighten: true });
  expect(route.cells.join(" ")).toBe("0,0 1,4");
  expect(router.profile(route).map(({ at, elevation }) => [...at, elevation])).toEqual([
    [0, 0, 0],
    [0.25, 1, 3.5],
    [0.5, 2, 3],
    [0.75, 3, 3],
    [1, 4, 8],
  ]);
  expect(route.ascent).toBe(8.5);
});

test.each(seeds(20))("the line is the cheapest through the route's cells, seed %i", (seed) => {
  const { random, options, router, oracle, from, to } = problem(seed, 14, 40);
  const slack = random.pick(0, 0, 0.03);
  const route = router.route({ from, to, straighten: slack });
  expectReal(oracle, route);
  // Across a seam, where there are crossings, a route keeps its own steps.
  if (options.wrap && options.crossings) return;
  const costs = oracle.costsByCount(router.route({ from, to }));
  const limit = Math.min(...costs) * (1 + slack) * (1 + 2e-6);
  expect(route.cost).toBeLessThanOrEqual(limit);
  expect(route.cells.length - 1).toBeLessThanOrEqual(1.25 * costs.findIndex((cost) => cost <= limit) + 2);
});

test.each(seeds(20))("every limit still holds, seed %i", (seed) => {
  const { random, options, router, oracle, from, via, to } = problem(seed, 14, 16, [8, 16][seed % 2]);
  const query = { from, to, ...random.pick({ turnCost: 7 }, { maxTurn: 50 }, { via: [via] }, {}) };
  if (typeof options.cellSize !== "function") query.minRadius = random.pick(0, 23);
  const measure = random.pick("length", "turns", options.elevation ? "ascent" : "length", undefined);
  const least = measure && router.leastBudget({ ...query, measure });
  if (least < Infinity) query.budget = { measure, limit: 1.05 * least };
  const plain = router.route(query);
  const route = router.route({ ...query, straighten: 0.02 });
  if (!plain) return expect(route).toBeUndefined();

  expect(Math.max(0, ...expectReal(oracle, route, query.turnCost))).toBeLessThanOrEqual((query.maxTurn ?? 180) + 0.02);
  expect(route.cost).toBeLessThanOrEqual(1.020001 * plain.cost);
  if (query.via) expect(route.cells).toContainEqual(via);
  if (query.minRadius) oracle.checkRadius(route, query.minRadius);
  if (query.minRadius) expect(oracle.meetsItself(route)).toBe(false);
  if (query.budget) {
    expect(route.used).toBeCloseTo(route[measure], 3);
    expect(route.used).toBeLessThanOrEqual(query.budget.limit * (1 + 1e-6));
  }
});

describe("a long route", () => {
  test("across open ground is one segment", () => {
    const route = routerOf({ width: 900, height: 400 }).route({ from: [3, 2], to: [390, 897], straighten: true });
    expect(route.cells.join(" ")).toBe("3,2 390,897");
  });

  test("round a wall bends at its end", () => {
    const values = new Uint8Array(300 * 700).map((_, at) => +(at % 700 === 350 && at > 40 * 700));
    const router = routerOf({ blocked: { values, width: 700, height: 300 } });
    const route = router.route({ from: [290, 5], to: [290, 695], straighten: true });
    expect(route.cost).toBeLessThan(2 * Math.hypot(251, 345) + 0.01);
    expect(route.turns).toBeLessThanOrEqual(2);
  });

  // The costs are the least of LineOracle's costsByCount, which takes seconds at this length.
  test.each([
    [3, 4374.016683],
    [6, 4383.764732],
  ])("among scattered walls is the cheapest line through its cells, seed %i", (seed, least) => {
    const random = new Random(seed);
    const blocked = random.rows(150, 400, () => +(random.next() < 0.01));
    const router = routerOf({ blocked, cellSize: { width: 10, height: 12 } });
    const query = { from: [0, 0], to: [149, 399], straighten: true };
    expect(router.route(query).cost).toBeCloseTo(least, 3);
    expect(router.route({ ...query, via: [[90, 200]] }).cells).toContainEqual([90, 200]);
  });
});

test("a bicycle's time is the same by a run of steps and by one segment", () => {
  const elevation = [[0, 1, 3, 2, 0, -3]];
  const router = routerOf({
    elevation,
    cost: [[0, 0, 1, 0, 0, 0]],
    cycling: [[0.2, 0.3, 0, 0.2, 0.4, 0.2]],
    cellSize: 30,
  });
  const route = router.route({ from: [0, 0], to: [0, 5] });
  expect(router.straighten({ route }).cells).toHaveLength(2);
  expectClose(router.straighten({ route }).cost, route.cost);
});

test("a large unit keeps its clearance", () => {
  const blocked = new Random(1).rows(30, 30, (row, col) => +(col === 15 && row > 9));
  const router = routerOf({ blocked, clearance: 3 });
  const { samples } = router.route({ from: [25, 4], to: [25, 25], straighten: true });
  expect(Math.min(...samples.map(({ at }) => Math.hypot(Math.min(at[0] - 10, 0), at[1] - 15)))).toBeGreaterThan(2.9);
});

test("a surface's route can be straightened, until it is blocked", () => {
  const router = routerOf({ width: 9, height: 1 });
  const route = router.surface({ to: [0, 8] }).route([0, 0]);
  expect(router.straighten({ route }).cells.join(" ")).toBe("0,0 0,8");
  router.update({ cell: [0, 4], blocked: true });
  expect(router.straighten({ route })).toBeUndefined();
});

test("a matrix and a network cost what their straight lines do", () => {
  const router = routerOf({ width: 40, height: 40 });
  const sites = [
    [0, 0],
    [5, 12],
    [29, 19],
  ];
  const costs = router.matrix({ from: sites, straighten: true, within: 30 });
  expect([...costs].map((cost) => Number(cost.toFixed(5)))).toEqual([0, 13, Infinity, 13, 0, 25, Infinity, 25, 0]);
  const { cost, links } = router.network({ sites, straighten: true });
  expectClose(cost, 38);
  expect(links.map(({ route }) => route.cells.length)).toEqual([2, 2]);
});

test("what cannot be straightened is refused", () => {
  const query = { from: [0, 0], to: [1, 1] };
  const router = routerOf({ width: 2, height: 2 });
  const edgeCost = () => 1;
  expect(() => router.route({ ...query, straighten: -1 })).toThrow("straighten must be a number from 0");
  expect(() => router.route({ ...query, straighten: true, budget: { measure: { edgeCost }, limit: 9 } })).toThrow(
    "edgeCost",
  );
  expect(() => routerOf({ width: 2, height: 2, edgeCost }).route({ ...query, straighten: true })).toThrow("edgeCost");
});

test("where rows differ, a segment is measured along the cells that it passes", () => {
  // As on a globe, the way between two far cells of a row is shorter off the row.
  const cellSize = (dRow, dCol) => Math.hypot(dRow, 40 * Math.sin(dCol / 40));
  const route = routerOf({ width: 61, height: 1, cellSize }).route({ from: [0, 0], to: [0, 60], straighten: true });
  expect(route.cells).toHaveLength(2);
  expectClose(route.cost, 60 * cellSize(0, 1));
});
