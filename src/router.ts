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
import type { Control, Edit, Queries, Router, RouterOptions } from "./types/core.js";

/** A query as the engine has it: what starts its task, and the options that it takes. */
type Definition<Result = unknown> = [start: (graph: Graph, query: never) => Task<Result>, keys: string[]];
export type QueryTable<Q extends Record<keyof Q, (query: never) => unknown>> = {
  [K in keyof Q]: Definition<ReturnType<Q[K]>>;
};

/** One way to run any query. `start` may be called again, to start afresh. */
export type Driver = (graph: Graph, start: () => Task<unknown>, control: Control) => unknown;

/** All that can be added to a router. Every query gets every driver, whichever came first. */
export interface Extension {
  queries: Record<string, Definition>;
  /** By the property under which a router has its queries run that way, such as `async`. */
  drivers?: Record<string, Driver>;
}

/** The key under which a router keeps what it is made of. */
const PARTS = Symbol("parts");
type Parts = Required<Extension> & { graph: Graph };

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

export function routerOn(graph: Graph, unit: string): Router {
  const { rules } = graph;
  const plain: Omit<Router, keyof Queries | "async"> = {
    width: rules.tiling.width,
    height: rules.tiling.height,
    unit,
    isOpen(cell) {
      checkCell(rules.tiling, cell, "The cell");
      return isOpen(rules, cell[0], cell[1]);
    },
    profile: (found) => graph.profileOf(found),
    update: (edits) => graph.update(("cell" in edits ? [edits] : edits) as Edit[]),
  };
  return assemble(plain, { graph, queries: QUERIES, drivers: { async: runLater } });
}

/** A router on the same graph that has more. A program bundles only the extensions that it imports. */
export function extend<Result extends Router>(
  router: Router & { [PARTS]?: Parts },
  { queries, drivers }: Extension,
): Result {
  const parts = router?.[PARTS];
  if (!parts) throw new LeastcostError("Only a router that createRouter or a study made can be extended.");
  const { graph } = parts;
  return assemble(router, {
    graph,
    queries: { ...parts.queries, ...queries },
    drivers: { ...parts.drivers, ...drivers },
  });
}

/** The one place where tables become methods, and so where their types are taken on trust. */
function assemble<Result>(base: object, parts: Parts): Result {
  const methodsBy = (driver: Driver) =>
    Object.fromEntries(
      Object.entries(parts.queries).map(([name, [start, keys]]) => {
        const known = [...keys, "onProgress", "signal", "slice"];
        const begin = (query: Control) => {
          checkKeys(known, query, name);
          return start(parts.graph, query as never);
        };
        return [name, (query: Control = {}) => driver(parts.graph, () => begin(query), query)];
      }),
    );
  const driven = Object.entries(parts.drivers).map(([name, driver]) => [name, methodsBy(driver)]);
  const atOnce = methodsBy((_, start, control) => runNow(start(), control));
  return { ...base, ...atOnce, ...Object.fromEntries(driven), [PARTS]: parts };
}

const runLater: Driver = async (graph, start, control) => {
  const result = await runGivingWay(watched(graph, start()), control);
  if (result) return result.value;
  throw new LeastcostError("The router was updated during a query: ask again.");
};
