import fc from "fast-check";
import { expect, test } from "vitest";
import { paintInside, paintTouched } from "./rasterise.js";

const path = (...xy) => Float64Array.from(xy);
const shape = (parts) => ({ points: [], lines: [], polygons: [], ...parts });

function drawn(draw, what, width, height) {
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  draw(what, { width, height }, (row, first, last) => rows[row].fill("#", first, last + 1));
  return rows.map((row) => row.join(""));
}

test("a line through corners takes cells that share sides", () => {
  expect(drawn(paintTouched, shape({ lines: [path(0.5, 0.5, 2.5, 2.5)] }), 3, 3)).toEqual(["##.", ".##", "..#"]);
});

test("a polygon on cell borders touches only the cells in it", () => {
  expect(drawn(paintTouched, shape({ polygons: [[path(1, 1, 3, 1, 3, 2, 1, 2)]] }), 4, 3)).toEqual([
    "....",
    ".##.",
    "....",
  ]);
});

test("a sliver touches cells whose centres it misses", () => {
  const sliver = [path(0.1, 0.1, 2.2, 0.1, 2.2, 0.2)];
  expect([drawn(paintInside, sliver, 4, 1), drawn(paintTouched, shape({ polygons: [sliver] }), 4, 1)]).toEqual([
    ["...."],
    ["###."],
  ]);
});

test("a hole stays empty, and what lies off the grid is dropped", () => {
  const rings = [path(-9, -9, 9, -9, 9, 9, -9, 9), path(1, 1, 2, 1, 2, 2, 1, 2)];
  expect(drawn(paintInside, rings, 3, 3)).toEqual(["###", "#.#", "###"]);
});

test("no diagonal step slips through a line from top to bottom", () => {
  const x = fc.integer({ min: 4, max: 27 }).map((quarters) => quarters / 4);
  const y = fc.integer({ min: 0, max: 32 }).map((quarters) => quarters / 4);
  const holds = (top, bends, bottom) => {
    const rows = drawn(paintTouched, shape({ lines: [path(top, -1, ...bends.flat(), bottom, 9)] }), 8, 8).map((row) => [
      ...row,
    ]);
    const flood = (r, c) => {
      if (rows[r]?.[c] !== ".") return;
      rows[r][c] = "~";
      for (const dr of [-1, 0, 1]) for (const dc of [-1, 0, 1]) flood(r + dr, c + dc);
    };
    flood(0, 0);
    return rows.every((row) => row[0] === "~" && row[7] === ".");
  };
  fc.assert(fc.property(x, fc.array(fc.tuple(x, y), { maxLength: 3 }), x, holds), { seed: 1, numRuns: 1000 });
});
