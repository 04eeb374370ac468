import { expect, test } from "vitest";
import { Random, seeds } from "../../test/support/random.js";
import { LeastcostError } from "../errors.js";
import { readArea, toLayer } from "../grid/layer.js";
import { BlockLayer } from "./block-layer.js";

const random = new Random(1);
// Only the second column of blocks has values that float32 cannot hold.
const source = toLayer(
  random.rows(300, 600, (_, col) => random.pick(Number.NaN, Infinity, 7, col >> 8 === 1 ? 0.1 : 0.5)),
  "source",
);

test.each(seeds(8))("reads any area as its source does, seed %i", (seed) => {
  const random = new Random(seed);
  const [row, col] = random.cell(source);
  const area = { row, col, width: random.int(1, 600 - col), height: random.int(1, 300 - row) };
  const wanted = readArea(source, area);
  expect(
    readArea(new BlockLayer(source, undefined, source), area).every((value, at) => Object.is(value, wanted[at])),
  ).toBe(true);
});

test("reads a block only when asked, and holds it once for all threads, as narrow as is exact", () => {
  const layer = new BlockLayer(source, undefined, source);
  readArea(layer, { row: 0, col: 250, width: 10, height: 1 });
  expect(layer.blocks.map((block) => block?.BYTES_PER_ELEMENT ?? 0)).toEqual([4, 8, 0, 0, 0, 0]);
  const [sent] = structuredClone(layer.blocks);
  sent[0] = 42;
  expect(layer.blocks[0][0]).toBe(42);
});

test("a block with a fault fails only those who read it", () => {
  const read = (area, ...rest) => {
    if (area.row > 0) throw new LeastcostError("Damaged.");
    source.read(area, ...rest);
  };
  const layer = new BlockLayer(source, undefined, { read });
  layer.fill();
  const copy = new BlockLayer(source, layer.blocks);
  const [top, bottom] = [0, 299].map((row) => ({ row, col: 0, width: 600, height: 1 }));
  expect(readArea(copy, top)).toEqual(readArea(source, top));
  expect(() => readArea(copy, bottom)).toThrow("could not be read");
  expect(() => readArea(layer, bottom)).toThrow("Damaged.");
});
