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

test.each([
  ["class,label,speed\n1,Long grass,3\n2,Site X,4", "classes"],
  ["class;slope class;cost\n1;Road, slope steep;3", "classes"],
  ["name,cost,x,y\nA,3,1,2", "places"],
  ["slope,cost\n0,1\n1,2", "model"],
  ["1,1\n1,X", "cost"],
])("the table %j is told by its headings", async (text, role) =>
  expect(await likelyRole("a.csv", memoryFiles({ "a.csv": text }))).toBe(role),
);

test("a table of no known kind is refused with the headings that would do", () =>
  expect(likelyRole("a.csv", memoryFiles({ "a.csv": "class,label\n1,Grass" }))).rejects.toThrow(
    /x and y.*speed.*slope/,
  ));
