import { availableParallelism } from "node:os";
import { boxAround } from "../search/places.js";
import { runGivingWay, type Task } from "../search/task.js";
import type { Progress } from "../types/core.js";
import { type Batch, batchOf, claims, unclaimed } from "./batch.js";
import { Pool } from "./pool.js";
import type { Collector, Executor } from "./searches.js";
import type { Origin, Search } from "./workload.js";

/** About what a thread costs to start and warm up. It gets at least this much work. */
const THREAD_MS = 100;
/** A first search is no measure of the rest until the code is compiled and the first tiles are read. */
const WARM_UP_MS = 150;
const SEARCH_MS_A_CELL = 15e-6;
const READ_MS_A_CELL = 30e-6;
/** A thread's code, heap and cache of step costs. */
const THREAD_BYTES = 200e6;

/** Searches on this thread, and starts others as soon as the work that is left would pay for them. */
export class LocalExecutor implements Executor {
  private pool?: Pool;

  constructor(
    private readonly origin: Origin,
    private readonly usableBytes: number,
    private readonly threads = availableParallelism(),
  ) {}

  async run(searches: Search[], collector: Collector): Promise<void> {
    const { origin } = this;
    const batch = batchOf(searches);
    const start = performance.now();
    let stop: (() => void) | undefined;
    let nextLook = start + WARM_UP_MS;
    const recruit = (msEach: number) => {
      const helpers = this.pool ? 0 : this.helpersFor(unclaimed(batch), msEach);
      if (helpers > 0) this.pool = new Pool(helpers);
      stop = this.pool?.run(origin.share(), batch, collector.take);
    };
    const onProgress = ({ fraction }: Progress) => {
      collector.report(fraction);
      const now = performance.now();
      if (stop || now < nextLook) return;
      nextLook = now + THREAD_MS;
      recruit((now - start) / (searches.length - unclaimed(batch)));
    };
    try {
      recruit(this.leastCells() * SEARCH_MS_A_CELL);
      await runGivingWay(this.searchHere(batch, collector), { onProgress, signal: collector.signal });
      await collector.complete;
    } finally {
      stop?.();
    }
  }

  async close(): Promise<void> {
    this.pool?.close();
  }

  private *searchHere(batch: Batch, collector: Collector): Task<void> {
    for (const index of claims(batch)) {
      collector.take(index, yield* this.origin.searcher.run(batch.searches[index]));
      yield { fraction: 0 };
    }
  }

  /** What can be said beforehand of how many cells a search covers. */
  private leastCells(): number {
    const { sources, targets, within, closest } = this.origin.plan;
    if (within !== undefined || closest !== undefined) return 0;
    const { width, height } = boxAround([...sources, ...targets].map((site) => site[0]));
    return width * height;
  }

  private helpersFor(searches: number, msEach: number): number {
    const { unread, searcher, plan } = this.origin;
    const { width, height } = searcher.graph.rules.tiling;
    const gain = (searches * msEach) / 2 - unread * READ_MS_A_CELL;
    const memory = this.usableBytes - 8 * (unread + plan.sources.length * plan.targets.length);
    const cellsEach = Math.min(width * height, (4 * msEach) / SEARCH_MS_A_CELL);
    const fit = memory / (8 * cellsEach + THREAD_BYTES);
    return Math.floor(Math.min(this.threads - 1, searches, gain / THREAD_MS, fit - 1));
  }
}
