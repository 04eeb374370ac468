// The MapLibre example, and rasters on a server of another origin, in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, expect, test } from "vitest";
import { openStudy } from "../../src/entries/geo.js";
import { launchChromium, ROOT } from "../support/browser.js";
import { serveFiles } from "../support/file-server.js";
import { png } from "../support/rasters.js";

const browser = await launchChromium(["--enable-unsafe-swiftshader"]);
afterAll(() => browser.close());

/** The example's files by name, with the library on `window` too. */
async function bundle() {
  const lend = (code) => `${code}\nimport * as geo from "leastcost/geo"; window.geo = geo;`;
  const { output } = await build({
    ...{ configFile: false, root: join(ROOT, "examples/maplibre"), base: "./", logLevel: "silent" },
    resolve: { alias: { "leastcost/geo": join(ROOT, "dist/entries/geo.js"), leastcost: join(ROOT, "dist/index.js") } },
    plugins: [{ name: "lend", transform: (code, id) => (id.endsWith("maplibre/main.js") ? lend(code) : undefined) }],
    build: { write: false, minify: false },
  });
  return Object.fromEntries(output.map(({ fileName, code, source }) => [fileName, Buffer.from(code ?? source)]));
}

/** Level ground at 1,000 m, in Terrarium's colours. */
const level = png(
  { width: 256, height: 256, colourType: 2 },
  Array(256).fill([0, ...Array(256).fill([131, 232, 0]).flat()]),
);
const tiles = {};
for (let x = 2124; x <= 2128; x++) for (let y = 1456; y <= 1460; y++) tiles[`12/${x}/${y}.png`] = level;
const dem = readFileSync(join(ROOT, "examples/jacksboro.tif"));
const site = await serveFiles(await bundle(), afterAll);
const data = await serveFiles({ ...tiles, "dem.tif": dem }, afterAll);

const page = await browser.newPage({ viewport: { width: 600, height: 500 } });
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
await page.goto(site.url(`index.html?tiles=${data.url("{z}/{x}/{y}.png")}`));
await page.waitForFunction(() => window.study);

test("the MapLibre example draws an hour's walk round a click, and the way to the pointer", async () => {
  const drawn = (layer) => page.waitForFunction((id) => map.queryRenderedFeatures({ layers: [id] }).length, layer);
  await page.mouse.click(300, 250);
  await drawn("within");
  await page.mouse.move(360, 220);
  await drawn("route");
  const { features } = await page.evaluate(() => map.getSource("within").getData());
  const latitudes = features[0].geometry.coordinates.flat(2).map(([, latitude]) => latitude);
  // Tobler's pace on the level is 5.04 km/h, so half an hour each way spans 5.04 km of ground, where the map has 7.2.
  expect((Math.max(...latitudes) - Math.min(...latitudes)) * 111.15).toBeCloseTo(5.04, 1);
  expect([features.map(({ properties }) => properties.seconds), faults]).toEqual([[1800, 3600], []]);
});

test.each([
  ["steady", "async"],
  ["hiding", "async"],
  ["steady", "blocking"],
])("a page reads a GeoTIFF from a %s server, %s", async (manner, way) => {
  const journey = { from: [10, 10], to: [300, 380] };
  const cost = await page.evaluate(
    async ([elevation, way, journey]) => {
      const { router } = await geo.openStudy({ elevation });
      return (await (way === "async" ? router.async : router).route(journey)).cost;
    },
    [data.url("dem.tif", manner), way, journey],
  );
  expect(cost).toBe((await openStudy({ elevation: "a.tif" }, { "a.tif": dem })).router.route(journey).cost);
});

test("a page reads terrain tiles in WebP", async () => {
  const webp = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(256, 256).getContext("2d");
    canvas.fillStyle = "rgb(1 173 181)";
    canvas.fillRect(0, 0, 256, 256);
    return [
      ...new Uint8Array(await (await canvas.canvas.convertToBlob({ type: "image/webp", quality: 1 })).arrayBuffer()),
    ];
  });
  const server = await serveFiles({ "1/0/0.webp": Buffer.from(webp), "1/1/0.webp": Buffer.from(webp) });
  const heights = await page.evaluate(async (tiles) => {
    const { router, cellAt } = await geo.openTerrain({ tiles, encoding: "mapbox", zoom: 1, bounds: [-5, 10, 5, 20] });
    const route = await router.async.route({ from: cellAt([-4, 15]), to: cellAt([4, 15]) });
    return [...new Set(router.profile(route).map(({ elevation }) => elevation))];
  }, server.url("{z}/{x}/{y}.webp"));
  expect(heights).toEqual([1000.5]);
});
