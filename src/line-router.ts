import { alternatives } from "./analysis/alternatives/alternatives.js";
import { lineRoute, methodFor } from "./analysis/line-route.js";
import type { LineQueries } from "./line-types.js";
import { extend, QUERIES, type QueryTable } from "./router.js";
import { leastBudget, tradeoffs } from "./search/budget/queries.js";
import type { Extended, Router } from "./types.js";

export type LineRouter<R = Router> = Extended<R, LineQueries>;

/** The same router, whose routes also take `minRadius`, and which finds `alternatives`. */
export function withLines<R extends Router>(router: R): LineRouter<R> {
  const keysOf = (name: keyof typeof QUERIES) => [...QUERIES[name][1], "minRadius"];
  const table: QueryTable<LineQueries> = {
    route: [lineRoute, keysOf("route")],
    tradeoffs: [(graph, query) => tradeoffs(graph, query, methodFor(query)), keysOf("tradeoffs")],
    leastBudget: [(graph, query) => leastBudget(graph, query, methodFor(query)), keysOf("leastBudget")],
    alternatives: [alternatives, [...keysOf("route").filter((key) => key !== "orNearest"), "count", "apart", "within"]],
  };
  return extend<R, LineQueries>(router, table);
}
