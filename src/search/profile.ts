// A route's profile has a point at the end of every piece, so that it passes over nothing that its steps were priced by.
import { effortsOf } from "../cost/effort.js";
import type { Rules } from "../cost/rules.js";
import { valueAt } from "../grid/layer.js";
import { type Move, spanOf, stationsOf } from "../grid/moves.js";
import type { ProfilePoint, Route } from "../types/core.js";

export function profileOf(rules: Rules, { cells, costs, shortcuts }: Route): ProfilePoint[] {
  const { metres, tiling, elevation, slopes, runtime } = rules;
  const heightAt = (row: number, col: number) => (elevation ? valueAt(elevation, row, tiling.column(col)) : 0);
  const points: ProfilePoint[] = [];
  const add = (at: ProfilePoint["at"], distance: number, cost: number, height: number) =>
    points.push(elevation ? { at, distance, cost, elevation: height } : { at, distance, cost });

  add(cells[0], 0, costs[0], heightAt(...cells[0]));
  for (let index = 1; index < cells.length; index++) {
    const [[row, col], end] = [cells[index - 1], cells[index]];
    const step = { dRow: end[0] - row, dCol: tiling.shortWay(end[1] - col) };
    const { distance, cost } = points[points.length - 1];
    const length = metres.from(row, col, step);
    const pieces = shortcuts?.includes(index - 1) ? 1 : spanOf(step);
    if (pieces > 1) {
      const under = ({ dRow, dCol }: Move) => heightAt(row + dRow, col + dCol);
      const heights = stationsOf(step).map(({ low, high, share }) => under(low) + (under(high) - under(low)) * share);
      // The step's cost is shared out by its pieces' efforts.
      const efforts = new Float64Array(pieces).fill(1);
      const rises = efforts.map((_, piece) => heights[piece + 1] - heights[piece]);
      if (slopes) effortsOf(runtime, slopes, length / pieces, rises, pieces, efforts);
      const rate = (costs[index] - cost) / efforts.reduce((sum, effort) => sum + effort);
      for (let piece = 1, effort = efforts[0]; piece < pieces; effort += efforts[piece++]) {
        const share = piece / pieces;
        const at = [row + step.dRow * share, tiling.column(col + step.dCol * share)] as const;
        add(at, distance + length * share, cost + (rate * effort || 0), heights[piece]);
      }
    }
    add(end, distance + length, costs[index], heightAt(...end));
  }
  return points;
}
