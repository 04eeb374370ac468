import { expect, test } from "vitest";
import { memorySource } from "../../dist/formats/bytes.js";
import { openRaster } from "../../dist/formats/raster.js";
import { readArea } from "../../dist/grid/layer.js";
import { onMap, settled } from "../support/browser.js";
import { useBrowser, visit } from "../support/page.js";

const browser = useBrowser();
const DEM = "--elevation jacksboro.tif";

// Chromium and Node may differ in the last digit of a sine, and so of a length.
const near = (cost) => expect.closeTo(cost, 2);
const rounded = (bytes) => String(bytes).replace(/\d+\.\d{9,}/g, (digits) => Number(digits).toFixed(2));
const cellsOf = async (bytes) => readArea(await openRaster(memorySource("a.tif", bytes)));

async function expectRoute(at, flags = "") {
  expect(await at.costs()).toEqual([near(at.report(`route ${DEM} ${await at.ends()} ${flags}`).cost)]);
}

test("it opens on a route, which follows the pointer with no new search until a click", async () => {
  const at = await visit(browser());
  await expectRoute(at);
  expect(await at.text("#summary")).toBe(at.succeed(`route ${DEM} ${await at.ends()}`).trim());

  await at.click(0.3, 0.3);
  const searches = await at.searches();
  const seen = new Set();
  for (const across of [0.5, 0.7, 0.9]) {
    await at.move(across, 0.6);
    await expectRoute(at);
    seen.add(await at.page.evaluate(() => document.querySelector("[aria-label=Profile]").toDataURL()));
  }
  expect(seen.size).toBe(3);
  expect(await at.searches()).toBe(searches);

  await at.click(0.9, 0.6);
  const ends = await at.ends();
  await at.move(0.2, 0.8);
  expect(await at.ends()).toBe(ends);
});

test("the isochrones follow a dragged start, and are the same when it comes back", async () => {
  const at = await visit(browser());
  await at.click(0.4, 0.4);
  await at.click(0.8, 0.7);
  const before = await at.picture();
  await at.move(0.4, 0.4);
  await at.page.mouse.down();
  await at.move(0.2, 0.6);
  expect(await at.picture()).not.toBe(before);
  await expectRoute(at);
  await at.page.mouse.move(...(await onMap(at.page, 0.4, 0.4)), { steps: 12 });
  await settled(at.page);
  expect((await at.picture()) === before).toBe(true);
});

test("each control gives the command line's cost, and a budget applies once the pointer rests", async () => {
  const at = await visit(browser());
  await at.choose("model", "langmuir");
  await at.choose("moves", "16");
  await at.type("maxSlope", "40%");
  await expectRoute(at, "--model langmuir --moves 16 --max-slope 40%");
  await at.choose("moves", "8");
  await at.type("turnCost", "1min");
  const flags = "--model langmuir --max-slope 40% --turn-cost 1min";
  await expectRoute(at, flags);

  await at.choose("measure", "turns");
  await at.type("limit", "6");
  await at.click(0.7, 0.5);
  await at.move(0.8, 0.3);
  await expect.poll(() => at.text("#summary"), { timeout: 60_000 }).toMatch(/[1-6] turns?It keeps to the budget/);
  await expectRoute(at, `${flags} --budget turns=6`);
});

test("a question with no answer gets the command line's message, and the next one its answer", async () => {
  const at = await visit(browser());
  for (const [name, value, flag] of [
    ["limit", "1m", "--budget ascent=1m"],
    ["maxSlope", "25", "--max-slope 25"],
    ["maxSlope", "1%", "--max-slope 1%"],
  ]) {
    await at.type(name, value);
    expect(`leastcost: ${await at.text("#problem")}\n`).toBe(at.run(`route ${DEM} ${await at.ends()} ${flag}`).stderr);
    expect(await at.page.isDisabled("#copy")).toBe(true);
    await at.type(name, "");
    expect(await at.text("#problem")).toBe("");
  }
  await expectRoute(at);
});

test("round trips, corridors and trade-offs equal the command line's", async () => {
  const at = await visit(browser());
  const ends = await at.ends();
  await at.mode("reach");
  await at.type("within", "3h");
  const { best } = at.report(`reach ${DEM} ${ends.replace(/--to.*/, "")} --within 3h`);
  expect(await at.costs()).toEqual([near(best.out.cost), near(best.back.cost)]);

  await at.mode("corridor");
  const said = at.succeed(`corridor ${DEM} ${ends} --within +5%`).trim().split("\n");
  expect(await at.page.locator("#summary p").allTextContents()).toEqual(said);

  await at.mode("tradeoffs");
  const { routes } = at.report(`route ${DEM} ${ends} --tradeoffs ascent --gap 0.5%`);
  expect(await at.costs()).toEqual([near(routes[0].cost)]);
  await at.page.getByLabel("Trade-off curve").click({ position: { x: 45, y: 10 } });
  expect(await at.costs()).toEqual([near(routes.at(-1).cost)]);
  await at.press("ArrowRight");
  expect(await at.costs()).toEqual([near(routes.at(-2).cost)]);
});

test("a route goes round a painted barrier, and the copied command writes what is downloaded", async () => {
  const at = await visit(browser(), { permissions: ["clipboard-read", "clipboard-write"] });
  const [free] = await at.costs();
  await at.page.click("#paint");
  await at.move(0.4, 0.1);
  await at.page.mouse.down();
  await at.page.mouse.move(...(await onMap(at.page, 0.43, 0.9)), { steps: 15 });
  await at.page.mouse.up();
  await settled(at.page);
  const [cost] = await at.costs();
  expect(cost).toBeGreaterThan(1.05 * free);

  await at.page.click("#copy");
  expect(await at.page.evaluate(() => navigator.clipboard.readText())).toBe(await at.text("#command"));
  await at.rerun();
  expect(JSON.parse(at.read("leastcost-route.geojson")).features[0].properties.cost).toEqual(near(cost));
  at.succeed(`route ${DEM} ${await at.ends()} --barrier painted-barrier.geojson -o leastcost-route.gpx`);
  for (const label of ["GeoJSON", "GPX"]) {
    const { name, bytes } = await at.download(label);
    expect(rounded(bytes)).toBe(rounded(at.bytes(name)));
  }
  const raster = await at.download("GeoTIFF");
  const [ours, theirs] = [await cellsOf(raster.bytes), await cellsOf(at.bytes(raster.name))];
  expect(ours.length).toBe(theirs.length);
  expect(ours.findIndex((value, i) => !(Object.is(value, theirs[i]) || Math.abs(value - theirs[i]) < 0.01))).toBe(-1);

  await at.page.click("#erase");
  await settled(at.page);
  expect(await at.costs()).toEqual([free]);
});

test("a study of several files comes with its classes and barriers", async () => {
  const flags =
    "--cost examples/landcover.tif --classes examples/speeds.csv --barrier examples/river.geojson --burn examples/roads.geojson=@kind";
  const at = await visit(browser(), { args: ["jacksboro.tif", ...flags.split(" ")] });
  await expectRoute(at, flags);
  await at.mode("reach");
  await at.rerun();
  const { name, bytes } = await at.download("GeoJSON");
  expect(rounded(bytes)).toBe(rounded(at.bytes(name)));
});

test("the contest presets, and pasted inputs, get the judge's output", async () => {
  const at = await visit(browser());
  await at.mode("contest");
  for (const problem of ["driving", "hiking", "cave"]) {
    await at.choose("problem", problem);
    expect(await at.text("#output")).toBe(await at.rerun());
    expect(await at.costs()).not.toEqual([]);
  }
  await at.page.fill("#input", "2\n1 5\n2 1\n1\n7\n0");
  await at.type("case", "2");
  expect(await at.text("#output")).toBe("Problem 1: 4\nProblem 2: 7\n");
  expect(await at.costs()).toEqual([7]);
  await at.page.fill("#input", "2\n1 x");
  await settled(at.page);
  expect(await at.text("#problem")).toMatch(/^On line 2/);
  await at.mode("route");
  await expectRoute(at);
});

test("the keyboard alone sets both ends and paints a barrier", async () => {
  const at = await visit(browser());
  const keys = async (list) => {
    for (const key of list.split(" ")) await at.press(key.replace(/Left|Right|Up|Down/, "Shift+Arrow$&"));
  };
  const opening = await at.ends();
  await keys("Tab Tab Tab Left Left Enter Right Right Right Right Enter");
  expect(await at.ends()).not.toBe(opening);
  expect(await at.text(".readout")).toContain(await at.field("to").inputValue());
  await expectRoute(at);

  const [free] = await at.costs();
  await at.page.locator("#paint").press("Enter");
  await at.page.focus(".marks");
  await keys("Left Left Up Up Enter Down Down Down Down Enter");
  expect((await at.costs())[0]).toBeGreaterThan(free);
});

test("on a phone, every mode fits the width, and two taps give a route", async () => {
  const at = await visit(browser(), { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  const opening = await at.ends();
  for (const across of [0.2, 0.7]) await at.page.touchscreen.tap(...(await onMap(at.page, across, 0.8)));
  await settled(at.page);
  expect(await at.ends()).not.toBe(opening);
  expect((await at.costs())[0]).toBeGreaterThan(3600);
  await expectRoute(at);
  for (const mode of ["reach", "corridor", "tradeoffs", "contest", "route"]) {
    await at.mode(mode);
    expect(await at.page.evaluate(() => document.documentElement.scrollWidth), mode).toBe(360);
  }
});

test("long work shows its progress, and can be cancelled or overtaken", async () => {
  const at = await visit(browser());
  await at.mode("tradeoffs");
  await at.choose("moves", "32");
  const startLongWork = async (turnCost) => {
    await at.field("turnCost").fill(turnCost);
    await at.field("turnCost").blur();
    await at.page.waitForSelector("#progress[value]");
  };
  await startLongWork("1");
  await at.page.click("#cancel");
  expect(await at.text("#problem")).toMatch(/^Cancelled/);
  expect(await at.page.isHidden("#busy")).toBe(true);

  await startLongWork("2");
  await at.mode("corridor");
  expect(await at.text("#problem")).toBe("");
  await expectRoute(at, "--moves 32");
});
