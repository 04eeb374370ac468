import { expect, test } from "vitest";
import { asciiGrid, scratch } from "./support/scratch.js";

const ON_HILLS = "--elevation examples/jacksboro.tif --moves 8";
const WALK = `route ${ON_HILLS} --from lonlat:-84.22,36.59 --to lonlat:-84.25,36.57`;

test("a straightened route lists its bends, and its profile and track follow the ground between them", () => {
  const here = scratch();
  const { cells, cost } = here.report(`${WALK} --straighten 2% -o walk.csv -o walk.gpx`);
  const rows = here.read("walk.csv").trim().split("\n").slice(1);
  expect(rows.length).toBeGreaterThan(2 * cells.length);
  expect(Number(rows.at(-1).split(",")[2])).toBeCloseTo(cost, 6);
  expect(new Set(here.read("walk.gpx").match(/<trkpt [^>]+/g)).size).toBe(rows.length);
});

test("a straightened matrix costs what its lines do, on any number of threads", () => {
  const here = scratch();
  const command = `matrix ${ON_HILLS} --from examples/clinics.csv --straighten`;
  const { pairs } = here.report(`${command} --threads 2 -o lines.geojson`);
  const { features } = JSON.parse(here.read("lines.geojson"));
  const lastOf = ({ properties }) => [properties.from, properties.to, properties.cost];
  expect(features.map(lastOf)).toEqual(pairs.filter(({ from, to }) => from !== to).map(Object.values));
  expect(here.report(`${command} --threads 1`).pairs).toEqual(pairs);
  expect(here.run(`${command} -o counts.tif`).stderr).toContain("--straighten cannot go with a raster of counts");
});

test("alternatives are compared in a table", () => {
  const here = scratch({
    "ring.asc": asciiGrid("1 1 1 1 1 1 1/1 # # # # # 1/1 # # # # # 1/1 # # # # # 1/1 1 1 1 1 1 1"),
  });
  const { stdout, stderr } = here.run(
    "route --cost ring.asc --moves 4 --from cell:0,0 --to cell:0,6 --alternatives 3 --apart 5m",
  );
  expect(stdout).toBe(
    "route  cost    extra  length  in common\n1        60    +0.0%    60 m\n2       140  +133.3%   140 m        14%\n",
  );
  expect(stderr).toContain("Found 2 routes of the 3 asked for");
});

test("a limit with no alternatives is refused", () => {
  expect(scratch().run(`${WALK} --within +5%`).stderr).toContain("--within needs --alternatives");
});

test.each(["--tradeoffs ascent --gap 2%", "--alternatives 3 --apart 1km"])("--pick keeps one route of %s", (flags) => {
  const here = scratch();
  const line = `route --elevation examples/jacksboro.tif --moves 8 --from cell:208,262 --to cell:170,200 ${flags}`;
  const { routes } = here.report(line);
  expect(here.report(`${line} --pick 2 -o one.geojson -o one.csv -o one.png`)).toEqual(routes[1]);
  expect(JSON.parse(here.read("one.geojson")).features.map(({ properties }) => properties.name)).toEqual(["route 2"]);
  expect(here.read("one.csv")).toMatch(/^distance,elevation/);
  expect(here.run(`${line} --pick 999`).stderr).toContain(`--pick 999 is past the last of ${routes.length} routes`);
});
