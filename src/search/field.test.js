import { describe, expect, test } from "vitest";
import { Random, seeds } from "../../test/support/random.js";
import { readRules } from "../cost/rules.js";
import { moveOf } from "../cost/shortcuts.js";
import { createRouter } from "../index.js";
import { plainRuntime } from "../runtime/runtime.js";
import { Graph } from "./graph.js";

/** A textbook Dijkstra in float64 on the engine's own float32 steps. */
function dijkstra(options, source) {
  const { steps, rules, startCharge } = new Graph(readRules(options));
  const { tiling } = rules;
  const totals = new Float64Array(tiling.width * tiling.height).fill(Infinity);
  const open = new Set([source[0] * tiling.width + source[1]]);
  for (const at of open) totals[at] = startCharge(...source);
  while (open.size) {
    const at = [...open].reduce((a, b) => (totals[b] < totals[a] ? b : a));
    open.delete(at);
    const [row, col] = [Math.floor(at / tiling.width), at % tiling.width];
    const shortcuts = rules.shortcuts?.moves.filter(({ from }) => from[0] === row && from[1] === col) ?? [];
    for (const move of [...rules.moves.keys(), ...shortcuts.map(({ move }) => move)]) {
      const { dRow, dCol } = moveOf(rules, move);
      const next = (row + dRow) * tiling.width + tiling.column(col + dCol);
      const total = totals[at] + steps.cost(row, col, move);
      if (!(total < totals[next])) continue;
      totals[next] = total;
      open.add(next);
    }
  }
  return totals;
}

test.each(seeds(20))("totals are Dijkstra's, bit for bit (seed %i)", (seed) => {
  const random = new Random(7000 + seed);
  const options = random.rules(40, 70);
  const router = createRouter(options);
  const from = Array.from({ length: 20 }, () => random.cell(router)).find(router.isOpen);
  const bitsOf = (totals) => Buffer.from(totals.buffer).toString("hex");
  expect(bitsOf(router.surface({ from }).toArray()) === bitsOf(dijkstra(options, from))).toBe(true);
});

describe("a cost of -0 is 0", () => {
  const CASES = {
    cost: (zero) => ({ cost: [[zero, zero, 1, 1]] }),
    surcharge: (zero) => ({ cost: [[zero, zero, 1, 1]], surcharge: [[zero, zero, zero, 1]] }),
    edgeCost: (zero) => ({ width: 4, height: 1, edgeCost: (_, col) => (col ? 1 : zero) }),
    model: (zero) => ({ elevation: [[0, 0, 1, 2]], model: (_, rise) => Math.abs(rise) || zero }),
    per: (zero) => ({ width: 4, height: 1, per: () => zero }),
    shortcut: (zero) => ({ cost: [[zero, 1, 1, 1]], shortcuts: [{ from: [0, 0], to: [0, 2], cost: zero }] }),
    update: () => ({ width: 4, height: 1 }),
  };
  const answers = (name, charge, zero) => {
    const router = createRouter({ ...CASES[name](zero), charge });
    if (name === "update") router.update({ cell: [0, 0], cost: zero });
    const journey = { from: [0, 0], to: [0, 3] };
    return [
      [...router.surface({ from: [0, 0] }).toArray(), ...router.surface({ to: [0, 0] }).toArray()],
      router.route(journey),
      router.route({ ...journey, budget: { measure: { cost: [[zero, 1, 1, 1]] }, limit: 9 } }),
      [...router.matrix({ from: Object.values(journey) })],
      router.reach({ from: [0, 0], within: 99 }).reached,
    ];
  };

  test.each(Object.keys(CASES))("in %s", (name) => {
    for (const charge of ["mean", "enter", "visit"]) {
      expect(answers(name, charge, -0)).toEqual(answers(name, charge, 0));
      expect(answers(name, charge, -0).at(-1)).toBe(4);
    }
  });
});

test("a thin front between dear walls is not overtaken by visits that would be made again", () => {
  const size = 1200;
  const values = new Float32Array(size * size).map((_, at) => {
    const [y, x] = [Math.floor(at / size) - size / 2, (at % size) - size / 2];
    return (Math.hypot(y, x) / 6 - Math.atan2(y, x) / (2 * Math.PI) + 1) % 1 < 0.45 ? 1e4 : 0.37;
  });
  const { jobs } = plainRuntime();
  const before = jobs.posted;
  createRouter({ cost: { values, width: size, height: size } }).surface({ from: [size / 2, size / 2] });
  // The spiral passes through each tile about seven times.
  expect((jobs.posted - before) / (size / 32) ** 2).toBeGreaterThan(5);
  expect((jobs.posted - before) / (size / 32) ** 2).toBeLessThan(10);
});
