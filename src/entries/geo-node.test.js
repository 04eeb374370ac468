// Helper threads run built files.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { openStudy as inBrowser } from "../../dist/entries/geo.js";
import { openStudy } from "../../dist/entries/geo-node.js";
import { MemorySink } from "../../dist/formats/bytes.js";
import { writeGeoTiff } from "../../dist/formats/tiff/write.js";
import { toLayer } from "../../dist/grid/layer.js";
import { serveFiles } from "../../test/support/file-server.js";

test("Node and browsers are given the same names", async () => {
  const { node, browser } = JSON.parse(readFileSync("package.json", "utf8")).exports["./geo"];
  const [ours, theirs] = await Promise.all([node, browser].map((path) => import(resolve(path))));
  expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
  await expect(openStudy({}, {}, { threads: 0 })).rejects.toThrow("threads");
});

test("a synchronous query fetches what it needs of a URL", async () => {
  const values = new Float32Array(600 * 600).map((_, at) => 1 + Math.abs(Math.sin(at * at)));
  const [layer, sink] = [toLayer({ values, width: 600, height: 600 }, "cost"), new MemorySink()];
  await writeGeoTiff(layer, layer, sink);
  const server = await serveFiles({ "cost.tif": sink.bytes });
  const { router } = await openStudy({ cost: server.url("cost.tif") });
  const local = await inBrowser({ cost: "cost.tif" }, { "cost.tif": sink.bytes });
  const [query, before] = [{ from: [500, 500], to: [530, 300] }, server.requests()];
  expect(router.route(query)).toEqual(local.router.route(query));
  expect(server.requests()).toBeGreaterThan(before);
});

test("a large study starts helpers, and answers as a browser does", { timeout: 60_000 }, async () => {
  const [width, height] = [2100, 1600];
  const values = new Float32Array(width * height).map((_, at) => 1 + ((at * at) % 7));
  const [layer, sink] = [toLayer({ values, width, height }, "cost"), new MemorySink()];
  await writeGeoTiff(layer, layer, sink);
  let workers = 0;
  process.on("worker", () => workers++);
  const [files, routes] = [[], []];
  for (const open of [inBrowser, openStudy]) {
    const study = await open({ cost: "cost.tif" }, { "cost.tif": sink.bytes }, { threads: 4 });
    files.push(Buffer.from(await study.toGeoTiff(await study.router.async.surface({ from: [700, 900] }))));
    routes.push(await study.router.async.route({ from: [5, 5], to: [1590, 2090] }));
    study.router.update(Array.from({ length: height }, (_, row) => ({ cell: [row, 1800], blocked: true })));
    study.router.update([]);
    expect((await study.router.async.surface({ from: [700, 900] })).reached).toBe(1800 * height);
  }
  expect([workers >= 3, files[1].equals(files[0])]).toEqual([true, true]);
  expect(routes[1]).toEqual(routes[0]);
});
