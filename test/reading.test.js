// Files that were once read otherwise than they were meant.
import { spawnSync } from "node:child_process";
import { mkdirSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { serveFiles } from "./support/file-server.js";
import { asciiGrid, MAIN, scratch } from "./support/scratch.js";
import { ask, collection, open } from "./support/study.js";

const ROW = asciiGrid("2 2 2");
const ENDS = "--from cell:0,0 --to cell:0,2";

async function chosen(name, text, where) {
  const study = await open({ cost: "c.asc" }, { "c.asc": ROW, [name]: text });
  return (await study.places([`${name}|where=${where}`])).map((site) => site.name).join("");
}
const points = (...values) => collection(...values.map((v, i) => ["Point", [5, 5], { name: "ABC"[i], v }]));

test.each([
  ["name;x;y;v\nA;5,5;5;12.000\nB;5;5;12", "v>500", "A"],
  ["name\tx\ty\tv\nA\t5,5\t5\t12.000\nB\t5\t5\t12", "v=12000", "A"],
  ['name,x,y,v\nA,5.5,5,"12,000"\nB,5,5,1.250', "v>500", "A"],
  ["name\tx\ty\tv\tw\nA\t5\t5\t12.000\t2,5\nB\t5\t5\t12\tunknown", "v>500", "A"],
  ["name,x,y,v\nA,5,5,12.000\nB,5,5,600", "v>500", "B"],
  ["name;x;y;v\nA;5;5;1.234\nB;5;5;1.235", "v=1.235", "B"],
])("in %j, where=%s", async (text, where, names) => expect(await chosen("p.csv", text, where)).toBe(names));

test("a number that may be two is refused, and a stored one never is", async () => {
  await expect(chosen("p.csv", "name;x;y;v\nA;5;5;12.000", "v>500")).rejects.toThrow("could be 12 or 12000");
  await expect(chosen("p.csv", "name;x;y;v\nA;5,5;5;450", "v>1.000")).rejects.toThrow("could be 1 or 1000");
  await expect(chosen("p.csv", 'name,x,y,v,w\nA,5,5,1.250,"11,12"', "v>5")).rejects.toThrow("could be 1.25 or 1250");
  expect(await chosen("p.geojson", points(1.234, "1.234", "0,5"), "v>500")).toBe("B");
});

test("a last Ctrl-Z does not hide a table's code page", async () =>
  expect(await chosen("p.csv", Buffer.from("name,x,y\nZürich,5,5\n\x1a", "latin1"), "x=5")).toBe("Zürich"));

test("true is also 1 and T", async () => {
  expect(await chosen("p.geojson", points(1, "T", 0), "v=true")).toBe("AB");
  expect(await chosen("p.geojson", points(true, false, 0), "v=0")).toBe("BC");
});

test("a weight is read by its table's decimal mark", async () => {
  const files = { "c.asc": ROW, "p.csv": "name;x;y;v\nA;5,5;5;2.000\nB;25;5;1" };
  const { numbersOf } = await import("../src/study/site-numbers.js");
  expect(numbersOf(await (await open({ cost: "c.asc" }, files)).places(["p.csv"]), "v", "weight")).toEqual([2000, 1]);
});

test("so is a grid's cell", async () => {
  const study = await open({ cost: "c.csv", charge: "enter" }, { "c.csv": "1,5;1.200;1.000,5" });
  expect((await ask(study, "route", { from: "cell:0,0", to: "cell:0,2" })).report.cost).toBe(2200.5);
});

test("archives: a gzip of several members, and a member named with backslashes", () => {
  const parts = [ROW.slice(0, 30), ROW.slice(30), ""].map((part) => gzipSync(part));
  const here = scratch({ "c.asc.gz": Buffer.concat(parts), "c.zip": zipSync({ "a\\c.asc": Buffer.from(ROW) }) });
  for (const name of ["c.asc.gz", "c.zip\\a\\c.asc"]) expect(here.report(`route --cost ${name} ${ENDS}`).cost).toBe(40);
});

test.each(["tiles", "tiles/*.asc", "."])("an output that %s would hold is refused", (input) => {
  const here = scratch({ "c.asc": ROW });
  mkdirSync(join(here.folder, "tiles"));
  renameSync(join(here.folder, "c.asc"), join(here.folder, "tiles/c (1).asc"));
  const { status, stderr } = here.run(`surface --cost ${input} --from cell:0,0 -o tiles/out.asc`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("A later run would read")]);
  here.succeed("surface --cost tiles/*(1).asc --from cell:0,0 -o tiles/out.asc");
});

test("a VRT that is a link finds its tiles, and takes their unit", () => {
  const rectangle = 'xOff="0" yOff="0" xSize="3" ySize="1"';
  const here = scratch({
    "z.asc": asciiGrid("0 5 10"),
    "z.asc.aux.xml": '<PAMDataset><PAMRasterBand band="1"><UnitType>ft</UnitType></PAMRasterBand></PAMDataset>',
    "z.vrt": `<VRTDataset rasterXSize="3" rasterYSize="1"><VRTRasterBand dataType="Float32"><SimpleSource>
      <SourceFilename relativeToVRT="1">z.asc</SourceFilename><SrcRect ${rectangle}/><DstRect ${rectangle}/>
      </SimpleSource></VRTRasterBand></VRTDataset>`,
  });
  symlinkSync("../z.vrt", join(here.folder, "examples/link.vrt"));
  expect(here.report(`route --elevation examples/link.vrt ${ENDS}`).ascent).toBeCloseTo(3.048, 5);
});

test("a saved job names a variable for a URL with a secret, and run reads it", async () => {
  const url = (await serveFiles({ "c.asc": Buffer.from(ROW) })).url("c.asc?key=se=cret", "signed");
  const here = scratch();
  here.succeed(`route --cost ${url} ${ENDS} --save-job job.json`);
  expect(JSON.parse(here.read("job.json")).cost).toMatch(/^\$\{COST_URL\}$/);
  expect(here.run("run job.json").stderr).toContain("COST_URL, which is not set");
  const options = { cwd: here.folder, env: { ...process.env, COST_URL: url }, input: here.read("job.json") };
  const run = (...words) => JSON.parse(spawnSync(process.execPath, [MAIN, "run", "--json", ...words], options).stdout);
  expect(run("job.json").cost).toBe(40);
  expect(run("-", "--events").error.message).toContain("does not exist");
});

test("a job file may be in Windows-1252", () => {
  const job = JSON.stringify({ leastcost: 1, command: "route", cost: "côte.asc", from: "cell:0,0", to: "cell:0,2" });
  expect(scratch({ "côte.asc": ROW, "job.json": Buffer.from(job, "latin1") }).report("run job.json").cost).toBe(40);
});

test.each([
  "redis://me:123/SECRET@host",
  "redis://me:20 SECRET@host",
  "redis://SECRET@host",
  "http://me:1/SECRET@host",
])("%s is hidden where it does not belong", (url) => {
  const { stderr } = scratch().exec(process.execPath, [
    MAIN,
    "route",
    "--cost",
    "c.asc",
    ...ENDS.split(" "),
    "--max-memory",
    url,
  ]);
  expect([stderr.includes("SECRET"), stderr.includes("***@host")]).toEqual([false, true]);
});

test("hiding passwords leaves the rest of a message", () =>
  expect(
    scratch({ "c.asc": ROW }).run(`route --cost c.asc --burn https://127.0.0.1:1/roads.geojson ${ENDS}`).stderr,
  ).toMatch(/127\.0\.0\.1:1\/roads\.geojson.*@FIELD/));
