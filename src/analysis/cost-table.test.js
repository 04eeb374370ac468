import { expect, test } from "vitest";
import { Random, seeds } from "../../test/support/random.js";
import { Budget } from "../runtime/budget.js";
import { CostTable } from "./cost-table.js";

const planFor = (height, width, limits) => {
  const [from, to] = [new Array(height), new Array(width)];
  return limits.backward ? { sources: to, targets: from, ...limits } : { sources: from, targets: to, ...limits };
};
const budgetOf = (limit, used = () => 0) => new Budget({ limit, spare: limit, used });
const pairsIn = (rows) => rows.flatMap((row, from) => row.map((cost, to) => ({ from, to, cost })));

const CASES = [{}, { within: 3 }, { closest: 1 }, { closest: 3 }, { closest: 2, within: 1 }].flatMap((limits) =>
  [false, true].map((backward) => ({ ...limits, backward })),
);

test.each(CASES)("holds what a plain table would, in whatever order costs come: %j", (limits) => {
  const { within = Infinity, closest = Infinity, backward } = limits;
  for (const seed of seeds(12)) {
    const random = new Random(seed);
    const shuffled = (list) =>
      list
        .map((item) => [random.next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item);
    const [height, width, gaps] = [random.int(1, 9), random.int(1, 40), random.pick(0, 0.3, 0.9)];
    // So few costs make many ties.
    const costs = random.rows(height, width, () => (random.next() < gaps ? Infinity : random.int(0, 5)));
    const plan = planFor(height, width, limits);
    const table = new CostTable(plan, new Budget());
    for (const source of shuffled([...plan.sources.keys()])) {
      const found = [...plan.targets.keys()].map((end) => [end, backward ? costs[end][source] : costs[source][end]]);
      table.put(source, shuffled(found.filter(([, cost]) => cost <= within && cost < Infinity)).flat());
    }
    table.finish();

    const rankOf = (row, to) => row.filter((cost, other) => cost < row[to] || (cost === row[to] && other < to)).length;
    const kept = costs.map((row) =>
      row.map((cost, to) => (cost <= within && rankOf(row, to) < closest ? cost : Infinity)),
    );
    const joined = pairsIn(kept).filter(({ cost }) => cost < Infinity);
    expect([...table.toArray()]).toEqual(kept.flat());
    expect([...table.pairs()]).toEqual(joined);
    expect([...table.pairs(true)]).toEqual(Math.min(within, closest) < Infinity ? joined : pairsIn(kept));
    table.reprice(({ from, to }) => 100 * from + to);
    expect([...table.pairs()]).toEqual(joined.map(({ from, to }) => ({ from, to, cost: 100 * from + to })));
  }
});

test("all pairs are refused beforehand where they cannot fit, and the closest few are not", () => {
  expect(() => new CostTable(planFor(5000, 5000, {}), budgetOf(100 * 2 ** 20))).toThrow(
    /would pass the 100 MB.*closest few/,
  );
  expect(() => new CostTable(planFor(40_000, 40_000, {}), new Budget())).toThrow("split them");
  const table = new CostTable(planFor(40_000, 40_000, { closest: 1 }), budgetOf(1e8));
  table.put(39_999, [7, 2, 39_998, 1]);
  expect([...table.finish().pairs()]).toEqual([{ from: 39_999, to: 39_998, cost: 1 }]);
});

test("pairs within a limit are refused once they outgrow the memory", () => {
  let used = 0;
  const table = new CostTable(
    planFor(200, 1000, { within: 9 }),
    budgetOf(1e8, () => used),
  );
  const row = Array.from({ length: 1000 }, (_, to) => [to, 1]).flat();
  const put = (first) => () => {
    for (let source = first; source < first + 100; source++) table.put(source, row);
  };
  expect(put(0)).not.toThrow();
  used = 1e8;
  expect(put(100)).toThrow("The matrix would pass");
});
