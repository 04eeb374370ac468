// A budget under a radius. A weighted search from the start bounds the way to labels that grow back from the end.
import { COST, type CostAndUse, type Solution, weigh } from "../budget/front.js";
import type { LabelGraph, LabelSearch } from "../budget/label-search.js";
import { Labels, NONE } from "../budget/labels.js";
import { type Bound, Lagrangian, ROUNDING } from "../budget/lagrangian.js";
import type { Relaxation } from "../budget/solver.js";
import type { Path } from "../legs.js";
import { allCells } from "../places.js";
import type { Task } from "../task.js";
import type { Visitor } from "./manoeuvres.js";
import type { RadiusProblem } from "./problem.js";
import { Position } from "./runs.js";
import type { RadiusSearch } from "./search.js";

interface SearchBound extends Bound {
  readonly search: RadiusSearch;
}

export const manoeuvreRelaxation = (problem: RadiusProblem): Relaxation<SearchBound> => ({
  // Each holds a total for every heading.
  most: 1,
  needs: (tightest) => [tightest],
  *bound(weights: CostAndUse, _: unknown, found: (solution: Solution) => void) {
    const search = (yield* problem.search(weights)) as RadiusSearch;
    const solution = yield* problem.solutionOf((yield* search.run()) as Path);
    found(solution);
    return { weights, search, trust: 1, least: weigh(weights, solution.spent), release: () => search.release() };
  },
  *widen({ weights, search }, { best, objective: { axis, ceiling } }) {
    yield* search.run((weights[axis] * best + weights[1 - axis] * ceiling) * (1 + ROUNDING));
  },
  labels: ([bound], search) => new ManoeuvreLabels(problem, bound, search),
});

/** A manoeuvre is known by the state that it leads to, so that takes the place of a label's move. */
class ManoeuvreLabels implements LabelGraph, Visitor {
  readonly labels: Labels;
  readonly #lists: Int32Array[] = [];
  readonly #lagrangian: Lagrangian;
  /** The bound's total at the state in hand. */
  readonly #totals = [new Float64Array(1)];
  readonly #starts: Set<number>;
  #parent = NONE;

  constructor(
    private readonly problem: RadiusProblem,
    private readonly bound: SearchBound,
    private readonly search: LabelSearch,
  ) {
    const { states } = problem.backward;
    this.labels = new Labels(problem.allowance, problem.graph.rules.tiling.width);
    this.#lagrangian = new Lagrangian([bound], search.objective);
    this.#starts = new Set(
      allCells(problem.itinerary.starts).map((cell) => states.at(0, ...cell) >> states.headingBits),
    );
  }

  start(): void {
    const { itinerary, backward } = this.problem;
    const { states, runs } = backward;
    const lastLeg = itinerary.stops.length - 1;
    for (const [row, col] of itinerary.stops[lastLeg]) {
      const end = new Position().copy({ row, col, leg: runs.legAfter(lastLeg, row, col), cost: 0, use: 0 });
      for (let heading = 0; heading < states.headings; heading++)
        this.offer(states.at(end.leg, row, col) + heading, end);
    }
  }

  isWhole(label: number): boolean {
    return this.#starts.has(this.labels.move[label] >> this.problem.backward.states.headingBits);
  }

  expand(label: number): Task<void> | undefined {
    const { backward } = this.problem;
    this.#parent = label;
    return backward.each(this.labels.move[label], this) ? undefined : backward.runs.load();
  }

  skips = (): boolean => false;

  offer(state: number, at: Position): void {
    const { labels, problem, search } = this;
    const { axis, ceiling } = search.objective;
    const { states } = problem.backward;
    const parent = this.#parent;
    const cost = at.cost + (parent === NONE ? 0 : labels.cost[parent]);
    const use = at.use + (parent === NONE ? 0 : labels.use[parent]);
    if ((axis === COST ? use : cost) > ceiling) return;
    const heading = state - states.at(at.leg, at.row, at.col);
    // The way here may pass more via points than it must.
    let before = Infinity;
    for (let leg = at.leg; leg < problem.itinerary.stops.length; leg++)
      before = Math.min(before, this.bound.search.totalOf(states.at(leg, at.row, at.col) + heading));
    this.#totals[0][0] = before;
    const lowerBound = this.#lagrangian.lowerBound(this.#totals, 0, cost, use, Infinity);
    if (!search.admits(lowerBound)) return;
    const sheet = state >> states.sheetBits;
    this.#lists[sheet] ??= labels.newLists(states.inSheet + 1);
    const label = labels.add(this.#lists[sheet], state & states.inSheet, cost, use);
    if (label === NONE) return;
    labels.place(label, parent, state, at.leg, at.row, at.col);
    search.enqueue(labels, label, lowerBound);
  }

  *complete(label: number): Task<number> {
    const { labels, problem } = this;
    if (!this.isWhole(label)) return 0;
    const start = labels.cellOf(label);
    const parts = [];
    for (let next = labels.parent[label]; next !== NONE; [label, next] = [next, labels.parent[next]]) {
      const matches = ({ cost, use }: Position) =>
        cost + labels.cost[next] === labels.cost[label] && use + labels.use[next] === labels.use[label];
      parts.push(problem.backward.movesBetween(labels.move[next], labels.move[label], matches).reverse());
    }
    this.search.add(yield* problem.solutionOf({ start, moves: parts.flat() }));
    return 0;
  }
}
