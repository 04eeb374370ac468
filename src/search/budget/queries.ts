import { checkAtLeast, checkKeys } from "../../check.js";
import { ceilingOf, isInside } from "../../limit.js";
import type { Journey, Measure, MeasureQuery, Route, RouteQuery, TradeoffQuery } from "../../types/core.js";
import type { Graph } from "../graph.js";
import { part, type Task } from "../task.js";
import type { Relaxation } from "./bounds.js";
import { COST, type CostAndUse, Front, type Objective, ONLY_COST, ONLY_USE, type Solution, USE } from "./front.js";
import { Problem } from "./problem.js";
import { Solver } from "./solver.js";
import { Surfaces } from "./surfaces.js";

/** Poses a journey, with the way to bound it. Other rules on turns bring a method of their own. */
export type Method = (graph: Graph, journey: Journey, measure: Measure) => Task<[Problem, Relaxation]>;

const BY_STEPS: Method = function* (graph, journey, measure) {
  const problem = yield* Problem.of(graph, journey, measure);
  return [problem, new Surfaces(problem)];
};

function frontOf(...solutions: Solution[]): Front {
  const front = new Front();
  for (const solution of solutions) front.add(solution);
  return front;
}

export function* leastBudget(graph: Graph, query: MeasureQuery, method = BY_STEPS): Task<number> {
  const [problem] = yield* method(graph, query, query.measure);
  return (yield* problem.lightest(ONLY_USE))?.spent[USE] ?? Infinity;
}

export function* budgetRoute(
  graph: Graph,
  query: RouteQuery,
  budget: RouteQuery["budget"] & {},
  method = BY_STEPS,
): Task<Route | undefined> {
  const { measure, limit = Number.NaN } = budget;
  const { gap = 0 } = query;
  checkKeys(["measure", "limit"], budget, "budget");
  checkAtLeast(0, limit, "The budget's limit");
  checkAtLeast(0, gap, "gap");
  const fits = (use: number) => isInside(use, limit);
  const [problem, relaxation] = yield* method(graph, query, measure);

  const cheapest = yield* part(0, 0.1, problem.lightest(ONLY_COST));
  if (!cheapest) return undefined;
  if (fits(cheapest.spent[USE]))
    return { ...(yield* problem.routeOf(cheapest)), lowerBound: (cheapest.relaxed ?? cheapest).spent[COST] };
  const frugal = yield* part(0.1, 0.2, problem.lightest(ONLY_USE));
  if (!frugal || !fits(frugal.spent[USE])) return undefined;

  const front = frontOf(cheapest, frugal);
  const best = () => front.best(COST, fits) as Solution;
  const ceiling = measure === "turns" ? Math.floor(limit) : ceilingOf(limit);
  const solver = new Solver(relaxation, problem.allowance, front, () => [best().spent[COST], ceiling], gap);
  const lowerBound = yield* part(0.2, 1, solver.answer({ axis: COST, ceiling, fits, gap }));
  solver.bounds.release();
  return { ...(yield* problem.routeOf(best())), lowerBound };
}

/** Uses that differ by less than this share are the same steps, summed in another order. */
const SAME_USE = 1e-12;

/** Walks from the cheapest route to the most frugal. `floor` is the least that a route which is not yet covered can cost. */
export function* tradeoffs(graph: Graph, query: TradeoffQuery, method = BY_STEPS): Task<Route[]> {
  const { gap = 0, measure } = query;
  checkAtLeast(0, gap, "gap");
  const [problem, relaxation] = yield* method(graph, query, measure);
  const cheapest = yield* part(0, 0, problem.lightest(ONLY_COST));
  const frugal = cheapest && (yield* part(0, 0, problem.lightest(ONLY_USE)));
  if (!cheapest || !frugal) return [];

  const front = frontOf(cheapest, frugal);
  // What uses more than this is covered by the routes that have been kept.
  let most = cheapest.spent[USE];
  const worst = (): CostAndUse => [frugal.spent[COST], most];
  const solver = new Solver(relaxation, problem.allowance, front, worst, gap);
  const kept = frontOf(cheapest);
  const atMost = (axis: Objective["axis"], ceiling: number, allowed = ceiling, slack = 0): Objective => ({
    axis,
    ceiling,
    fits: (other) => other <= allowed,
    gap: slack,
  });

  let floor = cheapest.spent[COST];
  while (most >= frugal.spent[USE]) {
    const done = (cheapest.spent[USE] - most) / (cheapest.spent[USE] - frugal.spent[USE]) || 0;
    const cheapestLeft = atMost(COST, most, most, gap / 2);
    const costLeft = () => (front.best(COST, cheapestLeft.fits) as Solution).spent[COST];
    floor = Math.max(floor, solver.bounds.lowerBound(cheapestLeft));
    if (costLeft() > floor * (1 + gap)) floor = Math.max(floor, yield* part(done, done, solver.answer(cheapestLeft)));

    // Half the gap is room to find a frugal route in; the other half is what the proof then moves the floor by.
    const mostFrugal = atMost(USE, floor * (1 + gap / 2), Math.max(floor * (1 + gap), costLeft()));
    if (gap > 0) yield* part(done, done, solver.answer(mostFrugal));
    const next = front.best(USE, mostFrugal.fits) as Solution;
    kept.add(next);
    floor = mostFrugal.ceiling;
    most = measure === "turns" ? next.spent[USE] - 1 : next.spent[USE] * (1 - SAME_USE) - Number.MIN_VALUE;
    yield { fraction: done };
  }
  solver.bounds.release();
  const routes = [];
  for (const solution of kept.solutions) routes.push(yield* problem.routeOf(solution));
  return routes;
}
