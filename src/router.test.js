import { describe, expect, test } from "vitest";
import { drawn, expectAllClose, expectClose } from "../test/support/expect.js";
import { Oracle } from "../test/support/oracle.js";
import { Random, seeds } from "../test/support/random.js";
import { createRouter, LeastcostError } from "./index.js";

describe("slope models", () => {
  test.each([
    ["tobler", "s", [0.7147, 0.7147, 1.0143]],
    ["langmuir", "s", [0.52, 0.72, 1.32]],
    ["irmischer-clarke", "s", [0.9122, 0.9122, 1.0076]],
    ["minetti", "J/kg", [1.1271, 2.5, 4.8991]],
    ["herzog", "J/kg", [0.6167, 1.64, 4.4309]],
    ["wheeled", "m", [1.6944, 1, 1.6944]],
    [{ name: "wheeled", criticalSlope: 0.1 }, "m", [2, 1, 2]],
    ["distance", "m", [1.005, 1, 1.005]],
  ])("%j has its published costs at -10%%, 0 and 10%%", (model, unit, costs) => {
    const router = createRouter({ elevation: [[0.1, 0, 0, 0.1]], model });
    expect(router.unit).toBe(unit);
    costs.forEach((cost, col) => {
      expect(router.route({ from: [0, col], to: [0, col + 1] }).cost).toBeCloseTo(cost, 4);
    });
  });

  test("stay exact on a cliff, and block a step that float32 cannot hold", () => {
    const router = createRouter({ elevation: [[0, 20, 50]] });
    expectClose(router.route({ from: [0, 0], to: [0, 1] }).cost, 0.6 * Math.exp(3.5 * 20.05));
    expect(router.route({ from: [0, 1], to: [0, 2] })).toBeUndefined();
  });

  test("a slope limit is inclusive, and a long move climbs the ridge that it crosses", () => {
    const ramp = { elevation: [[0, 3]], cellSize: 10 };
    expect(createRouter({ ...ramp, maxSlope: 0.3 }).route({ from: [0, 0], to: [0, 1] })).toBeDefined();
    expect(createRouter({ ...ramp, maxSlope: 0.2999 }).route({ from: [0, 1], to: [0, 0] })).toBeUndefined();
    const ridge = createRouter({ elevation: drawn("090 090"), moves: 16, model: "distance" });
    expect(ridge.route({ from: [0, 0], to: [1, 2] }).ascent).toBe(9);
  });

  test("a profile follows the route", () => {
    const router = createRouter({ elevation: [[5, 9, 9]], cellSize: 3, model: "distance" });
    expect(router.profile(router.route({ from: [0, 0], to: [0, 2] }))).toEqual([
      { at: [0, 0], distance: 0, cost: 0, elevation: 5 },
      { at: [0, 1], distance: 3, cost: 5, elevation: 9 },
      { at: [0, 2], distance: 6, cost: 8, elevation: 9 },
    ]);
  });
});

describe("update", () => {
  test("changes later queries, and leaves the caller's rows alone", () => {
    const blocked = drawn("000 000");
    const router = createRouter({ blocked, moves: 4 });
    const query = { from: [0, 0], to: [0, 2] };
    const before = router.surface({ from: [0, 0] });
    router.update({ cell: [0, 1], blocked: true });
    expect(router.route(query).cost).toBe(4);
    router.update({ cell: [0, 1], blocked: false, cost: 0 });
    expect(router.route(query).cost).toBe(1);
    expect(blocked).toEqual(drawn("000 000"));
    expect(before.at([0, 2])).toBe(2);
    expect(() => before.next([0, 2])).toThrow(/older than the router's last update/);
  });

  test.each(seeds(25))("gives what a new router would (seed %i)", (seed) => {
    const random = new Random(6000 + seed);
    const options = random.rules(40, 40);
    const router = createRouter(options);
    const [from, to] = [random.cell(router), random.cell(router)];
    router.route({ from, to });
    router.surface({ from });

    const edited = { ...options };
    const name = random.pick("cost", "blocked", "surcharge", options.elevation ? "elevation" : "cost");
    edited[name] = random.rows(40, 40, (row, col) => options[name]?.[row][col] ?? Number(name === "cost"));
    for (let count = 0; count < 40; count++) {
      // Near the corner where four tiles meet.
      const cell = [random.int(27, 36), random.int(27, 36)];
      edited[name][cell[0]][cell[1]] = name === "elevation" ? 2000 + random.next() : random.int(0, 1);
      router.update({ cell, [name]: edited[name][cell[0]][cell[1]] });
    }
    const oracle = new Oracle(edited);
    const wanted = oracle.surface([from]);
    expectAllClose(router.surface({ from }).toArray(), wanted);
    expectClose(router.route({ from, to })?.cost ?? Infinity, wanted[oracle.indexOf(to)]);
  });
});

describe("layers that load", () => {
  /** Friction 1, in blocks of 64 cells that must be loaded before they are read. */
  function remoteLayer(size) {
    const loaded = new Set();
    const span = (from, length) =>
      Array.from({ length: ((from + length - 1) >> 6) - (from >> 6) + 1 }, (_, i) => (from >> 6) + i);
    const blocksOf = (area) =>
      span(area.row, area.height).flatMap((r) => span(area.col, area.width).map((c) => `${r},${c}`));
    const layer = {
      width: size,
      height: size,
      async load(area) {
        await Promise.resolve();
        for (const block of blocksOf(area)) loaded.add(block);
      },
      read(area, into, offset, stride) {
        if (!blocksOf(area).every((block) => loaded.has(block))) throw new Error("Read before it was loaded");
        for (let r = 0; r < area.height; r++) into.fill(1, offset + r * stride, offset + r * stride + area.width);
      },
    };
    return { layer, loaded };
  }

  test("are read only where a search reaches, even on two billion cells", async () => {
    const { layer, loaded } = remoteLayer(46_000);
    const router = createRouter({ cost: layer });
    const from = [45_900, 45_900];
    expect((await router.async.route({ from, to: [45_900, 45_800] })).cost).toBe(100);
    expect((await router.async.surface({ from, within: 1 })).reached).toBe(5);
    expect((await router.async.reach({ from, within: 2, best: layer })).reached).toBe(5);
    expect(loaded.size).toBeLessThan(40);
  });

  test("a long query gives way, reports progress and can be stopped", async () => {
    const router = createRouter({ width: 30_000, height: 30_000 });
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    const search = router.async.surface({ from: [0, 0], onProgress, signal: AbortSignal.timeout(1) });
    await expect(search).rejects.toThrow(/timeout/);
    expect(fractions.at(-1)).toBeGreaterThan(0);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  });

  test("queries that run at once do not disturb each other", async () => {
    const routers = [4, 8].map((moves) => createRouter({ cost: remoteLayer(200).layer, moves }));
    const surfaces = await Promise.all(routers.map((router) => router.async.surface({ from: [0, 0] })));
    expectAllClose(
      surfaces.map((surface) => surface.at([199, 199])),
      [398, 199 * Math.SQRT2],
    );
  });
});

describe("bad input", () => {
  const open = drawn(".. ..");
  const corners = { from: [0, 0], to: [1, 1] };
  const route = (options, query) => () => createRouter(options).route({ ...corners, ...query });

  test.each([
    [
      /cost has the negative value -5 at cell 0,1/,
      route({
        cost: [
          [1, -5],
          [1, 1],
        ],
      }),
    ],
    [/Row 1 of cost has 1 cells, but row 0 has 2/, route({ cost: [[1, 1], [1]] })],
    [/2 x 2 = 4 values, not 3/, route({ cost: { values: new Uint8Array(3), width: 2, height: 2 } })],
    [/blocked has 1 x 1 cells, but the grid has 2 x 2/, route({ cost: open, blocked: [[0]] })],
    [/over the limit of 2147483647/, route({ width: 50_000, height: 50_000 })],
    [/does not take diagonal/, route({ cost: open, diagonal: true })],
    [/moves must be one of 4, 8, 16, 32, not 6/, route({ cost: open, moves: 6 })],
    [/model needs an elevation/, route({ cost: open, model: "tobler" })],
    [/model must be one of tobler/, route({ elevation: open, model: "naismith" })],
    [/model returns the negative cost -1/, route({ elevation: open, model: () => -1 })],
    [/edgeCost returns the negative cost -1 from cell 0,0/, route({ cost: open, edgeCost: () => -1 })],
    [/to \[2, 0\] is outside the grid of 2 rows/, route({ cost: open }, { to: [2, 0] })],
    [/from must be \[row, col\]/, route({ cost: open }, { from: { x: 0, y: 0 } })],
    [/via is a list/, route({ cost: open }, { via: [0, 1] })],
    [/smallest of these moves is 45: use 16 moves/, route({ cost: open }, { maxTurn: 30 })],
    [/turnCost must be a number from 0 up/, route({ cost: open }, { turnCost: -1 })],
    [/gap needs a budget/, route({ cost: open }, { gap: 0.1 })],
    [/ascent needs an elevation/, route({ cost: open }, { budget: { measure: "ascent", limit: 1 } })],
    [/budget does not take ascent; it takes measure, limit/, route({ cost: open }, { budget: { ascent: 1 } })],
    [/surface does not take turnCost/, () => createRouter({ cost: open }).surface({ from: [0, 0], turnCost: 1 })],
    [/either from or to/, () => createRouter({ cost: open }).surface(corners)],
    [/update's cost has the negative value/, () => createRouter({ cost: open }).update({ cell: [0, 0], cost: -1 })],
  ])("%s", (message, act) => {
    expect(act).toThrow(LeastcostError);
    expect(act).toThrow(message);
  });

  test("nodata blocks, even where it is negative or rounded to float32", () => {
    const cost = { values: Float32Array.of(1, -9999.9, 1), width: 3, height: 1, nodata: -9999.9 };
    expect(createRouter({ cost }).route({ from: [0, 0], to: [0, 2] })).toBeUndefined();
  });
});
