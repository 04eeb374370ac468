import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../test/support/random.js";
import { MemoryLayer } from "../grid/layer.js";
import { lazyOutlines } from "./lazy-outlines.js";
import { outlines, walked } from "./outlines.js";

function resultOf(rows, bounds) {
  const layer = new MemoryLayer({ values: rows.flat(), width: rows[0].length, height: rows.length });
  const { width, height } = layer;
  return Object.assign(layer, {
    bounds: bounds ?? { row: 0, col: 0, width, height },
    at: ([row, col]) => rows[row][col],
  });
}

function surrounds(ring, row, col) {
  const crosses = ([r0, c0], [r1, c1]) => r0 > row !== r1 > row && c0 + ((row - r0) * (c1 - c0)) / (r1 - r0) > col;
  return ring.slice(1).filter((point, i) => crosses(ring[i], point)).length % 2 === 1;
}

test("an outline crosses between two centres where the level lies, and else follows the cell's border", () => {
  const [{ polygons }] = outlines(resultOf([[0, 4]]), [1]);
  expect(polygons).toEqual([
    [
      [
        [0, -0.5],
        [-0.5, 0],
        [0, 0.25],
        [0.5, 0],
        [0, -0.5],
      ],
    ],
  ]);
});

test("an island in a hole is a polygon of its own", () => {
  const rows = ["0000000", "0999990", "0990990", "0999990", "0000000"].map((row) => [...row].map(Number));
  expect(outlines(resultOf(rows), [5])[0].polygons.map((rings) => rings.length)).toEqual([2, 1]);
});

test("only the bounds are read", () => {
  const rows = [[0, Infinity, 0]];
  expect(outlines(resultOf(rows, { row: 0, col: 2, width: 1, height: 1 }), [1])[0].polygons).toHaveLength(1);
});

test("each centre within a level is in exactly one polygon, and no rings share a point", () => {
  const row = (width) => fc.array(fc.constantFrom(0, 1, 2, 3, Infinity), { minLength: width, maxLength: width });
  const grids = fc.integer({ min: 1, max: 12 }).chain((width) => fc.array(row(width), { minLength: 1, maxLength: 12 }));
  const check = (rows) => {
    for (const { level, polygons } of outlines(resultOf(rows), [2, 0, 1.5])) {
      const holders = (r, c) =>
        polygons.filter(([outer, ...holes]) => surrounds(outer, r, c) && !holes.some((hole) => surrounds(hole, r, c)));
      expect(rows.map((values, r) => values.map((_, c) => holders(r, c).length))).toEqual(
        rows.map((values) => values.map((value) => Number(value <= level))),
      );
      const points = polygons.flat().flatMap((ring) => ring.slice(1).map(String));
      expect(new Set(points).size).toBe(points.length);
    }
  };
  fc.assert(fc.property(grids, check), { seed: 1, numRuns: 200 });
});

const speckled = (random) =>
  resultOf(Array.from({ length: 60 }, () => Array.from({ length: 60 }, () => random.int(0, 9))));

test("levels whose rings would take too much together get scans of their own", () => {
  const [grid, levels] = [speckled(new Random(1)), [1, 3, 4, 5, 6, 7, 8]];
  const alone = levels.flatMap((level) => outlines(grid, [level]));
  const [together, apart] = [Infinity, 8000].map((sharedBytes) => {
    let peak = 0;
    const found = lazyOutlines(grid, levels, (bytes) => (peak = Math.max(peak, bytes)), sharedBytes);
    expect(Array.from(found, ({ level, polygons }) => ({ level, polygons: walked(polygons) }))).toEqual(alone);
    return peak;
  });
  expect(apart).toBeLessThan(together / 2);
});

test("a ring has the same points either way round", () => {
  const [{ polygons }] = lazyOutlines(speckled(new Random(2)), [4.5]);
  const walks = [...polygons].flatMap((rings) => [...rings]);
  expect(walks.length).toBeGreaterThan(100);
  expect(walks.map((walk) => [...walk(true)].reverse())).toEqual(walks.map((walk) => [...walk()]));
});
