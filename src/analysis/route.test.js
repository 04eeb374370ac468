import { describe, expect, test } from "vitest";
import { drawn, expectClose, expectHonest } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { createRouter } from "../index.js";

const costOf = (map, options, query) =>
  createRouter({ cost: drawn(map), ...options }).route({ from: [0, 0], ...query })?.cost;

describe("route", () => {
  test("goes round what is dear", () => {
    const cost = drawn(`
      .9.
      .9.
      ...`);
    expect(createRouter({ cost, moves: 4 }).route({ from: [0, 0], to: [0, 2] })).toEqual({
      cost: 6,
      length: 6,
      ascent: 0,
      turns: 2,
      cells: [
        [0, 0],
        [1, 0],
        [2, 0],
        [2, 1],
        [2, 2],
        [1, 2],
        [0, 2],
      ],
      costs: [0, 1, 2, 3, 4, 5, 6],
    });
  });

  test.each([
    ["cut", ".# #.", undefined],
    ["cut", ".# ..", Math.fround(Math.SQRT2)],
    ["avoid", ".# ..", 2],
    ["squeeze", ".# #.", Math.fround(Math.SQRT2)],
  ])("corners %s on %s", (corners, map, cost) => expect(costOf(map, { corners }, { to: [1, 1] })).toBe(cost));

  test.each([
    ["mean", 5],
    ["enter", 6],
    ["visit", 8],
  ])("charge %s", (charge, cost) => expect(costOf("224", { charge }, { to: [0, 2] })).toBe(cost));

  test.each([8, 16, 32])("no wall is jumped with %i moves", (moves) =>
    expect(costOf(".#.. .#..", { moves }, { to: [1, 2] })).toBeUndefined(),
  );

  test("prices in cell widths, yet reports metres", () => {
    const route = createRouter({ cost: drawn("22"), cellSize: 30, per: "cell" }).route({ from: [0, 0], to: [0, 1] });
    expect(route).toMatchObject({ cost: 2, length: 30 });
  });

  test("keeps a dearer arrival that saves a turn", () =>
    expect(costOf("11# 211", { charge: "visit", moves: 4 }, { to: [1, 2], turnCost: 10 })).toBe(15));

  test("pays for a turn at a via point, and for its cell once", () =>
    expect(costOf("123", { charge: "visit" }, { via: [[0, 2]], to: [0, 0], turnCost: 100 })).toBe(109));

  test("starts at the first of two equal starts", () => {
    const router = createRouter({ width: 201, height: 1 });
    for (const from of [
      [
        [0, 0],
        [0, 200],
      ],
      [
        [0, 200],
        [0, 0],
      ],
    ]) {
      expect(router.route({ from, to: [0, 100] }).cells[0]).toEqual(from[0]);
    }
  });

  test("crosses a wide free plain in the fewest steps", () => {
    const cost = { values: new Uint8Array(600 * 600), width: 600, height: 600 };
    const route = createRouter({ cost }).route({ from: [0, 0], to: [599, 300] });
    expect([route.cost, route.cells.length]).toEqual([0, 600]);
  });

  test("can stop at the reachable cell nearest to its target", () => {
    const router = createRouter({ cost: drawn("...#. ...#. ...#.") });
    expect(router.route({ from: [0, 0], to: [2, 4] })).toBeUndefined();
    for (const to of [
      [2, 3],
      [2, 4],
    ]) {
      expect(router.route({ from: [0, 0], to, orNearest: true }).cells.at(-1)).toEqual([2, 2]);
    }
  });

  test.each(seeds(100))("equals the oracle between any places (seed %i)", (seed) => {
    const random = new Random(1000 + seed);
    const options = random.rules(random.pick(1, 12, 45), random.pick(9, 40, 130));
    const [oracle, router] = [new Oracle(options), createRouter(options)];
    const some = () => Array.from({ length: random.pick(1, 1, 3) }, () => random.cell(oracle));
    const starts = some();
    const totals = oracle.surface(starts);
    for (let tries = 0; tries < 10; tries++) {
      const ends = some();
      const route = router.route({
        from: starts.length > 1 ? starts : starts[0],
        to: ends.length > 1 ? { cells: ends } : ends[0],
      });
      expectClose(route?.cost ?? Infinity, Math.min(...ends.map((cell) => totals[oracle.indexOf(cell)])));
      if (!route) continue;
      expectHonest(oracle, route);
      expect(starts).toContainEqual(route.cells[0]);
      expect(ends).toContainEqual(route.cells.at(-1));
    }
  });

  test.each(seeds(80))("equals the oracle with turns and via points (seed %i)", (seed) => {
    const random = new Random(2000 + seed);
    const moves = random.pick(4, 8, 8, 16, 32, ["E", "S", "NW"]);
    const options = random.rules(...random.pick([5, 70], [36, 9], moves >= 16 ? [6, 6] : [34, 34]), moves);
    const oracle = new Oracle(options);
    const query = {
      from: random.cell(oracle),
      to: random.cell(oracle),
      via: Array.from({ length: random.pick(0, 0, 1, 2) }, () => random.cell(oracle)),
      turnCost: random.pick(0, 3, 40),
      maxTurn: random.pick(180, 180, 135, 90, moves >= 8 ? 45 : 0),
    };
    const route = createRouter(options).route(query);
    expectClose(route?.cost ?? Infinity, oracle.front(query)[0]?.[0] ?? Infinity);
    if (route) expectHonest(oracle, route, query);
  });
});
