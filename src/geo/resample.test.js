import { expect, test } from "vitest";
import { rowsOf, X } from "../../test/support/rasters.js";
import { parseCrs } from "../crs/parse.js";
import { transformer } from "../crs/transform.js";
import { MemoryLayer, readArea } from "../grid/layer.js";
import { Georeference } from "./georeference.js";
import { bilinear, mean, nearest, touched } from "./resample.js";
import { warpOf } from "./warp.js";

const resample = async (layer, onto, method = nearest) => method(layer, await warpOf(layer, onto));
const layerOf = (rows, transform) =>
  Object.assign(
    new MemoryLayer({ values: Float64Array.from(rows.flat()), width: rows[0].length, height: rows.length }),
    { transform },
  );

/** Each cell holds its own number. */
function numbered(width, height, transform, crs) {
  const values = Float64Array.from({ length: width * height }, (_, i) => i);
  return Object.assign(new MemoryLayer({ values, width, height, name: "cover.tif" }), { transform, crs });
}

test("each cell takes the value under its centre", async () => {
  const onto = { width: 5, height: 2, transform: [0, 5, 0, 15, 0, -5] };
  expect(rowsOf(await resample(numbered(2, 2, [0, 10, 0, 20, 0, -10]), onto))).toEqual([
    [0, 0, 1, 1, X],
    [2, 2, 3, 3, X],
  ]);
});

test("centres on the edges of a finer grid all go the same way", async () => {
  const onto = { width: 40, height: 1, transform: [0.3, 0.2, 0, 0.2, 0, -0.2] };
  const [row] = rowsOf(await resample(numbered(80, 2, [0.3, 0.1, 0, 0.2, 0, -0.1]), onto));
  expect(row).toEqual(row.map((_, col) => 81 + 2 * col));
});

test.each([
  ["lon/lat", "4326", [-113.3, 0.0004, 0, 37.52, 0, -0.0004], "26912", [300000, 90, 0, 4155000, 0, -90]],
  ["a much finer source", "32612", [300000, 10, 0, 4155000, 0, -10], "4326", [-113.27, 0.002, 0, 37.53, 0, -0.002]],
  [
    "a coarse grid across the date line",
    "4326",
    [170, 0.05, 0, -10, 0, -0.05],
    "32760",
    [300000, 9000, 0, 8800000, 0, -9000],
  ],
])("from %s it is the same as projecting every centre", async (_, sourceCode, sourceTransform, code, transform) => {
  const source = numbered(400, 300, sourceTransform, await parseCrs(sourceCode));
  const onto = { width: 150, height: 110, transform, crs: await parseCrs(code) };
  const project = await transformer(onto.crs, source.crs);
  const [here, there] = [new Georeference(onto), new Georeference(source)];
  const expected = Float64Array.from({ length: 150 * 110 }, (_, i) => {
    const cell = there.cellAt(...project(...here.centre([Math.floor(i / 150), i % 150])));
    return cell ? cell[0] * 400 + cell[1] : X;
  });
  expect(expected.filter(Number.isFinite).length).toBeGreaterThan(200);
  expect(readArea(await resample(source, onto))).toEqual(expected);
});

test("a layer that lies elsewhere or nowhere is refused", async () => {
  const layer = numbered(2, 2, [0, 10, 0, 20, 0, -10]);
  const far = { width: 3, height: 3, transform: [500, 10, 0, 20, 0, -10], name: "dem.tif" };
  await expect(resample(layer, far)).rejects.toThrow("cover.tif does not overlap dem.tif");
  await expect(resample(layer, { width: 3, height: 3 })).rejects.toThrow("same size");
});

test("heights on a plane stay on it, and a void stays a void", async () => {
  const plane = (x, y) => 0.3 * x - 0.1 * y;
  const rows = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((col) => plane(15 + 30 * col, 105 - 30 * row)));
  const onto = { width: 8, height: 8, transform: [20, 10, 0, 100, 0, -10] };
  const fine = async () => rowsOf(await resample(layerOf(rows, [0, 30, 0, 120, 0, -30]), onto, bilinear));
  expect(await fine()).toEqual(
    (await fine()).map((values, row) => values.map((_, col) => expect.closeTo(plane(25 + 10 * col, 95 - 10 * row), 9))),
  );
  rows[1][1] = X;
  expect((await fine()).flat().filter(Number.isNaN)).toHaveLength(9);
});

test("a coarser cell has the mean by area of the costs under it, and is blocked if one of them is", async () => {
  const fine = layerOf([[1, 4, 10, 1, 1, X]], [0, 10, 0, 10, 0, -10]);
  const onto = { width: 4, height: 1, transform: [0, 15, 0, 10, 0, -10] };
  expect(rowsOf(await resample(fine, onto, mean))).toEqual([[2, 8, 1, X]]);
});

test("a mask takes every cell that it touches, and none that it only borders", async () => {
  const fine = layerOf([[X, X, 7, X, X, X, X, X, X]], [0, 10, 0, 10, 0, -10]);
  const onto = { width: 3, height: 1, transform: [0, 30, 0, 10, 0, -10] };
  expect(rowsOf(await resample(fine, onto, touched))).toEqual([[7, X, X]]);
});
