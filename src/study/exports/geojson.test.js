import { expect, test } from "vitest";
import { WGS84 } from "../../crs/crs.js";
import { parseCrs } from "../../crs/parse.js";
import { transformer } from "../../crs/transform.js";
import { geoJson } from "./geojson.js";

async function lineOf(grid, cells) {
  let text = "";
  for await (const piece of geoJson({ grid, unit: "m", routes: [{ name: "a", route: { cells } }] })) text += piece;
  return JSON.parse(text).features[0].geometry.coordinates;
}

test("a long step on a projected grid stays on its row when it is drawn in degrees", async () => {
  const crs = await parseCrs("32611");
  const line = await lineOf({ width: 2000, height: 9, transform: [400_000, 100, 0, 5_430_050, 0, -100], crs }, [
    [0, 0],
    [0, 1999],
  ]);
  const toMap = await transformer(WGS84, crs);
  const strays = line
    .slice(1)
    .map(([lon, lat], i) => toMap((lon + line[i][0]) / 2, (lat + line[i][1]) / 2)[1] - 5_430_000);
  expect(Math.max(...strays.map(Math.abs))).toBeLessThan(10);
  expect(line.length).toBeLessThan(100);
});

test("a route over the seam of a world map runs on past 180", async () => {
  const world = { width: 180, height: 60, transform: [-180, 2, 0, 60, 0, -2], crs: WGS84 };
  expect(
    await lineOf(world, [
      [29, 179],
      [29, 0],
      [29, 1],
    ]),
  ).toEqual([
    [179, 1],
    [181, 1],
    [183, 1],
  ]);
});

test("on a world map from 0 to 360 degrees, a route in the west has its usual longitudes", async () => {
  const world = { width: 180, height: 60, transform: [-1, 2, 0, 60, 0, -2], crs: WGS84 };
  const longitudes = async (...cols) =>
    (
      await lineOf(
        world,
        cols.map((col) => [29, col]),
      )
    ).map(([lon]) => lon);
  expect([await longitudes(179, 0, 1), await longitudes(89, 90, 91)]).toEqual([
    [-2, 0, 2],
    [178, 180, 182],
  ]);
});
