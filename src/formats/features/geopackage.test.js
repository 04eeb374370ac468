import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { WGS84 } from "../../crs/crs.js";
import { parseCrs } from "../../crs/parse.js";
import { pathsOf } from "../../geo/shape.js";
import { openDatabase } from "../sqlite.js";
import { readFeatures } from "./read.js";
import { writeGeoPackage } from "./write-geopackage.js";

const layer = (name, type, ...features) => ({
  name,
  features: () => features.map(([coordinates, properties = {}]) => ({ geometry: { type, coordinates }, properties })),
});
const SITES = layer("sites", "Point", [[1, 2], { kind: "hut" }]);
const read = (bytes, name = "a.gpkg", layer) => readFeatures(bytes, name, { layer, sidecar() {} });

async function written(layers, crs = WGS84) {
  let last;
  for await (last of writeGeoPackage(layers, crs));
  return last;
}

async function edited(sql, crs) {
  const database = await openDatabase(await written([SITES], crs));
  database.run(sql);
  return database.export();
}

test("what is written is read back, with a column for each property that any feature has", async () => {
  const square = [
    [0, 0],
    [4, 0],
    [4, 4],
    [0, 0],
  ];
  const zones = layer(
    "zones",
    "MultiPolygon",
    [[[[square.slice(0, 2), square.slice(2)]]], { name: "a'b", no: undefined }],
    [[], { 'x"y': 2.5, FID: "own" }],
  );
  const bytes = await written([SITES, layer("none", "Point"), zones], await parseCrs("27700"));
  await expect(read(bytes)).rejects.toThrow("holds the layers sites, zones:");
  const { features, crs } = await read(bytes, "a.gpkg", "zones");
  expect([
    crs,
    ...features.map(({ shape, properties }) => [pathsOf(shape).map((path) => [...path]), properties]),
  ]).toEqual([
    "EPSG:27700",
    [[square.flat()], { fid: 1, name: "a'b", 'x"y': null, FID_2: null }],
    [[], { fid: 2, name: null, 'x"y': 2.5, FID_2: "own" }],
  ]);
});

const remade = (columns) =>
  `ALTER TABLE sites RENAME TO old; CREATE TABLE sites ${columns}; INSERT INTO sites (fid, geom, kind) SELECT 7, geom, kind FROM old`;

test.each([
  ["a default", "ALTER TABLE sites ADD name TEXT DEFAULT 'clinic'", { fid: 1, name: "clinic" }],
  [
    "a generated column",
    remade("(fid INTEGER PRIMARY KEY, name AS (upper(kind)), geom, kind)"),
    { fid: 7, name: "HUT" },
  ],
  ["a key of the table", remade("(geom, fid INTEGER, kind, PRIMARY KEY (fid))"), { fid: 7 }],
  ["no row ids", remade("(kind, geom, fid INTEGER PRIMARY KEY) WITHOUT ROWID"), { fid: 7 }],
  [
    "a column that only GDAL can work out",
    `ALTER TABLE sites ADD area AS (length(geom)); PRAGMA writable_schema = ON;
     UPDATE sqlite_schema SET sql = replace(sql, 'length', 'ST_Area')`,
    { fid: 1 },
  ],
])("a table with %s", async (_, sql, properties) => {
  const {
    features: [site],
    notices,
  } = await read(await edited(sql));
  expect(notices).toEqual(sql.includes("ST_Area") ? [expect.stringContaining("generated field area")] : []);
  expect([[...site.shape.points[0]], site.properties]).toEqual([[1, 2], { kind: "hut", ...properties }]);
});

test("a file in write-ahead mode is read, and a view is not run", async () => {
  const bytes = await written([SITES]);
  expect((await read(bytes.fill(2, 18, 20))).features).toHaveLength(1);
  const endless =
    "DROP TABLE sites; CREATE VIEW sites AS WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT * FROM n) SELECT * FROM n";
  await expect(read(await edited(endless))).rejects.toThrow("is a view");
});

test("a code that is not known gives way to the WKT beside it", async () => {
  const bytes = await edited(
    "UPDATE gpkg_spatial_ref_sys SET organization_coordsys_id = 10699",
    await parseCrs("32611"),
  );
  expect((await parseCrs((await read(bytes)).crs)).projection.parameters.lon_0).toBe(-117);
});

test("the layers of a zipped GeoPackage are the zip file's", async () => {
  const zip = zipSync({ "data/a.gpkg": await written([SITES, { ...SITES, name: "more" }]) });
  await expect(read(zip, "a.zip")).rejects.toThrow("a.zip holds the layers sites, more:");
  expect((await read(zip, "a.zip", "more")).features[0].properties.kind).toBe("hut");
});
