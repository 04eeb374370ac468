import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asciiGrid, MAIN, scratch } from "./support/scratch.js";

const FILES = { "c.asc": asciiGrid("1 1 1 / 1 # 1"), "w.asc": asciiGrid("1 # 1") };
const ROUTE = { leastcost: 1, command: "route", cost: "c.asc", from: "cell:1,0", to: "cell:1,2" };
const shell = (here, line) => here.exec("bash", ["-c", `set -o pipefail; "$0" "$1" ${line}`, process.execPath, MAIN]);

// Users keep such files, so this one must never be edited to make it pass.
test("a job file of version 1 runs", () => {
  const here = scratch({ "job.json": readFileSync("test/stored/job-v1.json") });
  const { levels } = here.report("run job.json").population;
  expect(levels.map(({ level, people }) => [level, Math.round(people)])).toEqual([
    [1800, 10145],
    [3600, 13598],
  ]);
  expect(here.list()).toContain("time.tif");
});

test("a saved job has paths from its own folder, and gives the same answer", () => {
  const here = scratch(FILES);
  mkdirSync(join(here.folder, "jobs"));
  const first = here.report(
    "route --cost c.asc --add c.asc|band=1=2 --from cell:1,0 --to 25,5 --budget c.asc=99 -o jobs/a.csv --save-job jobs/j.json",
  );
  expect(JSON.parse(here.read("jobs/j.json"))).toEqual({
    ...ROUTE,
    cost: "../c.asc",
    add: "../c.asc|band=1=2",
    to: "25,5",
    budget: "../c.asc=99",
    output: "a.csv",
    moves: 32,
  });
  expect(here.report("run jobs/j.json")).toEqual(first);
  expect(first.coordinates).toEqual([
    [5, 5],
    [15, 15],
    [25, 5],
  ]);
});

test.each([
  [{ cost: "gone.asc" }, 2, "input", "cost", "does not exist"],
  [{ to: "cell:1,1" }, 2, "input", "to", '"snap" 10 moves it'],
  [{ turnCost: "1h" }, 2, "input", "turnCost", "is a time"],
  [{ output: "a.doc" }, 2, "input", "output", "cannot write"],
  [{ saveJob: "job.json" }, 2, "input", "saveJob", "would replace the input"],
  [{ cost: "w.asc", from: "cell:0,0", to: "cell:0,2" }, 3, "no-route", undefined, "No route"],
])("a job with %j fails in JSON", (change, status, code, field, words) => {
  const done = scratch({ ...FILES, "job.json": JSON.stringify({ ...ROUTE, ...change }) }).run("run job.json --json");
  expect([done.status, JSON.parse(done.stdout)]).toEqual([
    status,
    { error: { code, field, message: expect.stringContaining(words) } },
  ]);
});

test("with --events, all that goes to standard error is lines of JSON", () => {
  const { stderr } = scratch(FILES).run("run - --events", JSON.stringify({ ...ROUTE, to: "cell:1,1", snap: 10 }));
  const events = stderr.trim().split("\n").map(JSON.parse);
  expect(events).toContainEqual({ notice: expect.stringContaining("is moved"), field: "to" });
  expect(events.at(-1)).toEqual({ summary: expect.any(String), unit: "cost", transform: [0, 10, 0, 20, 0, -10] });
});

test("a .npy holds raw Float64, with Infinity for no cost and NaN for no other value", () => {
  const here = scratch(FILES);
  here.succeed("surface --cost w.asc --from cell:0,0 -o costs.npy --nearest which.npy");
  const [costs, which] = ["costs.npy", "which.npy"].map((name) => readFileSync(join(here.folder, name)));
  const cellsOf = (bytes) => [...new Float64Array(Uint8Array.from(bytes.subarray(10 + bytes.readUInt16LE(8))).buffer)];
  expect(costs.toString("latin1")).toContain("'shape': (1, 3)");
  expect(cellsOf(costs)).toEqual([0, Infinity, Infinity]);
  expect(cellsOf(which)).toEqual([1, Number.NaN, Number.NaN]);
});

test("a reader that goes away loses no file", () => {
  const here = scratch(FILES);
  const line = "matrix --cost c.asc --from cell:1,1 --snap 10 --json -o a.csv 2>&1 | true";
  expect([shell(here, line).status, here.list()]).toEqual([0, ["a.csv", "c.asc", "w.asc"]]);
});

test("where standard output fails, old files are put back and new ones go", () => {
  const here = scratch({ ...FILES, "old.asc": "old", closed: "" });
  // Standard output is open only for reading.
  const done = shell(here, "surface --cost c.asc --from cell:0,0 -o old.asc -o new.tif --json 1<closed");
  expect([done.status, here.list(), here.read("old.asc")]).toEqual([1, ["c.asc", "closed", "old.asc", "w.asc"], "old"]);
});
