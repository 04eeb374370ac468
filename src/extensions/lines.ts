import { price } from "../analysis/alignment/price.js";
import { curvesOf, stationsOn } from "../analysis/alignment/straights.js";
import { alternatives } from "../analysis/alternatives/alternatives.js";
import { lineRoute, methodFor } from "../analysis/line-route.js";
import { linksOf } from "../analysis/linkages/links.js";
import { searchesHere } from "../analysis/searches.js";
import { straightMatrix } from "../analysis/straighten/pairs.js";
import { slackOf, straighten } from "../analysis/straighten/straighten.js";
import { LeastcostError } from "../errors.js";
import { extend, type QueryTable } from "../router.js";
import { leastBudget, tradeoffs } from "../search/budget/queries.js";
import type { Graph } from "../search/graph.js";
import { regionsOf } from "../search/places.js";
import { PAUSE } from "../search/task.js";
import type { Extended, NetworkQuery, Route, Router } from "../types/core.js";
import type { Building, LineQueries, StraightenQuery } from "../types/lines.js";
import { BUILDING, keysOf } from "./keys.js";

export type LineRouter<R = Router> = Extended<R, LineQueries>;

/** The same router, whose routes also take `straighten` and `minRadius`, and which has the queries of a road engineer. */
export function withLines<R extends Router>(router: R): LineRouter<R> {
  const ofRoute = keysOf("route", "straighten", "minRadius");
  const queries: QueryTable<LineQueries> = {
    route: [lineRoute, ofRoute],
    tradeoffs: [(graph, query) => tradeoffs(graph, query, methodFor(query)), keysOf("tradeoffs", "minRadius")],
    leastBudget: [(graph, query) => leastBudget(graph, query, methodFor(query)), keysOf("leastBudget", "minRadius")],
    matrix: [straightMatrix, keysOf("matrix", "straighten")],
    network: [network, keysOf("network", ...BUILDING)],
    price: [price, ["along", "turnCost", "maxTurn", "minRadius", "budget", "gap", "straighten"]],
    stations: [stations, ["route", "spacing"]],
    curves: [curves, ["route", "radius"]],
    straighten: [straightenGiven, ["route", "slack"]],
    alternatives: [alternatives, [...ofRoute.filter((key) => key !== "orNearest"), "count", "apart", "within"]],
  };
  return extend(router, { queries });
}

function checked(route: Route, query: string): Route {
  if (route?.cells?.length) return route;
  throw new LeastcostError(`${query} needs { route }, with a route that a query gave.`);
}

function straightenGiven(graph: Graph, { route, slack = 0 }: StraightenQuery) {
  return straighten(graph, checked(route, "straighten"), slackOf(graph.rules, slack) ?? 0);
}

function* network(graph: Graph, query: NetworkQuery & Building) {
  return yield* linksOf(graph, searchesHere(graph), yield* regionsOf(graph.steps, query.sites, "sites"), query);
}

function* stations(graph: Graph, { route, spacing }: { route: Route; spacing: number }) {
  yield PAUSE;
  return stationsOn(graph.rules, graph.profileOf(checked(route, "stations")), spacing);
}

function* curves(graph: Graph, { route, radius }: { route: Route; radius: number }) {
  yield PAUSE;
  return curvesOf(graph.rules, checked(route, "curves"), radius);
}
