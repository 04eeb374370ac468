// A matrix is one search from each site of one side. The searches share nothing, so they may run anywhere.
import { LeastcostError } from "../errors.js";
import { ceilingOf, isInside } from "../limit.js";
import { byTile, SitesGoal } from "../search/goals.js";
import type { Graph } from "../search/graph.js";
import type { Path } from "../search/legs.js";
import type { Region } from "../search/places.js";
import { seedOf, spread } from "../search/spread.js";
import { PAUSE, type Task } from "../search/task.js";
import type { Seeds } from "../search/tight-steps.js";
import { trace } from "../search/trace.js";

/** 8 GiB of costs. */
const MAX_PAIRS = 2 ** 30;
/** A search for the K closest of N sites covers about this many times K / N of the ground. */
const SPREAD_OF_CLOSEST = 4;

/** Which side is searched from. It is settled once for a whole matrix, since the sides can differ in the last bit. */
export interface Plan {
  sources: readonly Region[];
  targets: readonly Region[];
  /** Whether travel is from the targets to the sources. */
  backward: boolean;
  within?: number;
  /** How many pairs are kept for each site where travel starts. */
  closest?: number;
}

export function planOf(
  from: readonly Region[],
  to: readonly Region[],
  limits: Pick<Plan, "within" | "closest"> = {},
): Plan {
  if (from.length * to.length > MAX_PAIRS) {
    throw new LeastcostError(
      `${from.length} x ${to.length} sites are over ${MAX_PAIRS} pairs: split them.`,
      "too-large",
    );
  }
  // Only a forward search can stop at the closest few, which may outweigh the number of searches.
  const share = Math.min(1, (SPREAD_OF_CLOSEST * (limits.closest ?? Infinity)) / to.length);
  const backward = to.length < from.length * share;
  return { sources: backward ? to : from, targets: backward ? from : to, backward, ...limits };
}

/** Where the ways back end, in a field that was spread from `site`. */
export function seedsOf(graph: Graph, site: Region, backward: boolean): Seeds {
  const { width } = graph.rules.tiling;
  const cells = new Set(site.map(([row, col]) => row * width + col));
  return {
    cells: site,
    has: ({ row, col }, total) => cells.has(row * width + col) && total === seedOf(graph, backward, row, col),
  };
}

export class SiteSearch {
  private readonly watched;

  constructor(
    readonly graph: Graph,
    private readonly plan: Plan,
  ) {
    this.watched = byTile(graph.rules.tiling, plan.targets);
  }

  /** The cost of each target. Going forward, those past the closest are not final. */
  *costs(source: number): Task<Float64Array> {
    const { graph, watched } = this;
    const surplus = this.#surplus;
    const { sources, targets, backward, within = Infinity, closest = Infinity } = this.plan;
    const count = backward ? Infinity : closest;
    const goal = new SitesGoal(graph.rules.tiling, targets, count, ceilingOf(within), surplus, watched);
    (yield* spread(graph, sources[source], backward, goal)).release();
    const { costs } = goal;
    for (let target = 0; target < costs.length; target++)
      if (!isInside(costs[target], within)) costs[target] = Infinity;
    return costs;
  }

  /** The way between a source and each of some targets that it reaches, in the direction of travel. */
  *paths(source: number, wanted: readonly number[]): Task<Path[]> {
    const { graph } = this;
    const { sources, targets, backward } = this.plan;
    const { tiling } = graph.rules;
    const ends = wanted.map((target) => targets[target]);
    const goal = new SitesGoal(tiling, ends, Infinity, Infinity, this.#surplus);
    const field = yield* spread(graph, sources[source], backward, goal);
    const seeds = seedsOf(graph, sources[source], backward);
    const paths: Path[] = [];
    for (const [index, cell] of goal.cells.entries()) {
      if (!cell) continue;
      const { moves, end } = yield* trace(field, { row: cell[0], col: cell[1], heading: 0 }, seeds);
      paths[index] = backward ? { start: cell, moves } : { start: [end.row, end.col], moves: moves.reverse() };
      yield PAUSE;
    }
    field.release();
    return paths;
  }

  get #surplus() {
    return this.plan.backward ? this.graph.startCharge : undefined;
  }
}

/** Gathers the searches' costs, in any order, as a row for each site where travel starts. */
export class CostTable {
  private readonly costs: Float64Array;

  constructor(private readonly plan: Plan) {
    this.costs = new Float64Array(plan.sources.length * plan.targets.length);
  }

  put(source: number, costs: Float64Array): void {
    const { sources, targets, backward } = this.plan;
    if (!backward) this.costs.set(costs, source * targets.length);
    else for (let row = 0; row < costs.length; row++) this.costs[row * sources.length + source] = costs[row];
  }

  *finish(): Task<Float64Array> {
    const { costs } = this;
    const { sources, targets, backward, closest = Infinity } = this.plan;
    const width = (backward ? sources : targets).length;
    if (closest >= width) return costs;
    for (let start = 0; start < costs.length; start += width) {
      keepClosest(costs.subarray(start, start + width), closest);
      yield PAUSE;
    }
    return costs;
  }
}

/** Sets all but the `count` least costs to Infinity. The first wins a tie. */
function keepClosest(costs: Float64Array, count: number): void {
  const reached = [];
  for (let at = 0; at < costs.length; at++) if (costs[at] < Infinity) reached.push(at);
  for (const at of reached.sort((a, b) => costs[a] - costs[b]).slice(count)) costs[at] = Infinity;
}
