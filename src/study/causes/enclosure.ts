import { surface } from "../../analysis/surface.js";
import type { Graph } from "../../search/graph.js";
import type { Task } from "../../search/task.js";
import type { Places } from "../../types/core.js";

/** Which of two ends that nothing joins has the less room, and how many cells that is. The other is not searched out. */
export function* enclosedEnd(graph: Graph, from: Places, to: Places): Task<{ isStart: boolean; cells: number }> {
  const searches = [surface(graph, { from }), surface(graph, { to })];
  const cells = [Infinity, Infinity];
  // Once one has ended, the other gets as long again, in case it is the smaller after all.
  for (let turn = 0, last = Infinity; turn < last; turn++) {
    if (cells[turn % 2] < Infinity) continue;
    const { done, value } = searches[turn % 2].next();
    if (!done) yield value;
    else [cells[turn % 2], last] = [value.reached, Math.min(last, 2 * turn + 64)];
  }
  return { isStart: cells[0] <= cells[1], cells: Math.min(...cells) };
}
