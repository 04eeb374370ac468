import { expect, test } from "vitest";
import { LineOracle } from "../../test/support/line-oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { withLines } from "../entries/lines.js";
import { createRouter } from "../index.js";

/** Where a flow nearly stops a craft, float32 leaves its time less certain than other costs. */
const isNear = (got, wanted) => got === wanted || Math.abs(got - wanted) <= 1e-4 * wanted + 1e-9;

function problem(seed, height, width) {
  const random = new Random(seed);
  const options = random.withBearings(random.rules(height, width));
  return { random, options, router: withLines(createRouter(options)), oracle: new LineOracle(options) };
}

test.each(seeds(60))("surfaces under side slopes and flows are the oracle's, both ways (seed %i)", (seed) => {
  const { random, router, oracle } = problem(seed, 37, 41);
  const sources = [random.cell(router), random.cell(router)];
  for (const side of ["from", "to"]) {
    const [got, wanted] = [router.surface({ [side]: sources }).toArray(), oracle.surface(sources, side === "to")];
    const at = wanted.findIndex((total, index) => !isNear(got[index], total));
    expect(got[at]).toBe(wanted[at]);
  }
});

test.each(seeds(30))("routes, budgets and straightened segments keep to them (seed %i)", (seed) => {
  const { random, options, router, oracle } = problem(seed, 9, 11);
  const from = random.cell(router);
  const totals = oracle.surface([from]);
  const to = oracle.cellOf(totals.indexOf(Math.max(...totals.filter(Number.isFinite))));
  if (!oracle.isOpen(...from)) return expect(router.route({ from, to: from })).toBeUndefined();
  const front = oracle.front({ from, to, measure: "length" });
  const [cost, limit] = front.at(-1);
  expect(isNear(router.route({ from, to }).cost, front[0][0])).toBe(true);
  expect(isNear(router.route({ from, to, budget: { measure: "length", limit: limit * (1 + 1e-7) } }).cost, cost)).toBe(
    true,
  );
  if (options.edgeCost) return;
  const line = router.route({ from, to, straighten: 0.2 });
  const steps = line.cells.slice(1).map((_, index) => oracle.stepOf(line, index).cost);
  expect(
    isNear(
      line.cost,
      steps.reduce((sum, each) => sum + each, oracle.startCharge(from)),
    ),
  ).toBe(true);
});

const everywhere = (value) => Array.from({ length: 3 }, () => [value, value, value]);
const fromMiddle = (options) => {
  const router = createRouter({ cost: everywhere(0.5), flowEast: everywhere(1), flowNorth: everywhere(0), ...options });
  return (cell) => withLines(router).price({ along: [[1, 1], cell] }).cost;
};

test("a craft of 2 m/s in a current of 1 makes good 3 with it, 1 against it, and the root of 3 across it", () =>
  expect(
    [
      [1, 2],
      [1, 0],
      [0, 1],
    ]
      .map(fromMiddle())
      .map((time) => 1 / time),
  ).toEqual([3, 1, Math.sqrt(3)].map((speed) => expect.closeTo(speed, 5))));

test("a current that the craft only just stems blocks, and a row's own angle is open beside one that blocks", () => {
  const router = (options) =>
    createRouter({ cost: everywhere(1 / 3), flowEast: everywhere(3), flowNorth: everywhere(0), ...options });
  expect(
    router()
      .surface({ from: [1, 1] })
      .at([1, 0]),
  ).toBe(Infinity);
  const flowFactor = [0, 135, 180].map((angle) => ({ angle, factor: angle < 180 ? 3 : Infinity }));
  const surface = router({ flowFactor }).surface({ from: [1, 1] });
  expect([surface.at([0, 0]), surface.at([1, 0])]).toEqual([
    expect.closeTo(Math.SQRT2, 5),
    expect.closeTo(1 + Math.SQRT2, 5),
  ]);
});

test("an update of a flow, or of a height beside a tile, gives what a new router does", () => {
  const random = new Random(1);
  const rows = () => random.rows(40, 40, () => random.next());
  const options = {
    elevation: rows(),
    flowEast: rows().map((row) => row.map((value) => value / 9)),
    flowNorth: random.rows(40, 40, () => 0),
    cellSize: 10,
    maxSideSlope: 0.2,
  };
  const router = createRouter(options);
  router.surface({ from: [0, 0] });
  const edits = [
    { cell: [35, 20], elevation: 9 },
    { cell: [28, 35], elevation: -9 },
    { cell: [3, 3], flowEast: 0.3 },
  ];
  router.update(edits);
  for (const {
    cell: [row, col],
    ...values
  } of edits)
    for (const [name, value] of Object.entries(values)) options[name][row][col] = value;
  expect(router.surface({ from: [0, 0] }).toArray()).toEqual(
    createRouter(options)
      .surface({ from: [0, 0] })
      .toArray(),
  );
});

test.each([
  [{ flowEast: [[1]] }, /both flowEast and flowNorth/],
  [{ maxSideSlope: 0.2 }, /needs an elevation/],
  [{ flowEast: [[1]], flowNorth: [[1]], per: "cell" }, /by the metre/],
  [
    {
      flowEast: [[1]],
      flowNorth: [[1]],
      flowFactor: [
        { angle: 0, factor: 1 },
        { angle: 90, factor: 1 },
      ],
    },
    /from 0 to 180/,
  ],
])("%j is refused", (options, message) => expect(() => createRouter({ cost: [[1]], ...options })).toThrow(message));
