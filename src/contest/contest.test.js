import { describe, expect, test } from "vitest";
import { caveInput, drivingInput, hikingInput } from "../../test/support/contest-inputs.js";
import { Random, seeds } from "../../test/support/random.js";
import { caveByDijkstra, caveByQueue, driveByTable, hikeByFloydWarshall } from "../../test/support/textbook.js";
import { LeastcostError } from "../index.js";
import { cave } from "./cave.js";
import { driving } from "./driving.js";
import { hiking } from "./hiking.js";
import { solveContest } from "./index.js";
import { Reader } from "./reader.js";

const parsed = (problem, text) => problem.parse(new Reader(text))[0];

describe("against the textbook", () => {
  test.each(seeds(20))("cave (seed %i)", (seed) => {
    const random = new Random(seed);
    const text = caveInput(random, random.pick(1, 2, 9, 33, 125), random.pick(1, 9));
    for (const textbook of [caveByQueue, caveByDijkstra]) {
      expect(solveContest("cave", text).output).toBe(`Problem 1: ${textbook(parsed(cave, text))}\n`);
    }
  });

  test.each(seeds(60))("driving (seed %i)", (seed) => {
    const random = new Random(seed);
    const size = () => random.pick(1, 2, 7, 40, 100);
    const text = drivingInput(random, size(), size(), random.pick(2, 9, 1000), 0.45 + 0.6 * random.next());
    expect(solveContest("10251", text).output).toBe(`${driveByTable(parsed(driving, text))}\n`);
  });

  test.each(seeds(20))("hiking (seed %i)", (seed) => {
    const random = new Random(seed);
    const text = hikingInput(random, random.pick(1, 6, 25), random.pick(1, 12), random.int(1, 200));
    expect(solveContest("hiking", text).output).toBe(`${hikeByFloydWarshall(parsed(hiking, text))}\n`);
  });
});

describe("input", () => {
  test("may have a BOM, any white space and no final 0", () =>
    expect(solveContest("cave", "\ufeff2\r\n1\u00a02\r\n\r\n3\t4\u20031 7").output).toBe(
      "Problem 1: 7\nProblem 2: 7\n",
    ));

  test("that lost a number is refused, and any other may break its lines anywhere", () => {
    expect(() => solveContest("cave", "3\n5 5 4\n3 9\n3 2 7\n0\n")).toThrow(/^On line 3, row 2 has 2 numbers/);
    expect(() => solveContest("cave", "3 5 5 4 3 9 3 2 7 0")).toThrow("either a toll or the closing 0");
    expect(() => solveContest("driving", "1\n2 3 1 9\n1\n1 1\n1 1 1\n")).toThrow(/line 3, row 1 has 1 number,/);
    for (const whole of ["2\r\n1 2\r\n\r\n3 4 \r\n0", "2 1 2 3 4 0\n", "2\n1 2 3 4\n0"])
      expect(solveContest("cave", whole)).toMatchObject({ output: "Problem 1: 7\n", notices: [] });
  });

  test.each([
    ["cave", "2\n1 2\n3 x\n0\n", /line 3.*"x"/],
    ["cave", "3\n1 2 3\n4 5\n", /line 3, row 2 has 2 numbers/],
    ["cave", "2000000000\n1 2\n", /line 1, the size promises/],
    ["cave", "", /line 1/],
    ["driving", "1\n2 2 1 9\n1\n-1\n1 1\n", /line 4/],
    ["driving", "1\n1 2 1 9\n1\n\n5\n", /line 5, "5" follows the last case/],
    ["hiking", "2 2 1 9\nAB\nA?\n", /line 3.*"\?"/],
    ["hiking", "2 2 1 9\nABC\nAB\n", /line 2.*2 letters, not 3/],
    ["chess", "", /cave \(4485\)/],
  ])("of %s is refused: %j", (name, text, message) => expect(() => solveContest(name, text)).toThrow(message));

  test.each(seeds(60))("that is damaged gets an answer or a line number (seed %i)", (seed) => {
    const random = new Random(seed);
    const [name, text] = random.pick(
      ["cave", caveInput(random, 3)],
      ["driving", drivingInput(random, 3, 3, 9, 1)],
      ["hiking", hikingInput(random, 3, 3, 20)],
    );
    const at = random.int(0, text.length);
    try {
      const damaged =
        text.slice(0, at) + random.pick("", "0", "-", "99999999", " ", "é") + text.slice(at + random.int(0, 3));
      expect(solveContest(name, damaged).output).toMatch(/^((Problem \d+: )?-?\d+\n)*$/);
    } catch (error) {
      expect(error).toBeInstanceOf(LeastcostError);
      expect(error.message).toMatch(/line \d+/);
    }
  });
});

test("a drawing shows the route", () => {
  expect(solveContest("cave", "2\n1 2\n9 3\n0").cases[0].drawing()).toBe("Problem 1: 6\n1→2\n  ↓\n9 3\n");
  expect(solveContest("driving", "1 2 2 5 9  1 9  9 2").cases[0].drawing()).toBe(
    "Case 1: time 11, turns 1, fuel 3 of 9\n·→·\n  ↓\n· ·\n",
  );
  expect(solveContest("hiking", "1 2 5 9 AC").cases[0].drawing()).toBe(
    "Height 2, back after 5 of 9\nOut, 4:\nA→C\nBack, 1:\nA←C\n",
  );
});

test("the input of another problem is called so", () => {
  expect(() => solveContest("cave", "2 3 5 100\nABC\nDEF\n")).toThrow('It reads as an input of the problem "hiking".');
});
