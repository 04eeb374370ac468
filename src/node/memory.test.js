import { expect, test } from "vitest";
import { checkFits, memoryGuard } from "./memory.js";

test("a whole grid that cannot fit is refused beforehand", () => {
  const grid = { name: "dem.tif", width: 40_000, height: 40_000 };
  expect(() => checkFits(grid, 8, 4e9)).toThrow("dem.tif takes 13 GB of memory, and there is 4 GB");
  expect(() => checkFits(grid, 8, 16e9)).not.toThrow();
});

test("a search is stopped once it outgrows the memory", () => {
  expect(memoryGuard(1e6)).toThrow("outgrew");
  expect(memoryGuard(1e12)).not.toThrow();
});
