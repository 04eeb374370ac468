// A given line, beside the best route between its ends.
import { checkAtLeast, checkList } from "../../check.js";
import type { Rules } from "../../cost/rules.js";
import { allowsTurns } from "../../cost/turns.js";
import { LeastcostError } from "../../errors.js";
import { cellShapes } from "../../grid/cell-shape.js";
import type { Cell } from "../../grid/layer.js";
import { checkCell } from "../../grid/tiling.js";
import type { Graph } from "../../search/graph.js";
import { isTimeToPause, PAUSE, type Task } from "../../search/task.js";
import type { ProfilePoint, Route } from "../../types/core.js";
import type { PricedLine, PriceQuery } from "../../types/lines.js";
import { lineRoute } from "../line-route.js";
import { auditOf } from "./audit.js";

export function* price(graph: Graph, { along, ...limits }: PriceQuery): Task<PricedLine> {
  const { rules } = graph;
  checkList(along, "along", "[row, col]");
  if (along.length < 2) throw new LeastcostError("along needs two cells or more.");
  if (rules.edgeCost || Object(limits.budget?.measure).edgeCost)
    throw new LeastcostError("price cannot go with edgeCost, which prices only the moves.");
  for (const cell of along) checkCell(rules.tiling, cell, "A cell of along");
  for (const key of ["turnCost", "maxTurn", "minRadius"] as const) checkAtLeast(0, limits[key], key);
  const cells = along
    .filter((cell, at) => String(cell) !== String(along[at - 1]))
    .map(([row, col]): Cell => [row, col]);
  // A given line may turn by less than any two moves do.
  const maxTurn = limits.maxTurn && !allowsTurns(rules, limits.maxTurn) ? 0 : limits.maxTurn;
  const best = yield* lineRoute(graph, { ...limits, maxTurn, from: cells[0], to: cells[cells.length - 1] });
  const line = yield* auditOf(graph, cells, limits);
  return best ? { ...line, best, deviation: yield* deviationOf(rules, line.samples ?? [], best) } : line;
}

/** The mean is by length along the line. */
function* deviationOf(
  { tiling, metres }: Rules,
  samples: ProfilePoint[],
  { cells }: Route,
): Task<{ mean: number; max: number }> {
  const shapeAt = cellShapes(metres, tiling.height);
  const steps = cells.map((from, at) => {
    const to = cells[at + 1] ?? from;
    return { dRow: to[0] - from[0], dCol: tiling.shortWay(to[1] - from[1]) };
  });
  const spans = steps.map(({ dRow, dCol }) => Math.abs(dRow) + Math.abs(dCol));
  let [sum, max, before, nearest] = [0, 0, 0, 0];
  for (const [index, { at, distance }] of samples.entries()) {
    const shape = shapeAt(Math.round(at[0]), Math.round(at[1]));
    const longest = Math.max(shape.width, shape.height);
    const awayFrom = (step: number) => {
      const [row, col] = cells[Math.min(step, cells.length - 1)];
      return { dRow: at[0] - row, dCol: tiling.shortWay(at[1] - col) };
    };
    /** From the sample to a step's nearest point, on the flat ground round the sample. */
    const offsetTo = (step: number) => {
      const own = steps[step];
      const offsetAt = (away: typeof own) => {
        const dot = shape.along(away) * shape.along(own) + shape.across(away) * shape.across(own);
        const share = Math.max(0, Math.min(1, dot / shape.lengthOf(own) ** 2 || 0));
        return { dRow: away.dRow - share * own.dRow, dCol: away.dCol - share * own.dCol };
      };
      const [start, end] = [awayFrom(step), awayFrom(step + 1)];
      const offset = offsetAt(start);
      if (Math.abs(end.dCol + own.dCol - start.dCol) < 1) return offset;
      // On a round world, the short way to its end may be the other way round.
      const other = offsetAt({ dRow: start.dRow, dCol: end.dCol + own.dCol });
      return shape.lengthOf(other) < shape.lengthOf(offset) ? other : offset;
    };
    let least = shape.lengthOf(offsetTo(nearest));
    for (let step = 0; step < cells.length; step++) {
      const apart = shape.lengthOf(offsetTo(step));
      if (apart < least) [least, nearest] = [apart, step];
      // The route cannot come nearer any faster than it goes.
      for (let spare = (apart - least) / longest; step + 1 < cells.length && spans[step + 1] < spare; )
        spare -= spans[++step];
    }
    const offset = offsetTo(nearest);
    const apart =
      shapeAt(Math.round(at[0] - offset.dRow / 2), Math.round(at[1] - offset.dCol / 2)).lengthOf(offset) || least;
    if (index) sum += ((apart + before) / 2) * (distance - samples[index - 1].distance);
    [max, before] = [Math.max(max, apart), apart];
    if (isTimeToPause(index)) yield PAUSE;
  }
  // A line that is the route itself is left with rounding.
  return max < 1e-6 ? { mean: 0, max: 0 } : { mean: sum / samples[samples.length - 1].distance || 0, max };
}
