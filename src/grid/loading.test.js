import { expect, test } from "vitest";
import { nearest } from "../geo/resample.js";
import { warpOf } from "../geo/warp.js";
import { createRouter } from "../router.js";
import { readArea, toLayer, widened } from "./layer.js";
import { changed, cropped, view } from "./views.js";

const SIZE = 300;
const values = Float64Array.from({ length: SIZE * SIZE }, (_, at) => 1 + ((at * 7919) % 13) / 4);
const plain = toLayer({ values, width: SIZE, height: SIZE }, "plain");

/** As strict as a layer may be: only cells under an active hold can be read. */
function forgetful() {
  const loads = [];
  const held = () => loads.filter(({ hold }) => hold.isActive()).map(({ area }) => area);
  const has = (area, row, col) =>
    row >= area.row && col >= area.col && row < area.row + area.height && col < area.col + area.width;
  return {
    ...{ width: SIZE, height: SIZE, held },
    async load(area, hold) {
      expect(has({ row: 0, col: 0, width: SIZE, height: SIZE }, area.row, area.col)).toBe(true);
      await null;
      loads.push({ area, hold });
    },
    read(area, into, offset, stride) {
      const areas = held().reverse();
      for (let row = area.row; row < area.row + area.height; row++) {
        for (let col = area.col; col < area.col + area.width; col++)
          if (!areas.some((each) => has(each, row, col))) throw new Error(`${row},${col} is not loaded`);
      }
      plain.read(area, into, offset, stride);
    },
  };
}

const [from, to] = [
  [10, 12],
  [70, 90],
];

test("a route lets go of what it loaded, and still has a profile", async () => {
  const elevation = forgetful();
  const router = createRouter({ elevation, cellSize: 30 });
  const expected = createRouter({ elevation: plain, cellSize: 30 });
  for (const query of [{}, { via: [[40, 5]], maxTurn: 45 }, { budget: { measure: "length", limit: 3400 } }]) {
    const route = await router.async.route({ from, to, ...query });
    expect(elevation.held()).toEqual([]);
    expect(route.cost).toBe(expected.route({ from, to, ...query }).cost);
    expect(router.profile(route)).toEqual(expected.profile(route));
  }
});

test("a query that fails lets go too", async () => {
  const cost = forgetful();
  await expect(createRouter({ cost }).async.route({ from, to: [-1, 0] })).rejects.toThrow(/outside/);
  expect(cost.held()).toEqual([]);
});

test("a query that is stopped does not wait for its load", async () => {
  const router = createRouter({ cost: { ...forgetful(), load: () => new Promise(() => {}) } });
  await expect(router.async.route({ from, to, signal: AbortSignal.timeout(1) })).rejects.toThrow(/timeout/);
});

test("a surface holds what it needs to be followed, or to be used as a layer", async () => {
  const surface = await createRouter({ cost: forgetful() }).async.surface({ from, within: 250 });
  const expected = createRouter({ cost: plain }).surface({ from, within: 250 });
  // This pushes the first router's prices out of the cache.
  createRouter({ width: 1500, height: 1500 }).surface({ from });
  expect(surface.route(to)).toEqual(expected.route(to));
  expect(surface.direction().toArray()).toEqual(expected.direction().toArray());
});

const placed = (layer, transform) => Object.assign(Object.create(layer), { transform });

test.each(
  Object.entries({
    changed: (layer) => changed(layer, (row, start) => row[start]),
    "changed by another": (layer) =>
      changed(plain, (_, __, width, row, col) => readArea(layer, { row, col, width, height: 1 }), [layer]),
    cropped: (layer) => cropped(layer, { row: 150, col: 170, width: 100, height: 100 }),
    "a wider footprint": (layer) => {
      const below = (area, ...rest) => layer.read({ ...area, row: area.row + 40 }, ...rest);
      return view({ width: 100, height: 100 }, [undefined, layer], below, (area) => widened(area, 40));
    },
    resampled: async (layer) => {
      const onto = { width: 100, height: 100, transform: [80, 2, -0.5, -9, -0.5, -2] };
      return nearest(layer, await warpOf(placed(layer, [0, 1, 0, 0, 0, -1]), onto));
    },
  }),
)("load passes through a view: %s", async (_, wrap) => {
  const router = createRouter({ cost: await wrap(forgetful()) });
  const expected = createRouter({ cost: await wrap(plain) });
  for (const each of [router, expected]) each.update({ cell: [11, 13], cost: 9 });
  expect((await router.async.route({ from, to })).cost).toBe(expected.route({ from, to }).cost);
});
