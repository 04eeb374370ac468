import { prepared, type Searches } from "../analysis/searches.js";
import type { Plan } from "../analysis/site-search.js";
import { runNow } from "../search/task.js";
import type { Notify } from "../study/files.js";
import type { StudyArea } from "../study/study.js";
import type { Control } from "../types/core.js";
import { Collector } from "./collector.js";
import type { Server } from "./server.js";
import { Submitter } from "./submit.js";
import { workloadOf } from "./workload.js";

/** Has a queue's workers run each plan's searches. */
export class QueueSearches {
  readonly #submitters = new Map<Plan, Submitter>();

  constructor(
    private readonly server: Server,
    private readonly notify: Notify,
    private readonly controlOf: (stage: string) => Control,
  ) {}

  on(study: StudyArea): Searches {
    const { controlOf } = this;
    const submitterOf = (plan: Plan) => {
      const submitter = this.#submitters.get(plan) ?? new Submitter(workloadOf(study, plan), this.server, this.notify);
      this.#submitters.set(plan, submitter);
      return submitter;
    };
    return function* (kind, plan, list, take) {
      if (!list.length) return;
      // Numbers can be read only from bytes that start their buffer.
      const use = (index: number, bytes: Uint8Array) => {
        const { buffer } = new Uint8Array(bytes);
        take(index, kind.codec?.unpack(buffer) ?? (buffer as never));
      };
      // Only this machine knows the files, so it repeats a search that failed: bad input then speaks for itself.
      const explain = (index: number, failure: string) => {
        runNow(runNow(prepared(kind, study.graph, plan))(list[index]));
        throw new Error(`A worker failed: ${failure}`);
      };
      const searches = list.map((search) => ({ ...search, kind: kind.name }));
      yield { until: submitterOf(plan).run(searches, new Collector(list.length, use, explain, controlOf(kind.stage))) };
    };
  }

  /** `finished` says that no later run would have use for the work done. */
  async close(finished: boolean): Promise<void> {
    for (const submitter of this.#submitters.values()) await submitter.close(finished);
    this.server.redis.disconnect();
  }
}
