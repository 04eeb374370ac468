import { expect, test } from "vitest";
import { asciiGrid } from "../../test/support/scratch.js";
import { openRaster, openStudy } from "./geo.js";

test("a study goes from bytes to a GeoTIFF and GeoJSON", async () => {
  const files = { "c.asc": Buffer.from(asciiGrid("1 3 #", { x: 499995, y: -5 })), "c.prj": Buffer.from("EPSG:32631") };
  const study = await openStudy({ cost: "c.asc" }, files);
  const surface = study.router.surface({ from: await study.places("lonlat:3,0") });
  expect(study.position([0, 0])).toEqual([expect.closeTo(3, 7), expect.closeTo(0, 7)]);

  const raster = await openRaster("out.tif", { "out.tif": await study.toGeoTiff(surface) });
  const values = new Float64Array(3);
  raster.read({ row: 0, col: 0, width: 3, height: 1 }, values, 0, 3);
  expect([raster.crs.epsg, ...values]).toEqual([32631, 0, 20, Number.NaN]);

  const { features } = JSON.parse(
    await study.toGeoJson({ routes: [surface.route([0, 1])], result: surface, levels: [10] }),
  );
  expect(features.map(({ geometry }) => geometry.type)).toEqual(["MultiPolygon", "LineString"]);
});
