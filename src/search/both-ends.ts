// Where nothing is known of what ground costs, a search from the start goes halfway first. Its totals then steer the
// search from the end, which fills a disc half as wide as it would alone, and then runs straight down to the start.
import type { Estimate } from "../cost/estimate.js";
import type { Steps } from "../cost/steps.js";
import type { Cell } from "../grid/layer.js";
import { Field } from "./field.js";
import { SitesGoal } from "./goals.js";
import { type GrowLeg, growLeg } from "./legs.js";
import { boxAround, type Region } from "./places.js";
import { estimateBy } from "./steering.js";
import { part, type Task } from "./task.js";

/** In cells. Nearer than this, the tiles that both searches visit outweigh what they save. */
const LEAST_APART = 256;
const MARKS = 32;

/** Cells on the line that is as far from one region as from the other. Undefined if the regions are near. */
function halfway({ rules: { tiling } }: Steps, from: Region, to: Region): Cell[] | undefined {
  const [a, b] = [boxAround(from), boxAround(to)];
  const [rows, cols] = [b.row - a.row, b.col - a.col];
  if (!(Math.hypot(rows, cols) > LEAST_APART + a.width + a.height + b.width + b.height)) return undefined;
  const marks: Cell[] = [];
  for (let along = -1; along <= 1; along += 1 / MARKS) {
    const mark = [Math.round(a.row + rows / 2 + along * cols), Math.round(a.col + cols / 2 - along * rows)] as const;
    if (tiling.has(...mark)) marks.push(mark);
  }
  return marks;
}

/** Searches from the start until it meets one of `marks`. Gives a bound, and its field to release. */
function* scout(steps: Steps, from: Region, marks: Region): Task<[Estimate, Field]> {
  const field = new Field(steps);
  for (const [row, col] of from) field.seed(row, col, 0, 0);
  const goal = new SitesGoal(steps.rules.tiling, [marks], 1);
  yield* field.grow(goal);
  // The two searches add the same steps in opposite orders, so they round differently.
  const margin = goal.limit < Infinity ? 1e-6 * goal.limit : 0;
  return [estimateBy(field, goal.limit, margin), field];
}

export const fromBothEnds: GrowLeg = function* (steps, end, goal, options, from) {
  const marks = halfway(steps, from, end.cells);
  if (!marks) return yield* growLeg(steps, end, goal, options);
  // A search that ignores turns is so much cheaper that it may as well go all the way.
  const [estimate, ahead] = yield* part(
    0,
    0.5,
    scout(steps, from, options.turns ? end.cells : [...marks, ...end.cells]),
  );
  const field = yield* part(0.5, 1, growLeg(steps, end, goal, { ...options, estimate }));
  ahead.release();
  return field;
};
