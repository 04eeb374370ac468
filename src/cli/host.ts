import type { Searches } from "../analysis/searches.js";
import type { Job } from "../job/job.js";
import { forField } from "../job/option.js";
import { checkFits, memoryGuard, usableBytes } from "../node/memory.js";
import type { Executor } from "../pool/searches.js";
import type { Origin } from "../pool/workload.js";
import type { Host } from "../study/question.js";
import type { StudyArea } from "../study/study.js";
import type { Control } from "../types.js";
import { notice, progressOf } from "./terminal.js";

/** Lends a question this machine's terminal, memory and threads, or a queue's workers. */
export class TerminalHost implements Host {
  private readonly executors: Executor[] = [];

  private constructor(
    private readonly job: Job,
    readonly wants: Host["wants"],
    private readonly onQueue?: (origin: Origin) => Executor,
  ) {}

  /** A queue is joined first, so that a wrong address fails before any work is done. */
  static async open(job: Job, wants: Host["wants"]): Promise<TerminalHost> {
    const { queue } = job;
    if (!queue) return new TerminalHost(job, wants);
    const { connect, QueueExecutor } = await import("../queue/index.js");
    const server = await forField("queue", () => connect(queue, notice));
    return new TerminalHost(job, wants, (origin) => new QueueExecutor(origin, server, notice));
  }

  /** Shows the progress of long work, and stops it before memory runs out. */
  control = (stage: string): Control => {
    const [show, guard] = [progressOf(stage), memoryGuard()];
    return {
      onProgress(progress) {
        guard();
        show?.(progress);
      },
    };
  };

  async searches(study: StudyArea): Promise<Searches> {
    const { ExecutorSearches, LocalExecutor } = await import("../pool/index.js");
    // A queue is sent every cell of every layer.
    if (this.onQueue) checkFits(study.grid, 8);
    const executorFor = (origin: Origin) => {
      const executor = this.onQueue?.(origin) ?? new LocalExecutor(origin, usableBytes(), this.job.threads);
      this.executors.push(executor);
      return executor;
    };
    return new ExecutorSearches(study, executorFor, this.control);
  }

  /** Threads can go now, but a queue keeps the results until they are safely written. */
  async searched(): Promise<void> {
    if (!this.onQueue) await this.close(true);
  }

  /** `finished` says that no later run would have use for the work done. */
  async close(finished: boolean): Promise<void> {
    for (const executor of this.executors.splice(0)) await executor.close(finished);
  }
}
