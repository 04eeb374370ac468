import { expect, test } from "vitest";
import { asciiGrid } from "../../../test/support/scratch.js";
import { open } from "../../../test/support/study.js";

const RAMP = { "z.asc": asciiGrid("0 5 10 15", { size: 100 }), "c.asc": asciiGrid("1 2 3 3", { size: 100 }) };
const CLASSED = { elevation: "z.asc", cost: "c.asc", classes: "s.csv" };
const timeOf = ({ router }, from, to) => router.route({ from: [0, from], to: [0, to] }).cost;

test("each half of a step is walked, cycled or driven", async () => {
  const study = await open(CLASSED, { ...RAMP, "s.csv": "class,speed,mode\n1,3.6,foot\n2,14.4,Bike\n3,36,CAR\n" });
  // At 5%, the walker is exp(0.175) times as slow uphill and as fast downhill; the rider 3.82 times as slow, and twice as fast.
  expect(timeOf(study, 0, 3)).toBeCloseTo(50 * Math.exp(0.175) + 95.5 + 15, 0);
  expect(timeOf(study, 3, 0)).toBeCloseTo(50 / Math.exp(0.175) + 12.5 + 15, 3);
});

test("a model takes its own settings, and no other's", async () => {
  const costWith = async (settings) => timeOf(await open({ elevation: "z.asc", ...settings }, RAMP), 1, 0);
  expect(await costWith({ model: "bicycle", speed: "18km/h" })).toBeCloseTo(10, 4);
  expect(await costWith({ model: "pandolf", load: "50%", speed: 1 })).toBeCloseTo(100 * (2.25 + 1.5 * 3.25), 3);
  await expect(costWith({ load: "50%" })).rejects.toThrow("--load needs --model pandolf.");
  await expect(costWith({ model: "rees", speed: "5km/h" })).rejects.toThrow("needs --model bicycle or pandolf.");
});

test("a table of like frictions steers routes by the least, unless a later step may lower it", async () => {
  const leastOf = async (rows, settings) =>
    (await open({ ...CLASSED, ...settings }, { ...RAMP, "s.csv": `class,cost\n${rows}` })).layers.cost.least;
  expect(await leastOf("1,2\n2,5\n3,")).toBe(2);
  expect(await leastOf("1,2\n2,5\n3,", { burn: "c.asc=1.5" })).toBe(1.5);
  expect(await leastOf("1,2\n2,5\n3,", { multiply: "z.asc" })).toBeUndefined();
  expect(await leastOf("1,2\n2,500\n3,")).toBeUndefined();
});
