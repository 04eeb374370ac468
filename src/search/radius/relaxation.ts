// A budget under a radius. A weighted search from the start bounds the way to labels that grow back from the end.

import type { Relaxation } from "../budget/bounds.js";
import { COST, type CostAndUse, type Solution, weigh } from "../budget/front.js";
import type { LabelGraph, LabelSearch } from "../budget/label-search.js";
import { Labels, NONE } from "../budget/labels.js";
import { type Bound, Lagrangian, ROUNDING } from "../budget/lagrangian.js";
import { allCells } from "../places.js";
import type { Task } from "../task.js";
import type { Guide } from "./guide.js";
import type { Visitor } from "./manoeuvres.js";
import type { RadiusProblem } from "./problem.js";
import { Position } from "./runs.js";
import { Sweep } from "./sweep.js";
import { Tracks } from "./tracks.js";

interface SweepBound extends Bound {
  readonly guide: Guide;
  /** Once it is widened: the totals of every state through which a route weighs `limit` or less. */
  swept?: { sweep: Sweep; limit: number };
}

export const manoeuvreRelaxation = (problem: RadiusProblem): Relaxation<SweepBound> => ({
  // Each holds a total for every heading.
  most: 1,
  needs: (tightest) => [tightest],
  *bound(weights: CostAndUse, _: unknown, found: (solution: Solution) => void) {
    const guide = (yield* problem.guideFor(weights)) as Guide;
    const solution = (yield* problem.best(weights, guide, false)) as Solution;
    found(solution);
    const release = () => {
      guide.release();
      bound.swept?.sweep.release();
    };
    const bound: SweepBound = { weights, guide, trust: 1, least: weigh(weights, solution.spent), release };
    return bound;
  },
  *widen(bound, { best, objective: { axis, ceiling } }) {
    const { weights, guide, swept } = bound;
    const limit = (weights[axis] * best + weights[1 - axis] * ceiling) * (1 + ROUNDING);
    if (swept && limit <= swept.limit) return;
    swept?.sweep.release();
    yield* guide.cover(limit);
    bound.swept = { sweep: new Sweep(problem, weights, guide, { limit }), limit };
    yield* bound.swept.sweep.run(true);
  },
  labels: ([bound], search) => new ManoeuvreLabels(problem, bound, search),
});

/** Labels that go back from the end by manoeuvres. One beats another only if it has as much straight to spare. */
class ManoeuvreLabels implements LabelGraph, Visitor {
  readonly labels: Labels;
  readonly #tracks: Tracks;
  /** By sheet, the first label of each state. */
  readonly #lists: Int32Array[] = [];
  readonly #lagrangian: Lagrangian;
  /** The bound's total at the state in hand. */
  readonly #totals = [new Float64Array(1)];
  readonly #starts: Set<number>;
  readonly #ahead = new Position();
  #parent = NONE;

  constructor(
    private readonly problem: RadiusProblem,
    private readonly bound: SweepBound,
    private readonly search: LabelSearch,
  ) {
    const { graph, allowance, backward, itinerary } = problem;
    const { states, runs } = backward;
    this.labels = new Labels(allowance, graph.rules.tiling.width);
    this.#tracks = new Tracks(graph.rules, runs.moves, states, allowance);
    this.#lagrangian = new Lagrangian([bound], search.objective);
    this.#starts = new Set(allCells(itinerary.starts).map((cell) => states.at(0, ...cell) >> states.headingBits));
  }

  start(): void {
    const { itinerary, backward } = this.problem;
    const { states, runs } = backward;
    const lastLeg = itinerary.stops.length - 1;
    for (const [row, col] of itinerary.stops[lastLeg]) {
      const end = new Position().copy({ row, col, leg: runs.legAfter(lastLeg, row, col), cost: 0, use: 0 });
      for (let heading = 0; heading < states.headings; heading++)
        this.offer(states.at(end.leg, row, col) + heading, end, 0, 0);
    }
  }

  isWhole(label: number): boolean {
    return this.#starts.has(this.#tracks.state[label] >> this.problem.backward.states.headingBits);
  }

  expand(label: number): Task<void> | undefined {
    const { backward } = this.problem;
    const { state, spare } = this.#tracks;
    this.#parent = label;
    return backward.each(state[label], spare[label], -1, this) ? undefined : backward.runs.load();
  }

  admits = (at: Position): boolean => {
    const { axis, ceiling } = this.search.objective;
    return (axis === COST ? this.#useAt(at) : this.#costAt(at)) <= ceiling;
  };

  skips = (): boolean => false;

  offer(state: number, at: Position, spare: number, manoeuvre: number): void {
    const { labels, search } = this;
    const tracks = this.#tracks;
    const { states } = this.problem.backward;
    const [cost, use] = [this.#costAt(at), this.#useAt(at)];
    this.#totals[0][0] = this.#wayTo(at, states.headingOf(state), spare);
    const lowerBound = this.#lagrangian.lowerBound(this.#totals, 0, cost, use, search.best);
    if (!search.admits(lowerBound)) return;
    const sheet = state >> states.sheetBits;
    this.#lists[sheet] ??= labels.newLists(states.inSheet + 1);
    const [lists, index] = [this.#lists[sheet], state & states.inSheet];
    for (let other = lists[index]; other !== NONE; other = tracks.next[other])
      if (labels.cost[other] <= cost && labels.use[other] <= use && tracks.spare[other] >= spare) return;
    tracks.set(labels.count, this.#parent, state, spare, manoeuvre);
    if (tracks.loops(labels.count)) {
      search.drop(lowerBound);
      return;
    }

    const label = labels.addUnlisted(cost, use);
    let last = label;
    for (let other = lists[index]; other !== NONE; other = tracks.next[other]) {
      if (labels.cost[other] >= cost && labels.use[other] >= use && tracks.spare[other] <= spare)
        labels.beaten[other] = 1;
      else last = tracks.next[last] = other;
    }
    tracks.next[last] = NONE;
    lists[index] = label;
    labels.place(label, this.#parent, NONE, at.leg, at.row, at.col);
    search.enqueue(labels, label, lowerBound);
  }

  *complete(label: number): Task<number> {
    if (!this.isWhole(label)) return 0;
    const path = { start: this.labels.cellOf(label), moves: this.#tracks.movesTo(label).reverse() };
    this.search.add(yield* this.problem.solutionOf(path));
    return 0;
  }

  release(): void {
    this.labels.release();
    this.#tracks.release();
  }

  #costAt(at: Position): number {
    return at.cost + (this.#parent === NONE ? 0 : this.labels.cost[this.#parent]);
  }

  #useAt(at: Position): number {
    return at.use + (this.#parent === NONE ? 0 : this.labels.use[this.#parent]);
  }

  /** The least that the way here weighs. Its last turn may take the straight that is spare, and so end a step later. */
  #wayTo({ row, col, leg }: Position, heading: number, spare: number): number {
    const { states, runs } = this.problem.forward;
    const { weights, swept } = this.bound;
    const ahead = this.#ahead.copy({ row, col, leg, cost: 0, use: 0 });
    const isReached = !spare || runs.step(ahead, heading);
    runs.missing = undefined;
    let total = Infinity;
    // It may pass more via points than it must.
    for (let passed = leg; isReached && swept && passed < this.problem.itinerary.stops.length; passed++)
      total = Math.min(total, swept.sweep.totalOf(states.at(passed, ahead.row, ahead.col) + heading));
    return Math.max(total * (1 - ROUNDING) - weigh(weights, [ahead.cost, ahead.use]), 0);
  }
}
