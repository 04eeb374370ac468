// Helper threads run built files, so all that they share with this thread comes from there too.
import { afterAll, expect, test, vi } from "vitest";
import { TileGrid } from "../../dist/analysis/result-grid.js";
import { MemorySink } from "../../dist/formats/bytes.js";
import { writeGeoTiff } from "../../dist/formats/tiff/write.js";
import { toLayer } from "../../dist/grid/layer.js";
import { parseStudy } from "../../dist/job/parse.js";
import { platforms } from "../../dist/search/platform.js";
import { LargeStore } from "../../dist/spill/large-store.js";
import { newPageCache } from "../../dist/spill/page-cache.js";
import { Room } from "../../dist/spill/room.js";
import { memoryFiles } from "../../dist/study/files.js";
import { openStudy } from "../../dist/study/study.js";
import { growTogether } from "../../dist/threads/grow-together.js";
import { HelperThreads } from "../../dist/threads/helper-threads.js";
import { newRing, packTogether } from "../../dist/threads/packing.js";
import { Random } from "../../test/support/random.js";
import { collection } from "../../test/support/study.js";

const [WIDTH, HEIGHT] = [1000, 700];
const started = [];
afterAll(() => {
  for (const helpers of started) helpers.dismiss();
});

async function tiffOf(layer, options) {
  const sink = new MemorySink();
  await writeGeoTiff(layer, layer, sink, options);
  return Buffer.from(sink.bytes);
}

function rough(edit, placing) {
  const random = new Random(7);
  const values = Float32Array.from({ length: WIDTH * HEIGHT }, () => (random.next() < 0.1 ? NaN : 9 * random.next()));
  for (const [row, col] of [START, END]) values[row * WIDTH + col] = 1;
  edit?.(values);
  return tiffOf(Object.assign(toLayer({ values, width: WIDTH, height: HEIGHT }, "cost"), placing));
}
const [START, END] = [
  [300, 200],
  [500, 900],
];

/** The same study twice: on one thread in memory, and with three helpers from its first pause on, in `bytes` of memory. */
async function studies(cost, bytes = 2 ** 30, given = {}, files = {}) {
  const [settings, contents] = [parseStudy({ cost: "cost.tif", ...given }), { "cost.tif": cost, ...files }];
  const [alone, together] = await Promise.all([0, 1].map(() => openStudy(settings, memoryFiles(contents))));
  const inputs = { settings, contents, pages: newPageCache(2 ** 20), planeBytes: 2 ** 22, keptBytes: 2 ** 22 };
  const helpers = new HelperThreads(inputs, () => {});
  started.push(helpers);
  helpers.hire(3);
  await vi.waitUntil(() => helpers.ready === 3, 30_000);
  const [room, counts, faulty] = [new Room(bytes), { faults: 0 }, new WeakSet()];
  platforms.set(together.graph.steps, {
    newStore: () => new LargeStore(together.graph.rules.tiling, room),
    *help(field, goal) {
      if (faulty.has(field) || !helpers.ready) return;
      if (!(yield* growTogether(field, goal, helpers, () => {}))) faulty.add(field);
      counts.faults += Number(faulty.has(field));
    },
  });
  return { alone: alone.router, together: together.router.async, helpers, counts };
}

const bytesOf = (result) => Buffer.from(result.toArray().buffer);

test("four threads find what one does, bit for bit", { timeout: 60_000 }, async () => {
  const { alone, together } = await studies(await rough());
  const query = { from: [START, END] };
  expect(bytesOf(await together.surface(query)).equals(bytesOf(alone.surface(query)))).toBe(true);
});

test("and so they do with most tiles on disk, within a limit and steered", { timeout: 60_000 }, async () => {
  const { alone, together } = await studies(await rough(), 1);
  const query = { from: [START, END], within: 1500 };
  const [one, four] = [alone.surface(query), await together.surface(query)];
  expect(bytesOf(four).equals(bytesOf(one))).toBe(true);
  expect(bytesOf(four.nearest()).equals(bytesOf(one.nearest()))).toBe(true);
  expect([four.reached, four.bounds]).toEqual([one.reached, one.bounds]);

  const ends = { from: START, to: END, within: { over: 0.3 } };
  const [narrow, wide] = [alone.corridor(ends), await together.corridor(ends)];
  expect(bytesOf(wide).equals(bytesOf(narrow))).toBe(true);
  expect(wide.route).toEqual(narrow.route);
});

test("and so they do with lines to cross and shortcuts, on a round world", { timeout: 60_000 }, async () => {
  const random = new Random(3);
  const position = () => [360 * random.next() - 180, 138 * random.next() - 69];
  const lines = (count) => collection(...Array.from({ length: count }, () => ["LineString", [position(), position()]]));
  const world = await rough(undefined, { transform: [-180, 360 / WIDTH, 0, 70, 0, -140 / HEIGHT] });
  const given = {
    crs: "EPSG:4326",
    moves: 16,
    crossing: "rivers.geojson=3e5",
    shortcut: "ferries.geojson|outside=skip=2e6",
  };
  const { alone, together } = await studies(world, 1, given, {
    "rivers.geojson": lines(30),
    "ferries.geojson": lines(12),
  });
  const [one, four] = [alone.surface({ from: START }), await together.surface({ from: START })];
  expect(bytesOf(four).equals(bytesOf(one))).toBe(true);
  const routes = Array.from({ length: 50 }, () => one.route(random.cell(one)) ?? []).flat();
  expect(routes.some(({ shortcuts }) => shortcuts.length)).toBe(true);
  expect(
    routes.some(({ cells }) => [0, WIDTH - 1].every((side) => cells.some(([, col]) => Math.abs(col - side) < 2))),
  ).toBe(true);
  expect(await together.route({ from: START, to: END })).toEqual(alone.route({ from: START, to: END }));
});

test("helpers pack the same GeoTIFF, whether they read the result or are handed its cells", {
  timeout: 60_000,
}, async () => {
  const { alone, together, helpers } = await studies(await rough(), 1);
  const query = { from: START, within: 900 };
  const [wanted, surface] = [await tiffOf(alone.surface(query)), await together.surface(query)];
  for (const memory of [TileGrid.tilesOf(surface).share().memory, undefined]) {
    const packAll = (tiles, layout) => {
      const ring = newRing(layout, 4, memory);
      helpers.order([{ ring }, { ring }, { ring }]);
      return packTogether(ring, tiles, () => helpers.check());
    };
    expect((await tiffOf(surface, { packAll })).equals(wanted)).toBe(true);
  }
});

test("bad ground that a helper meets is reported as one thread reports it", { timeout: 60_000 }, async () => {
  const cost = await rough((values) => values.fill(-4, 650 * WIDTH + 700, 650 * WIDTH + 701));
  const { together, counts } = await studies(cost);
  await expect(together.surface({ from: START })).rejects.toMatchObject({
    code: "input",
    message: expect.stringContaining("-4"),
  });
  expect(counts.faults).toBe(1);
});

test("a search that is dropped lets its helpers go, and one whose helper dies fails", { timeout: 60_000 }, async () => {
  const { together, helpers } = await studies(await rough());
  const stop = new AbortController();
  const abort = () => helpers.isWorking && stop.abort("enough");
  await expect(together.surface({ from: START, signal: stop.signal, onProgress: abort })).rejects.toBe("enough");
  await vi.waitUntil(() => helpers.ready === 3, 30_000);

  const kill = () => helpers.isWorking && helpers.all[1].worker.terminate();
  await expect(together.surface({ from: START, onProgress: kill })).rejects.toThrow("A helper thread died");
});
