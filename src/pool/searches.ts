import {
  type Search as BareSearch,
  keyOf,
  type Pair,
  type Searches,
  type SearchKind,
  searchesFor,
  sidesOf,
  type TakeResult,
} from "../analysis/searches.js";
import type { Plan } from "../analysis/site-search.js";
import type { Path } from "../search/legs.js";
import { runNow, type Task } from "../search/task.js";
import type { StudyArea } from "../study/study.js";
import type { Control } from "../types/core.js";
import { PATHS } from "./kinds.js";
import { Spool } from "./spool.js";
import { Origin, type Outcome, type Search } from "./workload.js";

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

/** Has an executor run each plan's searches. */
export class ExecutorSearches implements Searches {
  private readonly opened = new Map<Plan, { origin: Origin; executor: Executor }>();

  constructor(
    private readonly study: StudyArea,
    private readonly executorFor: (origin: Origin) => Executor,
    private readonly controlOf: (stage: string) => Control,
  ) {}

  *run<S extends BareSearch>(kind: SearchKind<S>, plan: Plan, list: S[], take: TakeResult): Task<void> {
    if (!list.length) return;
    const { origin, executor } = this.opened.get(plan) ?? this.open(plan);
    const searches = list.map((search) => ({ ...search, kind: kind.name }));
    const use = (index: number, bytes: Uint8Array) => {
      // Numbers can be read only from bytes that start their buffer.
      const own = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
      take(index, own.buffer as ArrayBuffer);
    };
    // Only this thread knows the files, so it repeats a search that failed: bad input then speaks for itself.
    const explain = (index: number, failure: string) => {
      runNow(origin.searcher.run(searches[index]), {});
      throw new Error(`A worker failed: ${failure}`);
    };
    yield { until: executor.run(searches, new Collector(searches.length, use, explain, this.controlOf(kind.stage))) };
  }

  *paths(plan: Plan, pairs: Iterable<Pair>): Task<(pair: Pair) => Path> {
    const [list, spool] = [searchesFor(plan, pairs), new Spool()];
    yield* this.run(PATHS, plan, list, (index, paths) => {
      const { source, targets } = list[index];
      spool.add(
        targets.map((target) => keyOf(plan, source, target)),
        new Uint8Array(paths),
      );
    });
    return (pair) => spool.get(keyOf(plan, ...sidesOf(plan, pair)));
  }

  private open(plan: Plan) {
    const origin = new Origin(this.study, plan);
    const opened = { origin, executor: this.executorFor(origin) };
    this.opened.set(plan, opened);
    return opened;
  }
}
