import type { Estimate } from "../cost/estimate.js";
import { Field } from "./field.js";
import type { Goal } from "./goals.js";
import type { Ground } from "./ground.js";
import type { Site } from "./places.js";
import type { Task } from "./task.js";

/** What a source's cell starts at. A backward field leaves out the start charge, which differs for each cell reached. */
export const seedOf = (ground: Ground, backward: boolean, row: number, col: number): number =>
  backward ? 0 : ground.startCharge(row, col);

/** The costs from some sources, or `backward`, to them. */
export function* spread(
  ground: Ground,
  sources: Site,
  backward: boolean,
  goal: Goal,
  estimate?: Estimate,
): Task<Field> {
  const field = new Field(ground.steps, { backward, estimate });
  for (const [row, col] of sources) field.seed(row, col, 0, seedOf(ground, backward, row, col));
  yield* field.grow(goal);
  return field;
}
