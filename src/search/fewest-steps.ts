// A* over a field's tight steps, each of which counts 1. Among equals it goes depth first and straight at the seeds,
// so open free ground takes time by the way's length, not by its area.
import type { Area } from "../grid/layer.js";
import { rowsApart } from "../grid/tiling.js";
import type { Field } from "./field.js";
import { boxAround } from "./places.js";
import { StepTree } from "./step-tree.js";
import { isTimeToPause, PAUSE, type Task } from "./task.js";
import { findTight, type Seeds, type State, stepBack, type Trail } from "./tight-steps.js";

/** Of all the cheapest ways back from some headings of one cell, one with the fewest steps. */
export function* fewestSteps(field: Field, starts: State[], seeds: Seeds): Task<Trail> {
  const search = new StepSearch(field, starts, seeds);
  for (let pops = 1; ; pops++) {
    const trail = search.advance();
    if (trail) return trail;
    if (isTimeToPause(pops)) yield PAUSE;
  }
}

class StepSearch {
  readonly #tree: StepTree;
  readonly #box: Area;
  /** The most rows and columns, together, that a move covers. */
  readonly #widest: number;
  /** States as row, column and heading, by the least number of steps of a way through them, from `first` on. */
  readonly #stacks: number[][];
  readonly #first: number;
  #level = 0;
  /** The state in hand, the steps to it, and its nearest follower's squared distance from the seeds. */
  private readonly state: State = { row: 0, col: 0, heading: 0 };
  private readonly next: State = { row: 0, col: 0, heading: 0 };
  #steps = 0;
  #nearest = Infinity;

  constructor(
    private readonly field: Field,
    starts: State[],
    private readonly seeds: Seeds,
  ) {
    this.#tree = new StepTree(field);
    this.#box = boxAround(seeds.cells);
    this.#widest = Math.max(...field.ways.moves.map(({ dRow, dCol }) => Math.abs(dRow) + Math.abs(dCol)));
    this.#first = this.#stepsLeft(starts[0]);
    this.#stacks = [starts.flatMap(({ row, col, heading }) => [row, col, heading])];
    for (const start of starts) this.#tree.offer(start, 0, 0, 0);
  }

  /** Takes the next state, and gives the way if that is a seed. */
  advance(): Trail | undefined {
    const { state, field } = this;
    const stacks = this.#stacks;
    const tree = this.#tree;
    while (!stacks[this.#level]?.length) {
      if (++this.#level < stacks.length) continue;
      throw new Error("A total has no way back. Did a layer or a cost function change during the search?");
    }
    const stack = stacks[this.#level];
    state.heading = stack.pop() as number;
    state.col = stack.pop() as number;
    state.row = stack.pop() as number;
    this.#steps = tree.stepsTo(state);
    if (this.#steps + this.#stepsLeft(state) - this.#first < this.#level) return undefined;
    const total = field.at(state.row, state.col, state.heading);
    if (this.seeds.has(state, total)) return tree.trailTo(state);
    this.#nearest = Infinity;
    findTight(field, state, total, this.#follow, tree.movesWorthTrying(state, this.#steps + 1));
    return undefined;
  }

  readonly #follow = (move: number, heading: number): void => {
    const { state, next, field } = this;
    const box = this.#box;
    next.row = state.row;
    next.col = state.col;
    stepBack(field, next, move);
    next.heading = heading;
    if (!this.#tree.offer(next, this.#steps + 1, move, state.heading)) return;
    const level = this.#steps + 1 + this.#stepsLeft(next) - this.#first;
    while (this.#stacks.length <= level) this.#stacks.push([]);
    const stack = this.#stacks[level];
    const top = stack.push(next.row, next.col, heading) - 3;
    if (level > this.#level) return;
    const distance = rowsApart(box, next.row) ** 2 + field.tiling.colsApart(box, next.col) ** 2;
    if (distance < this.#nearest) this.#nearest = distance;
    // The nearest stays on top.
    else for (let at = top; at < top + 3; at++) [stack[at], stack[at - 3]] = [stack[at - 3], stack[at]];
  };

  /** A lower bound, which falls by at most 1 with each step. */
  #stepsLeft({ row, col }: State): number {
    const { tiling, halo, shortcuts } = this.field.steps.rules;
    const rows = rowsApart(this.#box, row);
    const cols = tiling.colsApart(this.#box, col);
    return shortcuts ? 0 : Math.ceil(Math.max(Math.max(rows, cols) / halo, (rows + cols) / this.#widest));
  }
}
