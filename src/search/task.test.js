import { expect, test } from "vitest";
import { createRouter } from "../index.js";

const SIZE = 256;
const homes = Array.from({ length: 300 }, (_, index) => [(37 * index) % SIZE, (91 * index) % SIZE]);
const everyCell = { cells: Array.from({ length: SIZE * SIZE }, (_, at) => [at % SIZE, Math.floor(at / SIZE)]) };
/** One corridor that winds down the whole grid, and a walled-in cell. */
const maze = (row, col) => (row % 2 && (row === SIZE - 1 || col !== (row % 4 === 1 ? SIZE - 1 : 0)) ? Number.NaN : 1);

test.each([
  ["reach", () => 1, { from: homes, within: 3 }],
  ["matrix", () => 1, { from: homes, within: 3 }],
  ["route", () => 1, { from: homes[0], to: homes[1], via: homes.map(([row]) => [row >> 6, 0]) }],
  ["route", () => 1, { from: everyCell, to: everyCell }],
  ["surface", () => 1, { to: everyCell }],
  ["route", maze, { from: [0, 0], to: [SIZE - 2, 0] }],
  ["route", (row, col) => 0 * maze(row, col), { from: [0, 0], to: [SIZE - 2, 0] }],
  ["route", maze, { from: [0, 0], to: [SIZE - 1, 0], orNearest: true }],
])("%s looks at its signal between every few thousand reads (case %#)", (name, valueAt, query) => {
  let [looks, reads, longest] = [0, 0, 0];
  const read = ({ row, col, width, height }, into, at, stride) => {
    longest = Math.max(longest, ++reads);
    for (let r = 0; r < height; r++)
      for (let c = 0; c < width; c++) into[at + r * stride + c] = valueAt(row + r, col + c);
  };
  const throwIfAborted = () => {
    looks++;
    reads = 0;
  };
  const answer = createRouter({ cost: { width: SIZE, height: SIZE, read }, charge: "visit" })[name]({
    ...query,
    signal: { throwIfAborted },
  });
  expect(answer).toBeDefined();
  expect(looks).toBeGreaterThan(60);
  expect(longest).toBeLessThan(5000);
});
