// --max-memory on the real command line, judged by what the system says that the process held.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { Random } from "./support/random.js";
import { tiff } from "./support/rasters.js";
import { hashOf } from "./support/rig.js";
import { asciiGrid, MAIN, scratch } from "./support/scratch.js";

const MB = 2 ** 20;
/** On Linux a child's peak starts at its parent's size, which a shell between them keeps small. */
const SHELL = ["-c", '"$@"; exit $?', "sh"];
const PRELOAD = `process.on("exit", () => require("node:fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)));`;

function setUp(files) {
  const here = scratch({ "peak.cjs": PRELOAD, ...files });
  const measure = (line) => {
    const ended = here.exec("sh", [...SHELL, process.execPath, "-r", "./peak.cjs", MAIN, ...line.split(" ")]);
    return { ...ended, peak: 1024 * Number(here.read("peak")) };
  };
  const peakOf = (line) => {
    const { status, stderr, peak } = measure(line);
    expect(status, stderr).toBe(0);
    return peak;
  };
  return { ...here, measure, peakOf, hash: (name) => hashOf(readFileSync(join(here.folder, name))) };
}

/** A square of costs of 8 or 9, in strips that are all alike. */
function ground(size) {
  const random = new Random(1);
  const strip = deflateSync(Uint8Array.from({ length: 50 * size }, () => random.int(8, 9)));
  const tags = { width: size, height: size, bitsPerSample: 8, compression: 8, rowsPerStrip: 50 };
  return tiff(tags, new Array(size / 50).fill(strip));
}

/** Distinct places on a grid of 400 x 400 cells, each 10 wide. */
function crowd(count) {
  const places = Array.from({ length: count }, (_, index) => (index * 7919) % 160_000);
  const lines = places.map((at) => `${10 * (at % 400) + 5},${10 * Math.floor(at / 400) + 5}`);
  const flat = asciiGrid(new Array(400).fill("1 ".repeat(400)).join("/"));
  return { places, files: { "sites.csv": ["x,y", ...lines].join("\n"), "flat.asc": flat } };
}

test.each([
  ["surface", "--from cell:2000,2000", "tif"],
  ["matrix", "--from cell:0,0 --to cell:4399,4399 --to cell:10,4000", "csv"],
])("a %s that is larger than the bound stays under it, with the same bytes", (command, places, kind) => {
  const here = setUp({ "cost.tif": ground(4400) });
  const line = `${command} --cost cost.tif ${places} --moves 4 --threads 2`;
  expect(here.peakOf(`${line} -o free.${kind}`)).toBeGreaterThan(190 * MB);
  expect(here.peakOf(`${line} -o bound.${kind} --max-memory 160MB`)).toBeLessThan(160 * MB);
  expect(here.hash(`bound.${kind}`)).toBe(here.hash(`free.${kind}`));
});

test.each([
  "route --from cell:0,0 --to cell:2,2",
  "surface --from cell:0,0",
  "reach --from cell:0,0 --within 90",
  "corridor --from cell:0,0 --to cell:2,2 --within +5%",
  "matrix --from cell:0,0 --from cell:2,2",
  "network --from cell:0,0 --from cell:2,2",
  "locate --population cost.asc --count 1 --within 30",
])("%s takes a bound", (line) => {
  const here = setUp({ "cost.asc": asciiGrid("1 2 3 / 4 5 6 / 7 8 9") });
  expect(here.peakOf(`${line} --cost cost.asc --max-memory 200MB`)).toBeLessThan(200 * MB);
});

test("too small a bound is refused with one that will do", () => {
  const here = scratch({ "cost.asc": asciiGrid("1 2 3") });
  const line = "surface --cost cost.asc --from cell:0,0 -o out.tif --max-memory";
  const { status, stderr } = here.run(`${line} 50MB`);
  const [, enough] = /needs --max-memory (\d+MB) or more/.exec(stderr) ?? [];
  expect([status, enough, here.list()]).toEqual([2, expect.any(String), ["cost.asc"]]);
  here.succeed(`${line} ${enough}`);
});

test("a matrix of all pairs that cannot fit is refused before it is taken", () => {
  const here = setUp(crowd(8000).files);
  const { status, stderr, peak } = here.measure("matrix --cost flat.asc --from sites.csv --max-memory 300MB");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/The matrix would pass the 300 MB.*closest/)]);
  expect(peak).toBeLessThan(300 * MB);
});

test("the closest of 20,000 sites are found in a tenth of what all their pairs would take", () => {
  const { places, files } = crowd(20_000);
  const here = setUp(files);
  const line = "matrix --cost flat.asc --moves 4 --from sites.csv --closest 2 -o out.csv --max-memory 300MB";
  expect(here.peakOf(line)).toBeLessThan(300 * MB);
  const rows = here.read("out.csv").trim().split("\n").slice(1);
  expect(rows).toHaveLength(2 * places.length);
  const apart = (a, b) => 10 * (Math.abs((a % 400) - (b % 400)) + Math.abs(Math.floor(a / 400) - Math.floor(b / 400)));
  for (let site = 0; site < places.length; site += 997) {
    const costs = places.map((place, other) => (other === site ? Infinity : apart(place, places[site])));
    const least = Math.min(...costs);
    const wanted = [`${site + 1},${site + 1},0,1,cost`, `${site + 1},${costs.indexOf(least) + 1},${least},2,cost`];
    expect(rows.slice(2 * site, 2 * site + 2).sort()).toEqual(wanted.sort());
  }
});

test.each([
  ["many.csv", () => crowd(100_000).files["sites.csv"], "The features of many.csv"],
  ["mask.tif", () => ground(2000), "The places of mask.tif"],
])("places that would pass the bound are refused within it: %s", (name, make, cause) => {
  const here = setUp({ "cost.tif": ground(2000), [name]: make() });
  const { status, stderr, peak } = here.measure(`surface --cost cost.tif --from ${name} -o out.tif --max-memory 200MB`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(peak).toBeLessThan(200 * MB);
});
