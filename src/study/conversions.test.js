import { expect, test } from "vitest";
import { asciiGrid } from "../../test/support/scratch.js";
import { collection, open } from "../../test/support/study.js";

// Gusterberg's datum has no shift, and counts its longitudes from Ferro.
const ground = (x) => asciiGrid("1 1/1 1", { size: 0.001, x, y: 50 });
const FILES = {
  "old.asc": ground(32),
  "old.prj": "EPSG:8042",
  "coarse.asc": asciiGrid("1 1/1 1", { size: 0.1, x: 31.851, y: 49.951 }),
  "coarse.prj": "EPSG:8042",
  "new.asc": ground(14.3333),
  "new.prj": "EPSG:4326",
  "hut.geojson": collection(["Point", [14.334, 50.001]]),
};

test.each([
  ["lonlat:14.334,50.001", {}, "lonlat:14.334,50.001"],
  ["The features of hut.geojson", {}, "hut.geojson"],
  ["The cells of new.asc", { surcharge: "new.asc" }, "cell:1,1"],
])("%s cannot be placed on a datum with no shift, unless its cells are coarse", async (what, options, place) => {
  const placeOn = async (cost) => (await open({ cost, grid: cost, ...options }, FILES)).places([place]);
  await expect(placeOn("old.asc")).rejects.toThrow(`${what} cannot be placed against old.asc, since no shift is known`);
  for (const cost of ["new.asc", "coarse.asc"]) expect(await placeOn(cost)).toHaveLength(1);
});
