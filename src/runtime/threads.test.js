import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { withStudies } from "../../dist/extensions/studies.js";
import { Random } from "../../test/support/random.js";
import { tiff, written } from "../../test/support/rasters.js";
import { bitsOf, hashOf, Rig, roughGround } from "../../test/support/rig.js";
import { writeGeoTiff } from "../formats/tiff/write.js";
import { toLayer } from "../grid/layer.js";

// A full memory keeps 768 tiles of totals, and this grid has 896.
const [WIDTH, HEIGHT] = [1020, 890];
const [from, to] = [
  [300, 100],
  [600, 900],
];
const cost = roughGround(WIDTH, HEIGHT, 7, [from, to, [700, 500]]);
const elevation = { ...cost, values: cost.values.map((value, at) => value + 40 * Math.sin((at % WIDTH) / 50)) };

const alone = new Rig();
const roomy = new Rig({ threads: 4 });
// As on the command line, its results stay in the kernel's memory.
const full = new Rig({ threads: 3, isFull: true, isOneJob: true });

/** What `ask` gives on one thread, once helpers have given the same bits, with room and with none. */
async function agreed(ask, kinds) {
  const answer = await ask(alone);
  const wanted = bitsOf(answer);
  full.written = 0;
  full.evicted = { planes: 0, pages: 0, totals: 0 };
  for (const rig of [roomy, full])
    await rig.withHelp(async () => expect(bitsOf(await ask(rig))).toEqual(wanted), kinds);
  expect([alone.written, roomy.written]).toEqual([0, 0]);
  return answer;
}

describe("helpers give the bits that one thread does, with room and with none,", () => {
  test("for a surface, whose totals go to disk", async () => {
    const surface = await agreed((rig) => rig.router({ cost }).async.surface({ from: [from, to] }));
    expect(surface.reached).toBeGreaterThan(0.9 * WIDTH * HEIGHT);
    expect(full.written).toBeGreaterThan(0);
    expect(full.evicted.planes).toBeGreaterThan(0);
  });

  test("for a surface on hills within a limit, and its ways back", async () => {
    const [surface, , route] = await agreed((rig) => {
      const found = rig.router({ elevation, cellSize: 30, moves: 16 }).surface({ to: [from, to], within: 4000 });
      return [found, found.nearest(), found.route([330, 130])];
    });
    expect([surface.at([0, 600]), route.cells.at(-1)]).toEqual([Infinity, from]);
  });

  test("for a corridor", async () => {
    const corridor = await agreed((rig) => rig.router({ cost }).async.corridor({ from, to, within: { over: 0.1 } }));
    expect(corridor.reached).toBeGreaterThan(100_000);
  });

  test.each([
    ["rough ground", { cost }],
    ["ground where many routes tie", { cost: { ...cost, values: cost.values.map(Math.round) }, moves: 4 }],
  ])("for a steered route on %s", async (_, options) => {
    const route = await agreed((rig) => rig.router(options).route({ from, to, via: [[700, 500]] }));
    expect(route.cells.length).toBeGreaterThan(800);
  });

  test("for a route with turns", async () => {
    const ground = roughGround(400, 320, 2, [from, [20, 380]]);
    const query = { from, to: [20, 380], turnCost: 3, maxTurn: 45 };
    expect((await agreed((rig) => rig.router({ cost: ground }).async.route(query))).turns).toBeGreaterThan(10);
  });

  test("with lines to cross and shortcuts, on a round world", async () => {
    const random = new Random(3);
    const some = (length, make) => Array.from({ length }, () => make(random.cell(cost), random.cell(cost)));
    const crossings = some(20, (...line) => ({ line, cost: 40 }));
    const shortcuts = some(12, (a, b) => ({ from: a, to: b, cost: 300 }));
    const ends = some(30, (cell) => cell);
    const [, , ...routes] = await agreed((rig) => {
      const router = rig.router({ cost, crossings, shortcuts, wrap: true });
      const surface = router.surface({ from });
      return [surface, router.route({ from, to }), ...ends.flatMap((end) => surface.route(end) ?? [])];
    });
    const isRound = ({ cells }) => [0, WIDTH - 1].every((side) => cells.some(([, col]) => col === side));
    expect([routes.some((route) => route.shortcuts.length), routes.some(isRound)]).toEqual([true, true]);
  });

  test.each([
    ["edgeCost", { cost, edgeCost: (row, col, toRow, toCol) => 1 + ((3 * row + col + 5 * toRow + 2 * toCol) % 7) / 7 }],
    ["model", { elevation, model: (length, rise) => 3 * length + Math.max(rise, 0) / 3 }],
  ])("with a user's %s", async (_, options) => {
    const surface = await agreed((rig) => rig.router(options).async.surface({ from: to, within: 1000 }));
    expect(surface.reached).toBeGreaterThan(100_000);
  });

  test("after an update", async () => {
    const wall = Array.from({ length: HEIGHT - 9 }, (_, row) => ({ cell: [row, 200], blocked: true }));
    const [before, after] = await agreed((rig) => {
      const router = rig.router({ cost, charge: "enter" });
      const first = router.surface({ from, within: 1000 });
      router.update([...wall, { cell: [301, 101], cost: 0 }]);
      return [first, router.surface({ from, within: 1000 })];
    });
    expect(after.reached).toBeLessThan(0.7 * before.reached);
  });
});

describe.each(["async", "sync"])("and so they do for a study's %s", async (way) => {
  const random = new Random(5);
  const sites = Array.from({ length: 12 }, () => random.cell({ width: 260, height: 200 }));
  const layer = toLayer(roughGround(260, 200, 4, sites), "cost");
  const files = { "cost.tif": await written(writeGeoTiff, layer) };
  const population = random.rows(200, 260, () => random.next());
  const amounts = sites.map(() => 2000 * random.next());

  test.each([
    ["matrix", { from: sites }],
    ["matrix", { from: sites, to: sites.slice(0, 7), closest: 2, within: 400 }],
    ["network", { sites }],
    ["density", { from: sites, weights: amounts }],
    ["allocate", { to: sites, within: 150, population, capacities: amounts }],
  ])("%s (%#)", async (name, query) => {
    await agreed(async (rig) => {
      const router = withStudies((await rig.study({ cost: "cost.tif" }, files)).router);
      return (way === "async" ? router.async : router)[name](query);
    });
  });
});

describe("GeoTIFF", () => {
  // A full memory keeps 6 MiB of pages.
  const wide = roughGround(1600, 1100, 9, [from]);
  const rowsPerStrip = 4;
  const stripOf = (_, index) =>
    deflateSync(wide.values.subarray(index * rowsPerStrip * 1600, (index + 1) * rowsPerStrip * 1600), { level: 0 });
  const tags = { width: 1600, height: 1100, bitsPerSample: 32, sampleFormat: 3, compression: 8, rowsPerStrip };

  test.each([
    ["strips", () => tiff(tags, Array.from({ length: 1100 / rowsPerStrip }, stripOf))],
    ["tiles", () => written(writeGeoTiff, toLayer(wide, "cost"))],
  ])("in %s is decoded by helpers, and its pages may go", async (_, write) => {
    const files = { "cost.tif": await write() };
    const ask = async (rig) => (await rig.study({ cost: "cost.tif" }, files)).router.surface({ from });
    const surface = await agreed(ask, ["visit", "decode"]);
    expect(hashOf(surface.toArray())).toBe(hashOf(alone.router({ cost: wide }).surface({ from }).toArray()));
    expect(full.evicted.pages).toBeGreaterThan(0);
  });

  test("is encoded by helpers, from a result or from any layer", async () => {
    const files = { "cost.tif": await written(writeGeoTiff, toLayer(cost, "cost")) };
    const ask = async (rig) => {
      const study = await rig.study({ cost: "cost.tif" }, files);
      const surface = study.router.surface({ from, within: 2200 });
      const copy = { ...cost, values: surface.toArray() };
      return Promise.all([
        study.toGeoTiff(surface),
        study.toGeoTiff(copy),
        study.toGeoTiff(surface, { float64: true }),
      ]);
    };
    const [ofResult, ofLayer] = await agreed(ask, ["encode"]);
    expect(hashOf(ofLayer)).toBe(hashOf(ofResult));
  });
});

test("bad ground is reported as one thread reports it, and leaves the helpers fit", async () => {
  const bad = { ...cost, values: cost.values.with(850 * WIDTH + 700, -4) };
  const [error] = await agreed(async (rig) => {
    const { async } = rig.router({ cost: bad });
    const { code, message } = await async.surface({ from }).catch((thrown) => thrown);
    return [{ code, message }, await async.surface({ from, within: 500 })];
  });
  expect(error).toEqual({ code: "input", message: expect.stringContaining("-4 at cell 850,700") });
});
