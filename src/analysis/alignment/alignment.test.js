import { expect, test } from "vitest";
import { drawn, expectClose } from "../../../test/support/expect.js";
import { LineOracle } from "../../../test/support/line-oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { withLines } from "../../entries/lines.js";
import { createRouter } from "../../index.js";

const routerOf = (options) => withLines(createRouter(options));
const LIMITS = ["maxSlope", "maxSideSlope", "corners"];

test.each(seeds(80))(
  "any line costs what the oracle says with no limits, and has breaks just where that forbids it (seed %i)",
  (seed) => {
    const random = new Random(seed);
    const { edgeCost: _, shortcuts: __, wrap: ___, ...plain } = random.rules(14, 40, random.pick(4, 8, 16, 32));
    const options = random.next() < 0.5 ? random.withBearings(plain) : plain;
    const strict = new LineOracle(options);
    const free = new LineOracle({
      ...options,
      maxSlope: Infinity,
      maxSideSlope: undefined,
      corners: options.corners === "avoid" ? "cut" : options.corners,
    });
    const along = [random.cell(strict)];
    while (along.length < 4) {
      const next = along.at(-1).map((at, axis) => Math.max(0, Math.min(axis ? 39 : 13, at + random.int(-6, 6))));
      if (String(next) !== String(along.at(-1))) along.push(next);
    }
    const line = routerOf(options).price({ along });
    const segments = (oracle) => along.slice(1).map((to, at) => oracle.segment(along[at], to).cost);
    const cost = segments(free).reduce((sum, each) => sum + each, free.startCharge(along[0]) || 0);
    expect(line.cost === cost || Math.abs(line.cost - cost) <= 2e-5 * cost).toBe(true);
    expect(line.breaks.some(({ rule }) => !LIMITS.includes(rule))).toBe(cost === Infinity);
    let piece = 0;
    const isBroken = along.slice(1).map((to, at) => {
      const start = line.samples[piece].distance;
      piece += Math.max(...strict.between(along[at], to).map(Math.abs));
      return line.breaks.some((stretch) => stretch.from < line.samples[piece].distance && stretch.to > start);
    });
    expect(isBroken).toEqual(segments(strict).map((each) => each === Infinity));
    const best = strict.surface([along[0]])[strict.indexOf(along[3])];
    expect(line.best ? Math.abs(line.best.cost - best) <= 2e-5 * best : best === Infinity).toBe(true);
  },
);

test.each(seeds(30))(
  "a route that was found costs the same when it is given back, and breaks nothing (seed %i)",
  (seed) => {
    const random = new Random(seed);
    for (;;) {
      const { edgeCost: _, shortcuts: __, ...options } = random.rules(16, 20, random.pick(8, 16, 32));
      const router = routerOf(options);
      const limits = { turnCost: random.pick(0, 3), maxTurn: random.pick(90, 180), minRadius: random.pick(0, 12) };
      const route = router.route({
        from: random.cell(router),
        to: random.cell(router),
        ...limits,
        straighten: random.pick(false, 0.01),
      });
      if (!(route?.cells.length > 2)) continue;
      const line = router.price({ along: route.cells, ...limits });
      expect([line.breaks, line.turns]).toEqual([[], route.turns]);
      for (const name of ["cost", "length", "ascent"]) expectClose(line[name], route[name]);
      return;
    }
  },
);

const EVEN = { width: 60, height: 60, cellSize: 10, moves: 32 };
const ZIGZAG = [
  [0, 0],
  [0, 20],
  [0, 30],
  [5, 30],
  [5, 50],
];

test.each([
  [
    { maxTurn: 60 },
    [
      ["maxTurn", 300, 300],
      ["maxTurn", 350, 350],
    ],
  ],
  [{ minRadius: 25 }, []],
  [{ minRadius: 26 }, [["minRadius", 300, 350]]],
  [{ budget: { measure: "length", limit: 420 } }, [["budget", 420, 550]]],
  [{ budget: { measure: "turns", limit: 1 } }, [["budget", 350, 550]]],
])("under %j a line's breaks are %j, and its cost is the same", (limits, breaks) => {
  const line = routerOf(EVEN).price({ along: ZIGZAG, ...limits });
  expect([line.cost, line.breaks.map(Object.values)]).toEqual([550, breaks]);
});

test("a clearance is a limit, a wall and a fence are not, and a shortcut is taken between its ends", () => {
  const cost = drawn("......... ....#.... ......... .........");
  const priced = (row, options) => {
    const { cost: own, breaks } = routerOf({ cost, ...options }).price({
      along: [
        [row, 1],
        [row, 7],
      ],
    });
    return [own, ...breaks.map(Object.values)];
  };
  expect(priced(2, { clearance: 1 })).toEqual([6, ["clearance", 2, 4]]);
  expect(priced(1)).toEqual([Infinity, ["blocked", 2, 4]]);
  expect(
    priced(2, {
      crossings: [
        {
          line: [
            [0, 2.5],
            [3, 2.5],
          ],
          cost: Infinity,
        },
      ],
    }),
  ).toEqual([Infinity, ["crossing", 1, 2]]);
  expect(priced(1, { shortcuts: [{ from: [1, 1], to: [1, 7], cost: 40 }] })).toEqual([40]);
});

test.each(seeds(10))("the deviation is that from the nearest point of the best route (seed %i)", (seed) => {
  const random = new Random(seed);
  const router = routerOf({ cost: random.rows(50, 50, () => random.int(1, 9)), cellSize: { width: 10, height: 25 } });
  const { samples, best, deviation } = router.price({ along: [0, 1, 2, 3].map(() => random.cell(router)) });
  const dense = best.cells
    .slice(1)
    .flatMap((to, at) =>
      Array.from({ length: 101 }, (_, i) => best.cells[at].map((from, axis) => from + ((to[axis] - from) * i) / 100)),
    );
  const apart = samples.map(({ at }) =>
    Math.min(...dense.map(([row, col]) => Math.hypot(25 * (row - at[0]), 10 * (col - at[1])))),
  );
  const area = apart
    .slice(1)
    .reduce((sum, each, at) => sum + ((each + apart[at]) / 2) * (samples[at + 1].distance - samples[at].distance), 0);
  expect(deviation).toEqual({
    mean: expect.closeTo(area / samples.at(-1).distance, 1),
    max: expect.closeTo(Math.max(...apart), 1),
  });
});

test("a best route lies at no distance from itself, where its long steps go round a world", () => {
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const cost = random.rows(random.int(4, 12), random.int(8, 24), () => random.int(1, 3));
    const cell = () => [random.int(0, cost.length - 1), random.int(0, cost[0].length - 1)];
    const shortcuts = [0, 1].map(() => ({ from: cell(), to: cell(), cost: 1 }));
    const ends = { from: cell(), to: cell(), straighten: 0.05 };
    if ([ends, ...shortcuts].some(({ from, to }) => String(from) === String(to))) continue;
    const router = routerOf({ cost, shortcuts, wrap: true });
    const { deviation } = router.price({ along: router.route(ends).cells, straighten: ends.straighten });
    expect(deviation).toEqual({ mean: 0, max: 0 });
  }
});

test("each turn has its curve, which is tighter where there is no room", () => {
  const router = routerOf(EVEN);
  const route = router.price({ along: ZIGZAG });
  const curve = (at, station, side, radius) => ({
    at,
    station,
    angle: 90,
    side,
    radius: expect.closeTo(radius),
    tangent: expect.closeTo(radius),
    length: expect.closeTo((radius * Math.PI) / 2),
  });
  expect(router.curves({ route, radius: 20 })).toEqual([
    curve([0, 30], 300, "right", 20),
    curve([5, 30], 350, "left", 20),
  ]);
  expect(router.curves({ route, radius: 80 })).toEqual([
    curve([0, 30], 300, "right", 25),
    curve([5, 30], 350, "left", 25),
  ]);
});

test("stations lie at each multiple and at the end, with the grade since the one before", () => {
  const router = routerOf({ elevation: [[0, 2, 2, 8]], cellSize: 10, model: "distance" });
  const route = router.route({ from: [0, 0], to: [0, 3] });
  const figures = (spacing) =>
    router.stations({ route, spacing }).map(({ distance, elevation, grade }) => [distance, elevation, grade]);
  expect(figures(12.5)).toEqual([
    [0, 0, undefined],
    [12.5, 2, 0.16],
    [25, 5, 0.24],
    [30, 8, 0.6],
  ]);
  expect(figures(15).map(([distance]) => distance)).toEqual([0, 15, 30]);
  for (const spacing of [0, 1e-9]) expect(() => figures(spacing)).toThrow(/too close/);
});

const rowsOf = (height, width, valueAt) =>
  Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => valueAt(row, col)));
const ACROSS = [
  [5, 2],
  [5, 18],
];

test("past a hole in the heights, a line has its heights again, and a budget counts what is known", () => {
  const elevation = rowsOf(11, 21, (_, col) => (col === 8 ? Number.NaN : col));
  const line = routerOf({ elevation, cellSize: 10 }).price({ along: ACROSS, budget: { measure: "ascent", limit: 20 } });
  expect(line.samples.map((sample) => sample.elevation)).toEqual(elevation[5].slice(2, 19));
  expect([line.used, line.breaks]).toEqual([14, [{ rule: "blocked", from: 50, to: 70 }]]);
});

test("where a line has no clearance, the rest of it still pays the mean under the traveller", () => {
  const lane = (wall) => rowsOf(11, 21, (row, col) => (row === 4 && col === wall ? Number.NaN : row === 5 ? 1 : 6));
  const [free, tight] = [-1, 10].map((wall) => routerOf({ cost: lane(wall), clearance: 1 }).price({ along: ACROSS }));
  expect([free.breaks, tight.breaks]).toEqual([[], [{ rule: "clearance", from: 7, to: 9 }]]);
  // One cell costs its own 1, and not the 3 of its five.
  expect([free.cost, tight.cost]).toEqual([48, 46]);
});

test.each(seeds(10))("a route by bicycle costs the same when it is given back (seed %i)", (seed) => {
  const random = new Random(seed);
  const cycling = random.rows(12, 12, () => random.pick(0, 0.24, 0.3));
  const cost = cycling.map((paces) => paces.map((pace) => Number(!pace)));
  const router = routerOf({ cost, cycling, elevation: random.rows(12, 12, () => random.next()), cellSize: 10 });
  const route = router.route({ from: [0, 0], to: [7, 11] });
  expectClose(router.price({ along: route.cells }).cost, route.cost);
});

test("a line breaks one-way moves where it runs outside them", () => {
  const { cost, breaks } = routerOf({ ...EVEN, moves: ["E", "S"] }).price({
    along: [
      [0, 0],
      [3, 4],
      [3, 9],
      [0, 9],
    ],
  });
  expect([cost, breaks]).toEqual([130, [{ rule: "moves", from: 100, to: 130 }]]);
});

test("a line may keep to a turn limit that no route on the grid could", () => {
  const line = routerOf(EVEN).price({
    along: [
      [5, 5],
      [5, 15],
      [6, 35],
    ],
    maxTurn: 3,
  });
  expect([line.breaks, line.best]).toEqual([[], undefined]);
});

test("a turn right back has no curve, and leaves room for the next", () => {
  const route = routerOf(EVEN).price({
    along: [
      [5, 5],
      [5, 15],
      [5, 10],
      [25, 10],
    ],
  });
  expect(
    routerOf(EVEN)
      .curves({ route, radius: 30 })
      .map(({ radius }) => radius),
  ).toEqual([0, 30]);
});

test("a budget of edgeCost, which prices only the moves, is refused", () => {
  const budget = { measure: { edgeCost: () => 100 }, limit: 100 };
  expect(() => routerOf(EVEN).price({ along: ACROSS, budget })).toThrow("price cannot go with edgeCost");
});
