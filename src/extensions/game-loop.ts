import { flowField } from "../analysis/flow-field.js";
import { checkAtLeast } from "../check.js";
import { LeastcostError } from "../errors.js";
import { extend, type QueryTable } from "../router.js";
import type { Graph } from "../search/graph.js";
import { close, runNow, type Task } from "../search/task.js";
import { watched } from "../search/updates.js";
import type { Control, Router } from "../types/core.js";
import type { GameQueries, GameRouter, Stepped } from "../types/game-loop.js";
import { keysOf } from "./keys.js";

/** The same router, whose queries can be `stepped` a frame at a time, and whose surfaces can be mended. */
export function withGameLoop<R extends Router>(router: R): GameRouter<R> {
  const queries: QueryTable<GameQueries> = { surface: [flowField, keysOf("surface")] };
  return extend(router, { queries, drivers: { stepped: steppedOf } });
}

function steppedOf<T>(graph: Graph, start: () => Task<T>, control: Control): Stepped<T> {
  if (graph.steps.lazy.length)
    throw new LeastcostError("A stepped query cannot wait for layers that load: use async with a slice.");
  let task = watched(graph, start());
  let failure: { error: unknown } | undefined;

  function* slice(end: number): Task<void> {
    while (!stepped.done) {
      const { done, value } = task.next();
      if (!done) yield value;
      else if (value) Object.assign(stepped, { done, result: value.value });
      else task = watched(graph, start());
      if (performance.now() >= end) return;
    }
  }

  const stepped = {
    done: false,
    result: undefined,
    step(milliseconds = Number.NaN) {
      checkAtLeast(0, milliseconds, "The time to step for");
      if (failure) throw failure.error;
      try {
        runNow(slice(performance.now() + milliseconds), control);
      } catch (error) {
        failure = { error };
        close(task);
        throw error;
      }
      return stepped.done;
    },
  };
  return stepped;
}
