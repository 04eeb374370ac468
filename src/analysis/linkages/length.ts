import type { Rules } from "../../cost/rules.js";
import { crossingOf, spanOf } from "../../grid/moves.js";
import type { Route } from "../../types/core.js";

/**
 * The length of some routes, with the ground that they share counted once. Two routes along one road seldom take the
 * same long steps, so a piece is shared if an earlier route passes over the cells at both its ends.
 */
export function lengthOfAll({ tiling, metres }: Rules, routes: readonly Route[]): number {
  const passedBy = new Map<number, number[]>();
  const shortcuts = new Set<string>();
  const keyOf = (row: number, col: number) => row * tiling.width + tiling.column(col);
  let length = 0;
  for (const [index, route] of routes.entries()) {
    const passed = new Set<number>();
    const { cells, samples } = route;
    length += route.length;
    for (let at = 1, sample = 0; at < cells.length; at++) {
      const [[row, col], end] = [cells[at - 1], cells[at]];
      const step = { dRow: end[0] - row, dCol: tiling.shortWay(end[1] - col) };
      const pieces = route.shortcuts?.includes(at - 1) ? 0 : spanOf(step);
      const next = sample + (pieces || 1);
      const stepLength = samples ? samples[next].distance - samples[sample].distance : metres.from(row, col, step);
      sample = next;
      if (!pieces) {
        const ends = String([keyOf(row, col), keyOf(...end)].sort());
        if (shortcuts.size === shortcuts.add(ends).size) length -= stepLength;
        continue;
      }
      const earlierAt = (piece: number) =>
        [Math.floor, Math.ceil].flatMap((round) => {
          // Halfway between two centres, either cell will do.
          const nearest = (offset: number) => (offset % 1 && !((2 * offset) % 1) ? round(offset) : Math.round(offset));
          return (
            passedBy.get(
              keyOf(row + nearest((step.dRow * piece) / pieces), col + nearest((step.dCol * piece) / pieces)),
            ) ?? []
          );
        });
      for (let piece = 0; piece < pieces; piece++) {
        const others = earlierAt(piece + 1);
        if (earlierAt(piece).some((other) => others.includes(other))) length -= stepLength / pieces;
      }
      for (const { dRow, dCol } of crossingOf(step).cells) passed.add(keyOf(row + dRow, col + dCol));
    }
    for (const key of passed) if (!passedBy.get(key)?.push(index)) passedBy.set(key, [index]);
  }
  return length;
}
