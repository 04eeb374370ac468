import { describe, expect, test } from "vitest";
import { expectAllClose, expectClose } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { createRouter } from "../index.js";
import { Graph } from "../search/graph.js";
import { chargeBetween } from "./crossings.js";
import { readRules } from "./rules.js";

/** Positions as text: "0,1 2,3". */
const lineOf = (text) => text.split(" ").map((position) => position.split(",").map(Number));
const costOf = (lines, journey, options) => {
  const crossings = lines.map((line) => ({ line: lineOf(line), cost: 100 }));
  const [from, to] = lineOf(journey);
  return createRouter({ width: 9, height: 5, crossings, ...options }).route({ from, to })?.cost;
};

describe("a line to cross", () => {
  test.each([
    ["between centres", ["-1,4.5 9,4.5"], "2,0 2,8", 108],
    ["through centres and at a vertex", ["-1,4 2,4 9,4"], "2,0 2,8", 108],
    ["the other way", ["-1,4 2,4 9,4"], "2,8 2,0", 108],
    ["where two lines meet end to end", ["-1,4 2,4", "9,4 2,4"], "2,0 2,8", 108],
    ["through centres but for rounding", ["-1,4.000000000001 9,3.999999999999"], "0,4 4,4", 4],
    ["beside it", ["1.5,-1 1.5,9"], "2,0 2,8", 8],
    ["along it", ["2,-1 2,9"], "2,0 2,8", 8],
    ["twice in one step", ["-1,4.2 9,4.2 9,4.7 -1,4.7"], "2,0 2,8", 208],
    ["round its end", ["-1,4.5 2.5,4.5"], "3,0 3,8", 8],
  ])("%s", (_, lines, journey, cost) => {
    for (const moves of [4, 8, 16, 32]) expect(costOf(lines, journey, { moves })).toBe(cost);
  });

  test("is a fence at an infinite cost", () => {
    const crossings = [{ line: lineOf("-1,-1 9,9"), cost: Infinity }];
    expect(costOf([], "4,0 0,8", { crossings, moves: 32 })).toBeUndefined();
  });

  test.each(seeds(12))("charges every step as the oracle does (seed %i)", (seed) => {
    const random = new Random(seed);
    const [height, width, parts] = [random.pick(4, 35), random.pick(33, 67), random.pick(1, 2, 4)];
    const vertex = () => [height, width].map((size) => random.int(-3 * parts, (size + 2) * parts) / parts);
    const options = {
      cost: random.rows(height, width, () => 1),
      moves: 32,
      charge: random.pick("mean", "enter"),
      wrap: seed % 2 === 0,
      crossings: [10, 1000].map((cost) => ({ line: Array.from({ length: 5 }, vertex), cost })),
    };
    const [oracle, { steps, rules }] = [new Oracle(options), new Graph(readRules(options))];
    const priced = oracle.steps.flatMap((own, at) =>
      own.map((_, move) => steps.cost(...oracle.cellOf(at), move) || Infinity),
    );
    expectAllClose(
      priced,
      oracle.steps.flat().map((step) => step?.cost ?? Infinity),
    );
    for (let tries = 0; tries < 50; tries++) {
      const [from, to] = [random.cell(oracle), random.cell(oracle)];
      expectClose(chargeBetween(rules.crossings, from, to), oracle.crossingCost(from, to));
    }
  });

  test.each([
    [{}, /crossings must be a list/],
    [[{ line: [[0, 0]], cost: 1 }], /crossings\[0\].line needs two/],
    [[{ line: lineOf("0,0 1,x"), cost: 1 }], /line\[1\] must be \[row, col\]/],
    [[{ line: lineOf("0,0 1,1") }], /crossings\[0\].cost must be/],
    [[{ line: lineOf("0,0 1,1"), cost: -1 }], /from 0 up/],
    [[{ line: lineOf("0,0 1,1"), cost: 1, oneWay: true }], /does not take oneWay/],
    [[null], /crossings\[0\].line must be a list/],
  ])("refuses %j", (crossings, message) => expect(() => costOf([], "0,0 1,1", { crossings })).toThrow(message));
});
