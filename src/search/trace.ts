import { fewestSteps } from "./fewest-steps.js";
import type { Field } from "./field.js";
import { isTimeToPause, PAUSE, type Task } from "./task.js";
import { downhillMove, type Seeds, type State, stepBack, type Trail } from "./tight-steps.js";

/** With no heading, the way back may set out on any of the cheapest. */
export type Start = Omit<State, "heading"> & Partial<State>;

/** The way back from a cell that the field has reached. */
export function* trace(field: Field, { row, col, heading }: Start, seeds: Seeds): Task<Trail> {
  const least = field.leastAt(row, col);
  const starts: State[] = [];
  for (let each = 0; each < field.headings; each++) {
    if (heading === undefined ? field.at(row, col, each) === least : each === heading)
      starts.push({ row, col, heading: each });
  }
  const end = { row, col, heading: starts[0].heading };
  const moves: number[] = [];
  for (;;) {
    const total = field.at(end.row, end.col, end.heading);
    if (seeds.has(end, total)) return { moves, end };
    const move = downhillMove(field, end, total);
    // Free steps leave totals level, and so say nothing of which way to go.
    if (move === undefined) return yield* fewestSteps(field, starts, seeds);
    stepBack(field, end, move);
    if (isTimeToPause(moves.push(move))) yield PAUSE;
  }
}
