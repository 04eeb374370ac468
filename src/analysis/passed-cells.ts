import { type Crossing, crossingOf } from "../grid/moves.js";
import type { Tiling } from "../grid/tiling.js";
import type { Route } from "../types/core.js";

/** The cells under a route, counted in reading order, each once and in the order of travel. A shortcut has only its ends. */
export function cellsPassedBy(tiling: Tiling, { cells, shortcuts }: Route): number[] {
  const passed = new Set<number>();
  const [skipped, known] = [new Set(shortcuts), new Map<number, Crossing>()];
  for (const [index, [row, col]] of cells.entries()) {
    passed.add(row * tiling.width + col);
    const next = cells[index + 1];
    if (!next || skipped.has(index)) continue;
    const step = { dRow: next[0] - row, dCol: tiling.shortWay(next[1] - col) };
    const key = 2 * step.dRow * tiling.width + step.dCol;
    if (!known.has(key)) known.set(key, crossingOf(step));
    for (const { dRow, dCol } of known.get(key)?.cells ?? [])
      passed.add((row + dRow) * tiling.width + tiling.column(col + dCol));
  }
  return [...passed];
}
