import { expect, test } from "vitest";
import { expectAllClose } from "../../test/support/expect.js";
import { Random } from "../../test/support/random.js";
import { asciiGrid } from "../../test/support/scratch.js";
import { open } from "../../test/support/study.js";
import { createRouter } from "../index.js";

const walls = (picture) => picture.split(" ").map((row) => [...row].map((sign) => Number(sign === "#")));

test("a unit of 2 x 2 takes the wide door, and follows an update", () => {
  const router = createRouter({
    blocked: walls("..#.. ..... ..#.. ..... ....."),
    moves: 4,
    clearance: { width: 2, height: 2 },
  });
  const cost = () => router.route({ from: [0, 0], to: [0, 3] })?.cost;
  expect([cost(), router.isOpen([0, 1]), router.isOpen([4, 0])]).toEqual([9, false, false]);
  router.update({ cell: [0, 2], blocked: false });
  expect(cost()).toBe(3);
  router.update([
    { cell: [1, 2], cost: Number.NaN },
    { cell: [4, 2], blocked: true },
  ]);
  expect(cost()).toBeUndefined();
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])("a clearance is a mean over a disc, before and after updates, seed %d", (seed) => {
  const random = new Random(seed);
  const [height, width] = [40, 70];
  const [cellSize, wrap] = [{ width: random.pick(1, 2), height: 1.5 }, seed % 2 === 0];
  const clearance = 1 + 4 * random.next();
  const cost = random.rows(height, width, () => (random.next() < 0.004 ? Number.NaN : random.int(1, 9)));
  const meanAt = (row, col) => {
    const under = [];
    for (let r = -6; r <= 6; r++) {
      for (let c = -6; c <= 6; c++)
        if (Math.hypot(r * cellSize.height, c * cellSize.width) <= clearance)
          under.push(cost[row + r]?.[wrap ? (col + c + width) % width : col + c]);
    }
    return under.reduce((sum, value) => sum + value, 0) / under.length;
  };
  const router = createRouter({ cost, cellSize, clearance, wrap });
  for (const edited of [
    [31, 33],
    [20, 0],
    [9, 62],
  ]) {
    const from = [
      [20, 35],
      [10, 10],
      [30, 60],
    ];
    const expected = createRouter({ cost: random.rows(height, width, meanAt), cellSize, wrap }).surface({ from });
    expect(expected.reached).toBeGreaterThan(100);
    expect(router.surface({ from }).toArray().join()).toBe(expected.toArray().join());
    cost[edited[0]][edited[1]] = random.pick(50, Number.NaN);
    router.update({ cell: edited, cost: cost[edited[0]][edited[1]] });
  }
});

test("a study's clearance follows an update as a router's does", async () => {
  const random = new Random(1);
  const cost = random.rows(40, 50, (row, col) => (row === 30 && col === 30 ? Number.NaN : random.int(1, 9)));
  const text = asciiGrid(cost.map((row) => row.join(" ").replace("NaN", "#")).join("/"));
  const study = await open({ cost: "cost.asc", clearance: "25m" }, { "cost.asc": text });
  const routers = [study.router, createRouter({ cost, cellSize: 10, clearance: 25, moves: 32 })];
  const seen = new Set();
  for (const edit of [
    [],
    { cell: [12, 12], blocked: true },
    { cell: [20, 31], cost: 90 },
    { cell: [30, 30], cost: 1 },
  ]) {
    for (const router of routers) router.update(edit);
    const [ours, theirs] = routers.map((router) =>
      router
        .surface({ from: [5, 5] })
        .toArray()
        .join(),
    );
    expect(ours).toBe(theirs);
    seen.add(ours);
  }
  expect([seen.size, study.router.isOpen([12, 14]), study.router.isOpen([30, 31])]).toEqual([4, false, true]);
});

test.each(["surcharge", "cycling"])("%s is a mean under the body too, before and after an update", (name) => {
  const random = new Random(2);
  const values = random.rows(20, 40, () => random.int(1, 9));
  const ground = { elevation: random.rows(20, 40, () => random.next()), cellSize: 10 };
  const meanAt = (row, col) =>
    (values[row][col] + values[row - 1]?.[col] + values[row + 1]?.[col] + values[row][col - 1] + values[row][col + 1]) /
    5;
  const totalsOf = (router) => router.surface({ from: [9, 9] }).toArray();
  const router = createRouter({ ...ground, [name]: values, clearance: 10 });
  for (const _ of [1, 2]) {
    const blocked = random.rows(20, 40, (row, col) => Number(Number.isNaN(meanAt(row, col))));
    expectAllClose(
      totalsOf(router),
      totalsOf(createRouter({ ...ground, blocked, [name]: random.rows(20, 40, meanAt) })),
    );
    values[9][32] = 40;
    router.update({ cell: [9, 32], [name]: 40 });
  }
});

test.each([-1, "2", { width: 0, height: 1 }, { width: 2 }])("the clearance %j is refused", (clearance) => {
  expect(() => createRouter({ width: 9, height: 9, clearance })).toThrow("clearance must be");
});
