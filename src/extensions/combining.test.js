import { expect, test } from "vitest";
import { Random } from "../../test/support/random.js";
import { createRouter } from "../index.js";
import { withGameLoop } from "./game-loop.js";
import { withLines } from "./lines.js";
import { withStudies } from "./studies.js";

const EXTENSIONS = { lines: withLines, studies: withStudies, loop: withGameLoop };
const random = new Random(1);
const cost = random.rows(30, 40, () => 1 + random.next());
const [from, to] = [
  [2, 3],
  [27, 35],
];
const [ofLine, ofCoverage] = [
  { from, to, straighten: true },
  { from, within: 20, population: cost },
];

function steppedThrough(stepped) {
  while (!stepped.step(0));
  return stepped.result;
}

test.each([
  "lines studies loop",
  "lines loop studies",
  "studies lines loop",
  "studies loop lines",
  "loop lines studies",
  "loop studies lines",
])("every query can be run every way after %s", async (order) => {
  const plain = createRouter({ cost });
  const router = order.split(" ").reduce((base, name) => EXTENSIONS[name](base), plain);
  const [line, coverage] = [withLines(plain).route(ofLine), withStudies(plain).coverage(ofCoverage)];
  expect(line).not.toEqual(plain.route({ from, to }));
  for (const [queries, finish] of [
    [router, (result) => result],
    [router.async, (promise) => promise],
    [router.stepped, steppedThrough],
  ]) {
    expect(await finish(queries.route(ofLine))).toEqual(line);
    expect(await finish(queries.coverage(ofCoverage))).toEqual(coverage);
    expect((await finish(queries.surface({ from }))).mend).toBeTypeOf("function");
  }
  expect(Object.keys(router.stepped)).toEqual(Object.keys(router.async));
  expect([plain.stepped, plain.coverage, plain.async.alternatives]).toEqual([undefined, undefined, undefined]);
});
