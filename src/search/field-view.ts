import type { Steps } from "../cost/steps.js";
import type { Turns } from "../cost/turns.js";

/** What the parts of a search see of its `Field`, while it grows. */
export interface FieldView {
  readonly steps: Steps;
  readonly turns?: Turns;
  readonly headings: number;
  readonly backward: boolean;
  at(row: number, col: number, heading?: number): number;
  leastAt(row: number, col: number): number;
  seed(row: number, col: number, heading: number, total: number): void;
}
