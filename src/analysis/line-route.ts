// Routes that may ask for a radius, which the core leaves out.
import { checkAtLeast } from "../check.js";
import { LeastcostError } from "../errors.js";
import { COST, ONLY_COST } from "../search/budget/front.js";
import { budgetRoute, type Method } from "../search/budget/queries.js";
import type { Graph } from "../search/graph.js";
import { RadiusProblem } from "../search/radius/problem.js";
import { manoeuvreRelaxation } from "../search/radius/relaxation.js";
import type { Task } from "../search/task.js";
import type { Route, RouteQuery } from "../types/core.js";
import type { Radius, Straightening } from "../types/lines.js";
import { route } from "./route.js";
import { straightenerFor } from "./straighten/journey.js";

const BY_MANOEUVRES: Method = function* (graph, journey, measure) {
  const problem = yield* RadiusProblem.of(graph, journey, measure);
  return [problem, manoeuvreRelaxation(problem)];
};

/** Undefined where the usual method will do. */
export function methodFor({ minRadius }: Radius): Method | undefined {
  checkAtLeast(0, minRadius, "minRadius");
  return minRadius ? BY_MANOEUVRES : undefined;
}

/** The cheapest route by the grid's own moves. */
export function* gridRoute(graph: Graph, query: RouteQuery & Radius): Task<Route | undefined> {
  const method = methodFor(query);
  if (!method) return yield* route(graph, query);
  if (query.orNearest) throw new LeastcostError("orNearest does not go with minRadius.");
  if (query.budget) return yield* budgetRoute(graph, query, query.budget, method);
  const { gap = 0 } = query;
  checkAtLeast(0, gap, "gap");
  const problem = yield* RadiusProblem.of(graph, query);
  const best = yield* problem.lightest(ONLY_COST, gap);
  if (!best) return undefined;
  const found = yield* graph.walk(best.path, problem.perTurn[COST]);
  return { ...found, lowerBound: Math.min((best.relaxed ?? best).spent[COST], found.cost) / (1 + gap) };
}

export function* lineRoute(graph: Graph, query: RouteQuery & Straightening & Radius): Task<Route | undefined> {
  const straighten = straightenerFor(graph, query);
  const found = yield* gridRoute(graph, query);
  return found && straighten ? yield* straighten(found) : found;
}
