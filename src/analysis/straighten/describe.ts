import { chargeBetween } from "../../cost/crossings.js";
import type { Rules } from "../../cost/rules.js";
import type { Segments } from "../../cost/segments.js";
import { valueAt } from "../../grid/layer.js";
import { spanOf } from "../../grid/moves.js";
import type { Task } from "../../search/task.js";
import type { ProfilePoint, Route } from "../../types/core.js";
import { readMissing } from "./candidates.js";
import { isLeap, isTurn, type Segment } from "./lightest.js";

/** A line through some cells of `original` as a route, with a sample of the ground at the end of every piece. */
export function* describe(
  rules: Rules,
  original: Pick<Route, "cells" | "costs" | "shortcuts">,
  segments: Segment[],
  priced: Segments,
  turnCost: number,
): Task<Route> {
  const { crossings, tiling, elevation } = rules;
  const cells = [0, ...segments.map(({ to }) => to)].map((place) => original.cells[place]);
  const costs = [original.costs[0]];
  const heights = elevation && cells.map((cell) => valueAt(elevation, ...cell));
  const samples: ProfilePoint[] = [];
  const route: Route = { cost: 0, length: 0, ascent: 0, turns: 0, cells, costs, samples };
  if (original.shortcuts) route.shortcuts = [];
  const sample = (at: ProfilePoint["at"], distance: number, cost: number, elevation?: number) =>
    samples.push(heights ? { at, distance, cost, elevation } : { at, distance, cost });

  sample(cells[0], 0, costs[0], heights?.[0]);
  for (const [index, segment] of segments.entries()) {
    const { dRow, dCol, metres } = segment;
    const [row, col] = cells[index];
    const turns = +isTurn(segments[index - 1], segment);
    let cost = costs[index] + turns * turnCost;
    costs.push(cost + segment.cost);
    if (isLeap(segment)) route.shortcuts?.push(index);
    else while (!priced.price(cells[index], segment)) yield* readMissing(priced);
    for (let piece = 1, pieces = isLeap(segment) ? 0 : spanOf(segment); piece <= pieces; piece++) {
      const share = piece / pieces;
      const along = (passed: number) => [row + (dRow * passed) / pieces, col + (dCol * passed) / pieces] as const;
      const at = along(piece);
      cost += priced.costs[piece - 1] + chargeBetween(crossings, along(piece - 1), at);
      route.ascent += Math.max(priced.rises[piece - 1], 0) || 0;
      if (share < 1)
        sample([at[0], tiling.column(at[1])], route.length + metres * share, cost, priced.heights[piece - 1]);
    }
    route.length += metres;
    route.turns += turns;
    sample(cells[index + 1], route.length, costs[index + 1], heights?.[index + 1]);
  }
  route.cost = costs[segments.length];
  return route;
}
