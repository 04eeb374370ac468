import { expect, test } from "vitest";
import { asciiGrid } from "../../test/support/scratch.js";
import { ask, open } from "../../test/support/study.js";
import { sayAmount, sayShare } from "../study/words.js";
import { paceIn, parseAmount, parseShare, parseSlope, readLevels } from "./units.js";

test.each([
  ["90min", "s", 5400],
  ["1h 30min", "s", 5400],
  ["1.5H", "s", 5400],
  ["600", "s", 600],
  ["1e3", "cost", 1000],
  ["12km", "m", 12000],
  ["2kJ/kg", "J/kg", 2000],
  ["1,000m", "m", 1000],
  ["1,234,567.5", "cost", 1234567.5],
  ["3000 feet", "m", 3000 * 0.3048],
  ["800 meters", "m", 800],
  ["2 Kilometres", "m", 2000],
  ["2 miles", "m", 3218.688],
])("%s in %s is %d", (text, unit, value) => expect(parseAmount(text, unit, "--within")).toBe(value));

test.each([
  ["2h", "J/kg", "is a time, but the cost counts energy"],
  ["90m", "s", "is a length, but the cost counts time (s): write it as in 90min"],
  ["2h", "cost", "has no unit"],
  ["1h30", "s", "not an amount"],
  ["-1", "s", "not an amount"],
  ["1,5h", "s", "not an amount"],
  ["0,500km", "m", "not an amount"],
  ["1,0000m", "m", "not an amount"],
  ["3furlongs", "m", "unknown unit"],
])("%s in %s is refused", (text, unit, message) => expect(() => parseAmount(text, unit, "--within")).toThrow(message));

test("levels have units on all or none", () => {
  expect(readLevels("1h, 30min", "").map(({ value }) => value)).toEqual([3600, 1800]);
  expect(() => readLevels("1,2,3h", "")).toThrow("a unit on every level");
  expect(() => readLevels("1,000m", "")).toThrow("write 1,000 as 1000");
});

test("a bare limit that could be hours or minutes is refused, and no other is", async () => {
  const reach = async (ground, within) =>
    ask(await open({ [ground]: "a.asc" }, { "a.asc": asciiGrid("1 1/1 1") }), "reach", { from: "cell:0,0", within });
  for (const within of ["4", 120, "1.5"]) await expect(reach("elevation", within)).rejects.toThrow(`${within}min`);
  for (const within of ["4s", "4h", 3600]) await reach("elevation", within);
  await reach("cost", "4");
});

test("a pace or a speed is spelt in many ways", () => {
  const spellings = ["min/m", "Minutes per metre", "min m-1", "h/km", "km/h", "km h^-1", "kph", "m / s", "mph"];
  expect(spellings.map(paceIn).map(({ seconds, isSpeed }) => (isSpeed ? -1 : 1) * seconds)).toEqual(
    [60, 60, 60, 3.6, -3.6, -3.6, -3.6, -1, -2.23694].map((seconds) => expect.closeTo(seconds, 4)),
  );
  expect(["", "cost", "m", "s", "m/m", "J/kg", "factor"].filter(paceIn)).toEqual([]);
});

test("slopes and shares need their units", () => {
  expect([parseSlope("25%", ""), parseSlope("45deg", ""), parseShare("+5%", ""), parseShare("0", "")]).toEqual([
    0.25,
    expect.closeTo(1, 12),
    0.05,
    0,
  ]);
  expect(() => parseSlope("10", "--max-slope")).toThrow("25% or 30deg");
  expect(() => parseShare("0.5", "--gap")).toThrow("percentage");
});

test.each([
  [7800, "s", "2 h 10 min"],
  [3599, "s", "1 h"],
  [59.7, "s", "1 min"],
  [95, "s", "1 min 35 s"],
  [7440, "m", "7.4 km"],
  [999.6, "m", "1 km"],
  [1620.2, "m up", "1,620 m up"],
  [1234567.8, "cost", "cost 1,234,568"],
])("%d %s is said as %s", (value, unit, words) => expect(sayAmount(value, unit)).toBe(words));

test("only the whole is said to be 100%", () => {
  expect([1, 0.99999, 0.5, 1.0001].map(sayShare)).toEqual(["100%", "99.9%", "50%", "100%"]);
});
