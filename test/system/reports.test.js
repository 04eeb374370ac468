import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { onMap } from "../support/browser.js";
import { DEM, PHONE, useBrowser } from "../support/page.js";
import { asciiGrid, scratch } from "../support/scratch.js";

const shared = useBrowser();

async function openExported(question, files, options) {
  const here = scratch(files);
  const report = here.report(`${question} -o map.html`);
  const page = await shared.browser.newPage({ offline: true, ...options });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const address = pathToFileURL(join(here.folder, "map.html")).href;
  await page.goto(address);
  onTestFinished(async () => {
    await page.close();
    expect(requests).toEqual([address]);
  });
  const valuesAt = async (...at) => {
    await page.mouse.move(...(await onMap(page, ...at)));
    return page.textContent(".readout");
  };
  return { page, report, valuesAt };
}

test("an exported map opens offline, pans, zooms and gives the values under the pointer", async () => {
  const files = {
    "cost.asc": asciiGrid("1 1 1/1 2 1/1 1 1"),
    "huts.csv": `name,x,y\n</script><img src=x onerror=alert(1)>,5,15\nB,5,25`,
  };
  const { page, valuesAt } = await openExported("surface --cost cost.asc --from huts.csv --population cost.asc", files);
  expect(await valuesAt(0.5, 0.5)).toBe(
    "cost 15 · nearest: </script><img src=x onerror=alert(1)> · friction 2 · cell:1,1 · 15, 15",
  );
  expect(await valuesAt(0.5, 0.1)).toContain("cell:0,1");
  await page.getByLabel("Zoom in").dblclick();
  expect(await valuesAt(0.5, 0.2)).toContain("cell:1,1");
  await page.mouse.down();
  await valuesAt(0.5, 0.5);
  await page.mouse.up();
  expect(await valuesAt(0.5, 0.2)).toContain("cell:0,1");
  expect(await page.textContent(".table")).toContain("</script><img");
  expect(await page.locator("img").count()).toBe(0);
});

test("an exported trade-off has its curve and each route's profile, and room for its map on a phone", async () => {
  const question =
    "route --elevation examples/jacksboro.tif --from cell:208,262 --to cell:118,52 --tradeoffs ascent --gap 1%";
  const { page, report } = await openExported(question, {}, PHONE);
  expect((await page.locator(".map").boundingBox()).height).toBeGreaterThan(250);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.getByLabel("Trade-off curve").press("ArrowLeft");
  expect(Number(await page.getAttribute(".summary", "data-costs"))).toBe(report.routes[1].cost);
  const { cells } = report.routes[1];
  expect(Number(await page.getByLabel("Profile").getAttribute("aria-valuemax"))).toBe(
    cells
      .slice(1)
      .reduce((sum, cell, i) => sum + Math.max(...cell.map((at, axis) => Math.abs(at - cells[i][axis]))), 1),
  );
});

test("a matrix lists each pair's cost, and names a route under the pointer", async () => {
  const files = { "cost.asc": asciiGrid("1 1 1 1 1"), "huts.csv": "name,x,y\nA,5,5\nB,25,5\nC,45,5" };
  const { page, valuesAt } = await openExported("matrix --cost cost.asc --from huts.csv", files);
  const rows = await page.locator(".table tr").allInnerTexts();
  expect(rows).toHaveLength(6);
  expect(rows[1]).toMatch(/^A to C\s+cost 40/);
  expect(await valuesAt(0.3, 0.5)).toContain("A to B: cost 20");
});

test("a surface leads with people, and gives the nearest clinic and the speed under the pointer", async () => {
  const { page, valuesAt } = await openExported(
    `surface ${DEM} --cost examples/landcover.tif --classes examples/speeds.csv --to examples/clinics.csv --population examples/people.tif --levels 1h,2h`,
  );
  expect(await page.textContent(".summary p")).toMatch(/^[\d,]+ of [\d,]+ people/);
  expect(await valuesAt(0.4, 0.2)).toMatch(/nearest: Hill clinic .* speed [\d.]+ km\/h/);
  expect(await valuesAt(0.55, 0.4)).toContain("nearest: Town clinic");
});

test("a map of new sites tells them from the existing places under the pointer", async () => {
  const files = {
    "cost.asc": asciiGrid("1 1 1 1 1"),
    "people.asc": asciiGrid("0 0 0 0 9"),
    "old.csv": "name,x,y\nOld,5,5",
  };
  const { valuesAt } = await openExported(
    "locate --cost cost.asc --population people.asc --existing old.csv --count 1 --within 5",
    files,
  );
  expect([await valuesAt(0.1, 0.5), await valuesAt(0.9, 0.5)]).toEqual(
    ["Old", "New 1"].map((name) => expect.stringContaining(`nearest: ${name}`)),
  );
});

test("a round trip leads with its highest point, and nothing is said of the margin beside its frame", async () => {
  const { page, valuesAt } = await openExported(`reach ${DEM} --from cell:170,200 --within 1h`);
  expect(await page.textContent(".summary p")).toMatch(/^Highest point: elevation \d+ m/);
  expect(await valuesAt(0.5, 0.5)).toContain("elevation");
  await page.getByLabel("Zoom out").dblclick();
  expect(await valuesAt(0.2, 0.5)).toBe("");
});
