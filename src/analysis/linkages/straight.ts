import type { Rules } from "../../cost/rules.js";
import { EAST } from "../../grid/lengths.js";
import type { Region } from "../../search/places.js";

/** Cells side by side in one row. */
type Run = [row: number, first: number, last: number];

function runsOf(site: Region): Run[] {
  const runs: Run[] = [];
  for (const [row, col] of [...site].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const run = runs[runs.length - 1];
    if (run?.[0] === row && col <= run[2] + 1) run[2] = col;
    else runs.push([row, col, col]);
  }
  return runs;
}

/** Measures the metres between the nearest cell centres of two sites. */
export function straightDistances({ tiling, metres }: Rules, sites: readonly Region[]) {
  const runs = sites.map(runsOf);
  const widthAt = (row: number, col: number) => metres.from(row, col, EAST);
  const heightAt = (row: number, col: number) =>
    tiling.height > 1 ? metres.from(Math.min(row, tiling.height - 2), col, { dRow: 1, dCol: 0 }) : 0;
  const widths = runs.map((site) => site.map(([row, first]) => widthAt(row, first)));

  return (from: number, to: number): number => {
    // The nearest pair is found as if the ground were flat, and then measured on it.
    let [least, nearest] = [Infinity, { row: 0, col: 0, dRow: 0, dCol: 0 }];
    runs[from].forEach(([row, first, last], i) => {
      const height = heightAt(row, first);
      runs[to].forEach((other, j) => {
        const dRow = other[0] - row;
        let dCol = other[1] > last ? other[1] - last : Math.min(0, other[2] - first);
        const around = tiling.shortWay(dCol > 0 ? other[2] - first : other[1] - last);
        if (Math.abs(around) < Math.abs(dCol)) dCol = around;
        const square = (dRow * height) ** 2 + dCol ** 2 * widths[from][i] * widths[to][j];
        if (square < least)
          [least, nearest] = [
            square,
            { row, col: dCol > 0 ? last : dCol ? first : Math.max(first, other[1]), dRow, dCol },
          ];
      });
    });
    return least && metres.from(nearest.row, nearest.col, nearest);
  };
}
