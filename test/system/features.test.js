import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../support/random.js";
import { asciiGrid, scratch } from "../support/scratch.js";

function gdal(here, program, ...args) {
  const { status, stdout, stderr, error } = here.exec(program, args);
  expect(status, error?.message ?? stderr).toBe(0);
  return stdout;
}
const query = (here, file, sql) =>
  gdal(here, "ogr2ogr", "-f", "CSV", "/vsistdout/", file, "-dialect", "sqlite", "-sql", sql)
    .replaceAll('"', "")
    .trim()
    .split(/\r?\n/)
    .slice(1);

test.each([
  ["r.shp", "-t_srs", "EPSG:32616", "-dim", "XYZM"],
  ["r.shp.zip", "-t_srs", "EPSG:2274"],
  ["r.gpkg", "-t_srs", "EPSG:3857", "-dim", "XYZ", "-nlt", "PROMOTE_TO_MULTI"],
  ["r.geojson", "-t_srs", "EPSG:32616"],
  ["r.kml"],
  ["r.gpx", "-select", "name"],
])("roads that GDAL saves as %s lie on the same cells", (name, ...options) => {
  const here = scratch();
  gdal(here, "ogr2ogr", name, "examples/roads.geojson", ...options);
  const cellsUnder = (file) =>
    here.report(`surface --cost examples/people.tif --from ${file} --per cell --burn ${file}=1e6 --within 1`).reached;
  const [got, wanted] = [cellsUnder(name), cellsUnder("examples/roads.geojson")];
  expect(Math.abs(got - wanted)).toBeLessThanOrEqual(0.01 * wanted);
  expect(here.report(`info ${name}`).lines).toBe(2);
});

test("outlines of ragged ground are valid, wound as GeoJSON asks, and nested", () => {
  const random = new Random(1);
  const rows = random.rows(90, 90, (row, col) =>
    row + col > 3 && random.next() < 0.3 ? "#" : random.pick(0, 1, 1, 30),
  );
  const here = scratch({
    "c.asc": asciiGrid(rows.map((row) => row.join(" ")).join("/"), { size: 1, x: 400000, y: 5000000 }),
  });
  here.succeed("surface --cost c.asc --crs EPSG:32611 --per cell --from cell:0,0 --levels 40,80,160 -o o.geojson");
  const checks = "ST_IsValid(geometry), ST_IsPolygonCCW(geometry), ST_NRings(geometry) > ST_NumGeometries(geometry)";
  expect(query(here, "o.geojson", `select ${checks} from o`)).toEqual(Array(3).fill("1,1,1"));
  const spill = "ST_Area(ST_Intersection(a.geometry, b.geometry)) / ST_Area(a.geometry) > 0.9999";
  expect(query(here, "o.geojson", `select ${spill}, 1 from o a, o b where a.level < b.level`)).toEqual(
    Array(3).fill("1,1"),
  );
});

test("GDAL reads a written track, with its heights", () => {
  const here = scratch();
  const { cells } = here.report(
    "route --elevation examples/jacksboro.tif --from cell:171,232 --to cell:297,219 -o a.gpx",
  );
  const pieces = cells
    .slice(1)
    .map(([row, col], i) => Math.max(Math.abs(row - cells[i][0]), Math.abs(col - cells[i][1])));
  const points = pieces.reduce((sum, count) => sum + count, 1);
  expect(query(here, "a.gpx", "select count(*), max(ele) from track_points")).toEqual([`${points},1076`]);
});

test("a MultiPatch covers what it does from above", () => {
  const faces = "TIN Z (((10 10 0,50 10 0,10 50 9,10 10 0)),((50 10 0,50 50 9,10 50 9,50 10 0)))";
  const yard = "MULTIPOLYGON Z (((60 60 1,90 60 1,90 90 1,60 90 1,60 60 1),(70 70 1,70 80 1,80 80 1,80 70 1,70 70 1)))";
  const here = scratch({
    "c.asc": asciiGrid(Array(10).fill("1 1 1 1 1 1 1 1 1 1").join("/")),
    "a.csv": `id,WKT\n1,"${faces}"\n2,"${yard}"\n`,
  });
  gdal(here, "ogr2ogr", "a.shp", "a.csv", "-lco", "SHPT=MULTIPATCH");
  expect(here.report("surface --cost c.asc --from a.shp --within 1").reached).toBe(16 + 8);
});

test.each([
  ["with a code", "--elevation examples/jacksboro.tif", "4326"],
  ["with none", "--cost c.asc --crs own.prj", 'origin",10.5'],
  ["with no CRS", "--cost c.asc", "ENGCRS"],
])("GDAL finds no fault in a GeoPackage %s, and has each kind as a layer", (_, ground, crs) => {
  const here = scratch({ "c.asc": asciiGrid("1 1 1/1 5 1/1 1 1") });
  writeFileSync(
    join(here.folder, "own.prj"),
    gdal(here, "gdalsrsinfo", "-o", "wkt1", "+proj=tmerc +lon_0=10.5 +ellps=GRS80"),
  );
  const line = `corridor ${ground} --from cell:0,0 --to cell:2,2 --levels +1%,+50% -o a.gpkg`;
  const { cost, coordinates } = here.report(line).route;
  gdal(here, "/usr/bin/python3", "-m", "osgeo_utils.samples.validate_gpkg", "a.gpkg");
  expect(gdal(here, "ogrinfo", "-so", "a.gpkg", "routes")).toContain(crs);
  expect(query(here, "a.gpkg", "select count(*), min(ST_IsValid(geom)) from outlines")).toEqual(["2,1"]);
  expect(query(here, "a.gpkg", "select role, 1 from places")).toEqual(["from,1", "to,1"]);
  const [route] = query(
    here,
    "a.gpkg",
    "select cost, ST_X(ST_StartPoint(geom)), ST_Y(ST_StartPoint(geom)) from routes",
  );
  expect(route.split(",").map(Number)).toEqual([cost, ...coordinates[0]].map((value) => expect.closeTo(value, 6)));
});
