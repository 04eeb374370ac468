import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createRouter } from "../../dist/index.js";
import { openPage, ROOT, settled } from "../support/browser.js";
import { DEM, useBrowser, visit } from "../support/page.js";
import { asciiGrid, example, examples } from "../support/scratch.js";

const shared = useBrowser();
const MARKUP = `<img src=x onerror="alert(1)"> it's $HOME`;

/** A browser whose only site is a plain host of the files in dist/. */
async function staticHost() {
  const context = await shared.browser.newContext();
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
  expect(await page.textContent("#summary")).toMatch(/^Time \d h \d+ min, length [\d.]+ km/);
  expect(await page.textContent("#command")).toContain("examples/jacksboro.tif http://localhost/page/jacksboro.tif\n");
});

test("a dropped raster takes the example's place, and its name stays text, in the shell too", async () => {
  const name = `${MARKUP} cover.asc`;
  const bytes = asciiGrid("1 1 1 1/1 5 5 1/1 1 1 1");
  const at = await visit(shared, { files: { [name]: bytes } });
  await at.drop(name, bytes);
  expect(await at.layers()).toEqual({ [name]: "cost" });
  expect(await at.page.locator("img").count()).toBe(0);
  expect(await at.rerun()).toContain(await at.text("#summary"));
});

test("among routes of equal cost, the one on the map is the command line's", async () => {
  const files = { "cost.asc": asciiGrid(Array(40).fill(Array(40).fill(1).join(" ")).join("/")) };
  const at = await visit(shared, { args: ["cost.asc"], files });
  const { cells } = at.report(`route --cost cost.asc ${await at.ends()}`);
  const profile = at.page.getByLabel("Profile");
  let metres = 0;
  for (const [i, [row, col]] of cells.slice(1).entries()) {
    metres += 10 * Math.hypot(row - cells[i][0], col - cells[i][1]);
    for (let piece = Math.max(Math.abs(row - cells[i][0]), Math.abs(col - cells[i][1])); piece > 0; piece--)
      await profile.press("ArrowRight");
    expect(await profile.getAttribute("aria-valuetext")).toContain(`, ${Math.round(metres)} m`);
  }
});

test("a large raster is shown reduced, and cell by cell once zoomed in", async () => {
  const row = Array.from({ length: 1400 }, (_, col) => 1 + (col % 7)).join(" ");
  const at = await visit(shared, {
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

test("files that are opened together are all taken, and each can be changed or removed", async () => {
  const at = await visit(shared, { files: examples("clinics.csv") });
  await at.open(examples("jacksboro.tif", "landcover.tif", "speeds.csv", "clinics.csv"));
  await at.expectRoute(`${DEM} --cost examples/landcover.tif --classes examples/speeds.csv`);
  expect(await at.layers()).toEqual({
    "jacksboro.tif": "elevation",
    "landcover.tif": "cost",
    "speeds.csv": "classes",
    "clinics.csv": "places",
  });

  const flags = `${DEM} --cost examples/landcover.tif --classes examples/speeds.csv --barrier examples/river.geojson`;
  await at.open(examples("river.geojson", "roads.geojson"));
  await at.expectRoute(`${flags} --burn examples/roads.geojson=@kind`);
  await at.page.getByLabel("Value of roads.geojson").fill("10km/h");
  await at.page.getByLabel("clinics.csv is taken for").selectOption("to");
  await settled(at.page);
  await at.expectRoute(`${flags} --burn examples/roads.geojson=10km/h`);
  await at.page.getByLabel("Options of roads.geojson").pressSequentially("where=kind=track");
  await settled(at.page);
  await at.expectRoute(`${flags} --burn examples/roads.geojson|where=kind=track=10km/h`);
  await at.page.getByLabel("Remove roads.geojson").click();
  expect(await at.text("#command")).not.toContain("--burn");
});

test("a raster's role goes by whole words and by its values, and is in sight", async () => {
  const at = await visit(shared);
  await at.open({ "costa_rica.tif": example("jacksboro.tif") });
  expect(await at.text("#notices")).toContain("costa_rica.tif is taken for heights");
  await at.open({ "demo_resistance.tif": example("landcover.tif") });
  expect(await at.layers()).toMatchObject({ "costa_rica.tif": "elevation", "demo_resistance.tif": "cost" });
});

test("a bad file gets the command line's message, and the page carries on with what it had", async () => {
  const files = { "cut.tif": example("jacksboro.tif").subarray(0, 70_000), "words.tif": "not a raster" };
  const at = await visit(shared, { files });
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
  await at.expectRoute(`${DEM} --max-slope 50%`);
});

test("a DEM in feet clears the map, keeps the rules, and asks for its unit", async () => {
  const at = await visit(shared);
  await at.type("maxSlope", "500%");
  await at.open({ "dem.asc": asciiGrid("1 2 3/4 5 6/7 8 9"), "dem.prj": "EPSG:2227" });
  expect(await at.text("#problem")).toContain("“Heights in”");
  expect([await at.picture(), await at.text("#summary")]).toEqual(["data:,", ""]);
  await at.choose("elevationUnit", "ft");
  expect([await at.text("#problem"), await at.field("maxSlope").inputValue()]).toEqual(["", "500%"]);
  expect(await at.costs()).toHaveLength(1);
});

test("the example's command runs in a folder that has none of its files", async () => {
  const at = await visit(shared);
  expect(await at.rerun(`mkdir empty; cd empty\n${await at.text("#command")}`)).toContain(await at.text("#summary"));
});

test("reload, Back and a link bring the route back, and a link asks for its local files by name", async () => {
  const at = await visit(shared);
  const [first] = await at.costs();
  await at.type("maxSlope", "25%");
  const limited = await at.costs();
  await at.mode("corridor");
  await at.page.reload();
  await settled(at.page);
  expect(await at.page.isChecked("[value=corridor]")).toBe(true);
  for (const costs of [limited, [first]]) {
    await at.page.goBack();
    await expect
      .poll(async () => (await at.page.isChecked("[value=route]")) && at.costs(), { timeout: 30_000 })
      .toEqual(costs);
  }

  const own = examples("landcover.tif", "speeds.csv");
  await at.open(own);
  const other = await visit(shared, { link: new URL(at.page.url()).hash });
  expect(await other.text("#problem")).toMatch(/^This job needs landcover.tif and speeds.csv/);
  await other.open(own);
  expect([await other.ends(), await other.costs()]).toEqual([await at.ends(), await at.costs()]);
});

test("a link to another site's raster fetches nothing, and a broken link says so", async () => {
  const at = await visit(shared);
  const asked = [];
  await at.page.context().route("**/far.tif", (route) => route.abort(void asked.push(route.request().url())));
  await at.page.goto(`${at.view.address}#v=1&elevation=${at.view.address}far.tif`);
  await expect.poll(() => at.text("#problem")).toContain("fetches nothing");
  await at.page.goto(`${at.view.address}#v=9`);
  await expect.poll(() => at.text("#problem")).toContain('"v=9"');
  expect([asked, new URL(at.page.url()).hash]).toEqual([[], "#v=9"]);
});

test("a saved job runs, and opens again on the page and in view", async () => {
  const at = await visit(shared);
  await at.mode("reach");
  await at.type("within", "2h");
  const { name, bytes } = await at.download("Save job");
  const costs = await at.costs();
  const viewed = await visit(shared, { args: [name], files: { [name]: bytes } });
  expect(await viewed.costs()).toEqual(costs);
  expect(viewed.succeed(`run ${name}`)).toContain(await at.text("#summary p"));

  await at.mode("corridor");
  await at.open({ [name]: bytes });
  expect(await at.costs()).toEqual(costs);
});
