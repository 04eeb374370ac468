// A bound on the people whom any `count` candidates can add, by Lagrangian relaxation.
//
// Set aside any share of each cell's people. Whatever is chosen adds at most all those who were set aside, plus the
// `count` greatest gains among the rest. That holds for any shares, so how they are found affects only how tight it is.
import type { Task } from "../../search/task.js";
import { Overlap } from "./cover.js";
import type { Gains } from "./gains.js";

/** The share that is set aside in one round. */
const STEP = 0.1;
/** The search ends after this many rounds that bring no lower bound. */
const PATIENCE = 20;

/** `effort` limits how many gains are counted again. */
export function* boundOn(count: number, gains: Gains, effort: number): Task<number> {
  let [bound, setAside] = [Infinity, 0];
  for (let idle = 0; idle < PATIENCE && gains.recounts <= effort; idle++) {
    const best = yield* gains.best(count);
    const sum = best.reduce((total, { people }) => total + people, setAside);
    if (sum < bound * (1 - 1e-6)) idle = 0;
    bound = Math.min(bound, sum);
    // Those whom several of the best cover are counted several times over, so setting them aside lowers the sum.
    const overlap = new Overlap();
    for (const { cover } of best) overlap.add(cover);
    setAside += gains.take(overlap.cellsIn("several"), STEP);
    yield { fraction: Math.min(1, gains.recounts / effort) };
  }
  return bound;
}

/** The least share of the best possible gain that `count` greedy choices reach. It falls toward 1 - 1/e. */
export const greedyShare = (count: number): number => 1 - (1 - 1 / count) ** count;
