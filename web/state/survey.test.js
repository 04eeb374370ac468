// Places, barriers and limits keep their meaning while the study changes, and the page's own values stay its own.
import { expect, test } from "vitest";
import { asciiGrid, examples } from "../../test/support/scratch.js";
import { workbench } from "../../test/support/workbench.js";
import { inPageWords } from "./labels.js";
import { linkOf, readLink } from "./link.js";
import { jobOf, withOption } from "./state.js";

const rowsOf = (size, value = 1) => Array(size).fill(Array(size).fill(value).join(" "));
const PLAIN = asciiGrid(rowsOf(12).join("/"));
const figuresOf = ({ shown }) => shown.scene.summary;

test.each([
  [
    "in degrees",
    examples("jacksboro.tif"),
    "elevation=jacksboro.tif&from=cell:200,200&to=cell:200,230&painted=190,215,210,215",
    "lonlat:-84.3,36.53,-84.2,36.6",
  ],
  ["with no CRS", { "a.asc": PLAIN }, "cost=a.asc&from=cell:6,3&to=cell:6,9&painted=5,6,7,6", "20,10,120,100"],
  [
    "with no georeference",
    { "a.csv": rowsOf(12).join("\n") },
    "cost=a.csv&from=cell:6,3&to=cell:6,9&painted=5,6,7,6",
    "2,3,11,11",
  ],
])("on a grid %s, an extent moves no place and no barrier, and nor does a reload", async (_, files, link, extent) => {
  const bench = await workbench({ command: "route" }, files);
  await bench.change(readLink(`#v=2&moves=8&${link.split("&painted")[0]}`, bench.state.files));
  const free = figuresOf(bench);
  await bench.change(readLink(`#v=2&moves=8&${link}`, bench.state.files));
  const figures = figuresOf(bench);
  expect(figures).not.toEqual(free);
  for (const texts of [[extent], ["1,2"], [extent], []]) {
    await bench.set("extent", ...texts);
    if (texts[0] === "1,2") continue;
    expect(figuresOf(bench)).toEqual(figures);
    await bench.change(readLink(linkOf(bench.state), bench.state.files));
    expect(figuresOf(bench)).toEqual(figures);
  }
});

test("a cell that is typed with a new extent counts on that extent", async () => {
  const bench = await workbench(
    { command: "route", cost: "a.asc", from: "cell:6,3", to: "cell:6,9" },
    { "a.asc": PLAIN },
  );
  bench.type("extent", "20,10,120,100");
  await bench.set("from", "cell:0,0");
  expect(jobOf(bench.state)).toMatchObject({ from: "cell:0,0", to: "95,55" });
});

test("cells stay on their ground under finer costs, and those of a link of version 1 are the elevation's", async () => {
  const files = { "dem.asc": PLAIN, "cost.asc": asciiGrid(rowsOf(36).join("/"), { size: 10 / 3 }) };
  const bench = await workbench({ command: "route", elevation: "dem.asc", from: "cell:6,3", to: "cell:6,9" }, files);
  await bench.set("cost", "cost.asc");
  const cells = () => bench.shown.scene.pins.map(({ cell }) => String(cell));
  expect(cells()).toEqual(["19,10", "19,28"]);
  for (const [version, expected] of [
    [1, ["19,10", "19,28"]],
    [2, ["6,3", "6,9"]],
  ]) {
    await bench.change(
      readLink(`#v=${version}&elevation=dem.asc&cost=cost.asc&from=cell:6,3&to=cell:6,9`, bench.state.files),
    );
    expect(cells()).toEqual(expected);
  }
});

test("examples are no step to undo, count in no other mode, and do not come back where a field is emptied", async () => {
  const bench = await workbench({ command: "surface", elevation: "a.asc", population: "a.asc" }, { "a.asc": PLAIN });
  expect([jobOf(bench.state).to.length, bench.isAnswered, bench.history.canUndo]).toEqual([3, true, false]);
  await bench.mode("locate");
  expect([jobOf(bench.state).existing, bench.isAnswered]).toEqual([undefined, true]);
  await bench.set("population");
  expect(bench.fault.message).toBe("“People” is empty: open a raster.");

  await bench.mode("route");
  await bench.set("from");
  for (const state of [bench.state, readLink(linkOf(bench.state), bench.state.files)]) {
    await bench.change(state);
    expect([bench.fault.message, bench.shown.scene.tracks]).toEqual([
      "“Start” is empty: click the map, or open a file.",
      [],
    ]);
  }
});

test("another unit brings new bands, and a limit that was typed bare keeps the unit that it had", async () => {
  const bench = await workbench({ command: "surface", elevation: "a.asc", model: "minetti" }, { "a.asc": PLAIN });
  expect(jobOf(bench.state).levels).toBe("50J/kg,100J/kg,150J/kg,200J/kg");
  await bench.set("model", "tobler");
  expect(jobOf(bench.state).levels).toBe("15s,30s,45s,60s");

  await bench.set("model", "minetti");
  await bench.set("levels", "500,1000");
  await bench.set("model", "tobler");
  expect(inPageWords(bench.state, bench.fault.message)).toMatch(/^“Bands at” 500J\/kg is an energy/);
});

test("a painted barrier that lies off the ground is called what it is", async () => {
  const bench = await workbench({ command: "route", cost: "a.asc" }, { "a.asc": PLAIN });
  await bench.change({ ...withOption(bench.state, "moves", ["8"]), painted: { kind: "map", strokes: [[900, 900]] } });
  expect(inPageWords(bench.state, bench.fault.message)).toMatch(/^The painted barrier lies outside a.asc/);
});

test("what was clicked and painted stays on the raster when a typed CRS is corrected", async () => {
  const bench = await workbench(
    { command: "route", cost: "a.asc", crs: "EPSG:32616" },
    { "a.asc": asciiGrid(rowsOf(12).join("/"), { x: 500_000, y: 4e6 }) },
  );
  const { positions } = bench.state.survey;
  const painted = {
    kind: positions.grid.kind,
    strokes: [[...positions.rounded([3, 6]), ...positions.rounded([9, 6])]],
  };
  await bench.change({ ...withOption(bench.state, "from", [positions.placeAt([6, 3])]), painted });
  const figures = figuresOf(bench);
  await bench.set("crs", "EPSG:32617");
  expect(figuresOf(bench)).toEqual(figures);
});
