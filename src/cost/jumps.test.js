import { describe, expect, test } from "vitest";
import { drawn, expectAllClose } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random } from "../../test/support/random.js";
import { createRouter } from "../index.js";

const columnsOf = (route) => route.cells.map(([, col]) => col);

describe("a shortcut", () => {
  const strait = drawn("..####..");
  const ferry = { from: [0, 1], to: [0, 6], cost: 30 };
  const across = { from: [0, 0], to: [0, 7] };
  const back = { from: [0, 7], to: [0, 0] };

  test("is one step, with a length and no turn", () => {
    const router = createRouter({ cost: strait, cellSize: 10, shortcuts: [ferry] });
    const route = router.route({ ...across, turnCost: 5, maxTurn: 0 });
    expect(route).toMatchObject({ cost: 50, length: 70, turns: 0, costs: [0, 10, 40, 50], shortcuts: [1] });
    expect(columnsOf(route)).toEqual([0, 1, 6, 7]);
    expect(router.profile(route).map(({ distance }) => distance)).toEqual([0, 10, 60, 70]);
    expect(router.leastBudget({ ...back, measure: "length" })).toBe(70);
  });

  test("may be one-way", () => {
    const router = createRouter({ cost: strait, shortcuts: [{ ...ferry, oneWay: true }] });
    expect([router.route(across).cost, router.route(back)]).toEqual([32, undefined]);
    expect(router.surface({ to: [0, 7] }).reached).toBe(4);
    expect(router.surface({ from: [0, 7] }).reached).toBe(2);
  });

  test("leads a flow field", () => {
    const surface = createRouter({ cost: strait, shortcuts: [ferry] }).surface({ to: [0, 0] });
    expect([surface.next([0, 6]), surface.direction().at([0, 6])]).toEqual([[0, 1], 270]);
  });

  test("closes while an end is blocked", () => {
    const router = createRouter({ cost: strait, shortcuts: [ferry] });
    const reached = (blocked) => {
      router.update({ cell: [0, 6], blocked });
      return router.surface({ from: [0, 0] }).reached;
    };
    expect([false, true, false].map(reached)).toEqual([4, 2, 4]);
  });

  test.each([20, 900])("is found behind the start, with the end %i cells ahead", (ahead) => {
    const shortcuts = [{ from: [0, 95], to: [0, 101 + ahead], cost: 2 }];
    const router = createRouter({ width: 1100, height: 1, shortcuts });
    expect(router.route({ from: [0, 100], to: [0, 100 + ahead] }).cost).toBe(8);
  });

  test("can be one of 70,000", () => {
    const shortcuts = Array.from({ length: 35_000 }, (_, col) => ({ from: [0, col], to: [2, col], cost: 1 }));
    const blocked = [0, 1, 0].map((wall) => new Uint8Array(35_000).fill(wall));
    const surface = createRouter({ blocked, shortcuts }).surface({
      from: [
        [0, 0],
        [0, 34_999],
      ],
    });
    expect(surface.route([2, 34_999]).cells).toEqual([
      [0, 34_999],
      [2, 34_999],
    ]);
  });

  test.each([
    [{ ...ferry, to: [0, 8] }, /shortcuts\[0\].to \[0, 8\] is outside/],
    [{ ...ferry, to: [0, 1] }, /joins the cell 0,1 to itself/],
    [{ ...ferry, cost: undefined }, /shortcuts\[0\].cost must be/],
    [{ ...ferry, oneway: true }, /does not take oneway/],
    [{ ...ferry, oneWay: "no" }, /oneWay must be/],
  ])("refuses %j", (shortcut, message) => {
    expect(() => createRouter({ cost: strait, shortcuts: [shortcut] })).toThrow(message);
  });
});

describe("a grid that wraps", () => {
  test("is crossed and measured the short way", () => {
    const router = createRouter({ width: 70, height: 1, wrap: true });
    const route = router.route({ from: [0, 68], to: [0, 1], maxTurn: 0 });
    expect([columnsOf(route), route.length, route.turns]).toEqual([[68, 69, 0, 1], 3, 0]);
    expect(router.profile(route).at(-1).distance).toBe(3);
    expect(
      router
        .surface({ to: [0, 1] })
        .direction()
        .at([0, 69]),
    ).toBe(90);
  });

  test("lets a short route go round by the far side of the seam", () => {
    const cost = drawn("........ 9####### ........");
    expect(createRouter({ cost, moves: 4, wrap: true }).route({ from: [0, 7], to: [2, 7] }).cost).toBe(12);
  });

  test("names a bad cell beyond the seam by its own column", () => {
    const cost = [Array.from({ length: 99 }, (_, col) => (col === 98 ? -1 : 1))];
    expect(() => createRouter({ cost, wrap: true }).surface({ from: [0, 0] })).toThrow(/at cell 0,98/);
  });

  test("must be wider than two moves", () =>
    expect(() => createRouter({ width: 6, height: 6, moves: 32, wrap: true })).toThrow(/7 columns/));
});

test("the far end of a jump is loaded before it is read", async () => {
  const random = new Random(1);
  const cost = random.rows(70, 129, () => random.int(1, 9));
  const loaded = random.rows(70, 129, () => Number.NaN);
  const eachCell = ({ row, col, height, width }, visit) =>
    random.rows(height, width, (r, c) => visit(row + r, col + c, r, c));
  const layer = {
    width: 129,
    height: 70,
    load: async (area) => void eachCell(area, (row, col) => (loaded[row][col] = cost[row][col])),
    read: (area, into, at, stride) =>
      eachCell(area, (row, col, r, c) => (into[at + r * stride + c] = loaded[row][col])),
  };
  const rules = { moves: 16, wrap: true, shortcuts: [{ from: [30, 2], to: [69, 70], cost: 1 }] };
  const surface = await createRouter({ cost: layer, ...rules }).async.surface({ from: [31, 0] });
  expectAllClose(surface.toArray(), new Oracle({ cost, ...rules }).surface([[31, 0]]));
});
