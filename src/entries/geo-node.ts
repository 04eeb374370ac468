// `leastcost/geo` in Node: the same, and searches use all cores and may spill to disk.
import { checkAtLeast } from "../check.js";
import { exchangeOnThread } from "../node/exchange-now.js";
import { NodePlatform } from "../node/platform.js";
import { Runtime } from "../runtime/runtime.js";
import { openersWith } from "./geo-openers.js";

export type * from "./geo.js";

/** Studies that ask for as many threads share their memory and helpers, for as long as one of them lives. */
const runtimes = new Map<number | undefined, WeakRef<Runtime>>();
const exchangeNow = exchangeOnThread();

export const { openStudy, openTerrain, openRaster, runJob } = openersWith(({ threads }) => {
  checkAtLeast(1, threads, "threads");
  const runtime = runtimes.get(threads)?.deref() ?? new Runtime(new NodePlatform({ threads }));
  runtimes.set(threads, new WeakRef(runtime));
  return { runtime, exchangeNow };
});
