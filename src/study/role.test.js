import { expect, test } from "vitest";
import { example, examples } from "../../test/support/scratch.js";
import { memoryFiles } from "./files.js";
import { likelyClassField, likelyRole } from "./role.js";

test.each([
  ["jacksboro.tif", "costa_rica.tif", "elevation"],
  ["jacksboro.tif", "demo_resistance.tif", "cost"],
  ["landcover.tif", "demo.tif", "cost"],
  ["landcover.tif", "costs/NasaDEM.tif", "elevation"],
  ["jacksboro.tif", "dem_or_cost.tif", "elevation"],
  ["people.tif", "worldpop_2020.tif", "population"],
  ["speeds.csv", "a.csv", "classes"],
  ["resistance.csv", "a.csv", "classes"],
  ["clinics.csv", "a.csv", "places"],
  ["mule.csv", "a.csv", "model"],
  ["river.geojson", "a.geojson", "barrier"],
  ["roads.geojson", "main_roads.geojson", "burn"],
])("%s under the name %s is taken for %s", async (content, name, role) =>
  expect(await likelyRole(name, memoryFiles({ [name]: example(content) }))).toBe(role),
);

test("roads are priced by the field whose values the table lists", async () => {
  const files = memoryFiles(examples("roads.geojson", "river.geojson", "speeds.csv"));
  expect(await likelyClassField("roads.geojson", "speeds.csv", files)).toBe("kind");
  expect(await likelyClassField("river.geojson", "speeds.csv", files)).toBeUndefined();
});
