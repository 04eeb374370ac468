import { expect, test } from "vitest";
import { outlines } from "../../analysis/outlines.js";
import { readGeoPackage } from "../../formats/features/geopackage.js";
import { createRouter } from "../../index.js";
import { geoJson } from "./geojson.js";
import { geoPackage } from "./geopackage.js";

const SIZE = 280;
/** A comb, whose one ring has a point for every cell. */
const cost = Array.from({ length: SIZE }, (_, row) =>
  Array.from({ length: SIZE }, (_, col) => (row % 2 && col ? Infinity : 1)),
);
const result = createRouter({ cost }).surface({ from: [0, 0] });
const answerOf = (down) => ({
  grid: { width: SIZE, height: SIZE, transform: [0, 1, 0, 0, 0, down] },
  unit: "m",
  result,
  levels: [1000],
});

async function piecesOf(exporter) {
  const pieces = [];
  for await (const piece of exporter) pieces.push(piece);
  return pieces;
}

test.each([1, -1])("a long ring is written in pieces, and anticlockwise where y steps by %d", async (down) => {
  const [[ring]] = outlines(result, [1000])[0].polygons;
  const points = ring.map(([row, col]) => [col + 0.5, down * (row + 0.5)]);
  const expected = String(down > 0 ? points : points.reverse());

  const pieces = await piecesOf(geoJson(answerOf(down)));
  const text = pieces.join("");
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(text.length / 10);
  expect(String(JSON.parse(text).features[0].geometry.coordinates) === expected).toBe(true);

  const { features } = await readGeoPackage((await piecesOf(geoPackage(answerOf(down)))).at(-1), "a.gpkg");
  expect(String(features[0].shape.polygons) === expected).toBe(true);
});

test("a GeoPackage reserves room for its geometry, and stops where that is refused", async () => {
  const reservedBy = async (levels, most = Infinity) => {
    let total = 0;
    const reserve = (bytes) => {
      total += bytes;
      if (total > most) throw new Error("No room.");
    };
    const pieces = await piecesOf(geoPackage({ ...answerOf(-1), levels, reserve }));
    return [total, pieces.at(-1).length];
  };
  const [[base], [total, fileBytes]] = [await reservedBy([]), await reservedBy([1000])];
  expect(total - base).toBeGreaterThan(4 * fileBytes);
  await expect(reservedBy([1000], base + fileBytes)).rejects.toThrow("No room.");
});
