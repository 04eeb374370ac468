import { expect, test } from "vitest";
import { COMMAND_NAMES } from "./commands.js";
import { OPTIONS, optionsOf } from "./job.js";
import { readJobFile, writeJobFile } from "./job-file.js";
import { parseJob } from "./parse.js";
import { jobSchema } from "./schema.js";
import { parseSelection, splitValue } from "./selection.js";
import { flagsOf, quotedKey, reword } from "./spelling.js";

const ROUTE = { command: "route", elevation: "z.tif", from: "cell:0,0", to: "cell:1,1" };

test("a number in the library's unit means what its text does, and a job is plain data", () => {
  const numbers = { moves: 16, maxSlope: 0.25, snap: 1500, maxTurn: 45, maxMemory: 2 ** 30, gap: 0.01 };
  const texts = { moves: "16", maxSlope: "25%", snap: "1.5km", maxTurn: "45deg", maxMemory: "1GB", gap: "1%" };
  const job = parseJob({ ...ROUTE, ...texts, budget: "ascent=1km" });
  expect(job).toMatchObject({ ...numbers, from: ["cell:0,0"], budget: { measure: "ascent", limit: { value: 1000 } } });
  expect(parseJob({ ...ROUTE, ...numbers, budget: "ascent=1km" })).toEqual(job);
  expect(JSON.parse(JSON.stringify(job))).toEqual(job);
  expect(flagsOf(numbers).join(" ")).toBe(
    "--moves 16 --max-slope 25% --snap 1500 --max-turn 45 --max-memory 1024MB --gap 1%",
  );
});

test.each([
  [{ maxslope: "5%" }, "maxslope", 'the nearest key is "maxSlope"'],
  [{ max_turn: 5 }, "max_turn", '"maxTurn"'],
  [{ closest: 2 }, "closest", "route does not take"],
  [{ maxSlope: -1 }, "maxSlope", "needs to be in percent"],
  [{ maxSlope: Number.NaN }, "maxSlope", "needs to be in percent"],
  [{ moves: true }, "moves", "takes a string or a number"],
  [{ from: [[0, 0]] }, "from", "a list of lists"],
  [{ corners: ["cut", "avoid"] }, "corners", "one value"],
  [{ to: [] }, "to", "route needs --to"],
  [{ gap: 0 }, "gap", "needs --budget or --tradeoffs"],
  [{ command: "info" }, "command", "choose from route"],
])("%j is refused, and put down to %s", (change, field, words) => {
  expect(() => parseJob({ ...ROUTE, ...change })).toThrow(
    expect.objectContaining({ field, message: expect.stringContaining(words) }),
  );
});

test.each([
  ['{"command": "route"}', "is not a job"],
  ["[]", "is not a job"],
  ['{"leastcost": 2}', "version 2"],
  ['{"leastcost": 1,\n"to": "a",\n}', "line 3"],
  ['{"leastcost": 1, "to": "a\\": ", "to": "b"}', '"to" twice'],
])("the file %s is refused", (text, words) => expect(() => readJobFile(text, "j.json")).toThrow(words));

test("a job file is read as it was written", () => {
  expect(readJobFile(writeJobFile(ROUTE), "j.json")).toEqual({ leastcost: 1, ...ROUTE });
});

test("only whole flags are reworded", () => {
  expect(reword("--max-slope needs -o (--cost), not a--cost or --costs.", quotedKey)).toBe(
    '"maxSlope" needs "output" ("cost"), not a--cost or --costs.',
  );
});

test("every option is in the schema of the commands that take it, and names only options", () => {
  const { $defs } = jobSchema();
  for (const command of COMMAND_NAMES)
    expect(Object.keys($defs[command].properties).slice(3)).toEqual(Object.keys(optionsOf(command)));
  const named = Object.values(OPTIONS).flatMap(({ needs = [], excludes = {} }) => [...needs, ...Object.keys(excludes)]);
  expect(named.filter((key) => !(key in OPTIONS))).toEqual([]);
});

test.each([
  ["a.tif=2", ["a.tif", "2"]],
  ["a.tif|band=2", ["a.tif|band=2"]],
  ["a.tif|band=2=3", ["a.tif|band=2", "3"]],
  ["r.gpkg|where=kind=track=15km/h", ["r.gpkg|where=kind=track", "15km/h"]],
  ["r.gpkg|where=width>4", ["r.gpkg|where=width>4"]],
  ["https://host/a.tif?sig=1", ["https://host/a.tif?sig=1"]],
  ["https://host/a.tif?sig=ab%3D=2", ["https://host/a.tif?sig=ab%3D", "2"]],
])("%s is a file and perhaps a value", (text, parts) => expect(splitValue(text)).toEqual(parts));

test("selectors follow a name, unless a file has the whole of it", () => {
  const spec = "a.gpkg|layername=b|buffer=1km|where=n>=2";
  expect(parseSelection(spec, () => false)).toEqual({
    name: "a.gpkg",
    layername: "b",
    buffer: 1000,
    where: [{ field: "n", operator: ">=", values: ["2"] }],
  });
  expect(parseSelection(spec, () => true)).toEqual({ name: spec, where: [] });
  for (const bad of ["a|layer=b", "a|id=", "a|band=1|band=2", "a|where=n", "a|where=n<1,2", "a|outside=keep"])
    expect(() => parseSelection(bad, () => false), bad).toThrow();
});
