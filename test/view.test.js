import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startView } from "./support/browser.js";
import { asciiGrid, scratch } from "./support/scratch.js";

const GRID = asciiGrid("1 2/3 4");

async function serving(args, files) {
  const here = scratch(files);
  const { address, stop } = await startView(args, here.folder);
  onTestFinished(stop);
  const get = async (path, options) => {
    const [response] = await once(request(address, { path, ...options }).end(), "response");
    return { status: response.statusCode, body: await text(response) };
  };
  return { ...here, address, get };
}

test("view serves the page, the files named and their sidecars, and nothing else", async () => {
  const { get, address } = await serving(["dem.asc"], { "dem.asc": GRID, "dem.prj": "EPSG:32611", "private.txt": "x" });
  expect(new URL(address).hostname).toBe("127.0.0.1");
  expect((await get("/")).body).toContain("<title>leastcost</title>");
  const { job, addresses } = JSON.parse((await get("/opening.json")).body);
  expect(job).toEqual({ command: "route", elevation: "dem.asc" });
  expect(Object.keys(addresses)).toEqual(["dem.asc", "dem.prj"]);
  expect((await get(`/${addresses["dem.asc"]}`)).body).toBe(GRID);
  for (const path of ["/private.txt", "/files/2", "/files/../private.txt", "/../index.js", "/%2e%2e/index.js", "//"])
    expect((await get(path)).status, path).toBe(404);
  expect((await get("/", { method: "PUT" })).status).toBe(405);
});

test("view takes places and people, or a job, whose paths are from its own folder", async () => {
  const openingOf = async (line, files) =>
    JSON.parse((await (await serving(line.split(" "), files)).get("/opening.json")).body);
  const files = { "dem.asc": GRID, "huts.csv": "x,y\n5,5", "people.asc": GRID };
  const { job, addresses } = await openingOf("dem.asc --to huts.csv --population people.asc", files);
  expect([job.command, ...Object.keys(addresses).sort()]).toEqual(["surface", "dem.asc", "huts.csv", "people.asc"]);

  const saved = { command: "network", elevation: "jacksboro.tif", from: "clinics.csv", output: "river.geojson" };
  const opening = await openingOf("examples/job.json", {
    "examples/job.json": JSON.stringify({ leastcost: 1, ...saved }),
  });
  expect(opening.job).toMatchObject(saved);
  expect(opening.paths["clinics.csv"]).toContain(join("examples", "clinics.csv"));
  expect(Object.keys(opening.addresses)).not.toContain("river.geojson");
});

test("view answers only to this computer's own names", async () => {
  const { get } = await serving([]);
  const statusAs = async (host) => (await get("/opening.json", { headers: { host } })).status;
  expect(await statusAs("localhost:1234")).toBe(200);
  expect(await statusAs("example.test")).toBe(403);
  expect(await statusAs("localhost.example.test")).toBe(403);
});

test("view refuses a bad raster or a port in use before it starts", async () => {
  const { run, address } = await serving([], { "empty.tif": "" });
  expect(run("view empty.tif")).toMatchObject({ status: 2, stderr: expect.stringContaining("empty.tif is empty") });
  expect(run("view none.tif")).toMatchObject({ status: 2, stderr: expect.stringContaining("none.tif does not exist") });
  expect(run(`view --port ${new URL(address).port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--port"),
  });
});

test.each([
  "route --from cell:0,0 --to cell:2,2",
  "route --from cell:0,0 --to cell:2,2 --tradeoffs length",
  "surface --to cell:0,0 --within 0",
  "reach --from cell:0,0 --within 60",
  "corridor --from cell:0,0 --to cell:0,1",
  "matrix --from cell:0,0 --from cell:2,2",
  "network --from cell:0,0 --from cell:2,2",
])("%s draws both kinds of picture", (question) => {
  const { succeed, read, folder } = scratch({ "cost.asc": asciiGrid("1 1 1/1 # 9/2 2 1") });
  succeed(`${question} --cost cost.asc -o map.png -o map.html`);
  expect(readFileSync(join(folder, "map.png")).toString("latin1", 1, 4)).toBe("PNG");
  expect(read("map.html")).toMatch(/^<!doctype html>.*<\/html>\n$/s);
});
