import { measureRules } from "../../cost/measures.js";
import { PricedSteps } from "../../cost/priced-steps.js";
import { startCharge } from "../../cost/rules.js";
import { sharpestOf } from "../../cost/turns.js";
import { cellShapes } from "../../grid/cell-shape.js";
import type { Graph } from "../../search/graph.js";
import { regionsOf } from "../../search/places.js";
import type { Task } from "../../search/task.js";
import type { Route, RouteQuery } from "../../types/core.js";
import type { Radius, Straightening } from "../../types/lines.js";
import { slackOf, straighten } from "./straighten.js";

/** Straightens a route. `kept` are places in it that must stay, besides its via points. */
export type Straightener = (route: Route, kept?: number[]) => Task<Route>;

/** Straightens within all of a query's limits. Undefined if the query does not ask for it. */
export function straightenerFor(graph: Graph, query: RouteQuery & Straightening & Radius): Straightener | undefined {
  const { via = [], turnCost = 0, maxTurn = 180, budget, minRadius: radius = 0 } = query;
  const slack = slackOf(graph.rules, query.straighten);
  if (slack === undefined) return undefined;
  const measure = budget && new PricedSteps(measureRules(graph.rules, budget.measure));
  if (measure) slackOf(measure.rules, slack);
  const use = Number(budget?.measure === "turns");
  const { metres, tiling } = graph.rules;
  const sharpest = sharpestOf(maxTurn, cellShapes(metres, tiling.height)(tiling.height >> 1, tiling.width >> 1));
  const bends =
    turnCost || use || maxTurn < 180 || radius ? { cost: turnCost, use, maxTurn: sharpest, radius } : undefined;

  return function* (route, kept = []) {
    let place = 0;
    const pins = (yield* regionsOf(graph.steps, via, "via", measure)).map((region) => {
      const cells = new Set(region.map(String));
      while (!cells.has(String(route.cells[place]))) place++;
      return place;
    });
    const limits = {
      pins: [...pins, ...kept],
      bends,
      budget: measure && { measure, limit: budget.limit, atStart: startCharge(measure.rules, ...route.cells[0]) },
    };
    return (yield* straighten(graph, route, slack, limits)) ?? route;
  };
}
