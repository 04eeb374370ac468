import { corridor } from "./analysis/corridor.js";
import { matrix } from "./analysis/matrix.js";
import { network } from "./analysis/network.js";
import { reach } from "./analysis/reach.js";
import { route } from "./analysis/route.js";
import { surface } from "./analysis/surface.js";
import { checkKeys } from "./check.js";
import { unitOf } from "./cost/models.js";
import { isOpen, readRules } from "./cost/rules.js";
import { LeastcostError } from "./errors.js";
import { checkCell } from "./grid/tiling.js";
import { leastBudget, tradeoffs } from "./search/budget/queries.js";
import { Graph } from "./search/graph.js";
import { runGivingWay, runNow, type Task } from "./search/task.js";
import { watched } from "./search/updates.js";
import type { Control, Edit, Extended, ProfilePoint, Queries, Route, Router, RouterOptions } from "./types/core.js";

/** Each query's task, and the options that it takes. */
export type QueryTable<Q extends Record<keyof Q, (query: never) => unknown>> = {
  [K in keyof Q]: [start: (graph: Graph, query: never) => Task<ReturnType<Q[K]>>, keys: string[]];
};

const JOURNEY = ["from", "to", "via", "turnCost", "maxTurn", "maxMemory"];

export const QUERIES: QueryTable<Queries> = {
  route: [route, [...JOURNEY, "budget", "gap", "orNearest"]],
  tradeoffs: [tradeoffs, [...JOURNEY, "measure", "gap"]],
  leastBudget: [leastBudget, [...JOURNEY, "measure"]],
  surface: [surface, ["from", "to", "within"]],
  reach: [reach, ["from", "within", "best"]],
  corridor: [corridor, ["from", "to", "within"]],
  matrix: [matrix, ["from", "to", "within", "closest"]],
  network: [network, ["sites"]],
};

/** Prepares a grid for any number of queries. Layers are read as searches reach them, and are never changed. */
export function createRouter(options: RouterOptions): Router {
  return routerOn(new Graph(readRules(options)), options.elevation ? unitOf(options.model ?? "tobler") : "cost");
}

/** What lies behind each router. */
const workings = new WeakMap<object, { graph: Graph; table: object }>();

export function workingsOf(router: object) {
  const found = workings.get(router);
  if (found) return found;
  throw new LeastcostError("Only a router that createRouter or a study made can be extended.");
}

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
    update: (edits) => graph.update(("cell" in edits ? [edits] : edits) as Edit[]),
  };
  return withQueries(router as Router, graph, QUERIES, QUERIES) as Router;
}

/** A router on the same graph that has the queries of `table` too. A program bundles only the tables that it imports. */
export function extend<R extends Router, Q extends Record<keyof Q, (query: never) => unknown>>(
  router: R,
  table: QueryTable<Q>,
): Extended<R, Q> {
  const { graph, table: earlier } = workingsOf(router);
  return withQueries(router, graph, table, { ...earlier, ...table }) as Extended<R, Q>;
}

function withQueries(router: Router, graph: Graph, added: object, table: object): object {
  const runLater = async (start: () => Task<unknown>, control: Control) => {
    const result = await runGivingWay(watched(graph, start()), control);
    if (result) return result.value;
    throw new LeastcostError("The router was updated during a query: ask again.");
  };
  const extended = {
    ...router,
    ...queriesRunBy(graph, added, (start, control) => runNow(start(), control)),
    async: { ...router.async, ...queriesRunBy(graph, added, runLater) },
  };
  workings.set(extended, { graph, table });
  return extended;
}

/** A table's queries as functions, which hand their tasks to `run`. */
export const queriesRunBy = (
  graph: Graph,
  table: object,
  run: (start: () => Task<unknown>, control: Control) => unknown,
) =>
  Object.fromEntries(
    Object.entries(table as QueryTable<Queries>).map(([name, [start, keys]]) => {
      const known = [...keys, "onProgress", "signal", "slice"];
      const begin = (query: Control) => {
        checkKeys(known, query, name);
        return start(graph, query as never);
      };
      return [name, (query: Control = {}) => run(() => begin(query), query)];
    }),
  );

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
