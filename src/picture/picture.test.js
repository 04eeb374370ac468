import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WGS84 } from "../crs/crs.js";
import { memorySource } from "../formats/bytes.js";
import { openRaster } from "../formats/raster.js";
import { readArea, toLayer, wholeOf } from "../grid/layer.js";
import { createRouter } from "../index.js";
import { arrowsOf } from "./arrows.js";
import { resultBands } from "./bands.js";
import { ROUTE, rgbOf } from "./colours.js";
import { backdropOf, frameOf, sceneOf } from "./compose.js";
import { drawScale } from "./legend.js";
import { drawMarks } from "./marks.js";
import { pack, unpack } from "./pack.js";
import { MAX_VALUES, sample, skim } from "./patch.js";
import { Bitmap } from "./png/bitmap.js";
import { png } from "./png/index.js";
import { project } from "./project.js";
import { paintRelief } from "./relief.js";
import { splitSummary } from "./summary.js";
import { pixelOf, viewOn } from "./view.js";
import { paintWash } from "./wash.js";

const X = Number.NaN;
const patchOf = (rows, step) => {
  const layer = toLayer(rows, "rows");
  return sample(layer, wholeOf(layer), step);
};

/** Ground that is 1 everywhere, and counts the cells that are read. */
const level = (width, height) => ({
  width,
  height,
  cellsRead: 0,
  largestRead: 0,
  read(area, into, offset, stride) {
    this.cellsRead += area.width * area.height;
    this.largestRead = Math.max(this.largestRead, area.width * area.height);
    for (let r = 0; r < area.height; r++) into.fill(1, offset + r * stride, offset + r * stride + area.width);
  },
});

function answerOn(cost, from, to, grid = {}) {
  const router = createRouter({ cost });
  const route = router.route({ from, to });
  const { width, height } = cost;
  return {
    title: "Test",
    summary: [],
    unit: "cost",
    levels: [],
    grid: { width, height, ...grid },
    cost,
    routes: [{ name: "route", route, profile: () => router.profile(route) }],
    places: [],
  };
}

/** A painter that only notes what it is told. */
function recorder() {
  const { measure, canWrite } = new Bitmap(1, 1, 1);
  const [texts, strokes] = [[], []];
  const stroke = (paths) => strokes.push(...paths);
  return { texts, strokes, measure, canWrite, stroke, fill() {}, write: (text) => texts.push(text) };
}

describe("sampling", () => {
  test("a reduced value is the mean of the cells that have one", () => {
    const rows = [
      [1, 3, X, X, 7],
      [5, 7, X, Infinity, 9],
      [2, X, 4, 6, 1],
    ];
    expect([...patchOf(rows, 2).values]).toEqual([4, X, 8, 2, 5, 1]);
  });

  test("a large raster is read in strips, into a patch of bounded size", () => {
    const layer = level(5000, 2000);
    expect(sample(layer, wholeOf(layer)).values.length).toBeLessThanOrEqual(MAX_VALUES);
    expect(layer.largestRead).toBeLessThan(100_000);
  });

  test("a draft takes the middle cell under each value", () => {
    const [width, height] = [1500, 1500];
    const values = Float32Array.from({ length: width * height }, (_, at) => (at === 1504 ? Infinity : at));
    const draft = skim(toLayer({ values, width, height }, "ramp"), { row: 0, col: 0, width, height });
    expect([draft.step, ...draft.values.slice(0, 3), draft.values[500]]).toEqual([3, 1501, X, 1507, 6001]);
  });

  test("a short route on a huge raster is framed, and only its surroundings are read", () => {
    const cost = level(40_000, 40_000);
    const answer = answerOn(cost, [20_000, 30_000], [20_050, 30_100]);
    const { row, col, width, height } = frameOf(answer);
    expect([row < 20_000, col < 30_000, row + height > 20_050, col + width > 30_100]).not.toContain(false);
    cost.cellsRead = 0;
    sceneOf(answer);
    expect(cost.cellsRead).toBeLessThan(200 * 200);
  });

  test("enlarging blends between centres, and keeps a gap to its own cell", () => {
    const view = { width: 8, height: 2, x: 0, y: 0, dx: 2, dy: 2 };
    expect([...project(patchOf([[0, 8, X]]), view, true)(0)]).toEqual([0, 2, 6, 8, X, X, X, X]);
    expect([...project(patchOf([[0, 8, X]]), view, false)(0)]).toEqual([0, 0, 8, 8, X, X, X, X]);
  });
});

describe("proportions", () => {
  const sheetOf = (grid) =>
    backdropOf({ grid: { width: 10, height: 10, ...grid }, cost: level(10, 10) }, wholeOf(level(10, 10))).sheet;

  test("a lon/lat cell at 60 degrees is twice as tall as wide, and the scale bar is true", () => {
    const sheet = sheetOf({ transform: [0, 0.01, 0, 60.05, 0, -0.01], crs: WGS84 });
    expect(sheet.aspect).toBeCloseTo(2, 1);
    const painter = recorder();
    drawScale(painter, sheet, viewOn(sheet, wholeOf(sheet), 1000, 4000), 1000, 100);
    const [left, , right] = painter.strokes[0];
    // A degree of longitude is 55.8 km there, so the 1000 pixels span 5,580 m.
    expect(painter.texts).toEqual(["500 m"]);
    expect(right - left).toBeCloseTo(500 / 5.58, 0);
  });

  test("a south-up grid is drawn with north up, and a rotated one says where north is", () => {
    const southUp = sheetOf({ transform: [500, 30, 0, 900, 0, 30] });
    const view = viewOn(southUp, wholeOf(southUp), 100, 100);
    expect(pixelOf(view, 0, 0)).toEqual([5, 95]);
    expect(southUp.north).toBeCloseTo(0);
    // Columns run north, so north is to the right.
    expect(sheetOf({ transform: [0, 0, 30, 0, 30, 0] }).north).toBeCloseTo(Math.PI / 2);
  });

  test("a hill is lit from the upper left", () => {
    const heights = Array.from({ length: 9 }, (_, r) => Array.from({ length: 9 }, (_, c) => -Math.hypot(r - 4, c - 4)));
    const elevation = toLayer(heights, "hill");
    const backdrop = backdropOf({ grid: elevation, elevation }, wholeOf(elevation));
    const { light } = paintRelief(backdrop, viewOn(backdrop.sheet, wholeOf(elevation), 9, 9));
    expect(light[2 * 9 + 2]).toBeGreaterThan(light[6 * 9 + 6] + 50);
  });
});

describe("bands", () => {
  const patch = patchOf([[0, 1000, 3600, 7200]]);

  test("follow the levels, in a unit that reads well", () => {
    expect(resultBands(patch, "Time", "s", [1800, 3600])).toMatchObject({
      title: "Time (minutes)",
      limits: [1800, 3600],
      labels: ["0", "30", "60", ""],
    });
    expect(resultBands(patch, "Time", "s", [7200]).limits).toEqual([900, 1800, 2700, 3600, 4500, 5400, 6300]);
  });

  test("of a corridor count from the best route", () => {
    const { limits, labels } = resultBands(patchOf([[200, 210]]), "", "cost", [210], 200);
    expect(labels).toEqual(["0", "1", "2", "3", "4", "5"]);
    expect(limits).toEqual([202, 204, 206, 208]);
  });

  test("hold a value that meets its limit, and leave unreached cells alone", () => {
    const wash = { patch: patchOf([[5, 10, 11, X]]), bands: { limits: [10], colours: ["#ff0000", "#0000ff"] } };
    const pixels = new Uint32Array(20);
    paintWash(
      wash,
      { light: new Uint8Array(20).fill(208) },
      { width: 20, height: 1, x: 0, y: 0, dx: 5, dy: 5 },
      false,
      pixels,
    );
    expect([2, 7, 12, 17].map((x) => pixels[x])).toEqual([0xff0000ff, 0xff0000ff, 0xffff0000, 0]);
  });
});

describe("a PNG", () => {
  test("covers pixels by area, so that edges are smooth", () => {
    const bitmap = new Bitmap(4, 1, 1);
    bitmap.fill([[0.5, 0, 2.75, 0, 2.75, 1, 0.5, 1]], "#000000");
    expect([0, 1, 2, 3].map((x) => Math.round(4 - bitmap.bytes[4 * x] / 63.75))).toEqual([2, 4, 3, 0]);
  });

  test("sets the names that it has letters for, and numbers the others", () => {
    const scene = sceneOf(answerOn(level(20, 20), [0, 0], [1, 1]));
    const names = ["Zürich Łódź", "Đà Nẵng", "Αθήνα Київ", "東京", "W".repeat(500)];
    const pins = names.map((name, i) => ({ role: "to", name, cell: [3 + 3 * i, 5] }));
    const painter = recorder();
    drawMarks(painter, { ...scene, pins }, viewOn(scene.backdrop.sheet, wholeOf(level(20, 20)), 500, 500));
    expect(painter.texts).toEqual([...names.slice(0, 3), "4", expect.stringMatching(/^W{10,20}…$/)]);
  });

  test.each([
    [1, 1],
    [300, 1],
    [1, 300],
    [40, 40],
  ])("of %i x %i cells can be read back, with its route in it", async (width, height) => {
    const pieces = [];
    for await (const piece of png(answerOn(level(width, height), [0, 0], [height - 1, width - 1]))) pieces.push(piece);
    const source = memorySource("map.png", Buffer.concat(pieces));
    const [red, green] = await Promise.all([1, 2].map(async (band) => readArea(await openRaster(source, { band }))));
    const onRoute = red.filter((value, at) => value === rgbOf(ROUTE)[0] && green[at] === rgbOf(ROUTE)[1]);
    // The legend's sign alone has about 150 such pixels.
    expect(onRoute.length).toBeGreaterThan(width * height > 1 ? 2500 : 100);
  });
});

test("a scene comes out of its packing as it went in", () => {
  const scenes = fc.record({ title: fc.string({ unit: "binary" }), arrays: fc.array(fc.float32Array()) });
  const isKept = ({ title, arrays }) => {
    expect(unpack(pack({ title, arrays }))).toEqual({ title, arrays });
  };
  fc.assert(fc.property(scenes, isKept), { seed: 1 });
});

test("a summary's table is set apart, and its indented lines run on", () => {
  expect(splitSummary(["All reached.", "  1 h: 5 cells", "  2 h: 9 cells", "To Old  Hut", { rows: [] }])).toEqual({
    sentences: ["All reached.", "1 h: 5 cells; 2 h: 9 cells", "To Old  Hut"],
    tables: [{ rows: [] }],
  });
});

test("a flow's arrows point its way, are as long as it is fast, and keep off cells with no data", () => {
  const flow = [[[2, 0, X]], [[0, 1, X]]].map((rows) => toLayer(rows, "flow"));
  const [{ label, lines }] = arrowsOf({ grid: flow[0], flow }, wholeOf(flow[0]));
  const shafts = lines.map(([row, col, toRow, toCol]) =>
    [toRow - row, toCol - col].map((cells) => Number(cells.toFixed(2))),
  );
  expect([label, shafts]).toEqual([
    "Flow, up to 2 m/s",
    [
      [0, 0.9],
      [-0.45, 0],
    ],
  ]);
});
