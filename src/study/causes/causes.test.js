import { expect, test } from "vitest";
import { Random } from "../../../test/support/random.js";
import { ask, collection, open } from "../../../test/support/study.js";

/** An ASCII grid of cells of 10 m, where NaN is nodata. */
function gridOf(height, width, value) {
  const rows = new Random(0).rows(height, width, value).map((row) => row.join(" ").replaceAll("NaN", "-9"));
  return [
    `ncols ${width}`,
    `nrows ${height}`,
    "xllcorner 0",
    "yllcorner 0",
    "cellsize 10",
    "NODATA_value -9",
    ...rows,
  ].join("\n");
}

async function faultOf(options, files, from, to, more) {
  const asking = ask(await open(options, files), "route", { from: `cell:${from}`, to: `cell:${to}`, ...more });
  const { code, field, message } = await asking.then(
    () => ({}),
    (error) => error,
  );
  expect(code, message).toBe("no-route");
  return `${field}: ${message.replace(/^No route leads from \S+ to \S+ /, "")}`;
}

const PLAIN = { "c.asc": gridOf(12, 12, () => 1) };
const ELBOW = { "c.asc": gridOf(6, 6, (row, col) => (row === 0 || col === 5 ? 1 : Number.NaN)) };

test("a slope limit is told the least that would do", async () => {
  const files = { "z.asc": gridOf(1, 4, (_, col) => [0, 1, 3.34, 4][col]) };
  expect(await faultOf({ elevation: "z.asc", maxSlope: "10%" }, files, "0,0", "0,3")).toBe(
    "maxSlope: under --max-slope 10%: the least that would do is --max-slope 23.4%.",
  );
});

test("a slope limit that more moves would keep says so", async () => {
  const files = { "z.asc": gridOf(9, 9, (row) => 3 * row) };
  expect(await faultOf({ elevation: "z.asc", maxSlope: "10%", moves: 8 }, files, "0,0", "2,6")).toContain(
    "21.3%, or keep it with --moves 32",
  );
});

test("a turn limit on open ground is not put down to blocked cells", async () => {
  expect(await faultOf({ cost: "c.asc", moves: 16 }, PLAIN, "0,0", "2,11", { maxTurn: 20 })).toBe(
    "maxTurn: under --max-turn 20 with 16 moves: --moves 32 or --max-turn 27 would do.",
  );
});

test("a radius is told one that fits", async () => {
  expect(await faultOf({ cost: "c.asc", moves: 4 }, ELBOW, "0,0", "5,5", { minRadius: 80 })).toBe(
    "minRadius: under --min-radius 80m: --min-radius 50m would do.",
  );
});

test("a clearance is told one that fits", async () => {
  const files = { "c.asc": gridOf(11, 21, (row, col) => (col === 10 && Math.abs(row - 5) > 1 ? Number.NaN : 1)) };
  expect(await faultOf({ cost: "c.asc", clearance: 32 }, files, "5,4", "5,16")).toBe(
    "clearance: under --clearance 32m: --clearance 18m would do.",
  );
});

test("the barrier that encloses an end is named", async () => {
  const line = (...coordinates) => collection(["LineString", coordinates, {}]);
  const files = {
    ...PLAIN,
    "hedge.geojson": line([15, 55], [15, 65]),
    "fence.geojson": line([85, 1], [85, 35], [119, 35]),
  };
  expect(await faultOf({ cost: "c.asc", barrier: ["hedge.geojson", "fence.geojson"] }, files, "0,0", "11,11")).toBe(
    "barrier: under --barrier fence.geojson: open a way through it with a --burn that crosses it. The end is enclosed, with 9 cells.",
  );
});

test("a via point on an island is named", async () => {
  const files = { "c.asc": gridOf(1, 6, (_, col) => (col === 4 ? Number.NaN : 1)) };
  expect(await faultOf({ cost: "c.asc" }, files, "0,0", "0,3", { via: "cell:0,5" })).toContain(
    "because blocked cells lie between them. Via point 1 is enclosed, with 1 cell.",
  );
});

test("moves that lead the wrong way are named", async () => {
  expect(await faultOf({ cost: "c.asc", moves: "E,S" }, PLAIN, "5,5", "0,0")).toBe(
    "moves: under --moves E,S: --moves 8 would do.",
  );
});
