import { CostTable, type Plan } from "../analysis/site-search.js";
import { runNow } from "../search/task.js";
import type { Pair, Searches } from "../study/question.js";
import type { Control, Route } from "../types.js";
import { Spool } from "./spool.js";
import type { Origin, Outcome, Search } from "./workload.js";

/** Whoever does the searching: this machine's threads, or a queue's workers. */
export interface Executor {
  /** Ends when the collector is complete, or fails with it. */
  run(searches: Search[], collector: Collector): Promise<void>;
  /** `finished` says that no later run would have use for the work done. */
  close(finished: boolean): Promise<void>;
}

/** Takes each search's result exactly once, however often and in whatever order it comes. */
export class Collector {
  readonly complete: Promise<void>;
  private readonly seen: Uint8Array;
  private readonly failure = new AbortController();
  private count = 0;
  private resolve = () => {};

  constructor(
    private readonly total: number,
    private readonly use: (index: number, bytes: Uint8Array) => void,
    private readonly explain: (index: number, failure: string) => never,
    private readonly control: Control,
  ) {
    this.seen = new Uint8Array(total);
    this.complete = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.signal.addEventListener("abort", () => reject(this.signal.reason));
    });
    // An executor may learn of a failure from the signal alone.
    this.complete.catch(() => {});
    if (!total) this.resolve();
  }

  get signal(): AbortSignal {
    return this.failure.signal;
  }

  get isComplete(): boolean {
    return this.count === this.total;
  }

  /** `underWay` is how much is done of a search that has not ended. */
  report(underWay = 0): void {
    this.control.onProgress?.({ fraction: (this.count + underWay) / this.total });
  }

  lacks = (index: number): boolean => this.seen[index] === 0;

  take = (index: number, outcome: Outcome): void => {
    if (!this.lacks(index) || this.signal.aborted) return;
    try {
      if ("failure" in outcome) this.explain(index, outcome.failure);
      else this.use(index, outcome);
      this.seen[index] = 1;
      this.count++;
      this.report();
      if (this.isComplete) this.resolve();
    } catch (error) {
      this.failure.abort(error);
    }
  };
}

/** Has an executor run a plan's searches, and puts their results in order. */
export class ExecutorSearches implements Searches {
  private readonly plan: Plan;

  constructor(
    private readonly origin: Origin,
    private readonly executor: Executor,
    private readonly controlOf: (label: string) => Control,
  ) {
    this.plan = origin.plan;
  }

  async costs(): Promise<Float64Array> {
    const table = new CostTable(this.plan);
    const searches = this.plan.sources.map((_, source) => ({ source }));
    // The copy puts the bytes where numbers can be read from them.
    await this.run("Searching", searches, (source, bytes) =>
      table.put(source, new Float64Array(new Uint8Array(bytes).buffer)),
    );
    return table.finish();
  }

  async routes(pairs: Iterable<Pair>): Promise<(pair: Pair) => Route> {
    const { targets, backward } = this.plan;
    const sidesOf = ({ from, to }: Pair) => (backward ? [to, from] : [from, to]);
    const keyOf = (source: number, target: number) => source * targets.length + target;
    const bySource = new Map<number, Required<Search>>();
    for (const pair of pairs) {
      const [source, target] = sidesOf(pair);
      if (!bySource.has(source)) bySource.set(source, { source, routesTo: [] });
      bySource.get(source)?.routesTo.push(target);
    }
    const searches = [...bySource.values()];
    const spool = new Spool();
    await this.run("Tracing routes", searches, (index, bytes) => {
      const { source, routesTo } = searches[index];
      spool.add(
        routesTo.map((target) => keyOf(source, target)),
        bytes,
      );
    });
    const { onProgress } = this.controlOf("Writing routes");
    let made = 0;
    return (pair) => {
      onProgress?.({ fraction: (made++ % spool.count) / spool.count });
      const [source, target] = sidesOf(pair);
      return this.origin.searcher.graph.describe(spool.get(keyOf(source, target)));
    };
  }

  private run(label: string, searches: Search[], use: (index: number, bytes: Uint8Array) => void): Promise<void> {
    // Only this thread knows the files, so it repeats a search that failed: bad input then speaks for itself.
    const explain = (index: number, failure: string) => {
      runNow(this.origin.searcher.run(searches[index]), {});
      throw new Error(`A worker failed: ${failure}`);
    };
    return this.executor.run(searches, new Collector(searches.length, use, explain, this.controlOf(label)));
  }
}
