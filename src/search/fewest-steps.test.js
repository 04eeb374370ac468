import { expect, test } from "vitest";
import { Oracle } from "../../test/support/oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { createRouter } from "../index.js";

const freeGround = (size, options) =>
  createRouter({ cost: { values: new Uint8Array(size * size), width: size, height: size }, ...options });

test.each([6, 40, 200])("every query crosses %i free cells in the fewest steps", (size) => {
  const router = freeGround(size);
  const [from, to] = [
    [size - 1, 0],
    [0, size - 1],
  ];
  const best = new Random(0).rows(size, size, (row, col) => col - row);
  const { out, back } = router.reach({ from, within: 0, best }).best;
  const routes = [
    router.route({ from, to }),
    router.route({ from, to, maxTurn: 45 }),
    router.route({ from, to, via: [[size - 3, 2]] }),
    router.route({ from, to, budget: { measure: "length", limit: 1e9 } }),
    router.corridor({ from, to }).route,
    router.network({ sites: [from, to] }).links[0].route,
    router.surface({ to }).route(from),
    out,
    back,
  ];
  expect(routes.map(({ cells }) => cells.length)).toEqual(routes.map(() => size));
});

test("a free route along a row keeps to it", () =>
  expect(freeGround(99).route({ from: [50, 0], to: [50, 98] })).toMatchObject({ length: 98, turns: 0 }));

test.each(seeds(40))(
  "of the cheapest routes over partly free ground, it is one of the fewest steps (seed %i)",
  (seed) => {
    const random = new Random(seed);
    const [height, width] = random.pick([8, 8], [12, 70], [40, 40]);
    const { wrap, shortcuts } = random.rules(height, width);
    const rules = { moves: random.pick(4, 8, 16), wrap, shortcuts: shortcuts?.map((each) => ({ ...each, cost: 0 })) };
    const share = random.pick(0.6, 0.9);
    const cost = random.rows(height, width, () => (random.next() < share ? 0 : random.pick(12, 24, Number.NaN)));
    const options = { cost, charge: "enter", per: () => 1, ...rules };
    const router = createRouter(options);
    const from = Array.from({ length: 9 }, () => random.cell(router)).find(router.isOpen);

    // A toll that is too small to outweigh any cost counts the steps.
    const TOLL = 2 ** -12;
    const tolled = { cost: cost.map((row) => row.map((value) => value + TOLL)), charge: "enter", cellSize: () => 1 };
    const oracle = new Oracle({ ...rules, ...tolled, shortcuts: shortcuts?.map((each) => ({ ...each, cost: TOLL })) });
    const totals = oracle.surface([from]);
    const ends = Array.from({ length: 8 }, () => random.cell(router));
    const routes = ends.map((to) => router.route({ from, to }));
    const free = routes.filter((route) => route?.costs.some((total, at) => total === route.costs[at - 1]));
    expect(free.length).toBeGreaterThan(0);
    for (const { cost, cells } of free)
      expect(cost + TOLL * (cells.length - 1)).toBe(totals[oracle.indexOf(cells.at(-1))]);
  },
);

test("trade-offs go straight over a lake where nothing is spent", () => {
  const random = new Random(0);
  const isLake = (_, col) => col >= 8 && col < 38;
  const shores = () => random.rows(20, 46, (...cell) => (isLake(...cell) ? 0 : 1 + 9 * random.next()));
  const routes = createRouter({ cost: shores() }).tradeoffs({
    from: [0, 0],
    to: [19, 45],
    measure: { cost: shores() },
  });
  expect(routes.length).toBeGreaterThan(10);
  expect(routes.map(({ cells }) => cells.filter((cell) => isLake(...cell)).length)).toEqual(routes.map(() => 30));
});
