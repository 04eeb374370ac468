// What is on the screen belongs to what is now asked, and every edit can be taken back.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { onMap, settled } from "../support/browser.js";
import { DEM, PHONE, QUICK, useBrowser, visit } from "../support/page.js";

const shared = useBrowser();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const linesOf = (bytes) => JSON.parse(bytes).features.filter(({ geometry }) => geometry.type === "LineString");

async function paint(at) {
  await at.move(0.4, 0.1);
  await at.page.mouse.down();
  await at.page.mouse.move(...(await onMap(at.page, 0.43, 0.9)), { steps: 5 });
  await at.page.mouse.up();
  await settled(at.page);
}

test("a GPX that is asked for with no Enter has what was typed, as GDAL reads it", async () => {
  const at = await visit(shared);
  await at.field("maxSlope").fill("25%");
  writeFileSync(join(at.folder, "walk.gpx"), (await at.download("GPX")).bytes);
  const { stdout } = at.exec("ogr2ogr", ["-f", "GeoJSON", "/vsistdout/", "walk.gpx", "track_points"]);
  const points = JSON.parse(stdout).features.map(({ geometry, properties }) => [
    ...geometry.coordinates,
    properties.ele,
  ]);
  const { coordinates } = at.report(`route ${DEM} ${await at.ends()} --max-slope 25%`);
  expect(points.map(([lon, lat]) => [lon, lat])).toEqual(
    expect.arrayContaining(coordinates.map((point) => point.map((each) => expect.closeTo(each, 6)))),
  );
  const slopes = points.slice(1).map(([lon, lat, height], i) => {
    const east = (lon - points[i][0]) * Math.cos((lat * Math.PI) / 180);
    return Math.abs(height - points[i][2]) / (111_200 * Math.hypot(east, lat - points[i][1]));
  });
  expect(Math.max(...slopes)).toBeLessThan(0.252);
});

test("in every mode, the command and the file have what was typed with no Enter", async () => {
  const link = "#v=1&elevation=examples/jacksboro.tif&from=cell:208,262&to=cell:190,215";
  const at = await visit(shared, { ...CLIPBOARD, link });
  for (const [mode, limit] of [
    ["route", 26],
    ["reach", 27],
    ["corridor", 28],
    ["tradeoffs", 29],
    ["nearest", 30],
  ]) {
    await at.mode(mode);
    await at.field("maxSlope").fill(`${limit}%`);
    await at.page.click("#copy");
    await at.page.getByText("Copied").waitFor();
    expect(await at.page.evaluate(() => navigator.clipboard.readText()), mode).toContain(`--max-slope ${limit}%`);
    await at.field("maxSlope").fill(`${limit + 10}%`);
    const early = await at.download("GeoJSON");
    await settled(at.page);
    expect(String(early.bytes) === String((await at.download("GeoJSON")).bytes), mode).toBe(true);
  }
});

test("long work clears the earlier mode's answer, and can be cancelled, run again or overtaken", async () => {
  const link = "#v=1&mode=reach&elevation=examples/jacksboro.tif&from=cell:208,262&to=cell:118,52&moves=32&turnCost=1";
  const at = await visit(shared, { link });
  const washed = await at.picture();
  const expectBare = async () => {
    expect([await at.text("#summary"), await at.costs(), await at.page.getByLabel("Profile").isHidden()]).toEqual([
      "",
      [],
      true,
    ]);
    expect((await at.picture()) === washed).toBe(false);
  };
  await at.page.check("[value=tradeoffs]");
  await at.page.waitForSelector("#progress[value]");
  await expectBare();
  await at.page.click("#cancel");
  expect([await at.text("#problem"), await at.page.isHidden("#busy")]).toEqual(["Cancelled.", true]);
  expect(await at.page.getByRole("button", { name: "GPX" }).isDisabled()).toBe(true);
  await expectBare();

  for (const mode of ["contest", "corridor"]) {
    if (mode === "contest") await at.page.click("#again");
    else await at.page.check("[value=tradeoffs]");
    await at.page.waitForSelector("#progress[value]");
    await at.mode(mode);
    expect([await at.text("#problem"), (await at.costs()).length], mode).toEqual(["", 1]);
  }
  await at.type("maxSlope", "25");
  await expectBare();
});

test("a download that takes long holds up no other mode, and still comes", async () => {
  const at = await visit(shared, { link: QUICK.replace("moves=8", "moves=16") });
  await at.page.check("[value=tradeoffs]");
  await at.page.waitForSelector("#progress[value]");
  const order = [];
  const file = at.page
    .waitForEvent("download", { timeout: 100_000 })
    .then((saved) => order.push(saved.suggestedFilename()));
  await at.page.getByRole("button", { name: "CSV" }).click();
  await at.mode("contest");
  order.push(await at.text("#output"));
  await file;
  expect(order).toEqual([expect.stringMatching(/^Problem 1/), "leastcost-tradeoffs.csv"]);
  await at.page.waitForSelector("#busy", { state: "hidden" });
});

test("an end that follows the pointer off the map goes back, and a click beside a pin is a click", async () => {
  const at = await visit(shared, { link: QUICK });
  await at.click(0.4, 0.4);
  await at.move(0.01, 0.5);
  await at.page.mouse.move(5, 5);
  await settled(at.page);
  const start = await at.field("from").inputValue();
  expect(decodeURIComponent(at.page.url())).toMatch(new RegExp(`from=${start}&.*to=cell:118,52`));
  await at.expectRoute(`${DEM} --moves 8`);
  expect(linesOf((await at.download("GeoJSON")).bytes)[0].properties.cost).toBe((await at.costs())[0]);

  await at.type("maxSlope", "90%");
  await at.click(0.41, 0.4);
  expect(await at.field("from").inputValue()).not.toBe(start);
});

test("a contest that is cancelled can be run again", async () => {
  const at = await visit(shared, { link: "#v=1&mode=contest" });
  await at.page.evaluate(() => {
    const input = document.getElementById("input");
    input.value = "1\n7\n0";
    input.dispatchEvent(new Event("input"));
    document.getElementById("cancel").click();
  });
  expect([await at.text("#problem"), await at.text("#output")]).toEqual(["Cancelled.", ""]);
  await at.page.click("#again");
  await settled(at.page);
  expect(await at.text("#output")).toBe("Problem 1: 7\n");
});

test("a download of trade-offs is the route that was picked, which the command writes and a link keeps", async () => {
  const at = await visit(shared, { link: QUICK });
  await at.mode("tradeoffs");
  await at.page.getByLabel("Trade-off curve").press("Shift+ArrowLeft");
  const [cost] = await at.costs();
  const { name, bytes } = await at.download("GeoJSON");
  expect([name, linesOf(bytes).map(({ properties }) => properties.cost)]).toEqual([
    "leastcost-route-11.geojson",
    [cost],
  ]);
  await at.rerun();
  expect(linesOf(at.bytes(name)).map(({ geometry }) => geometry)).toEqual([linesOf(bytes)[0].geometry]);
  await at.page.reload();
  await settled(at.page);
  expect(await at.costs()).toEqual([cost]);
});

test("a paste takes the sample's place and outlasts a change of problem, and a short row is named", async () => {
  const at = await visit(shared, { ...CLIPBOARD, link: "#v=1&mode=contest" });
  const short = "3\n5 5 4\n3 9\n3 2 7\n0\n";
  await at.page.evaluate((text) => navigator.clipboard.writeText(text), short);
  await at.page.click("#input");
  await at.press("Control+v");
  expect(await at.text("#problem")).toBe("On line 3, row 2 has 2 numbers, and should have 3.");
  expect([await at.text("#output"), await at.costs()]).toEqual(["", []]);
  await at.choose("problem", "driving");
  expect(await at.page.inputValue("#input")).toBe(short);
  expect(at.run("contest cave", short).stderr).toMatch(/^leastcost: On line 3, row 2/);
  await at.page.click("#input");
  await at.press("Control+v");
  expect(await at.page.inputValue("#input")).toBe(short);
});

test("the map stays still under a pointer that rests at its edge, so the end lands there", async () => {
  const at = await visit(shared);
  await at.type("budget", "2000m");
  await at.click(0.25, 0.03);
  await at.move(0.75, 0.005);
  const [pointed] = /cell:[\d,]+/.exec(await at.text(".readout"));
  expect(await at.text("#summary")).toContain("keeps to the budget");
  await at.page.waitForTimeout(200);
  await at.click(0.75, 0.005);
  expect(`cell:${at.report(`route ${DEM} ${await at.ends()}`).cells.at(-1)}`).toBe(pointed);
});

test("undo takes back the latest edit, whatever it was; Escape takes back a click, and stops painting", async () => {
  const at = await visit(shared);
  const states = [await at.costs()];
  await at.type("maxSlope", "25%");
  states.push(await at.costs());
  await at.page.click("#paint");
  await paint(at);
  states.push(await at.costs());
  expect(new Set(states.flat()).size).toBe(3);
  await at.press("Escape");
  expect(await at.page.getAttribute("#paint", "aria-pressed")).toBe("false");

  await at.click(0.8, 0.2);
  await at.move(0.9, 0.3);
  for (const [key, state] of [
    ["Escape", 2],
    ["Control+z", 1],
    ["Control+z", 0],
    ["Control+Shift+z", 1],
    ["Control+y", 2],
  ]) {
    await at.press(key);
    expect(await at.costs(), key).toEqual(states[state]);
    expect(await at.field("maxSlope").inputValue()).toBe(state ? "25%" : "");
  }
});

test("messages have the page's labels, units are taken as people write them, and a failed download says what to do", async () => {
  const at = await visit(shared);
  await at.type("maxSlope", "25");
  expect(await at.text("#problem")).toMatch(/^“Slope limit” 25 needs to be in percent/);
  expect([await at.field("maxSlope").getAttribute("aria-invalid"), await at.page.isDisabled("#copy")]).toEqual([
    "true",
    true,
  ]);
  await at.type("maxSlope", "");
  for (const [limit, said] of [
    ["1,000m", "of 1,000 m up"],
    ["3000 feet", "of 914 m up"],
    ["800 meters", "of 800 m up"],
  ]) {
    await at.type("budget", limit);
    expect(await at.text("#summary")).toContain(said);
  }
  await at.mode("reach");
  await at.type("within", "4");
  expect(await at.text("#problem")).toMatch(/^“Back within” 4 needs a unit/);
  await at.type("within", "4h");

  await at.page.context().route("**/download*.js", (route) => route.abort(), { times: 1 });
  await at.page.getByRole("button", { name: "GPX" }).click();
  await settled(at.page);
  expect(await at.text("#problem")).toMatch(/^Part of the page did not load/);
  expect(String((await at.download("GPX")).bytes)).toContain("<trk>");
  expect(await at.text("#problem")).toBe("");
});

test("each of several ends is drawn with its name and its own time", async () => {
  const at = await visit(shared);
  await at.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (...given) {
      window.written.push(given[0]);
      fillText.apply(this, given);
    };
  });
  await at.type("to", "examples/clinics.csv");
  const written = await at.page.evaluate(() => window.written);
  for (const line of at.read("examples/clinics.csv").trim().split("\n").slice(1)) {
    const [name, lon, lat] = line.split(",");
    const [time] = at.succeed(`route ${DEM} --from cell:208,262 --to lonlat:${lon},${lat}`).split(",");
    expect(written).toContain(`${name}: ${time.replace("Time ", "")}`);
  }
});

test("the keyboard has a cursor and help, and alone sets both ends and paints a barrier", async () => {
  const at = await visit(shared);
  const keys = async (list) => {
    for (const key of list.split(" ")) await at.press(key.replace(/Left|Right|Up|Down/, "Shift+Arrow$&"));
  };
  const marks = () => at.page.evaluate(() => document.querySelector(".marks").toDataURL());
  const [opening, plain] = [await at.ends(), await marks()];
  expect(await at.page.isVisible(".keys")).toBe(false);
  await at.page.focus("#open");
  await keys("Tab");
  expect([await at.page.isVisible(".keys"), (await marks()) === plain]).toEqual([true, false]);
  await keys("Left Left Enter Right Right Right Right Enter");
  expect(await at.ends()).not.toBe(opening);
  expect(await at.text(".readout")).toContain((await at.field("to").inputValue()).replace(/lonlat:(.*),/, "$1, "));
  await at.expectRoute();

  const [free] = await at.costs();
  await at.page.locator("#paint").press("Enter");
  await at.page.focus(".marks");
  await keys("Left Left Up Up Enter Down Down Down Down Enter");
  expect((await at.costs())[0]).toBeGreaterThan(free);
});

test("on a small phone, two taps give a route, a pinch paints nothing, and answers stay in sight", async () => {
  const at = await visit(shared, PHONE);
  const opening = await at.ends();
  for (const across of [0.2, 0.7]) await at.page.touchscreen.tap(...(await onMap(at.page, across, 0.8)));
  await settled(at.page);
  expect(await at.ends()).not.toBe(opening);
  await at.expectRoute();

  await at.page.tap("#paint");
  const [x, y] = await onMap(at.page, 0.4, 0.3);
  const session = await at.page.context().newCDPSession(at.page);
  for (const [type, ...xs] of [["touchStart", x], ["touchStart", x, x + 40], ["touchMove", x, x + 90], ["touchEnd"]])
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((each, id) => ({ x: each, y, id })) });
  await settled(at.page);
  expect([await at.page.isHidden("#erase"), at.page.url().includes("painted")]).toEqual([true, false]);

  // A keyboard takes the lower part of the screen.
  await at.page.setViewportSize({ width: 320, height: 330 });
  const isInSight = (selector) =>
    at.page.$eval(selector, (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return part.contains(document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 20)));
    });
  for (const [text, ...parts] of [
    ["25", "#problem"],
    ["60%", "#summary p", "#hint"],
  ]) {
    await at.type("maxSlope", text);
    for (const part of [...parts, "[name=maxSlope]"]) expect(await isInSight(part), part).toBe(true);
  }
  await at.choose("moves", "8");
  await at.page.click("#more summary");
  for (const mode of ["reach", "corridor", "tradeoffs", "nearest", "network", "matrix", "contest", "route"]) {
    await at.mode(mode);
    expect(await at.page.evaluate(() => document.documentElement.scrollWidth), mode).toBe(320);
  }
});
