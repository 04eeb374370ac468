// A matrix is one search from each site of one side. The searches share nothing, so they may run anywhere.
import { ceilingOf, isInside } from "../limit.js";
import { byTile, SitesGoal } from "../search/goals.js";
import type { Graph } from "../search/graph.js";
import type { Path } from "../search/legs.js";
import type { Region } from "../search/places.js";
import { seedOf, spread } from "../search/spread.js";
import { PAUSE, type Task } from "../search/task.js";
import type { Seeds } from "../search/tight-steps.js";
import { trace } from "../search/trace.js";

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

/** The sites that a goal has found within a limit, each followed by its cost. */
export function reachedBy({ found }: SitesGoal, within: number): number[] {
  const reached = [];
  for (const [site, { cost }] of found) if (isInside(cost, within)) reached.push(site, cost);
  return reached;
}

export class SiteSearch {
  private readonly watched;

  constructor(
    readonly graph: Graph,
    private readonly plan: Plan,
  ) {
    this.watched = byTile(graph.rules.tiling, plan.targets);
  }

  /** The targets that are reached, each followed by its cost. Going forward, those past the closest are left out. */
  *costs(source: number): Task<number[]> {
    const { graph, watched } = this;
    const surplus = this.#surplus;
    const { sources, targets, backward, within = Infinity, closest = Infinity } = this.plan;
    const count = backward ? Infinity : closest;
    const goal = new SitesGoal(graph.rules.tiling, targets, count, ceilingOf(within), surplus, watched);
    (yield* spread(graph, sources[source], backward, goal)).release();
    return reachedBy(goal, within);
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
    for (const [index, { cell }] of goal.found) {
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
