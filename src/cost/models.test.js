import { describe, expect, test } from "vitest";
import { expectAllClose, expectClose } from "../../test/support/expect.js";
import { MODELS, Oracle } from "../../test/support/oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { createRouter } from "../index.js";
import { plainRuntime } from "../runtime/runtime.js";
import { effortsOf } from "./effort.js";
import { floorOf, MODEL_NAMES, slopesOf } from "./models.js";

/** AccessMod's rider, in its own terms: the speed at which the power of level ground is used up, found by halving. */
function bicycleSpeed(level, slope) {
  const air = 0.5 * 0.445 * (1.293 - 0.00426 * 20) * Math.exp(-500 / 7000);
  const power = (speed, s) => speed * (9.8 * 95 * (s + 0.012) + air * speed ** 2);
  let [low, high] = [0, 2 * level];
  for (let count = 0; count < 60; count++) {
    const middle = (low + high) / 2;
    if (power(middle, slope) < power(level, 0)) low = middle;
    else high = middle;
  }
  return low;
}

/** Watts for a walker of 70 kg, as joules a kilogram and metre. */
const pandolf = (s, load, speed) =>
  (1.5 * 70 +
    2 * (70 + load) * (load / 70) ** 2 +
    (70 + load) * (1.5 * speed ** 2 + 0.35 * speed * 100 * Math.abs(s))) /
  (70 * speed);

const RATES = {
  ...MODELS,
  "tobler-offpath": (s) => 3.6 / (0.6 * 6 * Math.exp(-3.5 * Math.abs(s + 0.05))),
  rees: (s) => 0.75 + 0.09 * Math.abs(s) + 14.6 * s ** 2,
  campbell(s) {
    const degrees = (Math.atan(s) * 180) / Math.PI;
    return Math.abs(s) > 0.7 ? Infinity : 1 / (1.662 - 5.191e-3 * degrees - 1.127e-3 * degrees ** 2);
  },
  bicycle: (s) => 1 / bicycleSpeed(15 / 3.6, s),
  pandolf: (s) => pandolf(s, 0, 1.2),
};

describe("every model", () => {
  const random = new Random(1);
  const slopes = [0, 0.05, -0.05, -0.2125, 0.45, -0.45, 0.699, -0.699, 3, -7, 20];
  for (let count = 0; count < 500; count++) slopes.push((2 * random.next() - 1) ** 3);

  test.each([
    ...MODEL_NAMES.map((name) => [name, RATES[name]]),
    [{ name: "bicycle", speed: 11 }, (s) => 1 / bicycleSpeed(11, s)],
    [{ name: "pandolf", load: 0.3, speed: 1.5 }, (s) => pandolf(s, 21, 1.5)],
  ])("%j keeps within half the tolerance of its formula, from level ground to cliffs", (model, rate) => {
    const efforts = Float64Array.from(slopes, (s) => 80 * s);
    effortsOf(plainRuntime(), slopesOf(model), 80, efforts, slopes.length, efforts);
    slopes.forEach((s, at) => {
      if (rate(s) < Infinity) expect(Math.abs(efforts[at] / (80 * rate(s)) - 1), `at ${s}`).toBeLessThan(5e-7);
      else expect(efforts[at]).toBeNaN();
    });
  });

  test.each(MODEL_NAMES)("%s prices 32 moves both ways, and alike in every tile", (model) => {
    const elevation = new Random(2).heights(8, 70);
    elevation[3][10] = Number.NaN;
    const options = { elevation, cellSize: { width: 9, height: 14 }, moves: 32 };
    const oracle = new Oracle({ ...options, model: (length, rise) => length * RATES[model](rise / length) });
    const router = createRouter({ ...options, model });
    const surface = router.surface({ from: [4, 34] });
    expectAllClose(surface.toArray(), oracle.surface([[4, 34]]));
    expectAllClose(router.surface({ to: [4, 34] }).toArray(), oracle.surface([[4, 34]], true));
    for (let col = 0; col < 70; col++) expect(surface.route([0, col])?.cost ?? Infinity).toBe(surface.at([0, col]));
  });

  test.each(MODEL_NAMES)("%s lies on or above the floor that steers it, and comes near", (name) => {
    const [least, level = least, perRise = 0] = floorOf(slopesOf(name));
    const grades = Array.from({ length: 4001 }, (_, at) => (at - 2000) / 1000);
    const over = grades.map((s) => RATES[name](s) / Math.max(least, level + perRise * s));
    expect(Math.min(...over)).toBeGreaterThan(1 - 1e-12);
    expect(Math.min(...grades.map(RATES[name])) / least).toBeLessThan(1.02);
  });

  test("refuses a setting that it does not take", () => {
    const make = (model) => () => createRouter({ elevation: [[0]], model });
    expect(make({ name: "bicycle", load: 1 })).toThrow(/bicycle does not take load/);
    expect(make({ name: "bicycle", speed: 0 })).toThrow(/speed must be above 0/);
    expect(make({ name: "pandolf", load: -1 })).toThrow(/load must be a number from 0 up/);
  });
});

describe("cycling", () => {
  class Cyclist extends Oracle {
    step(row, col, k) {
      const step = super.step(row, col, k);
      if (!step) return step;
      const rises = this.rises(row, col, ...this.moves[k]);
      const run = step.length / rises.length;
      for (const [r, c, share] of this.under[k]) {
        const pace = this.cycling[row + r][col + c];
        if (pace) for (const rise of rises) step.cost += (share * run) / bicycleSpeed(1 / pace, rise / run);
      }
      return step;
    }
  }

  test("is slower up and faster down, to twice its speed", () => {
    const { route } = createRouter({
      elevation: [[0, 0, 5]],
      cost: [[0, 0, 0]],
      cycling: [[0.25, 0.25, 0.25]],
      cellSize: 100,
    });
    expectClose(route({ from: [0, 0], to: [0, 1] }).cost, 25);
    expect(route({ from: [0, 1], to: [0, 2] }).cost).toBeCloseTo(95.5, 0);
    expectClose(route({ from: [0, 2], to: [0, 1] }).cost, 12.5);
  });

  test.each(seeds(6))("mixes with walking and driving (seed %i)", (seed) => {
    const random = new Random(seed);
    const kinds = random.rows(6, 40, () => random.pick(0, 1, 1, 2, 3, 3, 3, 3, 3, 4));
    const layer = (...values) => kinds.map((row) => row.map((kind) => values[kind]));
    const options = {
      elevation: random.heights(6, 40),
      cost: layer(1.5, 0, 0, 0, Number.NaN),
      surcharge: layer(0, 0, 0.1, 0, 0),
      cycling: layer(0, 0.6, 0, 0.15, 0),
      cellSize: 40,
      moves: [8, 16, 32][seed % 3],
    };
    const [router, oracle] = [createRouter(options), new Cyclist(options)];
    const sources = [random.cell(router), random.cell(router)];
    expectAllClose(router.surface({ from: sources }).toArray(), oracle.surface(sources));
    expectAllClose(router.surface({ to: sources }).toArray(), oracle.surface(sources, true));
  });

  test("needs an elevation", () => {
    expect(() => createRouter({ cycling: [[1]] })).toThrow(/cycling needs an elevation/);
  });
});
