import { expect, test } from "vitest";
import { Random, seeds } from "../../test/support/random.js";
import { LeastcostError } from "../errors.js";
import { readArea, toLayer } from "../grid/layer.js";
import { BlockLayer, blocksOf } from "./block-layer.js";

const random = new Random(1);
// Only the second column of blocks has values that float32 cannot hold.
const source = toLayer(
  random.rows(300, 600, (_, col) => random.pick(Number.NaN, Infinity, 7, col >> 8 === 1 ? 0.1 : 0.5)),
  "source",
);

const blocks = blocksOf(source);

test.each(seeds(8))("reads any area as its source does, seed %i", (seed) => {
  const random = new Random(seed);
  const [row, col] = random.cell(source);
  const area = { row, col, width: random.int(1, 600 - col), height: random.int(1, 300 - row) };
  const wanted = readArea(source, area);
  expect(readArea(new BlockLayer(source, blocks), area).every((value, at) => Object.is(value, wanted[at]))).toBe(true);
});

test("holds each block as narrow as is exact", () => {
  expect(blocks.map((block) => block.BYTES_PER_ELEMENT)).toEqual([4, 8, 4, 4, 8, 4]);
});

test("a block with a fault fails only those who read it", () => {
  const read = (area, ...rest) => {
    if (area.row > 0) throw new LeastcostError("Damaged.");
    source.read(area, ...rest);
  };
  const copy = new BlockLayer(source, blocksOf({ width: 600, height: 300, read }));
  const [top, bottom] = [0, 299].map((row) => ({ row, col: 0, width: 600, height: 1 }));
  expect(readArea(copy, top)).toEqual(readArea(source, top));
  expect(() => readArea(copy, bottom)).toThrow("could not be read");
});

test("a fault that is not the input's is not passed over", () => {
  const read = () => {
    throw new RangeError("No memory.");
  };
  expect(() => blocksOf({ width: 9, height: 9, read })).toThrow("No memory.");
});
