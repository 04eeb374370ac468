import { describe, expect, test } from "vitest";
import { drawn, expectClose, expectHonest } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { createRouter } from "../index.js";

describe("places on the way", () => {
  test("keep a short journey short, though some headings lead nowhere", () => {
    let tilesRead = 0;
    const read = ({ row, width, height }, into, at, stride) => {
      if (width > 1) tilesRead++;
      for (let r = 0; r < height; r++)
        into.fill(row + r === 999 ? Number.NaN : 1, at + r * stride, at + r * stride + width);
    };
    const router = createRouter({ cost: { width: 2000, height: 2000, read } });
    expect(router.route({ from: [1000, 990], via: [[1000, 1000]], to: [1000, 1010], maxTurn: 45 }).cost).toBe(20);
    expect(tilesRead).toBeLessThan(20);
  });

  test("are left by a long way round where the turns demand it", () => {
    const ring = [".".repeat(200), `.${"#".repeat(198)}.`, ".".repeat(200)].join(" ");
    const router = createRouter({ cost: drawn(ring), moves: 4 });
    const journey = { from: [0, 5], via: [[0, 6]], to: [0, 5], maxTurn: 90 };
    expect(router.route(journey).cost).toBe(402);
    router.update({ cell: [2, 100], blocked: true });
    expect(router.route(journey)).toBeUndefined();
  });

  test("need the memory of one leg", () => {
    const random = new Random(1);
    const router = createRouter({ cost: random.rows(64, 64, () => 1 + random.next()) });
    const [from, to, ...via] = Array.from({ length: 40 }, () => random.cell(router));
    const journey = { from, to, via, turnCost: 1 };
    expect(router.route({ ...journey, maxMemory: 2 ** 19 })).toEqual(router.route(journey));
  });

  test.each(seeds(30))("may be regions (seed %i)", (seed) => {
    const random = new Random(3000 + seed);
    const options = random.rules(20, 70, random.pick(4, 8));
    const oracle = new Oracle(options);
    const [from, to] = [random.cell(oracle), random.cell(oracle)];
    const cells = Array.from({ length: random.pick(2, 40) }, () => random.cell(oracle));
    const [out, back] = [oracle.surface([from]), oracle.surface([to], true)];
    const through = (cell) => out[oracle.indexOf(cell)] + back[oracle.indexOf(cell)] - oracle.startCharge(cell);
    const route = createRouter(options).route({ from, to, via: [{ cells }] });
    expectClose(route?.cost ?? Infinity, Math.min(...cells.map(through).filter(Number.isFinite)));
    if (route) expectHonest(oracle, route);
  });
});
