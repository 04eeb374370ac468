import { expect, test } from "vitest";
import { drawn, expectAllClose, expectClose, expectHonest } from "../../../test/support/expect.js";
import { LineOracle } from "../../../test/support/line-oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { readRules } from "../../cost/rules.js";
import { withLines } from "../../entries/lines.js";
import { createRouter } from "../../index.js";
import { Graph } from "../graph.js";
import { runNow } from "../task.js";
import { hasWay } from "./flood.js";
import { RadiusProblem } from "./problem.js";

/** Any rules, with a journey that has a route under its radius. */
function problem(seed, height, width, moves) {
  const random = new Random(seed);
  for (;;) {
    const options = random.rules(height, width, random.pick(...moves));
    const router = withLines(createRouter(options));
    const [from, via, to] = [0, 1, 2].map(() => random.cell(router));
    const rules = random.pick({}, {}, { turnCost: 9 }, { maxTurn: 90 }, { via: [via] });
    const query = { from, to, minRadius: 3 + 25 * random.next(), ...rules };
    const free = router.route({ ...query, minRadius: 0 });
    if (free?.turns > 1) return { random, options, router, oracle: new LineOracle(options), query };
  }
}

test("a corner needs room on both its sides", () => {
  const cost = drawn(`
    ....
    ###.
    ###.
    ###.`);
  const router = withLines(createRouter({ cost, moves: 4, cellSize: 10 }));
  expect(router.route({ from: [0, 0], to: [3, 3], minRadius: 30 }).cost).toBe(60);
  expect(router.route({ from: [0, 0], to: [3, 3], minRadius: 31 })).toBeUndefined();
  expect(router.route({ from: [0, 0], to: [2, 3], minRadius: 30 })).toBeUndefined();
});

test.each(seeds(20))("agrees with the oracle, seed %i", (seed) => {
  const { router, oracle, query } = problem(seed, seed % 4 ? 8 : 5, seed % 4 ? 9 : 35, [
    4,
    8,
    8,
    16,
    seed % 4 ? 32 : 8,
    ["NW", "E", "S", "SW"],
  ]);
  const route = router.route(query);
  const [[least, , loops] = [Infinity]] = oracle.curvedFront(query);
  if (!loops) expectClose(route?.cost ?? Infinity, least);
  if (!route) return;
  expectClose(route.lowerBound, least);
  expectHonest(oracle, route, query);
  oracle.checkRadius(route, query.minRadius);
  expect(oracle.meetsItself(route)).toBe(false);
});

test("a tiny radius changes nothing, however short the straights are", () => {
  const elevation = new Random(5).rows(40, 40, (row, col) => 2 * row + Math.sin(col / 3));
  const router = withLines(createRouter({ elevation, cellSize: 10, maxSlope: 0.12 }));
  const query = { from: [1, 18], to: [38, 22] };
  const free = router.route(query);
  expect(free.turns).toBeGreaterThan(2);
  expectClose(router.route({ ...query, minRadius: 0.5 }).cost, free.cost);
});

test.each(seeds(8))("a gap is kept to, seed %i", (seed) => {
  const { router, query } = problem(seed, 12, 30, [8, 16]);
  const [best, near] = [0, 0.1].map((gap) => router.route({ ...query, gap }));
  expect(near === undefined).toBe(best === undefined);
  if (!best) return;
  expect(near.cost).toBeLessThanOrEqual(1.1 * best.cost * (1 + 1e-9));
  expect(near.lowerBound).toBeLessThanOrEqual(best.lowerBound * (1 + 1e-9));
});

test("a road does not loop to make room for a turn", () => {
  // The corner into the bottom arm has no room, but three left turns round the block would cross into it.
  const cost = drawn(`
    ####.....
    ####.###.
    ####.###.
    ####.###.
    ###......
    ####.####`);
  const options = { cost, moves: 4, cellSize: 10 };
  const query = { from: [4, 3], to: [5, 4], minRadius: 20 };
  expect(new LineOracle(options).curvedFront(query)).toEqual([[180, 0, true]]);
  expect(withLines(createRouter(options)).route(query)).toBeUndefined();
});

/** One whose best routes, for any budget, do not loop. Those are the ones that are promised. */
function loopFreeProblem(seed) {
  for (let draw = 1000 * seed; ; draw++) {
    const { random, options, router, oracle, query } = problem(draw, 8, 9, [8]);
    const measure = random.pick("length", "turns", options.elevation ? "ascent" : "length");
    const front = oracle.curvedFront({ ...query, measure });
    if (!front.some(([, , loops]) => loops)) return { router, oracle, query, measure, front };
  }
}

test.each(seeds(12))("budgets and trade-offs agree with the oracle, seed %i", (seed) => {
  const { router, oracle, query, measure, front } = loopFreeProblem(seed);
  expectClose(router.leastBudget({ ...query, measure }), front.at(-1)?.[1] ?? Infinity);
  for (const [, used] of front.filter((_, at) => at % Math.ceil(front.length / 4) === 0)) {
    const limit = used * (1 + 1e-5) + 1e-5;
    const route = router.route({ ...query, budget: { measure, limit } });
    expectClose(route.cost, front.find((pair) => pair[1] <= limit)[0]);
    expect(route.lowerBound).toBeLessThanOrEqual(route.cost);
    expectHonest(oracle, route, { ...query, measure });
  }
  if (measure === "turns") {
    const cheapestFor = (pairs) => front.map(([, most]) => pairs.find(([, used]) => used <= most)[0]);
    const found = router.tradeoffs({ ...query, measure }).map(({ cost, used }) => [cost, used]);
    expectAllClose(cheapestFor(found), cheapestFor(front));
  }
});

test("the search reports progress, and keeps to its memory", () => {
  const random = new Random(3);
  const router = withLines(createRouter({ cost: random.rows(90, 90, () => 1 + 9 * random.next()) }));
  const query = { from: [0, 0], to: [89, 89], minRadius: 5 };
  const fractions = [];
  router.route({ ...query, onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(fractions.length).toBeGreaterThan(3);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(() => router.route({ ...query, maxMemory: 2 ** 20 })).toThrow(expect.objectContaining({ code: "too-large" }));
});

test("a radius is refused where it would be ignored", () => {
  const router = createRouter({ width: 3, height: 3 });
  const query = { from: [0, 0], to: [2, 2], minRadius: 1 };
  expect(() => router.route(query)).toThrow("does not take minRadius");
  expect(() => withLines(router).route({ ...query, orNearest: true })).toThrow("orNearest");
  expect(() => withLines(router).route({ ...query, minRadius: -1 })).toThrow("minRadius");
});

test.each(seeds(30))("a flood finds a way just where the oracle has one, seed %i", (seed) => {
  const { options, oracle, query } = problem(seed, 6, 8, [4, 4, 8, ["NW", "E", "S", "SW"]]);
  const journey = { ...query, minRadius: 2 * query.minRadius };
  const posed = runNow(RadiusProblem.of(new Graph(readRules(options)), journey));
  expect(runNow(hasWay(posed))).toBe(oracle.curvedFront(journey).length > 0);
});
