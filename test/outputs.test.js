import { spawn } from "node:child_process";
import { once } from "node:events";
import { linkSync, lstatSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { asciiGrid, MAIN, scratch } from "./support/scratch.js";

const GRID = asciiGrid("1 1 / 1 1");
const WALK = "surface --elevation examples/jacksboro.tif --from cell:100,100";

test.each(["c.asc", "./c.asc", "soft.asc", "hard.asc", "c.ASC"])(
  "%s is not written, as it or its .prj is an input",
  (output) => {
    const here = scratch({ "c.asc": GRID, "c.prj": "EPSG:32611" });
    symlinkSync("c.asc", join(here.folder, "soft.asc"));
    linkSync(join(here.folder, "c.asc"), join(here.folder, "hard.asc"));
    expect(here.run(`surface --cost c.asc --from cell:0,0 -o ${output}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("would replace the input"),
    });
    expect([here.read("c.asc"), here.read("c.prj")]).toEqual([GRID, "EPSG:32611"]);
  },
);

test("one name cannot serve two outputs", () => {
  expect(scratch().run(`${WALK} -o a.tif --nearest ./a.tif`).stderr).toContain("two outputs");
});

test("an old output is replaced through its link, and its stale statistics go", () => {
  const here = scratch({ "c.asc": GRID, "old.asc": "old", "link.asc.aux.xml": "<PAMDataset/>" });
  symlinkSync("old.asc", join(here.folder, "link.asc"));
  here.succeed("surface --cost c.asc --from cell:0,0 -o link.asc");
  expect([lstatSync(join(here.folder, "link.asc")).isSymbolicLink(), here.list()]).toEqual([
    true,
    ["c.asc", "link.asc", "old.asc"],
  ]);
  expect(here.read("old.asc")).toMatch(/^ncols/);
});

test("when the second file does not fit, the first is not replaced", () => {
  const here = scratch({ "a.geojson": "old" });
  const line = `ulimit -f 100; exec "$0" "$1" ${WALK} --levels 10min -o a.geojson -o b.tif`;
  expect(here.exec("sh", ["-c", line, process.execPath, MAIN])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("b.tif was not written"),
  });
  expect([here.list(), here.read("a.geojson")]).toEqual([["a.geojson"], "old"]);
});

test("Ctrl-C while files are written leaves none", async () => {
  const here = scratch();
  const outputs = Array.from({ length: 60 }, (_, i) => `-o ${i}.asc`).join(" ");
  const child = spawn(process.execPath, [MAIN, ...`${WALK} ${outputs}`.split(" ")], { cwd: here.folder });
  const ended = once(child, "exit");
  while (child.exitCode === null && here.list().length === 0) await setTimeout(2);
  child.kill("SIGINT");
  expect([await ended, here.list()]).toEqual([[null, "SIGINT"], []]);
});

test("an .asc file keeps no stale .prj, and leaves a shapefile's alone", () => {
  const { succeed, run, read, list } = scratch({ "plain.csv": "1,1", "roads.shp": "", "roads.prj": "EPSG:4326" });
  const surface = (cost, output) => `surface --cost ${cost} --from cell:0,0 --within 200 -o ${output}`;
  succeed(surface("examples/people.tif", "out.asc"));
  expect(list()).toContain("out.prj");
  succeed(surface("plain.csv", "out.asc"));
  expect(list()).not.toContain("out.prj");
  expect(run(surface("plain.csv", "roads.asc")).stderr).toContain("would change roads.prj, the CRS of roads.shp");
  succeed(surface("examples/people.tif", "roads.asc"));
  expect(read("roads.prj")).toBe("EPSG:4326");
});
