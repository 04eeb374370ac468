import { expect, test } from "vitest";
import { WGS84 } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { Georeference, sameGrid } from "./georeference.js";

const geo = (transform, crs, height = 10) => new Georeference({ width: 20, height, transform, crs, name: "a.tif" });
const stepsOf = (lengths) => (dRow, dCol, row) => lengths.from(row, 0, { dRow, dCol });

test("goes between cells and map coordinates on a rotated grid", () => {
  const rotated = geo([100, 3, 4, 200, 4, -3]);
  expect(rotated.centre([1, 2])).toEqual([113.5, 205.5]);
  expect([rotated.cellAt(113.5, 205.5), rotated.cellAt(99, 200)]).toEqual([[1, 2], undefined]);
  expect(rotated.metres()).toEqual({ width: 5, height: 5, lean: 0 });
});

test("steps on a sheared grid have their true lengths", () => {
  const length = stepsOf(geo([0, 3, 3, 0, 0, -4]).lengths);
  expect([length(0, 1, 0), length(1, 0, 0), length(1, -1, 0)]).toEqual([3, 5, 4]);
});

test("feet become metres, and with no georeference a cell is 1", async () => {
  expect(geo([0, 3937, 0, 0, 0, -3937], await parseCrs("2229")).metres().width).toBeCloseTo(1200, 9);
  expect(geo().metres()).toMatchObject({ width: 1, height: 1 });
});

test("lon/lat steps follow the ellipsoid, and are as long both ways", () => {
  const grid = geo([10, 0.5, 0, 61.25, 0, -0.5], WGS84);
  const length = stepsOf(grid.lengths);
  // GeographicLib's distances from 61 degrees north.
  expect(length(0, 1, 0)).toBeCloseTo(27053.673, 2);
  expect(length(1, 0, 0)).toBeCloseTo(55712.467, 2);
  expect(length(2, 1, 0)).toBeCloseTo(114758.061, 2);
  expect(length(-2, -1, 2)).toBe(length(2, 1, 0));
  expect(stepsOf(grid.cellWidths)(1, 1, 0)).toBe(Math.SQRT2);
});

test("Web Mercator is measured on the ground", async () => {
  expect(geo([0, 100, 0, 8399788, 0, -100], await parseCrs("3857"), 1).metres().width).toBeCloseTo(50.126, 3);
});

test("finds longitudes across the date line and on a grid from 0 to 360", () => {
  expect(geo([170, 1, 0, 5, 0, -1], WGS84).cellAt(-175.5, 4.5)).toEqual([0, 14]);
  expect(geo([0, 18, 0, 5, 0, -1], WGS84).cellAt(-1, 4.5)).toEqual([0, 19]);
  expect(geo([-180, 18, 0, 5, 0, -1], WGS84).cellAt(400, 4.5)).toBeUndefined();
});

test("refuses lon/lat grids that cannot be measured", () => {
  expect(() => geo([500000, 30, 0, 4000000, 0, -30], WGS84).lengths).toThrow("--crs");
  expect(() => geo([10, 0.5, 0.1, 60, 0.1, -0.5], WGS84).lengths).toThrow("rotated");
});

test("grids are the same despite rounding, but not when shifted or in another CRS", async () => {
  const { grid } = geo([100, 30, 0, 900, 0, -30], await parseCrs("32611"));
  expect(sameGrid(grid, { ...grid, transform: [100.001, 30, 0, 900, 0, -30], crs: undefined })).toBe(true);
  expect(sameGrid(grid, { ...grid, transform: [115, 30, 0, 900, 0, -30] })).toBe(false);
  expect(sameGrid(grid, { ...grid, crs: await parseCrs("32612") })).toBe(false);
});
