import type { Estimate } from "../cost/estimate.js";
import { Field } from "./field.js";
import type { Goal } from "./goals.js";
import type { Graph } from "./graph.js";
import type { Region } from "./places.js";
import { isTimeToPause, PAUSE, type Task } from "./task.js";

/** What a source's cell starts at. A backward field leaves out the start charge, which differs for each cell reached. */
export const seedOf = (graph: Graph, backward: boolean, row: number, col: number): number =>
  backward ? 0 : graph.startCharge(row, col);

/** The costs from some sources, or `backward`, to them. */
export function* spread(
  graph: Graph,
  sources: Region,
  backward: boolean,
  goal: Goal,
  estimate?: Estimate,
): Task<Field> {
  const field = new Field(graph.steps, { backward, estimate });
  let count = 0;
  for (const [row, col] of sources) {
    field.seed(row, col, 0, seedOf(graph, backward, row, col));
    if (isTimeToPause(++count)) yield PAUSE;
  }
  yield* field.grow(goal);
  return field;
}
