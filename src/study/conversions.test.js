import { expect, test } from "vitest";
import { asciiGrid } from "../../test/support/scratch.js";
import { collection, open } from "../../test/support/study.js";

// American Samoa 1962, whose shift EPSG puts at 44 m.
const ground = (x) => asciiGrid("1 1/1 1", { size: 0.1, x, y: -14.4 });
const FILES = {
  "old.asc": ground(-170.8),
  "old.prj": "EPSG:4169",
  "new.asc": ground(-170.8),
  "new.prj": "EPSG:4326",
  "hut.geojson": collection(["Point", [-170.75, -14.25]]),
};

test.each([
  ["Places in degrees", {}, "lonlat:-170.75,-14.25"],
  ["The features of hut.geojson", {}, "hut.geojson"],
  ["The cells of new.asc", { surcharge: "new.asc" }, "cell:0,0"],
])("%s come with a notice where the datum's shift is poor, and only there", async (what, options, place) => {
  const noticesOn = async (cost) => {
    const study = await open({ cost, ...options }, FILES);
    await study.places([place]);
    return study.notices.filter((notice) => notice.includes("10 m"));
  };
  expect(await noticesOn("old.asc")).toEqual([expect.stringMatching(`^${what} may be .*good only to 44 m`)]);
  expect(await noticesOn("new.asc")).toEqual([]);
});
