import type { ArrayLayer, Route } from "../index.js";
import type { Reader } from "./reader.js";

/** One solved case. */
export interface ContestCase {
  /** The line that the judge expects. */
  answer: string;
  /** What lies under the routes: tolls, the fuel of the cheapest edge out of each cell, or heights. */
  grid: ArrayLayer;
  /** One route; for hiking, the way out and the way back; none where there is no route. */
  routes: Route[];
  /** The case and its routes as lines of text. */
  drawing(): string;
}

export interface ContestProblem<Input> {
  parse(reader: Reader): Input[];
  solve(input: Input, index: number): ContestCase;
}

/** Every whole number up to this is exact in a float32 step. */
export const MAX_STEP = 2 ** 24;
