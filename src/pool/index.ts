export { LocalExecutor } from "./local.js";
export { ExecutorSearches } from "./searches.js";
export { Origin } from "./workload.js";
