import { COST, type Front, type Objective, type Pair, USE } from "../budget/front.js";
import { Labels, NONE } from "../budget/labels.js";
import { Heap } from "../heap.js";
import { cellsOf } from "../places.js";
import { isTimeToPause, type Task } from "../task.js";
import type { Visitor } from "./manoeuvres.js";
import type { RadiusProblem } from "./problem.js";
import { Position } from "./runs.js";
import type { RadiusSearch } from "./search.js";

/** Sums of the same steps in another order differ by less than this share. */
export const ROUNDING = 1e-12;

/** Pareto labels that grow back from the end by manoeuvres. A weighted search from the start bounds the rest of each. */
export class LabelsBack implements Visitor {
  private readonly labels: Labels;
  private readonly lists: Int32Array[] = [];
  private readonly queue = new Heap();
  private parent = NONE;
  private best = Infinity;

  constructor(
    private readonly problem: RadiusProblem,
    private readonly search: RadiusSearch,
    private readonly weights: Pair,
    private readonly front: Front,
    private readonly objective: Objective,
  ) {
    this.labels = new Labels(problem.allowance, problem.graph.rules.tiling.width);
    this.noteBest();
  }

  /** Adds what it finds to the front, and returns a lower bound on the answer. */
  *run(): Task<number> {
    const { problem, labels, queue, objective } = this;
    const { itinerary, backward, allowance } = problem;
    const { states, runs } = backward;
    const lastLeg = itinerary.stops.length - 1;
    for (const [row, col] of itinerary.stops[lastLeg]) {
      const end = new Position().copy({ row, col, leg: runs.legAfter(lastLeg, row, col), cost: 0, use: 0 });
      for (let heading = 0; heading < states.headings; heading++)
        this.offer(states.at(end.leg, row, col) + heading, end);
    }
    const starts = new Set(cellsOf(itinerary.starts).map((cell) => states.at(0, ...cell) >> states.headingBits));
    const first = queue.leastKey;
    for (let pops = 1; queue.leastKey * (1 + objective.gap) < this.best * (1 - ROUNDING); pops++) {
      if (isTimeToPause(pops)) {
        const gap = this.best / queue.leastKey - 1;
        if (objective.axis === COST) allowance.gap = gap;
        yield { fraction: (queue.leastKey - first) / (this.best - first), gap };
      }
      const label = queue.pop();
      if (labels.beaten[label]) continue;
      if (starts.has(this.stateOf(label) >> states.headingBits)) yield* this.complete(label);
      this.parent = label;
      while (!backward.each(this.stateOf(label), this)) yield* runs.load();
    }
    labels.release();
    return queue.leastKey;
  }

  skips = (): boolean => false;

  offer(state: number, at: Position): void {
    const { labels, parent, weights, problem } = this;
    const { axis, ceiling } = this.objective;
    const { states } = problem.backward;
    const cost = at.cost + (parent === NONE ? 0 : labels.cost[parent]);
    const use = at.use + (parent === NONE ? 0 : labels.use[parent]);
    const heading = state - states.at(at.leg, at.row, at.col);
    // The way here may pass more via points than it must.
    let before = Infinity;
    for (let leg = at.leg; leg < problem.itinerary.stops.length; leg++) {
      before = Math.min(before, this.search.totalOf(states.at(leg, at.row, at.col) + heading));
    }
    const least = before + weights[COST] * cost + weights[USE] * use - weights[1 - axis] * ceiling;
    if (!(least < this.best) || (axis === COST ? use : cost) > ceiling) return;
    const sheet = state >> states.sheetBits;
    this.lists[sheet] ??= labels.newLists(states.inSheet + 1);
    const label = labels.add(this.lists[sheet], state & states.inSheet, cost, use);
    if (label === NONE) return;
    labels.place(label, parent, state, at.leg, at.row, at.col);
    this.queue.push(least, label);
  }

  /** A manoeuvre is known by the state that it leads to, so that takes the place of a label's move. */
  private stateOf(label: number): number {
    return this.labels.move[label];
  }

  private *complete(label: number): Task<void> {
    const { labels, problem } = this;
    const start = labels.cellOf(label);
    const parts = [];
    for (let next = labels.parent[label]; next !== NONE; [label, next] = [next, labels.parent[next]]) {
      const matches = ({ cost, use }: Position) =>
        cost + labels.cost[next] === labels.cost[label] && use + labels.use[next] === labels.use[label];
      parts.push(problem.backward.movesBetween(this.stateOf(next), this.stateOf(label), matches).reverse());
    }
    this.front.add(yield* problem.solutionOf({ start, moves: parts.flat() }));
    this.noteBest();
  }

  private noteBest(): void {
    const { axis, fits } = this.objective;
    this.best = this.front.best(axis, fits)?.spent[axis] ?? Infinity;
  }
}
