export { LocalExecutor } from "./local.js";
export { ExecutorSearches } from "./searches.js";
