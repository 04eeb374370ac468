import { alternatives } from "../analysis/alternatives/alternatives.js";
import { lineRoute, methodFor } from "../analysis/line-route.js";
import { straightMatrix, straightNetwork } from "../analysis/straighten/pairs.js";
import { slackOf, straighten } from "../analysis/straighten/straighten.js";
import { LeastcostError } from "../errors.js";
import { extend, type QueryTable } from "../router.js";
import { leastBudget, tradeoffs } from "../search/budget/queries.js";
import type { Graph } from "../search/graph.js";
import type { Extended, Router } from "../types/core.js";
import type { LineQueries, StraightenQuery } from "../types/lines.js";
import { keysOf } from "./keys.js";

export type LineRouter<R = Router> = Extended<R, LineQueries>;

/** The same router, whose routes also take `straighten` and `minRadius`, and which finds `alternatives`. */
export function withLines<R extends Router>(router: R): LineRouter<R> {
  const ofRoute = keysOf("route", "straighten", "minRadius");
  const queries: QueryTable<LineQueries> = {
    route: [lineRoute, ofRoute],
    tradeoffs: [(graph, query) => tradeoffs(graph, query, methodFor(query)), keysOf("tradeoffs", "minRadius")],
    leastBudget: [(graph, query) => leastBudget(graph, query, methodFor(query)), keysOf("leastBudget", "minRadius")],
    matrix: [straightMatrix, keysOf("matrix", "straighten")],
    network: [straightNetwork, keysOf("network", "straighten")],
    straighten: [straightenGiven, ["route", "slack"]],
    alternatives: [alternatives, [...ofRoute.filter((key) => key !== "orNearest"), "count", "apart", "within"]],
  };
  return extend(router, { queries });
}

function straightenGiven(graph: Graph, { route, slack = 0 }: StraightenQuery) {
  if (!route?.cells?.length) throw new LeastcostError("straighten needs { route }, with a route that a query gave.");
  return straighten(graph, route, slackOf(graph.rules, slack) ?? 0);
}
