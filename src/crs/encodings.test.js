// CRSs that were once misread. The coordinates are PROJ's.
import { expect, test } from "vitest";
import { checkConversion } from "../geo/check-conversion.js";
import { sameCrs, WGS84 } from "./crs.js";
import { fromGeoKeys, parseCrs } from "./parse.js";
import { toGeoKeys } from "./to-keys.js";
import { toWkt } from "./to-wkt.js";
import { transformer } from "./transform.js";

const SAD69 =
  'GEOGCS["GCS_South_American_1969",DATUM["D_South_American_1969",SPHEROID["GRS_1967_Truncated",6378160.0,298.25]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';
const lambert = (latitude) => ({
  1024: 1,
  2048: 4807,
  2054: 9105,
  3072: 32767,
  3075: 9,
  3076: 9001,
  3080: [0],
  3081: [latitude],
  3082: [600000],
  3083: [2200000],
  3092: [0.99987742],
});

async function refusalOf(crs, lon, lat, other = WGS84) {
  const [x, y] = (await transformer(WGS84, crs))(lon, lat);
  const grid = { name: "dem.tif", width: 1, height: 1, transform: [x, 1e-3, 0, y, 0, -1e-3], crs };
  return checkConversion(grid, other, "a.shp").then(
    () => "",
    (error) => error.message,
  );
}

test.each([
  [3396, 10.4, 50.9, 3598559.9, 5641455.5],
  [8044, 14.5, 50, -218142.2, -25978.2],
  [5170, 127, 37, 199929.4, 388707.2],
  [3410, 40, 10, 3852043.1, 1277505.4],
])("EPSG:%i is within 2 m, also when written with no code", async (code, lon, lat, x, y) => {
  const unlisted = { ...(await parseCrs(String(code))), epsg: undefined };
  for (const crs of [unlisted, await parseCrs(toWkt(unlisted)), await fromGeoKeys(toGeoKeys(unlisted), "a.tif")]) {
    const [ourX, ourY] = (await transformer(WGS84, crs))(lon, lat);
    expect(Math.hypot(ourX - x, ourY - y)).toBeLessThan(2);
  }
});

test("of two datums with one name, the ellipsoid tells which is meant", async () => {
  expect((await parseCrs(SAD69)).datum.epsg).toBe(6618);
  expect((await parseCrs(SAD69.replace("298.25", "298.247167427"))).datum.epsg).toBe(6291);
});

test("a listed projection is known in grads or in degrees, and any other is not converted", async () => {
  const listed = await parseCrs("27572");
  for (const latitude of [52, 46.8]) expect(sameCrs(await fromGeoKeys(lambert(latitude), "a.tif"), listed)).toBe(true);
  const own = await fromGeoKeys(lambert(50), "a.tif");
  expect(own.projection.parameters.lat_0).toBe(45);
  expect(await refusalOf(own, 2.5, 45)).toContain("in degrees as older GDAL wrote");
});

test.each([
  [4326, 9105, 45],
  [4807, 9105, 45],
  [4807, 9102, 50],
])("lon/lat with the code %i and the unit %i is in that unit", async (code, unit, lat) => {
  const crs = await fromGeoKeys({ 1024: 2, 2048: code, 2054: unit }, "a.tif");
  for (const copy of [crs, await fromGeoKeys(toGeoKeys(crs), "a.tif")])
    expect((await transformer(copy, WGS84))(0, 50)[1]).toBeCloseTo(lat, 2);
});

test.each([
  { 1024: 2, 2048: 4230 },
  { 1024: 1, 3072: 23031 },
])("a shift beside the code in %j is used and kept", async (keys) => {
  const crs = await fromGeoKeys({ ...keys, 2062: [0, 500, 0] }, "a.tif");
  const origin = (await transformer(await parseCrs("4230"), crs))(0, 0);
  // 500 m along the earth's second axis is that far east, where the equator meets Greenwich.
  expect((await transformer(crs, WGS84))(...origin)[0]).toBeCloseTo(500 / 111_320, 6);
  expect(toGeoKeys(crs)[2062]).toEqual([0, 500, 0]);
});

test.each([
  ["8044", 14.5, 50, 'no shift is known here for the datum "Gusterberg (Ferro)"'],
  ["4277", 20, 20, "no shift is known here"],
  [SAD69.replace("D_South_American_1969", "Mine"), -45, -20, 'the datum "Mine"'],
])("a conversion with no known shift is refused: %s", async (text, lon, lat, words) => {
  const crs = await parseCrs(text);
  expect(await refusalOf(crs, lon, lat)).toContain(words);
  expect(await refusalOf(crs, lon, lat, { ...crs })).toBe("");
});

test.each([
  ["27700", -3, 54],
  ["2194", -170.7, -14.3],
  ["4269", -100, 10],
  ["4490", 110, 30],
  ["3410", 0, 0],
])("one with a shift is made: %s", async (text, lon, lat) =>
  expect(await refusalOf(await parseCrs(text), lon, lat)).toBe(""),
);
