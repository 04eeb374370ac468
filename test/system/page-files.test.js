import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createRouter } from "../../dist/index.js";
import { onMap, openPage, ROOT, settled } from "../support/browser.js";
import { useBrowser, visit } from "../support/page.js";
import { asciiGrid, scratch } from "../support/scratch.js";

const browser = useBrowser();
const MARKUP = `<img src=x onerror="alert(1)"> it's $HOME`;

/** A browser whose only site is a plain host of the files in dist/. */
async function staticHost() {
  const context = await browser().newContext();
  onTestFinished(() => context.close());
  await context.route("**", (route) => {
    const { host, pathname } = new URL(route.request().url());
    if (host !== "localhost") return route.abort();
    if (pathname === "/") return route.fulfill({ contentType: "text/html", body: "<title>Blank</title>" });
    const contentType = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }[extname(pathname)];
    return route.fulfill({ contentType, body: readFileSync(join(ROOT, "dist", pathname)) });
  });
  return context;
}

test("the core entry point runs in a browser as it is, with Node's answers", async () => {
  const cost = Array.from({ length: 70 }, (_, row) => Array.from({ length: 70 }, (_, col) => 1 + ((row * col) % 9)));
  const page = await (await staticHost()).newPage();
  await page.goto("http://localhost/");
  const ask = (create, cost) => {
    const router = create({ cost });
    return [router.route({ from: [0, 0], to: [69, 60] }), [...router.surface({ from: [5, 5] }).toArray()]];
  };
  const inBrowser = await page.evaluate(
    `import("/index.js").then((core) => (${ask})(core.createRouter, ${JSON.stringify(cost)}))`,
  );
  expect(inBrowser).toEqual(ask(createRouter, cost));
});

test("the static files work from any folder of a plain host", async () => {
  const page = await openPage(await staticHost(), "http://localhost/page/index.html");
  expect(await page.textContent("#summary")).toMatch(/^\d h \d+ min, [\d.]+ km/);
});

test("a dropped raster takes the example's place, and its name stays text, in the shell too", async () => {
  const name = `${MARKUP} cover.tif`;
  const bytes = readFileSync(join(ROOT, "examples", "landcover.tif"));
  const at = await visit(browser(), { files: { [name]: bytes } });
  await at.drop(name, bytes);
  expect(await at.text("#name")).toBe(name);
  expect(await at.page.locator("img").count()).toBe(0);
  expect((await at.costs())[0]).toBeCloseTo(
    at.report(`route --cost examples/landcover.tif ${await at.ends()}`).cost,
    2,
  );
  expect(await at.rerun()).toContain(await at.text("#summary"));
});

test("a bad file gets the command line's message, and the page carries on with what it had", async () => {
  const cut = readFileSync(join(ROOT, "examples", "jacksboro.tif")).subarray(0, 70_000);
  const files = { "cut.tif": cut, "words.tif": "not a raster", "notes.pdf": "%PDF" };
  const at = await visit(browser(), { files });
  await at.type("maxSlope", "50%");
  const [ends, costs] = [await at.ends(), await at.costs()];
  for (const [name, bytes] of Object.entries(files)) {
    await at.drop(name, bytes);
    expect(`leastcost: ${await at.text("#problem")}\n`).toBe(
      at.run(`surface --elevation ${name} --from cell:0,0`).stderr,
    );
    expect([await at.ends(), await at.costs()]).toEqual([ends, costs]);
  }
  await at.click(0.3, 0.3);
  await at.move(0.5, 0.5);
  expect(await at.text("#problem")).toBe("");
  expect((await at.costs())[0]).toBeCloseTo(
    at.report(`route --elevation jacksboro.tif ${await at.ends()} --max-slope 50%`).cost,
    2,
  );
});

test("among routes of equal cost, the one on the map is the command line's", async () => {
  const files = { "cost.asc": asciiGrid(Array(40).fill(Array(40).fill(1).join(" ")).join("/")) };
  const at = await visit(browser(), { args: ["cost.asc"], files });
  const { cells } = at.report(`route --cost cost.asc ${await at.ends()}`);
  const profile = at.page.getByLabel("Profile");
  let metres = 0;
  for (const [i, [row, col]] of cells.slice(1).entries()) {
    metres += 10 * Math.hypot(row - cells[i][0], col - cells[i][1]);
    await profile.press("ArrowRight");
    expect(await profile.getAttribute("aria-valuetext")).toContain(`, ${Math.round(metres)} m`);
  }
});

test("a raster that lacks its heights' unit can be given one", async () => {
  const at = await visit(browser());
  const buffers = { "dem.asc": asciiGrid("1 2 3/4 5 6/7 8 9"), "dem.prj": "EPSG:2227" };
  await at.page.setInputFiles(
    "#picker",
    Object.entries(buffers).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
  await settled(at.page);
  expect(await at.text("#problem")).toContain("--elevation-unit");
  await at.choose("elevationUnit", "ft");
  expect(await at.text("#problem")).toBe("");
  expect(await at.text("#name")).toBe("dem.asc");
});

test("a large raster is shown reduced, and cell by cell once zoomed in", async () => {
  const row = Array.from({ length: 1400 }, (_, col) => 1 + (col % 7)).join(" ");
  const at = await visit(browser(), {
    args: ["cost.asc"],
    files: { "cost.asc": asciiGrid(Array(1400).fill(row).join("/")) },
  });
  await at.move(0.5, 0.5);
  expect(await at.text(".readout")).toContain("friction about");
  const searches = await at.searches();
  await at.page.mouse.wheel(0, -900);
  await expect.poll(() => at.text(".readout"), { timeout: 30_000 }).toMatch(/friction \d/);
  const [, friction, col] = /friction (\d) · cell:\d+,(\d+)/.exec(await at.text(".readout"));
  expect(Number(friction)).toBe(1 + (col % 7));
  expect(await at.searches()).toBe(searches);

  // A drag draws coarsely, and its end leaves no trace of that.
  await at.click(0.4, 0.4);
  await at.click(0.6, 0.6);
  const before = await at.picture();
  await at.move(0.4, 0.4);
  await at.page.mouse.down();
  await at.move(0.3, 0.4);
  await at.move(0.4, 0.4);
  await at.page.mouse.up();
  await settled(at.page);
  expect((await at.picture()) === before).toBe(true);
});

async function openExported(question, files) {
  const here = scratch(files);
  const report = here.report(`${question} -o map.html`);
  const page = await browser().newPage({ offline: true });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const address = pathToFileURL(join(here.folder, "map.html")).href;
  await page.goto(address);
  onTestFinished(async () => {
    await page.close();
    expect(requests).toEqual([address]);
  });
  return { page, report };
}

test("an exported map opens offline, pans, zooms and gives the values under the pointer", async () => {
  const files = {
    "cost.asc": asciiGrid("1 1 1/1 2 1/1 1 1"),
    "huts.csv": `name,x,y\n</script>${MARKUP.replaceAll('"', "")},5,15\nB,5,25`,
  };
  const { page } = await openExported("surface --cost cost.asc --from huts.csv --population cost.asc", files);
  const valuesAt = async (...at) => {
    await page.mouse.move(...(await onMap(page, ...at)));
    return page.textContent(".readout");
  };
  expect(await valuesAt(0.5, 0.5)).toBe("cost 15 · friction 2 · cell:1,1 · 15, 15");
  expect(await valuesAt(0.5, 0.1)).toContain("cell:0,1");
  await page.getByLabel("Zoom in").dblclick();
  expect(await valuesAt(0.5, 0.2)).toContain("cell:1,1");
  await page.mouse.down();
  await valuesAt(0.5, 0.5);
  await page.mouse.up();
  expect(await valuesAt(0.5, 0.2)).toContain("cell:0,1");
  expect(await page.textContent(".summary pre")).toContain("</script><img");
  expect(await page.locator("img").count()).toBe(0);
});

test("an exported trade-off has its curve and each route's profile", async () => {
  const question =
    "route --elevation examples/jacksboro.tif --from cell:208,262 --to cell:118,52 --tradeoffs ascent --gap 1%";
  const { page, report } = await openExported(question);
  await page.getByLabel("Trade-off curve").press("ArrowLeft");
  expect(Number(await page.getAttribute(".summary", "data-costs"))).toBe(report.routes[1].cost);
  expect(Number(await page.getByLabel("Profile").getAttribute("aria-valuemax"))).toBe(report.routes[1].cells.length);
});
