import { expect, test } from "vitest";
import { WGS84 } from "../src/crs/crs.js";
import { isRound } from "../src/geo/round-world.js";
import { drawMarks } from "../src/picture/marks.js";
import { asciiGrid, scratch } from "./support/scratch.js";

const HALF_TURN = Math.PI * 6_378_137;
const ONES = Array(3).fill(Array(36).fill(1).join(" ")).join("/");
const world = (half) => asciiGrid(ONES, { size: half / 18, x: -half, y: -half / 12 });

test.each([
  ["EPSG:4326", 180],
  ["EPSG:3857", HALF_TURN],
])("a route on a world map in %s goes over the date line, and so does its line", (crs, half) => {
  const here = scratch({ "world.asc": world(half), "world.prj": crs });
  const route = here.report("route --cost world.asc --from lonlat:165,0 --to lonlat:-165,0 -o a.geojson -o a.csv");
  expect(route.cells.map(([, col]) => col)).toEqual([34, 35, 0, 1]);
  expect(route.length / HALF_TURN).toBeCloseTo(1 / 6, 6);
  expect(Number(here.read("a.csv").trim().split("\n").at(-1).split(",")[0])).toBeCloseTo(route.length, 3);
  const [{ geometry }] = JSON.parse(here.read("a.geojson")).features;
  expect(geometry.coordinates.map(([lon]) => lon)).toEqual([165, 175, 185, 195]);
});

test.each([
  [43_200, 0.00833333, true],
  [43_199, 1 / 120, false],
  [361, 1, false],
])("%i columns of %d degrees are round: %s", (width, size, round) => {
  expect(isRound({ width, height: 1, transform: [-180, size, 0, 0, 0, -size], crs: WGS84 })).toBe(round);
});

test("a picture draws a route up to one edge, and on from the other", () => {
  const drawn = [];
  const painter = { fill() {}, stroke: (paths) => drawn.push(...paths.map((path) => [...path])) };
  const sheet = { width: 36, height: 3, unit: "m", isRound: true };
  const scene = { backdrop: { sheet }, pins: [], tracks: [{ cells: Float32Array.of(0, 35, 2, 0) }] };
  drawMarks(painter, scene, { x: 0, y: 0, dx: 1, dy: 1 });
  expect(drawn.slice(-2)).toEqual([
    [35.5, 0.5, 36, 1.5],
    [0, 1.5, 0.5, 2.5],
  ]);
});
