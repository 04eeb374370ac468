import type { ResultGrid } from "../types/core.js";
import { type Polygons, polygonsOf, risingLevels, scan } from "./outlines.js";
import { RingStarts } from "./ring-starts.js";

/** Is told how many bytes are about to be held in all, before they are taken. */
export type Expect = (bytes: number) => void;

/** Levels share a scan while their rings' starts take no more than this. */
const SHARED_BYTES = 2 ** 24;

/** The same as `outlines`, but a ring takes 12 bytes until it is walked. */
export function* lazyOutlines(
  grid: ResultGrid,
  levels: readonly number[],
  expect?: Expect,
  sharedBytes = SHARED_BYTES,
): Generator<{ level: number; polygons: Polygons }> {
  for (const left = risingLevels(levels); left.length; ) {
    const starts = left.map(() => new RingStarts());
    const held = () => starts.reduce((sum, { bytes }) => sum + bytes, 0);
    scan(grid, left, starts, (more) => {
      expect?.(held() + more);
      while (starts.length > 1 && held() + more > sharedBytes) starts.pop();
    });
    for (const level of left.splice(0, starts.length))
      yield { level, polygons: polygonsOf(grid, level, starts.shift() as RingStarts) };
  }
}
