import { expect, test } from "vitest";
import { memorySource } from "../../dist/formats/bytes.js";
import { openRaster } from "../../dist/formats/raster.js";
import { readArea } from "../../dist/grid/layer.js";
import { onMap, settled } from "../support/browser.js";
import { DEM, near, QUICK, useBrowser, visit } from "../support/page.js";

const shared = useBrowser();

const rounded = (bytes) => String(bytes).replace(/\d+\.\d{9,}/g, (digits) => Number(digits).toFixed(2));
const cellsOf = async (bytes) => readArea(await openRaster(memorySource("a.tif", bytes)));

test("it opens on a route, which follows the pointer with no new search until a click", async () => {
  const at = await visit(shared);
  await at.expectRoute();
  expect(await at.text("#summary")).toBe(at.succeed(`route ${DEM} ${await at.ends()}`).trim());

  await at.click(0.3, 0.3);
  const searches = await at.searches();
  const seen = new Set();
  for (const across of [0.5, 0.7, 0.9]) {
    await at.move(across, 0.6);
    await at.expectRoute();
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
  const at = await visit(shared);
  await at.click(0.4, 0.4);
  await at.click(0.8, 0.7);
  const before = await at.picture();
  await at.move(0.4, 0.4);
  await at.page.mouse.down();
  await at.move(0.2, 0.6);
  expect(await at.picture()).not.toBe(before);
  expect(await at.text("#summary")).toContain("A rough answer");
  await at.expectRoute(`${DEM} --moves 8`);
  await at.page.mouse.move(...(await onMap(at.page, 0.4, 0.4)), { steps: 12 });
  await at.page.mouse.up();
  await settled(at.page);
  await at.expectRoute();
  expect((await at.picture()) === before).toBe(true);
});

test("each control gives the command line's cost, and a budget applies once the pointer rests", async () => {
  const at = await visit(shared);
  await at.choose("model", "langmuir");
  await at.choose("moves", "16");
  await at.type("maxSlope", "40%");
  await at.expectRoute(`${DEM} --model langmuir --moves 16 --max-slope 40%`);
  await at.choose("moves", "8");
  await at.type("turnCost", "1min");
  const flags = `${DEM} --model langmuir --moves 8 --max-slope 40% --turn-cost 1min`;
  await at.expectRoute(flags);

  await at.choose("measure", "turns");
  await at.type("budget", "6");
  await at.click(0.7, 0.5);
  await at.move(0.8, 0.3);
  await expect.poll(() => at.text("#summary"), { timeout: 60_000 }).toMatch(/[1-6] turns?It keeps to the budget/);
  await at.expectRoute(`${flags} --budget turns=6`);
});

test("round trips, corridors and trade-offs equal the command line's", async () => {
  const at = await visit(shared, { link: QUICK });
  const ends = `--moves 8 ${await at.ends()}`;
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
  const at = await visit(shared, { permissions: ["clipboard-read", "clipboard-write"] });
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

test("the contest presets, and pasted inputs, get the judge's output", async () => {
  const at = await visit(shared);
  await at.mode("contest");
  for (const problem of ["driving", "hiking", "cave"]) {
    await at.choose("problem", problem);
    expect(await at.text("#output")).toBe(await at.rerun());
    expect(await at.costs()).not.toEqual([]);
  }
  await at.page.fill("#input", "2\n1 5\n2 1\n1\n7\n0");
  await at.field("case").fill("2");
  await settled(at.page);
  expect(await at.text("#output")).toBe("Problem 1: 4\nProblem 2: 7\n");
  expect(await at.costs()).toEqual([7]);
  await at.page.fill("#input", "2\n1 x");
  await settled(at.page);
  expect(await at.text("#problem")).toMatch(/^On line 2/);
  await at.mode("route");
  await at.expectRoute();
});

test("the modes for places give the command line's words, and the files that their commands write", async () => {
  const at = await visit(shared);
  await at.page.click("#example");
  await at.page.waitForSelector("[value=nearest]:checked");
  await settled(at.page);
  expect(await at.text("#summary p")).toMatch(/people .* are within 4 h of a place/);
  expect(await at.text(".table")).toContain("Hill clinic");
  await at.move(0.6, 0.45);
  expect(await at.text(".readout")).toMatch(/nearest: Town clinic.* speed [\d.]+ km\/h/);

  await at.choose("moves", "8");
  for (const [mode, key, value] of [
    ["nearest", "levels", "1h,2h"],
    ["locate", "within", "20min"],
    ["network", "within", "10min"],
    ["matrix", "closest", "1"],
  ]) {
    await at.mode(mode);
    await at.type(key, value);
    expect(await at.rerun(), mode).toContain(await at.text("#summary p"));
    const { name, bytes } = await at.download("GeoJSON");
    expect(rounded(bytes), mode).toBe(rounded(at.bytes(name)));
  }
  await at.mode("friction");
  expect(await at.page.getAttribute(".key", "aria-label")).toContain("Speed on the level (km/h)");
});

test("a click adds a place, which can then be dragged, and another removes it", async () => {
  const at = await visit(shared, { link: "#v=1&mode=nearest&elevation=examples/jacksboro.tif&places=cell:170,100" });
  await at.click(0.7, 0.5);
  const [, added] = (await at.field("to").inputValue()).split("; ");
  await at.page.mouse.down();
  await at.move(0.8, 0.6);
  await at.page.mouse.up();
  const places = (await at.field("to").inputValue()).split("; ");
  expect(places).toEqual(["cell:170,100", expect.not.stringContaining(added)]);
  await settled(at.page);
  await at.click(0.8, 0.6);
  expect(await at.field("to").inputValue()).toBe("cell:170,100");
});

test("a line is priced as it is drawn or opened, and the copied command writes its DXF", async () => {
  const at = await visit(shared, { link: "#v=3&mode=price&elevation=examples/jacksboro.tif&moves=8&maxSlope=30%25" });
  expect(await at.text(".answer")).toContain("“Line” is empty");
  for (const spot of [
    [0.4, 0.5],
    [0.5, 0.4],
    [0.6, 0.5],
  ])
    await at.click(...spot);
  const points = (await at.field("along").inputValue()).split("; ");
  const priced = (along) => at.report(`price ${DEM} --moves 8 --max-slope 30% --along ${along}`).routes[0];
  expect([points.length, (await at.costs())[0]]).toEqual([3, near(priced(points.join(" --along ")).cost)]);
  const { name, bytes } = await at.download("DXF");
  await at.rerun();
  expect(rounded(bytes)).toBe(rounded(at.bytes(name)));

  await at.type("along", "");
  await at.open({ "roads.geojson": at.bytes("examples/roads.geojson") });
  expect(await at.text(".answer")).toContain("type outside=skip in its options under Layers");
  await at.page.getByLabel("Options of roads.geojson").fill("outside=skip");
  await at.press("Enter");
  expect((await at.costs())[0]).toEqual(near(priced("examples/roads.geojson|outside=skip").cost));
  expect(await at.text("#summary")).toContain("Hill Track");
});

test("the line can be shaped, and any other option has a field too", async () => {
  const at = await visit(shared);
  await at.page.click("#shaping summary");
  await at.type("clearance", "150m");
  await at.field("straighten-on").check();
  await settled(at.page);
  await at.expectRoute(`${DEM} --clearance 150m --straighten`);
  await at.field("straighten-on").uncheck();
  await at.type("minRadius", "100m");
  await at.expectRoute(`${DEM} --clearance 150m --min-radius 100m`);
  await at.type("minRadius", "");

  await at.page.click("#more summary");
  await at.choose("charge", "enter");
  await at.type("alternatives", "3");
  await at.type("apart", "1km");
  const { routes } = at.report(
    `route ${DEM} ${await at.ends()} --clearance 150m --charge enter --alternatives 3 --apart 1km`,
  );
  expect(await at.costs()).toEqual(routes.map(({ cost }) => near(cost)));
  expect(await at.text("#more summary")).toBe("More options (1 set)");
});
