import { searchesHere } from "../analysis/searches.js";
import { reserveTotals } from "../search/reserve.js";
import type { Control, ResultGrid } from "../types/core.js";
import type { Host } from "./question.js";

/** For a front end that has no threads to lend, such as a page's worker. */
export const plainHost = (control: Control, wants: Host["wants"]): Host => ({
  control: () => control,
  wants,
  searches: async (study) => searchesHere(study.graph),
});

/** For idle time: makes the next search quicker, if it is much like the one that gave `result`. */
export const prepareForAnother = ({ bounds }: ResultGrid): void => reserveTotals(1.1 * bounds.width * bounds.height);
