import { expect, test } from "vitest";
import { WGS84 } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { transformer } from "../crs/transform.js";
import { Georeference } from "./georeference.js";
import { locator } from "./locate.js";
import { paintInside, paintTouched } from "./rasterise.js";
import { emptyShape } from "./shape.js";

const SIZE = 41;

/** A grid whose middle cell lies on a longitude and latitude. */
async function gridAt(code, lon, lat, cell) {
  const crs = await parseCrs(code);
  const [x, y] = (await transformer(WGS84, crs))(lon, lat);
  return {
    width: SIZE,
    height: SIZE,
    crs,
    transform: [x - (cell * SIZE) / 2, cell, 0, y + (cell * SIZE) / 2, 0, -cell],
  };
}

const line = (...xy) => ({ ...emptyShape(), lines: [Float64Array.from(xy)] });
const box = (west, south, east, north) => [west, south, east, south, east, north, west, north];

test.each([
  ["two degrees", "32611", -117, [-118, 49, -116, 49]],
  ["the whole world", "32611", -117, [-180, 49, 180, 49]],
  ["longitudes from 0 to 360", "32611", -117, [240, 49, 250, 49]],
  ["the date line", "32660", 180, [178, 49, -178, 49]],
])("a parallel across %s passes through the middle cell, once", async (_, code, lon, xy) => {
  const grid = await gridAt(code, lon, 49, 100);
  const shape = (await locator(grid, WGS84))(line(...xy));
  const rows = [];
  paintTouched(shape, grid, (row, first, last) => first <= 20 && last >= 20 && rows.push(row));
  expect([new Set(rows), shape.lines.length]).toEqual([new Set([20]), 1]);
});

test("a straight line of a projection is a curve on a lon/lat grid", async () => {
  const utm = await parseCrs("32611");
  const [x, y] = (await transformer(WGS84, utm))(-117, 49);
  const grid = await gridAt("4326", -117, 49, 0.001);
  const rows = new Set();
  paintTouched((await locator(grid, utm))(line(x - 1e5, y, x + 1e5, y)), grid, (row) => rows.add(row));
  expect(rows).toEqual(new Set([20]));
});

test.each([
  ["32611", -117, 49, 100, box(-141, 49.0003, -52, 83)],
  ["5070", -96, 40, 5e4, box(-104, 37, -90, 45)],
  ["3413", 0, 90, 5e4, box(-180, 84, 180, 90)],
  ["3031", 0, -90, 5e4, box(-60, -88, 100, -60)],
  ["ESRI:54009", 0, 0, 4e5, box(-50, -40, 60, 55)],
])(
  "on %s a box of degrees holds the cells that lie between its parallels and meridians",
  async (code, lon, lat, cell, ring) => {
    const grid = await gridAt(code, lon, lat, cell);
    const geo = new Georeference(grid);
    const toLonLat = await transformer(grid.crs, WGS84);
    const isIn = (row, col) => {
      const [x, y] = toLonLat(...geo.toMap(row, col));
      return x >= ring[0] && x <= ring[2] && y >= ring[1] && y <= ring[5];
    };
    const painted = new Uint8Array(SIZE * SIZE);
    const { polygons } = (await locator(grid, WGS84))({ ...emptyShape(), polygons: [[Float64Array.from(ring)]] });
    for (const rings of polygons)
      paintInside(rings, grid, (row, first, last) => painted.fill(1, row * SIZE + first, row * SIZE + last + 1));
    // A centre within a tenth of a cell of the border may fall on either side.
    const wrong = [...painted.keys()].filter((at) =>
      [0.4, 0.6].every((r) =>
        [0.4, 0.6].every((c) => isIn(Math.floor(at / SIZE) + r, (at % SIZE) + c) !== Boolean(painted[at])),
      ),
    );
    expect([wrong, painted.includes(1), painted.includes(0)]).toEqual([[], true, true]);
  },
);
