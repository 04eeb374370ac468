import { describe, expect, test } from "vitest";
import { drawn, expectAllClose, expectClose } from "../../../test/support/expect.js";
import { Oracle } from "../../../test/support/oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { readRules } from "../../cost/rules.js";
import { withStudies } from "../../entries/studies.js";
import { toLayer } from "../../grid/layer.js";
import { createRouter } from "../../index.js";
import { nearestOpenIn } from "./shores.js";

const studies = (options) => withStudies(createRouter(options));
const along = (...cols) => cols.map((col) => [0, col]);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const orZero = (grid) => Array.from(grid.toArray(), (value) => (value < Infinity ? value : 0));

/** Random rules on a grid of several tiles, people in most cells, and sites of one to three cells that may be blocked. */
function scene(seed, count) {
  const random = new Random(seed);
  const options = random.rules(random.int(3, 36), random.int(8, 45), 8);
  const oracle = new Oracle(options);
  const router = studies(options);
  const population = random.rows(oracle.height, oracle.width, () => random.pick(0, Number.NaN, 1, 2, 3, 40));
  const site = () => ({ cells: Array.from({ length: random.pick(1, 1, 3) }, () => random.cell(oracle)) });
  const sites = Array.from({ length: count }, site);
  const way = random.pick("from", "to");
  // Ties are settled on the router's own costs, which other tests hold against the oracle.
  const costsOf = (place, side = way) => router.surface({ [side]: place }).toArray();
  const known = costsOf(sites).filter(Number.isFinite).sort();
  const within = 1.0001 * (known[Math.floor(random.pick(0.3, 0.6, 0.99) * known.length)] ?? 1);
  const people = population.flat().map((count) => count || 0);
  return { random, oracle, router, population, people, sites, way, within, costsOf };
}

describe("coverage", () => {
  test("counts by place and by zone, with those on blocked cells in the totals", () => {
    const found = studies({ cost: drawn("....#.") }).coverage({
      to: along(0, 3),
      population: [[1, 2, 4, 8, 16, 32]],
      zones: [[7, 7, 0, 2, 2, 2]],
      levels: [0],
    });
    const reached = (atOnce, all) => ({
      reached: all,
      mean: (all - atOnce) / all,
      levels: [{ level: 0, people: atOnce }],
    });
    expect(found).toEqual({
      total: 63,
      ...reached(9, 15),
      sources: [reached(1, 3), reached(8, 12)],
      zones: [
        { zone: 2, total: 56, ...reached(8, 8) },
        { zone: 7, total: 3, ...reached(1, 3) },
      ],
    });
  });

  test.each(seeds(8))("agrees with the oracle, seed %i", (seed) => {
    const { random, oracle, router, population, people, sites, way, within } = scene(seed, 3);
    const zones = random.rows(oracle.height, oracle.width, () => random.int(0, 3));
    const costs = oracle.surface(
      sites.flatMap(({ cells }) => cells),
      way === "to",
    );
    const found = router.coverage({ [way]: sites, within, population, zones });
    expect(found.reached).toBe(sum(people.filter((_, at) => costs[at] <= within)));
    const zoneOf = zones.flat();
    for (const { zone, reached } of found.zones)
      expect(reached).toBe(sum(people.filter((_, at) => costs[at] <= within && zoneOf[at] === zone)));
  });
});

test.each(seeds(6))("catchments hold exactly the centres of their cells, seed %i", (seed) => {
  const { oracle, router, sites, way, within } = scene(seed, 4);
  const query = { [way]: sites, within };
  const polygons = router.catchments(query);
  const crosses = ([r0, c0], [r1, c1], [row, col]) =>
    r0 > row !== r1 > row && c0 + ((row - r0) * (c1 - c0)) / (r1 - r0) > col;
  const holds = (rings, cell) =>
    sum(rings.map((ring) => ring.filter((end, i) => i && crosses(ring[i - 1], end, cell)).length)) % 2;
  const nearest = Array.from(router.surface(query).nearest().toArray());
  const holders = nearest.map((_, at) =>
    [...sites.keys()].filter((site) => holds(polygons[site].flat(), oracle.cellOf(at))),
  );
  expect(holders).toEqual(nearest.map((site) => (site < Infinity ? [site] : [])));
});

describe("allocate", () => {
  const line = studies({ cost: drawn(".....") });

  test("passes those whom a full place turns away to the next", () => {
    const found = line.allocate({ to: along(0, 4), within: 3, population: [[5, 5, 5, 0, 1]], capacities: [3, 8] });
    expect([found.served, found.sources]).toEqual([11, [{ served: 3 }, { served: 8 }]]);
    expect(orZero(found.unserved)).toEqual([2, 3, 0, 0, 0]);
  });

  test("settles a tie by place, and then in reading order across tiles", () => {
    const shared = line.allocate({ to: along(0, 4), within: 2, population: [[0, 0, 5, 0, 0]], capacities: [4, 9] });
    expect(shared.sources).toEqual([{ served: 4 }, { served: 1 }]);
    const population = [0, 1, 2].map(() => new Array(40).fill(0));
    [population[0][32], population[1][31]] = [5, 5];
    const { unserved } = studies({ width: 40, height: 3 }).allocate({
      to: [1, 32],
      within: 1,
      population,
      capacities: [6],
    });
    expect([unserved.at([0, 32]), unserved.at([1, 31])]).toEqual([Infinity, 4]);
  });

  test.each([0, 1e9, Infinity])("takes a limit of %d", (within) => {
    const { served } = line.allocate({ to: [0, 0], within, population: [[1, 1, 1, 1, 1]], capacities: [Infinity] });
    expect(served).toBe(within ? 5 : 1);
  });

  test("searches no farther from a place that is full", () => {
    let farthest = 0;
    const read = ({ col, width, height }, into, offset, stride) => {
      farthest = Math.max(farthest, col + width);
      for (let r = 0; r < height; r++) into.fill(1, offset + r * stride, offset + r * stride + width);
    };
    const population = [new Array(3000).fill(1)];
    studies({ cost: { width: 3000, height: 1, read } }).allocate({
      to: [0, 0],
      within: 2700,
      population,
      capacities: [9],
    });
    expect(farthest).toBeLessThan(400);
  });

  test.each(seeds(25))("takes every pair from the cheapest up, seed %i", (seed) => {
    const { random, router, population, people, sites, way, within, costsOf } = scene(seed, 5);
    if (seed % 3 === 0) sites[3] = sites[1];
    const capacities = sites.map(() => random.pick(0, 7, 150, 900, 1e9));
    const pairs = sites.flatMap((site, place) => Array.from(costsOf(site), (cost, at) => ({ cost, place, at })));
    const served = sites.map(() => 0);
    for (const { place, at } of pairs.filter(({ cost }) => cost <= within).sort((a, b) => a.cost - b.cost)) {
      const taken = Math.min(people[at], capacities[place] - served[place]);
      served[place] += taken;
      people[at] -= taken;
    }
    const found = router.allocate({ [way]: sites, within, population, capacities });
    expect(found.sources.map((source) => source.served)).toEqual(served);
    expectAllClose(orZero(found.unserved), people);
  });
});

describe("locate", () => {
  const line = studies({ cost: drawn("........") });

  test("is greedy, and its bound holds what greed misses", () => {
    // The outer two candidates cover everyone, but the middle one covers the most alone.
    const found = line.locate({
      count: 2,
      within: 1,
      population: [[2, 0, 3, 0, 3, 0, 2, 0]],
      candidates: along(1, 3, 5),
    });
    expect(found).toMatchObject({ before: 0, after: 8, bound: 10, candidates: 3 });
    expect(found.sites).toEqual([
      { candidate: 1, cell: [0, 3], people: 6 },
      { candidate: 0, cell: [0, 1], people: 2 },
    ]);
  });

  test("picks candidates where the uncovered live, and stops when all are covered", () => {
    const found = line.locate({ count: 5, within: 1, population: [[9, 9, 0, 0, 0, 1, 1, 1]], existing: [0, 0] });
    expect(found).toMatchObject({ before: 18, after: 21, bound: 21, sites: [{ cell: [0, 6] }] });
    expect(found.unserved.reached).toBe(0);
  });

  test("finds the one peopled cell of a large grid", () => {
    const population = { width: 300, height: 300, values: new Float32Array(90_000).fill(0.001) };
    population.values[123 * 300 + 77] = 50;
    const found = studies({ width: 300, height: 300 }).locate({ count: 1, within: 0, population });
    expect(found.sites[0].cell).toEqual([123, 77]);
  });

  test.each(seeds(20))("agrees with plain greed, and no choice beats its bound, seed %i", (seed) => {
    const { random, router, population, people, sites, within, costsOf } = scene(seed, 9);
    const [existing, ...candidates] = sites;
    const [old, ...covers] = sites.map((site) => costsOf(site, "to"));
    const coveredBy = (chosen) =>
      sum(people.filter((_, at) => old[at] <= within || chosen.some((i) => covers[i][at] <= within)));
    const count = random.int(1, 3);
    const found = router.locate({ count, within, population, existing, candidates });

    const chosen = [];
    while (chosen.length < count) {
      const totals = candidates.map((_, i) => coveredBy([...chosen, i]));
      if (Math.max(...totals) === coveredBy(chosen)) break;
      chosen.push(totals.indexOf(Math.max(...totals)));
    }
    expect(found.sites.map(({ candidate }) => candidate)).toEqual(chosen);
    expect([found.before, found.after]).toEqual([coveredBy([]), coveredBy(chosen)]);
    expectClose(sum(orZero(found.unserved)), found.total - found.after);
    const bestFrom = (first, some) =>
      some.length === count
        ? coveredBy(some)
        : Math.max(0, ...covers.slice(first).map((_, i) => bestFrom(first + i + 1, [...some, first + i])));
    expect(found.bound).toBeGreaterThanOrEqual(bestFrom(0, []) - 1e-9);
    expect(found.bound - found.before).toBeLessThanOrEqual((found.after - found.before) / 0.7);
  });
});

test.each([
  ["allocate", { to: [0, 0], within: 1, capacities: [1, 2] }, "one number for each place: 1, not 2"],
  ["allocate", { to: [0, 0], within: 1, capacities: [-1] }, "capacities[0] must be a number from 0 up"],
  ["allocate", { to: [0, 0], capacities: [1] }, "within must be a number"],
  ["locate", { count: 1.5, within: 1 }, "count must be a whole number"],
  ["locate", { count: 1, within: 1, population: [[1]] }, "population has 1 x 1 cells, but the router has 2 x 1"],
  ["coverage", { to: [0, 0], population: [[1, -9999]] }, "-9999 people at cell:0,1"],
  ["coverage", { to: [0, 0], within: 1, levels: [2] }, "go past within"],
  ["coverage", {}, "either from or to"],
])("%s refuses %j", (name, query, message) => {
  expect(() => studies({ cost: [[1, 1]] })[name]({ population: [[1, 1]], ...query })).toThrow(message);
});

test("the asynchronous form loads layers before it reads them, and can be stopped", async () => {
  const lazy = () => {
    const loaded = new Set();
    const cellsOf = ({ col, width }) => Array.from({ length: width }, (_, i) => col + i);
    return {
      width: 200,
      height: 1,
      load: async (area) => void cellsOf(area).map((col) => loaded.add(col)),
      read: (area, into, offset) =>
        into.set(
          cellsOf(area).map((col) => (loaded.has(col) ? 1 : -1)),
          offset,
        ),
    };
  };
  const query = { count: 2, within: 20 };
  expect((await studies({ cost: lazy() }).async.locate({ ...query, population: lazy() })).after).toBe(82);
  const stop = new AbortController();
  const control = { signal: stop.signal, onProgress: () => stop.abort(new Error("Stopped")) };
  await expect(studies({ cost: lazy() }).async.locate({ ...query, population: lazy(), ...control })).rejects.toThrow(
    "Stopped",
  );
});

test.each(seeds(8))("the nearest open cell of a zone is the one that a full scan finds, seed %i", (seed) => {
  const random = new Random(seed);
  const [height, width, wrap] = [random.int(20, 110), random.int(70, 140), seed % 2 === 0];
  const share = random.pick(0.002, 0.3);
  const cost = random.rows(height, width, (_, col) => (col > width - 30 && random.next() < share ? 1 : Number.NaN));
  const zones = random.rows(height, width, (row) => Number(row > 13));
  const metres = random.pick(300, 1e9);
  const nearestTo = nearestOpenIn(
    readRules({ cost, wrap, cellSize: { width: 10, height: 25 } }),
    metres,
    toLayer(zones),
  );
  const open = cost.flatMap((values, row) => values.flatMap((value, col) => (value ? [[row, col]] : [])));
  for (let row = 0; row < height; row += 3) {
    for (let col = 0; col < width; col += 7) {
      if (cost[row][col]) continue;
      const cols = (to) => Math.min(Math.abs(to - col), wrap ? width - Math.abs(to - col) : Infinity);
      const apart = (to) => (to ? Math.hypot(25 * (to[0] - row), 10 * cols(to[1])) : Infinity);
      const least = Math.min(...open.filter(([r]) => r > 13 === row > 13).map(apart));
      expectClose(apart(nearestTo([row, col])), least <= metres ? least : Infinity);
    }
  }
});
