import { measureRules } from "../../cost/measures.js";
import { PricedSteps } from "../../cost/priced-steps.js";
import { startCharge } from "../../cost/rules.js";
import { ceilingOf } from "../../limit.js";
import type { Straightening } from "../../line-types.js";
import type { Graph } from "../../search/graph.js";
import { regionsOf } from "../../search/places.js";
import { part, type Task } from "../../search/task.js";
import type { Route, RouteQuery } from "../../types.js";
import type { Bends } from "./lightest.js";
import { slackOf, straighten } from "./straighten.js";

/** Runs a search for a route, and straightens what it finds if the query asks, within all of the query's limits. */
export function* straightened(
  graph: Graph,
  query: RouteQuery & Straightening,
  search: Task<Route | undefined>,
  room?: Bends["room"],
): Task<Route | undefined> {
  const { via = [], turnCost = 0, maxTurn = 180, budget } = query;
  const slack = slackOf(graph.rules, query.straighten);
  if (slack === undefined) return yield* search;
  const measure = budget && new PricedSteps(measureRules(graph.rules, budget.measure));
  if (measure) slackOf(measure.rules, slack);
  const route = yield* part(0, 0.9, search);
  if (!route) return undefined;

  let place = 0;
  const pins = (yield* regionsOf(graph.steps, via, "via", measure)).map((region) => {
    const cells = new Set(region.map(String));
    while (!cells.has(String(route.cells[place]))) place++;
    return place;
  });
  const use = Number(budget?.measure === "turns");
  const bends = { cost: turnCost, use, maxTurn: ceilingOf(maxTurn), room };
  const limits = {
    pins,
    bends: turnCost || use || maxTurn < 180 || room ? bends : undefined,
    budget: measure && { measure, limit: budget.limit, atStart: startCharge(measure.rules, ...route.cells[0]) },
  };
  return (yield* part(0.9, 1, straighten(graph, route, slack, limits))) ?? route;
}
