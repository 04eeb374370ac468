import { describe, expect, test } from "vitest";
import { drawn, expectAllClose, expectClose, expectHonest } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { createRouter } from "../index.js";

const NONE = Infinity;

describe("surface", () => {
  test("adds up the mean of each two cells, and stops at an inclusive limit", () => {
    const router = createRouter({ cost: drawn("1335#1") });
    expect([...router.surface({ from: [0, 0] }).toArray()]).toEqual([0, 2, 5, 9, NONE, NONE]);
    const near = router.surface({ from: [0, 0], within: 5 });
    expect([...near.toArray()]).toEqual([0, 2, 5, NONE, NONE, NONE]);
    expect(near.reached).toBe(3);
    expect(near.route([0, 3])).toBeUndefined();
  });

  test("compares whole totals exactly, however large", () => {
    const router = createRouter({ cost: [[0, 2 ** 24 - 1, 1, 0.125]], charge: "enter" });
    const surface = router.surface({ from: [0, 0], within: 2 ** 24 - 1 });
    expect(surface.at([0, 1])).toBe(2 ** 24 - 1);
    expect(surface.at([0, 2])).toBe(NONE);
    expect(surface.route([0, 3]).cells).toHaveLength(4);
  });

  test("gives a tie to the lowest source, across free cells too", () => {
    const sources = [
      [0, 4],
      [0, 0],
    ];
    expect([
      ...createRouter({ cost: drawn(".....") })
        .surface({ from: sources })
        .nearest()
        .toArray(),
    ]).toEqual([1, 1, 0, 0, 0]);
    expect([
      ...createRouter({ cost: drawn("00000") })
        .surface({ from: sources })
        .nearest()
        .toArray(),
    ]).toEqual([0, 0, 0, 0, 0]);
  });

  test("points each cell toward the source", () => {
    const surface = createRouter({ cost: drawn("... ... ...") }).surface({ to: [1, 1] });
    expect([...surface.direction().toArray()]).toEqual([135, 180, 225, 90, 0, 270, 45, 360, 315]);
    expect(surface.next([0, 0])).toEqual([1, 1]);
    expect(surface.next([1, 1])).toBeUndefined();
  });

  test.each(seeds(120))("equals the oracle on any rules (seed %i)", (seed) => {
    const random = new Random(seed);
    const options = random.rules(random.pick(1, 7, 33, 40, 66), random.pick(1, 32, 35, 70));
    const [oracle, router, backward] = [new Oracle(options), createRouter(options), random.pick(true, false)];
    const sources = Array.from({ length: random.pick(1, 1, 3) }, () => random.cell(oracle));
    const whole = oracle.surface(sources, backward);
    const some = whole[oracle.indexOf(random.cell(oracle))];
    const within = random.pick(Infinity, some * 1.00123 + 0.001);
    const wanted = whole.map((total) => (total <= within ? total : NONE));

    const surface = router.surface({ [backward ? "to" : "from"]: sources, within });
    expectAllClose(surface.toArray(), wanted);
    expect(surface.reached).toBe(wanted.filter(Number.isFinite).length);

    const nearest = surface.nearest();
    for (let tries = 0; tries < 8; tries++) {
      const cell = random.cell(oracle);
      const route = surface.route(cell);
      expectClose(route?.cost ?? NONE, wanted[oracle.indexOf(cell)]);
      if (!route) continue;
      expectHonest(oracle, route);
      const toSource = backward ? route.cells : route.cells.toReversed();
      expect([toSource[0], toSource[1], toSource.at(-1)]).toEqual([
        cell,
        surface.next(cell),
        sources[nearest.at(cell)],
      ]);
    }
  });

  test("stays right when its planes outgrow the cache", () => {
    const size = 700;
    const surface = createRouter({ width: size, height: size, moves: 32, charge: "enter" }).surface({ from: [0, 0] });
    expect(surface.at([0, size - 1])).toBe(size - 1);
    expectClose(surface.route([466, 699]).cost, 233 * Math.hypot(2, 3));
    expectClose(surface.at([699, 699]), 699 * Math.SQRT2);
  });
});
