import { describe, expect, test } from "vitest";
import { drawn, expectAllClose, expectClose, expectHonest } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { createRouter } from "../index.js";

/** The cell where the two legs meet is charged once. */
function sumOfLegs(oracle, from, to) {
  const back = oracle.surface([to], true);
  const charge = (at) => oracle.startCharge(oracle.cellOf(at));
  return oracle.surface([from]).map((out, at) => (out < Infinity ? out + (back[at] - charge(at)) : out));
}

const inside = (totals, limit) => totals.map((total) => (total <= limit ? total : Infinity));

describe("reach", () => {
  test("finds the highest cell that leaves time to come back", () => {
    // A step takes 132 s up and 52 s down.
    const router = createRouter({ elevation: [[0, 10, 20, 30, 40]], cellSize: 100, model: "langmuir" });
    const { best, reached } = router.reach({ from: [0, 0], within: 600 });
    expect(reached).toBe(4);
    expect(best).toMatchObject({
      cell: [0, 3],
      value: 30,
      out: { cost: 396 },
      back: {
        cells: [
          [0, 3],
          [0, 2],
          [0, 1],
          [0, 0],
        ],
      },
    });
    expectClose(best.cost, 552.006);
  });

  test("picks the cheaper of two equal values", () => {
    const reach = createRouter({ cost: drawn(".....") }).reach({ from: [0, 3], within: 9, best: [[7, 0, 0, 0, 7]] });
    expect(reach.best.cell).toEqual([0, 4]);
  });

  test("returns to the home that it left", () => {
    const reach = createRouter({ cost: drawn("..."), moves: ["E"] }).reach({
      from: [
        [0, 0],
        [0, 2],
      ],
      within: 9,
    });
    expect([...reach.toArray()]).toEqual([0, Infinity, 0]);
    expect(reach.best).toBeUndefined();
  });

  test.each(seeds(30))("equals the oracle (seed %i)", (seed) => {
    const random = new Random(3000 + seed);
    const options = random.rules(40, 70);
    const oracle = new Oracle(options);
    const homes = Array.from({ length: random.pick(1, 2) }, () => random.cell(oracle));
    const trips = homes
      .map((home) => sumOfLegs(oracle, home, home))
      .reduce((a, b) => a.map((cost, at) => Math.min(cost, b[at])));
    const within = trips[oracle.indexOf(random.cell(oracle))] * 1.00123 + 0.001;
    const values = random.rows(40, 70, () => random.next());
    const reach = createRouter(options).reach({ from: homes, within, best: values });
    const wanted = inside(trips, within);
    expectAllClose(reach.toArray(), wanted);
    expect(reach.best?.value ?? -Infinity).toBe(Math.max(...values.flat().filter((_, at) => wanted[at] < Infinity)));
    if (!reach.best) return;
    expectHonest(oracle, reach.best.out);
    expectClose(reach.best.out.cost + reach.best.back.cost, wanted[oracle.indexOf(reach.best.cell)]);
  });
});

describe("corridor", () => {
  test("keeps the cells of routes that are nearly as good", () => {
    const router = createRouter({ cost: drawn("... ... ..."), moves: 4 });
    const corridor = router.corridor({ from: [0, 0], to: [0, 2], within: { over: 1 } });
    expect(corridor.cost).toBe(2);
    expect([...corridor.toArray()]).toEqual([2, 2, 2, 4, 4, 4, Infinity, Infinity, Infinity]);
  });

  test.each(seeds(30))("equals the oracle (seed %i)", (seed) => {
    const random = new Random(4000 + seed);
    const options = random.rules(66, 40);
    const oracle = new Oracle(options);
    const [from, to, over] = [random.cell(oracle), random.cell(oracle), random.pick(0.01237, 0.30011)];
    const sums = sumOfLegs(oracle, from, to);
    const best = Math.min(...sums);
    const corridor = createRouter(options).corridor({ from, to, within: { over } });
    expectClose(corridor?.cost ?? Infinity, best);
    if (corridor) expectAllClose(corridor.toArray(), inside(sums, best * (1 + over)));
  });
});
