import { searchesHere } from "../analysis/searches.js";
import { plainRuntime } from "../runtime/runtime.js";
import type { Control, ResultGrid } from "../types/core.js";
import type { Host } from "./question.js";

/** For a front end that has no queue, such as a page's worker. */
export const plainHost = (control: Control, wants: Host["wants"]): Host => ({
  control: () => control,
  wants,
  searches: (study) => searchesHere(study.graph),
});

/** For idle time: makes the next search quicker, if it is much like the one that gave `result`. */
export function prepareForAnother({ bounds }: ResultGrid): void {
  // A browser is slow to hand out fresh memory.
  plainRuntime().spare = new Float64Array(Math.min(Math.ceil(1.1 * bounds.width * bounds.height), 2 ** 22)).fill(1);
}
