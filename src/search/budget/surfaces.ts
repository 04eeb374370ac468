import type { Cell } from "../../grid/layer.js";
import { Field } from "../field.js";
import { allCells } from "../places.js";
import { part, type Task } from "../task.js";
import type { Relaxation } from "./bounds.js";
import { type CostAndUse, ONLY_COST, ONLY_USE, type Solution, weigh } from "./front.js";
import type { LabelSearch } from "./label-search.js";
import type { Problem } from "./problem.js";
import { Region } from "./region.js";
import { StepLabels, type SurfaceBound } from "./step-labels.js";

/** A region is worth finding once routes of interest are within this share of the lightest. */
const FIRST_SLACK = 0.25;

const limitOf = (weights: CostAndUse, trust: number, worst: CostAndUse) =>
  (weigh(weights, worst) / trust) * (1 + 1e-12);

/** Bounds a journey by a grid's steps: each weighting is a surface, grown back from the end. */
export class Surfaces implements Relaxation<SurfaceBound> {
  readonly most = 24;

  constructor(
    private readonly problem: Problem,
    private region?: Region,
    /** The region is narrowed unasked once routes of interest are within this share of the lightest. */
    private regionSlack = FIRST_SLACK,
  ) {}

  /** Most budgets are closed by labels alone, far sooner than by trials, so they get the longer turn first. */
  effort(inTrial: boolean): number {
    return inTrial ? 3000 : 300_000;
  }

  copy(): Surfaces {
    return new Surfaces(this.problem, this.region, -Infinity);
  }

  needs(): CostAndUse[] {
    return [ONLY_COST, ONLY_USE];
  }

  *bound(weights: CostAndUse, worst: () => CostAndUse, found: (solution: Solution) => void): Task<SurfaceBound> {
    const { problem } = this;
    const trust = weights.includes(0) ? 1 : 1 - 2 ** -22;
    const limitNow = () => limitOf(weights, trust, worst());
    const limit = limitNow();
    const legs = yield* problem.grow(weights, limit, this.region);
    let [least, start] = [limit, undefined as Cell | undefined];
    for (const cell of allCells(problem.itinerary.starts)) {
      const total = weigh(weights, problem.spentAt(cell)) + legs.fields[0].leastAt(cell[0], cell[1]);
      if (total < least || (total === least && !start)) [least, start] = [total, cell];
    }
    if (start) found(yield* problem.solutionOf(yield* legs.pathFrom(start)));
    const bound = { weights, legs, trust, least: least * trust, release: () => legs.release() };
    const slack = limitNow() / least - 1;
    if (start && trust < 1 && slack < this.regionSlack) {
      yield* part(1, 1, this.narrow(bound, worst()));
      this.regionSlack = slack / 2;
    }
    return bound;
  }

  labels(bounds: readonly SurfaceBound[], search: LabelSearch): StepLabels {
    return new StepLabels(this.problem, bounds, search);
  }

  /** A forward search that a bound steers visits just the tiles through which a route can weigh little enough. */
  *narrow(
    { weights, trust, legs: { fields } }: SurfaceBound,
    worst: CostAndUse,
  ): Task<(solution: Solution) => boolean> {
    const { itinerary, allowance, graph } = this.problem;
    const limit = limitOf(weights, trust, worst);
    const from = (row: number, col: number) =>
      fields.reduce((least, leg) => Math.min(least, leg.leastAt(row, col)), Infinity);
    const forward = new Field(fields[0].steps, { estimate: { from }, allowance });
    for (const [row, col] of allCells(itinerary.starts)) forward.seed(row, col, 0, 0);
    yield* forward.grow({ limit });
    const region = new Region(graph.rules, forward, fields, limit, this.region);
    forward.release();
    this.region = region;
    return ({ path }) => region.holds(path);
  }
}
