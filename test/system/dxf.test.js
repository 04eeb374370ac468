// GDAL reads back what is drawn for CAD.
import { expect, test } from "vitest";
import { scratch } from "../support/scratch.js";

const ENDS = "--from lonlat:-84.22,36.59 --to lonlat:-84.26,36.57";
const RULES = "--model wheeled --max-slope 20% --min-radius 80m --straighten 1%";
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const lengthOf = (points) => points.slice(1).reduce((sum, point, at) => sum + apart(point, points[at]), 0);

function gdal(here, program, ...args) {
  const { status, stdout, stderr, error } = here.exec(program, args);
  expect([status, error?.message ?? stderr]).toEqual([0, ""]);
  return stdout;
}

/** By layer, the points of each entity. */
function drawn(here, name) {
  const layers = {};
  const text = gdal(here, "ogr2ogr", "--config", "OGR_ARC_STEPSIZE", "0.5", "-f", "GeoJSON", "/vsistdout/", name);
  for (const { properties, geometry } of JSON.parse(text).features) {
    layers[properties.Layer] ??= [];
    layers[properties.Layer].push(geometry.coordinates);
  }
  return layers;
}

test.each([
  ["metres", "EPSG:32616", 1],
  ["feet", "EPSG:2274", 1200 / 3937],
])("in %s, a route has its heights, and its plan is one line of tangents and arcs of the radius", (_, crs, metres) => {
  const here = scratch();
  const cell = String(60 / metres);
  gdal(
    here,
    "gdalwarp",
    "-q",
    "-t_srs",
    crs,
    "-tr",
    cell,
    cell,
    "-dstnodata",
    "-9999",
    "examples/jacksboro.tif",
    "dem.tif",
  );
  const route = here.report(`route --elevation dem.tif --elevation-unit m ${RULES} ${ENDS} -o road.dxf -o road.csv`);
  const { ROUTES, PLAN } = drawn(here, "road.dxf");
  const profile = here
    .read("road.csv")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(",").map(Number));
  expect(ROUTES).toEqual([profile.map(([, z, , x, y]) => [x, y, z / metres].map((value) => expect.closeTo(value, 3)))]);

  // GDAL may give an arc from either end.
  let reached = route.coordinates[0];
  for (const part of PLAN) {
    if (apart(part[0], reached) > apart(part.at(-1), reached)) part.reverse();
    expect(apart(part[0], reached)).toBeLessThan(1e-3);
    reached = part.at(-1);
  }
  expect(apart(reached, route.coordinates.at(-1))).toBeLessThan(1e-3);
  expect(route.curves.length).toBeGreaterThan(3);
  expect(PLAN.filter((part) => part.length > 2).map((arc) => metres * lengthOf(arc))).toEqual(
    route.curves.map(({ angle }) => expect.closeTo((80 * angle * Math.PI) / 180, 2)),
  );
});

test("in degrees, the plan's chords are arcs of the radius on the ground", () => {
  const here = scratch();
  const { curves } = here.report(`route --elevation examples/jacksboro.tif ${RULES} ${ENDS} -o road.dxf`);
  gdal(here, "ogr2ogr", "-s_srs", "EPSG:4326", "-t_srs", "EPSG:32616", "utm.dxf", "road.dxf");
  const arcs = drawn(here, "utm.dxf").PLAN.filter((part) => part.length > 2);
  expect(curves.length).toBeGreaterThan(3);
  expect(arcs.map((arc, at) => lengthOf(arc) / ((80 * curves[at].angle * Math.PI) / 180))).toEqual(
    curves.map(() => expect.closeTo(1, 2)),
  );
});

test("a network has a line for each link, and a priced line has the best route beside it", () => {
  const here = scratch();
  const ground = "--elevation examples/jacksboro.tif --moves 8";
  const { links } = here.report(`network ${ground} --from examples/clinics.csv --junctions -o net.dxf`);
  expect(drawn(here, "net.dxf").ROUTES).toHaveLength(links.length);
  here.succeed(`price ${ground} --along cell:200,200 --along cell:150,230 -o line.dxf`);
  expect(Object.keys(drawn(here, "line.dxf"))).toEqual(["ROUTES", "BEST"]);
});

test("places and stations are labelled, and a name stays as it is", () => {
  const name = "Été ^J 5%%d \\U+00B0";
  const here = scratch({ "site.csv": `name,lon,lat\n${name},-84.22,36.59\n` });
  const { stations } = here.report(
    "route --elevation examples/jacksboro.tif --from site.csv --to cell:170,220 --stations 500m -o a.dxf",
  );
  const { features } = JSON.parse(gdal(here, "ogr2ogr", "-f", "GeoJSON", "/vsistdout/", "a.dxf"));
  const texts = (layer) => features.flatMap(({ properties: { Layer, Text } }) => (Layer === layer && Text) || []);
  expect(texts("PLACES")[0]).toBe(name);
  expect(texts("STATIONS").map(Number)).toEqual(stations.map(({ distance }) => expect.closeTo(distance, 1)));
});
