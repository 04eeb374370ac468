import { describe, expect, test } from "vitest";
import { drawn, expectAllClose, expectClose } from "../../../test/support/expect.js";
import { Oracle } from "../../../test/support/oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { readRules } from "../../cost/rules.js";
import { withStudies } from "../../entries/studies.js";
import { readArea } from "../../grid/layer.js";
import { createRouter } from "../../index.js";
import { perturbing } from "./noise.js";

const studies = (options) => withStudies(createRouter(options));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const orZero = (grid) => Array.from(grid.toArray(), (value) => (value < Infinity ? value : 0));

/** Random rules on a grid of several tiles, and sites of one to three cells that may be blocked. */
function scene(seed, count, size = 50) {
  const random = new Random(seed);
  const options = random.rules(random.int(3, size), random.int(8, size + 20));
  const [oracle, router] = [new Oracle(options), studies(options)];
  const site = () => ({ cells: Array.from({ length: random.pick(1, 1, 3) }, () => random.cell(oracle)) });
  const sites = Array.from({ length: count }, site);
  const way = random.pick("from", "to");
  const costs = sites.map(({ cells }) => Array.from(oracle.surface(cells, way === "to")));
  const known = Float64Array.from(costs[0].filter(Number.isFinite)).sort();
  const within = 1.0001 * (known[Math.floor(random.pick(0.3, 0.9) * known.length)] ?? 1);
  return { random, options, oracle, router, sites, way, costs, within };
}

describe("ranked", () => {
  test.each(seeds(24))("is the oracle's K-th cost, and a place that has it, seed %i", (seed) => {
    const { random, router, sites, way, costs, within: limit } = scene(seed, 12, 80);
    const [rank, within] = [random.int(1, 4), random.pick(limit, Infinity)];
    const found = router.ranked({ [way]: sites, rank, within });
    const wanted = costs[0].map((_, at) => Float64Array.from(costs, (each) => each[at]).sort()[rank - 1]);
    const inside = wanted.map((cost) => (cost <= within ? cost : Infinity));
    expectAllClose(found.toArray(), inside);
    const places = Array.from(found.nearest().toArray(), (place, at) => costs[place]?.[at] ?? Infinity);
    expectAllClose(places, inside);
  });

  test("counts places that share a cell apart, and the first of those that tie as the nearer", () => {
    const found = studies({ cost: drawn("...") }).ranked({ to: [0, 0, 2].map((col) => [0, col]), rank: 2 });
    expect([[...found.toArray()], [...found.nearest().toArray()]]).toEqual([
      [0, 1, 2],
      [1, 1, 0],
    ]);
  });

  test("gives the same on 16 ranks of hundreds of places as a search from each", () => {
    const random = new Random(1);
    const router = studies({ cost: random.rows(100, 130, () => random.int(1, 9)) });
    const to = Array.from({ length: 200 }, () => random.cell(router));
    const costs = to.map((cell) => router.surface({ to: cell }).toArray());
    const wanted = costs[0].map((_, at) => Float64Array.from(costs, (each) => each[at]).sort()[15]);
    expect(router.ranked({ to, rank: 16 }).toArray()).toEqual(wanted);
  });
});

describe("decayed", () => {
  const FADES = { step: () => 1, linear: (x) => 1 - x, gaussian: (x) => Math.exp(-4.5 * x * x) };

  test.each(seeds(15))("sums weights, and shares supplies, as the oracle's costs do, seed %i", (seed) => {
    const { random, oracle, router, sites, way, costs, within } = scene(seed, 4);
    const decay = Object.keys(FADES)[seed % 3];
    const population = random.rows(oracle.height, oracle.width, () => random.pick(0, Number.NaN, 1, 40));
    const near = costs.map((each) => each.map((cost) => (cost <= within ? FADES[decay](cost / (within || 1)) : 0)));
    const [weights, people] = [sites.map(() => random.int(0, 9)), population.flat()];
    const demands = near.map((each) => sum(each.map((share, at) => share * (people[at] || 0))));
    const shared = weights.map((weight, i) => demands[i] && weight / demands[i]);
    for (const [given, factors] of [
      [{ weights }, weights],
      [{ supplies: weights, population }, shared],
    ]) {
      const sums = router.decayed({ [way]: sites, within, decay, ...given }).sums.toArray();
      const wrong = sums.findIndex((value, at) => {
        const wanted = sum(near.map((each, i) => factors[i] * each[at]));
        const isOpen = oracle.isOpen(...oracle.cellOf(at));
        return isOpen ? !(Math.abs(value - wanted) <= 1e-5 * sum(factors)) : value < Infinity;
      });
      expect(wrong).toBe(-1);
    }
  });
});

describe("runs", () => {
  test.each(seeds(12))("are plain searches of the perturbed layers, seed %i", (seed) => {
    const { random, options, router, sites, way, within } = scene(seed, 3, 40);
    const noise = { cost: 0.3, elevation: options.elevation && 2, range: random.pick(0, 70), seed };
    const rulesOf = perturbing(readRules(options), noise);
    const grounds = [0, 1, 2].map((run) => {
      const { cost, elevation, surcharge } = rulesOf(run);
      return studies({ ...options, cost, elevation, surcharge });
    });
    const journey = { from: sites[0], via: random.pick([], [sites[1]]), to: sites[2], turnCost: random.pick(0, 3) };
    const { costs, shares } = router.routeRuns({ ...journey, runs: 3, noise });
    const routes = grounds.map((ground) => ground.route(journey));
    expect(costs).toEqual(routes.map((route) => route?.cost ?? Infinity));
    for (const cell of routes[0]?.cells ?? []) expect([1 / 3, 2 / 3, 1]).toContain(shares.at(cell));

    const reached = grounds.map((ground) => ground.surface({ [way]: sites, within }).toArray());
    const wanted = Array.from(reached[0], (_, at) => reached.filter((each) => each[at] < Infinity).length / 3);
    expect(orZero(router.surfaceRuns({ [way]: sites, within, runs: 3, noise }))).toEqual(wanted);
  });

  test("a long step counts in every cell under it", () => {
    const router = studies({ cost: drawn("... ..."), moves: 16 });
    const { shares } = router.routeRuns({ from: [0, 0], to: [1, 2], runs: 2, noise: { cost: 0 } });
    expect(orZero(shares)).toEqual([1, 1, 0, 0, 1, 1]);
  });

  const SIDE = 400;
  const flat = { values: new Float64Array(SIDE * SIDE), width: SIDE, height: SIDE };
  const rules = readRules({ elevation: flat, cellSize: { width: 10, height: 20 } });
  const alike = (first, second) => mean(first.map((value, at) => value * second[at]));

  test.each([0, 15, 60, 200])("errors over a range of %i m have their size and their correlation", (range) => {
    const runs = [0, 1, 2, 3, 4, 5].map((run) => perturbing(rules, { elevation: 1, range })(run).elevation);
    const [size, area] = [SIDE - 20, { row: 0, col: 0 }];
    const read = (layer, at = area) => readArea(layer, { ...at, width: size, height: size });
    const correlation = (at) => mean(runs.map((layer) => alike(read(layer), read(layer, at))));
    expect(mean(runs.map((layer) => mean(read(layer))))).toBeCloseTo(0, 1);
    expect(correlation(area)).toBeCloseTo(1, 1);
    expect(alike(read(runs[0]), read(runs[1]))).toBeCloseTo(0, 1);
    const wanted = (metres) => (range ? Math.exp((-3 * metres ** 2) / range ** 2) : 0);
    for (const cells of [2, 6]) {
      expect(correlation({ row: 0, col: cells })).toBeCloseTo(wanted(10 * cells), 1);
      expect(correlation({ row: cells, col: 0 })).toBeCloseTo(wanted(20 * cells), 1);
    }
  });

  test.each([100, 3000])("errors over %i m go on across the seam of a round world", (range) => {
    const round = readRules({
      elevation: { values: new Float64Array(90), width: 90, height: 1 },
      cellSize: 10,
      wrap: true,
    });
    const rulesOf = perturbing(round, { elevation: 1, range });
    const runs = Array.from({ length: 2000 }, (_, run) => readArea(rulesOf(run).elevation));
    const between = (a, b) => mean(runs.map((errors) => errors[a] * errors[b]));
    expect(Math.abs(between(0, 0) - 1)).toBeLessThan(0.1);
    expect(between(0, 89) / between(0, 0)).toBeGreaterThan(0.93);
  });

  test.each([0, 130])("a cell's error does not depend on what is read with it, at a range of %i m", (range) => {
    const { cost, elevation } = perturbing(rules, { cost: 0.2, elevation: 1, range, seed: 7 })(3);
    const whole = readArea(cost);
    expect(readArea(cost, { row: 37, col: 91, width: 5, height: 1 })).toEqual(whole.slice(37 * SIDE + 91).slice(0, 5));
    const logs = whole.map(Math.log);
    expect(Math.sqrt(alike(logs, logs))).toBeCloseTo(0.2, 2);
    expect(alike(logs, readArea(elevation))).toBeCloseTo(0, 1);
  });
});

describe("restoring", () => {
  test.each(seeds(16))("saves what the oracle's surfaces say, and a network the most of its links, seed %i", (seed) => {
    const random = new Random(seed);
    const [height, width] = [random.int(5, 45), random.int(20, 70)];
    const cost = random.rows(height, width, () => (random.next() < 0.1 ? Number.NaN : random.int(1, 30)));
    const elevation = seed % 2 ? random.heights(height, width) : undefined;
    const options = { cost, elevation, moves: 8, cellSize: { width: 10, height: 15 }, wrap: seed % 3 === 0 };
    const [oracle, router] = [new Oracle(options), studies(options)];
    const sites = Array.from({ length: 3 }, () => ({ cells: [random.cell(oracle), random.cell(oracle)] }));
    const restore = { radius: random.pick(12, 33, 67), friction: random.pick(0, 1, 2) };
    const across = 2 * restore.radius * restore.friction * (elevation ? 0.6 * Math.exp(0.175) : 1);
    const leastNear = (totals, [row, col]) => {
      let least = Infinity;
      for (let r = Math.max(0, row - 5); r <= Math.min(height - 1, row + 5); r++) {
        for (let c = col - 7; c <= col + 7; c++) {
          const isNear = Math.hypot(15 * (r - row), 10 * (c - col)) <= restore.radius;
          if (isNear && (options.wrap || (c >= 0 && c < width)))
            least = Math.min(least, totals[r * width + ((c + width) % width)]);
        }
      }
      return least;
    };
    const savingsOf = ({ from, to, route }) => {
      const [out, back] = [oracle.surface(sites[from].cells), oracle.surface(sites[to].cells, true)];
      const saved = (cell) => route.cost - leastNear(out, cell) - leastNear(back, cell) - across;
      return Array.from(out, (_, at) => Math.max(0, saved(oracle.cellOf(at))));
    };
    const expectSavings = ({ savings, best }, links) => {
      const all = links.map(savingsOf);
      const wanted = all[0].map((_, at) => Math.max(...all.map((each) => each[at])));
      expect(orZero(savings).findIndex((value, at) => Math.abs(value - wanted[at]) > 0.02)).toBe(-1);
      expect(best?.saving ?? 0).toBeCloseTo(Math.max(...wanted), 1);
    };
    const { links, restoration } = router.linkages({ sites, links: "all", restore });
    expectSavings(restoration, links);
    const [link] = links;
    expectSavings(router.restoration({ from: sites[link.from], to: sites[link.to], ...restore }), [link]);
  });
});

test.each(seeds(8))("pairs are the diagonal of the oracle's matrix, seed %i", (seed) => {
  const { oracle, router, sites } = scene(seed, 6);
  const [from, to] = [sites.slice(0, 3), sites.slice(3)];
  for (const [i, cost] of router.pairs({ from, to }).entries()) {
    const totals = oracle.surface(from[i].cells);
    expectClose(cost, Math.min(...to[i].cells.map(([row, col]) => totals[row * oracle.width + col])));
  }
});

test("a link passes through the sites under its long steps, but not over them by a shortcut", () => {
  const sites = [
    [0, 0],
    [1, 2],
    [1, 1],
  ];
  const throughOf = (more) =>
    studies({ cost: drawn("... ..."), moves: 16, ...more }).linkages({ sites, links: "all" }).links[0].through;
  expect(throughOf()).toEqual([2]);
  expect(throughOf({ shortcuts: [{ from: sites[0], to: sites[1], cost: 0.1 }] })).toEqual([]);
});

test.each([
  ["ranked", { to: [0, 0], rank: 2 }, "the places are only 1"],
  ["ranked", { to: [0, 0], rank: 1.5 }, "rank must be a whole number"],
  ["decayed", { to: [0, 0], decay: "step" }, "within must be"],
  ["decayed", { to: [0, 0], decay: "step", within: 1, supplies: [1] }, "supplies needs a population"],
  ["surfaceRuns", { to: [0, 0], within: 1, runs: 1e6, noise: { cost: 1 } }, "over the limit of 10000"],
  ["surfaceRuns", { to: [0, 0], within: 1, runs: 2 }, "noise needs elevation or cost"],
  ["routeRuns", { from: [0, 0], to: [0, 1], runs: 2, noise: { elevation: 1 } }, "needs an elevation"],
  ["restoration", { from: [0, 0], to: [0, 1], radius: 0.5 }, "restore 1 m or more"],
  ["restoration", { from: [0, 0], to: [0, 1] }, "radius must be"],
  ["pairs", { from: [0, 0], to: [] }, "as many sites"],
])("%s refuses %j", (name, query, message) => {
  expect(() => studies({ cost: drawn("..") })[name](query)).toThrow(message);
});
