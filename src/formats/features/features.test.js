import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { damaged } from "../../../test/support/damage.js";
import { LeastcostError } from "../../errors.js";
import { pathsOf } from "../../geo/shape.js";
import { propertyOf } from "./feature.js";
import { readFeatures } from "./read.js";

// GDAL wrote both fixtures. `fields` is a square with a triangular hole, then a feature with no geometry.
// `lines` has 40 lines with heights, one of 400 points, on pages of 512 bytes: a tree with overflow pages.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const ZIP = fixture("fields.zip");
const GPKG = gunzipSync(fixture("layers.gpkg.gz"));
const PARTS = unzipSync(ZIP);
const SHP = "survey/fields.shp";

const text = (string) => new TextEncoder().encode(string);
const read = async (name, bytes, { layer, beside = {} } = {}) =>
  readFeatures(bytes, name, { layer, sidecar: (each) => beside[each] });
const paths = ({ shape }) => pathsOf(shape).map((path) => [...path]);

const GEOJSON =
  text(`{"type":"FeatureCollection","crs":{"type":"name","properties":{"name":"urn:ogc:def:crs:EPSG::27700"}},
"features":[{"type":"Feature","id":7,"properties":null,"geometry":{"type":"GeometryCollection","geometries":[
{"type":"MultiPoint","coordinates":[[1,2,99],[3,4]]},{"type":"MultiLineString","coordinates":[[[5,6],[7,8]]]}]}}]}`);
const GPX =
  text(`<?xml version="1.0"?><gpx xmlns="http://www.topografix.com/GPX/1/1"><metadata><name>No</name></metadata>
<wpt lat="2" lon="1"><name>Fish &amp; chips</name></wpt><trk><name>Up</name><trkseg><trkpt lat="4" lon="3"/>
<trkpt lat="6" lon="5"/></trkseg><trkseg><trkpt lat="8" lon="7"/></trkseg></trk></gpx>`);
const KML =
  text(`<kml><Document><Folder><Placemark><name><![CDATA[<Lake>]]></name><ExtendedData><Data name="kind"><value>wet</value></Data>
</ExtendedData><MultiGeometry><Point><coordinates> 1, 2,0 </coordinates></Point><Polygon><outerBoundaryIs><LinearRing><coordinates>
0,0 0,3 3,0 0,0</coordinates></LinearRing></outerBoundaryIs></Polygon></MultiGeometry></Placemark></Folder></Document></kml>`);

describe.each([
  ["a zipped Shapefile", () => read("fields.zip", ZIP), /UTM_Zone_11N/],
  ["a Shapefile", () => read(SHP, PARTS[SHP], { beside: PARTS }), /UTM_Zone_11N/],
  ["a GeoPackage", () => read("a.gpkg", GPKG, { layer: "Fields" }), /^EPSG:32611$/],
])("%s", (_, open, crs) => {
  test("gives rings, fields and the CRS", async () => {
    const set = await open();
    expect(set.crs).toMatch(crs);
    expect(set.features.map(paths)).toEqual([
      [
        [0, 0, 0, 9, 9, 9, 9, 0, 0, 0],
        [2, 2, 4, 2, 4, 4, 2, 2],
      ],
      [],
    ]);
    expect(set.features.map((each) => [propertyOf(each, "NAME"), propertyOf(each, "rank")])).toEqual([
      ["Été", "-7"],
      ["Nowhere", "70000"],
    ]);
  });
});

test("a GeoPackage's rows come whole and in order", async () => {
  const { features } = await read("a.gpkg", GPKG, { layer: "lines" });
  expect(features.map((each) => each.properties.n)).toEqual([...Array(40).keys()]);
  expect(paths(features[3])).toEqual([Array.from({ length: 400 }, (_, k) => [3, k]).flat()]);
});

test("a GeoPackage is refused where its layer or its latest changes are in doubt", async () => {
  await expect(read("a.gpkg", GPKG)).rejects.toThrow("fields, lines: name one, as in a.gpkg:fields");
  await expect(read("a.gpkg", GPKG, { layer: "lines", beside: { "a.gpkg-wal": text("x") } })).rejects.toThrow(
    "close it",
  );
});

test("a row that the .dbf marks as deleted is gone", async () => {
  const dbf = PARTS["survey/fields.dbf"].slice();
  dbf[dbf[8]] = "*".charCodeAt(0);
  const { features } = await read(SHP, PARTS[SHP], { beside: { ...PARTS, "survey/fields.dbf": dbf } });
  expect(features.map((each) => each.properties.name)).toEqual(["Nowhere"]);
});

test("a zip file whose content has changed is refused", async () => {
  const zip = Buffer.from(zipSync({ "doc.kml": KML }, { level: 0 }));
  zip.write("9", zip.indexOf("0,3"));
  await expect(read("a.kmz", zip)).rejects.toThrow("a.kmz/doc.kml is damaged");
});

test("GeoJSON gives nested geometries, ids and an old-style CRS", async () => {
  const { features, crs } = await read("a.geojson", GEOJSON);
  expect([crs, propertyOf(features[0], "id"), paths(features[0])]).toEqual([
    "urn:ogc:def:crs:EPSG::27700",
    "7",
    [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ],
  ]);
});

test("GPX gives waypoints, and a line for each segment of a track", async () => {
  const { features } = await read("a.gpx", GPX);
  expect(features.map((each) => [each.properties.name, paths(each)])).toEqual([
    ["Fish & chips", [[1, 2]]],
    [
      "Up",
      [
        [3, 4, 5, 6],
        [7, 8],
      ],
    ],
  ]);
});

test.each([
  ["a.kml", KML],
  ["a.kmz", zipSync({ "doc.kml": KML })],
])("%s gives placemarks with their data", async (name, bytes) => {
  const [lake] = (await read(name, bytes)).features;
  expect([lake.properties, paths(lake)]).toEqual([
    { name: "<Lake>", kind: "wet" },
    [
      [1, 2],
      [0, 0, 0, 3, 3, 0, 0, 0],
    ],
  ]);
});

describe.each([
  ["a.geojson", GEOJSON],
  ["a.gpx", GPX],
  ["a.kml", KML],
  ["a.gpkg", GPKG],
  ["fields.zip", ZIP],
  [SHP, PARTS[SHP]],
  ["survey/fields.shx", PARTS["survey/fields.shx"]],
  ["survey/fields.dbf", PARTS["survey/fields.dbf"]],
])("%s", (name, whole) => {
  const main = name.startsWith("survey/") ? SHP : name;
  const open = (bytes) => {
    const beside = { ...PARTS, [name]: bytes };
    return read(main, beside[main], { beside, layer: name === "a.gpkg" ? "lines" : undefined });
  };

  test("when damaged, gives finite coordinates or an error that names it", () =>
    fc.assert(
      fc.asyncProperty(damaged(whole), (bytes) =>
        open(bytes).then(
          ({ features }) => features.flatMap(paths).flat().every(Number.isFinite),
          (error) => error instanceof LeastcostError && error.message.includes(main),
        ),
      ),
      { seed: 1, numRuns: 400 },
    ));

  test("when cut short, is refused", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 2), (size) =>
        expect(open(whole.subarray(0, size)))
          .rejects.toThrow(LeastcostError)
          .then(() => true),
      ),
      { seed: 1 },
    ));
});

test("a KMZ's index of links is no layer", async () => {
  const index = Buffer.from(
    "<kml><Document><NetworkLink><Link><href>layers/a.kml</href></Link></NetworkLink></Document></kml>",
  );
  expect(await read("a.kmz", zipSync({ "doc.kml": index, "layers/a.kml": KML }))).toEqual(await read("a.kml", KML));
});
