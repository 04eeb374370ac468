// The page's main flow and a report, in a second browser. Playwright drives only its own build of Firefox.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { programOf, startView } from "../support/browser.js";
import { DEM, near } from "../support/page.js";
import { scratch } from "../support/scratch.js";

let browser;
beforeAll(async () => {
  const executablePath = programOf("FIREFOX", "firefox-esr", "firefox");
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
});
afterAll(() => browser?.close());

async function open(address) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport({ width: 1200, height: 850 });
  await page.goto(address);
  const onMap = async (across, down) => {
    const { x, y, width, height } = await (await page.$(".marks")).boundingBox();
    return [Math.round(x + across * width), Math.round(y + down * height)];
  };
  return { page, onMap, text: (selector) => page.$eval(selector, (part) => part.value ?? part.textContent) };
}

test("in Firefox, files are opened, a route is set and limited, downloaded, undone and reloaded", async () => {
  const here = scratch();
  const view = await startView();
  onTestFinished(view.stop);
  const { page, onMap, text } = await open(view.address);
  const settled = () => page.waitForSelector("body[aria-busy=false]", { timeout: 90_000 });
  const expectRoute = async (flags = "") => {
    await settled();
    const { cost } = here.report(
      `route ${DEM} --from ${await text("[name=from]")} --to ${await text("[name=to]")} ${flags}`,
    );
    expect(Number(await page.$eval("#summary", (part) => part.dataset.costs))).toEqual(near(cost));
    return cost;
  };
  const first = await expectRoute();
  for (const across of [0.3, 0.7]) await page.mouse.click(...(await onMap(across, 0.3)));
  expect(await expectRoute()).not.toBe(first);

  await page.type("[name=maxSlope]", "30%");
  // The test reads what the page hands to the browser to save.
  await page.evaluate(() => {
    window.saved = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => void resolve(blob.text()) ?? "";
    });
  });
  await page.click("[data-format=geojson]");
  const { features } = JSON.parse(await page.evaluate(() => window.saved));
  expect(features[0].properties.cost).toEqual(near(await expectRoute("--max-slope 30%")));

  await (await page.$("#picker")).uploadFile(
    ...["landcover.tif", "speeds.csv"].map((name) => join(here.folder, "examples", name)),
  );
  await page.waitForSelector("#layers li:nth-child(3)");
  await expectRoute("--max-slope 30% --cost examples/landcover.tif --classes examples/speeds.csv");
  await page.click("#undo");
  await page.reload();
  await expectRoute("--max-slope 30%");
});

test("in Firefox, a report gives the values under the pointer, and picks a route on its curve", async () => {
  const here = scratch();
  const { routes } = here.report(
    `route ${DEM} --from cell:208,262 --to cell:118,52 --tradeoffs ascent --gap 2% -o map.html`,
  );
  const { page, onMap, text } = await open(pathToFileURL(join(here.folder, "map.html")).href);
  await page.mouse.move(...(await onMap(0.5, 0.5)));
  expect(await text(".readout")).toMatch(/^elevation \d+ m/);
  await page.focus("[aria-label='Trade-off curve']");
  await page.keyboard.press("ArrowLeft");
  expect(Number(await page.$eval(".summary", (part) => part.dataset.costs))).toBe(routes[1].cost);
});
