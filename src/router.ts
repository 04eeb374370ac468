import { corridor } from "./analysis/corridor.js";
import { matrix } from "./analysis/matrix.js";
import { network } from "./analysis/network.js";
import { reach } from "./analysis/reach.js";
import { route } from "./analysis/route.js";
import { straightened } from "./analysis/straighten/journey.js";
import { slackOf, straighten } from "./analysis/straighten/straighten.js";
import { surface } from "./analysis/surface.js";
import { checkKeys } from "./check.js";
import { unitOf } from "./cost/models.js";
import { isOpen, readRules } from "./cost/rules.js";
import { LeastcostError } from "./errors.js";
import { checkCell } from "./grid/tiling.js";
import { leastBudget, tradeoffs } from "./search/budget/queries.js";
import { Graph } from "./search/graph.js";
import { runGivingWay, runNow, type Task } from "./search/task.js";
import type { Control, Edit, Extended, ProfilePoint, Queries, Route, Router, RouterOptions } from "./types.js";

/** Each query's task, and the options that it takes. */
export type QueryTable<Q extends Record<keyof Q, (query: never) => unknown>> = {
  [K in keyof Q]: [start: (graph: Graph, query: never) => Task<ReturnType<Q[K]>>, keys: string[]];
};

const JOURNEY = ["from", "to", "via", "turnCost", "maxTurn", "maxMemory"];

export const QUERIES: QueryTable<Queries> = {
  route: [
    (graph, query) => straightened(graph, query, route(graph, query)),
    [...JOURNEY, "budget", "gap", "orNearest", "straighten"],
  ],
  tradeoffs: [tradeoffs, [...JOURNEY, "measure", "gap"]],
  leastBudget: [leastBudget, [...JOURNEY, "measure"]],
  surface: [surface, ["from", "to", "within"]],
  reach: [reach, ["from", "within", "best"]],
  corridor: [corridor, ["from", "to", "within"]],
  matrix: [matrix, ["from", "to", "within", "closest", "straighten"]],
  network: [network, ["sites", "straighten"]],
};

/** Prepares a grid for any number of queries. Layers are read as searches reach them, and are never changed. */
export function createRouter(options: RouterOptions): Router {
  return routerOn(new Graph(readRules(options)), options.elevation ? unitOf(options.model ?? "tobler") : "cost");
}

const graphs = new WeakMap<object, Graph>();

export function routerOn(graph: Graph, unit: string): Router {
  const { rules } = graph;
  const router: Omit<Router, keyof Queries | "async"> = {
    width: rules.tiling.width,
    height: rules.tiling.height,
    unit,
    isOpen(cell) {
      checkCell(rules.tiling, cell, "The cell");
      return isOpen(rules, cell[0], cell[1]);
    },
    profile: (found) => found.samples ?? profileOf(graph, found),
    straighten: (found, slack) => runNow(straighten(graph, found, slackOf(rules, slack) ?? 0), {}),
    update: (edits) => graph.update(("cell" in edits ? [edits] : edits) as Edit[]),
  };
  graphs.set(router, graph);
  return extend(router as Router, QUERIES);
}

/** A router on the same graph that has the queries of `table` too. A program bundles only the tables that it imports. */
export function extend<R extends Router, Q extends Record<keyof Q, (query: never) => unknown>>(
  router: R,
  table: QueryTable<Q>,
): Extended<R, Q> {
  const graph = graphs.get(router);
  if (!graph) throw new LeastcostError("Only a router that createRouter or a study made can be extended.");

  const queriesRunBy = (run: (start: () => Task<unknown>, control: Control) => unknown) =>
    Object.fromEntries(
      Object.entries(table as QueryTable<Queries>).map(([name, [start, keys]]) => {
        const known = [...keys, "onProgress", "signal"];
        const begin = (query: Control) => {
          checkKeys(known, query, name);
          return start(graph, query as never);
        };
        return [name, (query: Control = {}) => run(() => begin(query), query)];
      }),
    );

  const unchangedSince = (version: number) => () => {
    if (graph.version !== version) throw new LeastcostError("The router was updated during a query: ask again.");
  };

  const extended = {
    ...router,
    ...queriesRunBy((start, control) => runNow(start(), control)),
    async: {
      ...router.async,
      ...queriesRunBy(async (start, control) => runGivingWay(start(), control, unchangedSince(graph.version))),
    },
  };
  graphs.set(extended, graph);
  return extended as Extended<R, Q>;
}

function profileOf(graph: Graph, { cells, costs }: Route): ProfilePoint[] {
  const { metres, tiling } = graph.rules;
  const heights = graph.heightsOf(cells);
  let distance = 0;
  return cells.map(([row, col], index) => {
    const [lastRow, lastCol] = cells[index - 1] ?? [];
    if (index) distance += metres.from(lastRow, { dRow: row - lastRow, dCol: tiling.shortWay(col - lastCol) });
    return { distance, cost: costs[index], ...(heights && { elevation: heights[index] }) };
  });
}
