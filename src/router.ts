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
import type { AsyncQueries, Control, Edit, ProfilePoint, Queries, Route, Router, RouterOptions } from "./types.js";

type Name = keyof Queries;
type Start<K extends Name> = (graph: Graph, query: never) => Task<ReturnType<Queries[K]>>;

const JOURNEY = ["from", "to", "via", "turnCost", "maxTurn", "maxMemory"];

/** Each query's task, and the options that it takes. */
const QUERIES: { [K in Name]: [start: Start<K>, keys: string[]] } = {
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

export function routerOn(graph: Graph, unit: string): Router {
  const { rules } = graph;

  const queriesRunBy = (run: (start: () => Task<unknown>, control: Control) => unknown) =>
    Object.fromEntries(
      Object.entries(QUERIES).map(([name, [start, keys]]) => {
        const known = [...keys, "onProgress", "signal"];
        const begin = (query: Control) => {
          checkKeys(known, query, name);
          return start(graph, query as never);
        };
        return [name, (query: Control = {}) => run(() => begin(query), query)];
      }),
    ) as unknown;

  const unchangedSince = (version: number) => () => {
    if (graph.version !== version) throw new LeastcostError("The router was updated during a query: ask again.");
  };

  return {
    ...(queriesRunBy((start, control) => runNow(start(), control)) as Queries),
    async: queriesRunBy(async (start, control) =>
      runGivingWay(start(), control, unchangedSince(graph.version)),
    ) as AsyncQueries,
    width: rules.tiling.width,
    height: rules.tiling.height,
    unit,
    isOpen(cell) {
      checkCell(rules.tiling, cell, "The cell");
      return isOpen(rules, cell[0], cell[1]);
    },
    profile: (found) => profileOf(graph, found),
    update: (edits) => graph.update(("cell" in edits ? [edits] : edits) as Edit[]),
  };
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
