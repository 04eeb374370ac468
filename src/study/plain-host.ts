import { searchesHere } from "../analysis/searches.js";
import type { Control } from "../types.js";
import type { Host } from "./question.js";

/** For a front end that has no threads to lend, such as a page's worker. */
export const plainHost = (control: Control, wants: Host["wants"]): Host => ({
  control: () => control,
  wants,
  searches: async (study) => searchesHere(study.graph),
});
