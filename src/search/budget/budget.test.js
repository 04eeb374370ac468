import { describe, expect, onTestFinished, test, vi } from "vitest";
import { drawn, expectAllClose, expectClose, expectHonest, isClose } from "../../../test/support/expect.js";
import { Oracle } from "../../../test/support/oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { createRouter } from "../../index.js";
import { Surfaces } from "./surfaces.js";

/** A small journey under any rules, with the oracle's whole front. The grids cross a tile's border. */
function randomCase(random) {
  const [height, width] = random.pick([3, 35], [34, 3], [7, 8]);
  const options = random.rules(height, width, random.pick(4, 8, 8, 16, ["E", "S", "NW"]));
  const oracle = new Oracle(options);
  const kind = random.pick("length", "turns", "raster", options.elevation ? "ascent" : "raster");
  const fuel = random.rows(height, width, () => (random.next() < 0.03 ? Number.NaN : random.int(0, 4)));
  const { moves, corners, charge, cellSize, wrap } = options;
  const shortcuts = options.shortcuts?.map((shortcut) => ({ ...shortcut, cost: 0 }));
  const journey = {
    from: [random.int(0, 1), random.int(0, 1)],
    to: [height - random.int(1, 2), width - random.int(1, 2)],
    via: random.next() < 0.25 ? [random.cell(oracle)] : [],
    ...random.pick({}, {}, { turnCost: 7 }, { turnCost: 2, maxTurn: 135 }),
  };
  const checked = {
    ...journey,
    measure: kind === "raster" ? new Oracle({ cost: fuel, moves, corners, charge, cellSize, wrap, shortcuts }) : kind,
  };
  const measure = kind === "raster" ? { cost: fuel } : kind;
  return { random, oracle, journey, checked, measure, router: createRouter(options), front: oracle.front(checked) };
}

/** A case with no route proves little, so only one in twenty may be such. Most others have a choice to make. */
function caseOf(seed) {
  const random = new Random(seed);
  const leastRoutes = seed % 20 === 0 ? 0 : seed % 4 === 0 ? 1 : 2;
  for (;;) {
    const drawn = randomCase(random);
    if (drawn.front.length >= leastRoutes) return drawn;
  }
}

/** Small grids need no trials, so one case in four gives its labels too little effort to do without. */
function withTrials(seed) {
  if (seed % 4 === 2) onTestFinished(vi.spyOn(Surfaces.prototype, "effort").mockReturnValue(1).mockRestore);
  return seed;
}

function roughGround(size) {
  const random = new Random(5);
  const noise = () => random.rows(size, size, () => 1 + 9 * random.next());
  return {
    router: createRouter({ cost: noise() }),
    journey: { from: [0, 0], to: [size - 1, size - 1] },
    measure: { cost: noise() },
  };
}

describe("a budget", () => {
  // Three lanes, which cost 1, 7 and 9 and use 9, 6 and 1. No weighting of the two picks the middle one.
  const lanes = createRouter({ cost: drawn("010 0#0 070 0#0 090"), moves: 4 });
  const across = { from: [0, 0], to: [0, 2] };
  const fuel = { cost: drawn("090 000 060 000 010") };

  test("finds a route off the convex hull, at a limit met exactly", () => {
    expect(lanes.route({ ...across, budget: { measure: fuel, limit: 6 } })).toMatchObject({
      cost: 7,
      used: 6,
      lowerBound: 7,
    });
    expect(lanes.tradeoffs({ ...across, measure: fuel }).map(({ cost, used }) => [cost, used])).toEqual([
      [1, 9],
      [7, 6],
      [9, 1],
    ]);
  });

  test("has no route under the least budget", () => {
    expect(lanes.leastBudget({ ...across, measure: fuel })).toBe(1);
    expect(lanes.route({ ...across, budget: { measure: fuel, limit: 0.99 } })).toBeUndefined();
  });

  test("can limit a second model", () => {
    const router = createRouter({
      elevation: [
        [0, 3, 0],
        [0, 0, 0],
      ],
      cellSize: 10,
      model: "distance",
      moves: 4,
    });
    expect(router.route(across).cells).toHaveLength(3);
    expectClose(router.route({ ...across, budget: { measure: "wheeled", limit: 100 } }).used, 40);
  });

  test.each(seeds(150))("equals brute force (seed %i)", (seed) => {
    const { random, oracle, journey, checked, measure, router, front } = caseOf(withTrials(seed));
    expectClose(router.leastBudget({ ...journey, measure }), front.at(-1)?.[1] ?? Infinity);
    for (let tries = 0; tries < 3 && front.length; tries++) {
      const limit = random.pick(...front)[1] * random.pick(1 + 4e-7, 1.013, 0.987);
      const gap = random.pick(0, 0, 0.05);
      const best = front.find(([, used]) => used <= limit)?.[0];
      const route = router.route({ ...journey, budget: { measure, limit }, gap });
      expect(route === undefined).toBe(best === undefined);
      if (!route) continue;
      expectHonest(oracle, route, checked);
      expect(route.used).toBeLessThanOrEqual(limit * (1 + 2 ** -23));
      expect(route.lowerBound).toBeLessThanOrEqual(best * (1 + 1e-6));
      expect(route.cost).toBeLessThanOrEqual(route.lowerBound * (1 + gap) * (1 + 1e-9));
    }
  });

  test("gives by trials what labels alone give, on ground of many tiles", () => {
    const elevation = new Random(4).rows(
      70,
      100,
      (row, col) => 40 * Math.sin(row / 6) * Math.sin(col / 9) + ((row * col) % 3),
    );
    const router = createRouter({ elevation, cellSize: 20, moves: 16 });
    const journey = { from: [2, 1], to: [66, 97] };
    const [least, most] = [router.leastBudget({ ...journey, measure: "length" }), router.route(journey).length];
    const limits = [0.1, 0.4, 0.8].map((share) => least + share * (most - least));
    const effort = vi.spyOn(Surfaces.prototype, "effort");
    const trials = vi.spyOn(Surfaces.prototype, "copy");
    onTestFinished(() => vi.restoreAllMocks());
    const [alone, tried] = [Infinity, 10].map((labels) => {
      effort.mockReturnValue(labels);
      return limits.map((limit) => router.route({ ...journey, budget: { measure: "length", limit } }).cost);
    });
    expect(trials).toHaveBeenCalled();
    expectAllClose(tried, alone);
  });

  test("stops at its memory limit, and says what gap to ask for", () => {
    const { router, journey, measure } = roughGround(150);
    const budget = { measure, limit: 1.3 * router.leastBudget({ ...journey, measure }) };
    const search = () => router.route({ ...journey, budget, maxMemory: 2 ** 19 + 1000 });
    expect(search).toThrow(
      expect.objectContaining({ code: "too-large", message: expect.stringMatching(/gap of [\d.]+%/) }),
    );
  });

  test("can be watched and stopped", async () => {
    const { router, journey, measure } = roughGround(150);
    const budget = { measure, limit: 1.3 * router.leastBudget({ ...journey, measure }) };
    const stop = new AbortController();
    const onProgress = ({ gap }) => gap > 0 && stop.abort(new Error("Enough"));
    await expect(router.async.route({ ...journey, budget, onProgress, signal: stop.signal })).rejects.toThrow("Enough");
  });
});

describe("tradeoffs", () => {
  const covers = (pairs, [cost, used], gap) =>
    pairs.some(([c, u]) => c <= cost * (1 + gap) * (1 + 1e-6) && (u <= used || isClose(u, used)));

  test.each(seeds(100))("cover the whole front (seed %i)", (seed) => {
    const { random, oracle, journey, checked, measure, router, front } = caseOf(withTrials(5000 + seed));
    const gap = random.pick(0, 0, 0.01, 0.2);
    const routes = router.tradeoffs({ ...journey, measure, gap });
    const pairs = routes.map(({ cost, used }) => [cost, used]);
    for (const route of routes) expectHonest(oracle, route, checked);
    expect(front.filter((pair) => !covers(pairs, pair, gap))).toEqual([]);
    expect(pairs.filter(([cost, used], i) => i > 0 && !(cost >= pairs[i - 1][0] && used < pairs[i - 1][1]))).toEqual(
      [],
    );
    if (gap === 0) expect(pairs.filter((pair) => !covers(front, pair, 0))).toEqual([]);
  });

  test("are thinned by a gap", () => {
    const { router, journey, measure } = roughGround(30);
    const [all, some] = [0, 0.1].map((gap) => router.tradeoffs({ ...journey, measure, gap }));
    expect(all.length).toBeGreaterThan(40);
    expect(some[0].cost).toBe(all[0].cost);
    expect(some.length).toBeLessThanOrEqual(3 + (2 * Math.log(all.at(-1).cost / all[0].cost)) / Math.log(1.1));
  });
});
