import { describe, expect, test } from "vitest";
import { COMMAND_NAMES } from "../../src/job/commands.js";
import { OPTIONS, optionsOf } from "../../src/job/job.js";
import { inUnit } from "../../src/job/units.js";
import { Random, seeds } from "../../test/support/random.js";
import { exampleOf } from "./examples.js";
import { History } from "./history.js";
import { inPageWords } from "./labels.js";
import { layersOf, rolesOf } from "./layers.js";
import { linkOf, readLink } from "./link.js";
import { missingPaths } from "./missing.js";
import { helpIn, MODES, NOT_ON_THE_PAGE } from "./modes.js";
import { queryOf } from "./query.js";
import { withRole } from "./roles.js";
import { slotOf } from "./slots.js";
import { EMPTY, isSuggested, jobOf, stateOf, textsOf, withOption, withOptions } from "./state.js";
import { commandLine } from "./takeaway.js";

const NO_FILES = new Map();
const opened = (...names) => new Map(names.map((name, id) => [name, { id, blob: new Blob() }]));

describe("a link", () => {
  // People keep links. This one is never edited: a change of format gets a new version, and a sample of its own.
  const VERSION_1 =
    "#v=1&mode=tradeoffs&tradeoffs.gap=1%25&elevation=my+dem.tif&cost=cover.tif&classes=speeds.csv" +
    "&burn=roads.gpkg%7Clayername%3Dlines%3D@kind&from=lonlat:-84.22,36.59&to=cell:118,52&to=huts.csv&maxSlope=25%25" +
    "&tradeoffs=ascent&places=clinics.csv&reach.within=3h&corridor.within=&painted=10,20,10.5,31&painted=5,5&picked=7";

  test("of version 1 gives its job, its barriers and what the other modes were asked", () => {
    const state = readLink(VERSION_1, NO_FILES);
    expect(jobOf(state)).toEqual({
      command: "route",
      elevation: "my dem.tif",
      cost: "cover.tif",
      classes: "speeds.csv",
      burn: "roads.gpkg|layername=lines=@kind",
      from: "lonlat:-84.22,36.59",
      to: ["cell:118,52", "huts.csv"],
      maxSlope: "25%",
      tradeoffs: "ascent",
      gap: "1%",
    });
    expect([state.painted.strokes, state.picked]).toEqual([
      [
        [10, 20, 10.5, 31],
        [5, 5],
      ],
      6,
    ]);
    const jobIn = (mode) => jobOf({ ...state, mode });
    expect([jobIn("reach").within, jobIn("corridor").within, jobIn("nearest").to]).toEqual([
      "3h",
      undefined,
      "clinics.csv",
    ]);
    const { contest } = readLink("#v=1&mode=contest&problem=hiking&case=2&input=1+2%0AAB", NO_FILES);
    expect(contest).toEqual({ problem: "hiking", case: 2, input: "1 2\nAB" });
  });

  const VERSION_2 =
    "#v=2&mode=route&elevation=dem.tif&cost=cover.tif&from=cell:208,262&to=cell:118,52&moves=32&painted=10,20,10.5,31";

  test("of version 2 states its moves, and counts its cells on the study's grid", () => {
    const state = readLink(VERSION_2, NO_FILES);
    expect(jobOf(state)).toEqual({
      command: "route",
      elevation: "dem.tif",
      cost: "cover.tif",
      from: "cell:208,262",
      to: "cell:118,52",
      moves: "32",
    });
    expect([state.painted, state.isOnHeights]).toEqual([{ kind: "cell", strokes: [[10, 20, 10.5, 31]] }, undefined]);
  });

  const VERSION_3 =
    "#v=3&mode=reach&elevation=dem.tif&from=lonlat:-84.2,36.6&to=&reach.within=4h&moves=32" +
    "&suggested=reach.within,moves&painted=lonlat:-84.21,36.6,-84.21,36.7&painted=lonlat:-84.1,36.5";

  test("of version 3 paints on the ground, and tells what was emptied from what was suggested", () => {
    const { values, painted } = readLink(VERSION_3, NO_FILES);
    expect(values).toEqual({ elevation: ["dem.tif"], from: ["lonlat:-84.2,36.6"], to: [] });
    expect(painted).toEqual({
      kind: "lonlat",
      strokes: [
        [-84.21, 36.6, -84.21, 36.7],
        [-84.1, 36.5],
      ],
    });
  });

  test("whose budget has a measure and no limit has no budget", () =>
    expect(jobOf(readLink("#v=2&elevation=a.tif&budget=ascent%3D", NO_FILES))).toEqual({
      command: "route",
      elevation: "a.tif",
    }));

  test.each(seeds(20))("brings back any state (seed %i)", (seed) => {
    const random = new Random(seed);
    let state = EMPTY;
    for (let edit = 0; edit < 30; edit++) {
      const mode = random.pick(...Object.keys(MODES));
      const key = random.pick(...Object.keys(OPTIONS).filter((each) => helpIn(mode, each)));
      state = withOption({ ...state, mode }, key, random.pick([], ["+5%"], ["a&b=c #1.tif", "é 水/?"], ["cell:1,2"]));
    }
    const read = readLink(`#${linkOf(state)}`, state.files);
    const textsIn = (some, mode) =>
      Object.keys(OPTIONS).map((key) => [textsOf({ ...some, mode }, key), isSuggested({ ...some, mode }, key)]);
    for (const mode of Object.keys(MODES)) expect(textsIn(read, mode)).toEqual(textsIn(state, mode));
    expect(read.mode).toBe(state.mode);
  });

  test.each([
    ["#v=4&mode=route", /"v=4"/],
    ["#mode=route", /not whole/],
    ["#v=1&mode=constructor", /mode=constructor/],
    ["#v=1&maxslope=25%25", /"maxslope"/],
    ["#v=1&__proto__=1", /"__proto__"/],
    ["#v=1&within=3h", /"within"/],
    ["#v=1&mode=matrix&queue=redis://elsewhere", /"queue"/],
    ["#v=1&painted=1,2,3", /cut short/],
  ])("%s is refused", (link, message) => expect(() => readLink(link, NO_FILES)).toThrow(message));
});

describe("a job", () => {
  test.each(COMMAND_NAMES)("of %s keeps each of its declared options, in some mode", (command) => {
    const model = { criticalSlope: "wheeled", speed: "pandolf", load: "pandolf" };
    for (const [key, { kind }] of Object.entries(optionsOf(command))) {
      if (NOT_ON_THE_PAGE.includes(key)) continue;
      const needed = Object.fromEntries(
        ["elevation", "cost", "population", "flowEast", "flowNorth"]
          .filter((each) => each in optionsOf(command))
          .map((each) => [each, "a.tif"]),
      );
      const decay = key === "weight" && command === "surface" ? "step" : undefined;
      const job = { command, ...needed, model: model[key], decay, [key]: kind.types.includes("boolean") || "x" };
      expect(jobOf(stateOf(job, NO_FILES, true)), key).toEqual(job);
    }
  });

  test("has its numbers spelt as flags are", () =>
    expect(
      jobOf(stateOf({ command: "surface", elevation: "a.tif", maxSlope: 0.4, levels: ["1h", 600] }, NO_FILES)),
    ).toEqual({
      command: "surface",
      elevation: "a.tif",
      maxSlope: "40%",
      levels: ["1h", "600"],
    }));

  test("leaves out what is for other ground or another model, until that comes back", () => {
    const state = withOptions(EMPTY, { cost: ["a.tif"], maxSlope: ["25%"], load: ["20%"] });
    expect(jobOf(state)).toEqual({ command: "route", cost: "a.tif" });
    expect(jobOf(withOptions(state, { elevation: ["b.tif"], model: ["pandolf"] }))).toMatchObject({
      maxSlope: "25%",
      load: "20%",
    });
  });

  test("is quoted for a shell, and fetches the example where it is not on this computer", () => {
    const files = new Map([["examples/a.tif", { id: 1, address: "https://example.test/a.tif" }]]);
    const state = stateOf(
      { command: "reach", elevation: "examples/a.tif", from: "it's $HOME.csv", within: "1h" },
      files,
    );
    expect(commandLine(state).split("\n")).toEqual([
      "[ -e examples/a.tif ] || curl --create-dirs -fsSo examples/a.tif https://example.test/a.tif",
      "leastcost reach --from 'it'\\''s $HOME.csv' --within 1h --elevation examples/a.tif -o leastcost-reach.geojson -o leastcost-reach.gpx -o leastcost-reach.dxf -o leastcost-reach.tif -o leastcost-reach.csv",
    ]);
  });
});

describe("layers", () => {
  const job = { command: "route", elevation: "data/dem.tif", burn: "roads.gpkg|where=kind=track=15km/h" };

  test("are found among opened files by their names alone, but never among served ones", () => {
    expect(missingPaths(stateOf(job, opened("dem.tif")))).toEqual(["roads.gpkg"]);
    expect(queryOf(stateOf(job, opened("dem.tif", "dem.prj", "old.tif"))).files).toEqual(opened("dem.tif", "dem.prj"));
    expect(missingPaths(stateOf(job, new Map([["examples/dem.tif", { id: 1, address: "dem.tif" }]])))).toHaveLength(2);
    expect(missingPaths(stateOf({ ...job, burn: [], cost: "other/dem.tif" }, opened("dem.tif")))).toHaveLength(2);
  });

  test("keep what is chosen from them when their role changes, and set aside the raster that they replace", () => {
    const state = stateOf({ ...job, cost: "cover.tif" }, NO_FILES);
    const [, cover, roads] = layersOf(state);
    expect(roads).toMatchObject({ options: "|where=kind=track", value: "15km/h" });
    expect(textsOf(withRole(state, roads, "barrier"), "barrier")).toEqual(["roads.gpkg|where=kind=track"]);
    const swapped = withRole(state, cover, "elevation");
    expect(textsOf(swapped, "elevation")).toEqual(["cover.tif"]);
    expect(jobOf(withRole(swapped, layersOf(swapped)[0], "cost"))).toEqual(jobOf(state));
  });
});

test("a run of edits is one step, which can be taken back", () => {
  const history = new History("");
  for (const [value, run] of [["a"], ["b", "typing"], ["bc", "typing"], ["bcd", "drag"]]) history.edit(value, run);
  const after = (action) => history[action]() ?? history.present;
  expect(["abort", "redo", "undo", "undo", "undo", "redo", "redo"].map(after)).toEqual([
    "bc",
    "bc",
    "a",
    "",
    "",
    "a",
    "bc",
  ]);
});

test.each([
  ["--within 4 or --max-slope, at -84.2", "“Back within” 4 or “Slope limit”, at -84.2"],
  ["give --elevation DEM or --cost <raster>", "give “Heights” or “Costs”"],
  ['to name them by cat, write "zones.shp|id=cat".', "to name them by cat, type id=cat in its options under Layers."],
])("the page says %s in its own words", (text, said) =>
  expect(inPageWords({ ...EMPTY, mode: "reach" }, text)).toBe(said),
);

test.each(["nearest", "direction", "unserved"])("the file of --%s is an output, and no layer or role", (key) => {
  const state = readLink(`#v=1&mode=nearest&${key}=out.tif`, NO_FILES);
  expect([layersOf(state), rolesOf(state).includes(key)]).toEqual([[], false]);
});

test.each(["s", "J/kg", "m", "cost"])(
  "in a study that counts %s, every field's example is a value that it takes",
  (unit) => {
    for (const mode of Object.keys(MODES)) {
      for (const [key, { kind }] of Object.entries(OPTIONS).filter(([key]) => helpIn(mode, key))) {
        if (kind.choices || kind.types.includes("boolean") || key === "budget") continue;
        const example = exampleOf(slotOf(mode, key), unit);
        const parsed = kind.parse(example, key);
        if (kind.reads && key !== "grid")
          expect(example, key).toMatch(kind.reads[0] === "raster" ? /\.tif$/ : /\.(csv|geojson)/);
        if (kind.unit === "cost") for (const amount of [parsed].flat()) if (!amount.isOver) inUnit(amount, unit, key);
      }
    }
  },
);
