import type { Searches } from "../analysis/searches.js";
import { kept } from "../formats/kept.js";
import type { Job } from "../job/job.js";
import { forField } from "../job/option.js";
import { diskFiles } from "../node/disk.js";
import { checkFits, memoryGuard, spareBytes, usableBytes } from "../node/memory.js";
import type { Executor } from "../pool/searches.js";
import type { Origin } from "../pool/workload.js";
import { isLarge } from "../spill/budget.js";
import type { Host } from "../study/question.js";
import { openStudy, type StudyArea } from "../study/study.js";
import type { Machine } from "../threads/machine.js";
import type { Control } from "../types/core.js";
import { notice, progressOf } from "./terminal.js";

/** What drawing takes, while the result is still held. */
const PICTURE_BYTES = 100e6;

/** Lends a question this machine's terminal, memory and threads, or a queue's workers. */
export class TerminalHost implements Host {
  machine?: Machine;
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

  /** `onOpen` is told of each file before it is looked for. */
  async openStudy(onOpen: (path: string) => void): Promise<StudyArea> {
    const { job } = this;
    const limit = job.maxMemory ? Math.min(job.maxMemory, usableBytes()) : spareBytes();
    kept.limit = Math.min(kept.limit, limit / 16);
    const [paths, before] = [new Set<string>(), process.memoryUsage.rss()];
    const files = diskFiles({
      onOpen(path) {
        onOpen(path);
        paths.add(path);
      },
    });
    const study = await openStudy(job, files, { onNotice: notice });
    if (!job.maxMemory && !isLarge(study.graph.rules.tiling)) return study;
    const opening = process.memoryUsage.rss() - before;
    const { checkLimit, takeProcess } = await import("../threads/own-process.js");
    const aside = this.wants("picture") ? PICTURE_BYTES : 0;
    if (this.isStrict) checkLimit(limit, aside);
    this.machine = takeProcess(study, paths, { limit: limit - aside, opening, threads: job.threads });
    return study;
  }

  /** A route's --max-memory is for its search alone. */
  private get isStrict(): boolean {
    return this.job.maxMemory !== undefined && this.job.command !== "route";
  }

  /** Shows the progress of long work, and stops it before memory runs out. */
  control = (stage: string): Control => {
    const [show, guard] = [progressOf(stage), memoryGuard(this.isStrict ? this.job.maxMemory : undefined)];
    return {
      onProgress(progress) {
        guard();
        show?.(progress);
      },
    };
  };

  async searches(study: StudyArea): Promise<Searches> {
    const { ExecutorSearches, LocalExecutor } = await import("../pool/index.js");
    // Whole searches share out better than one does.
    this.machine?.leaveThreadsToOthers();
    // A queue is sent every cell of every layer.
    if (this.onQueue) checkFits(study.grid, 8);
    const room = Math.min(usableBytes(), (this.isStrict && this.job.maxMemory) || Infinity);
    const executorFor = (origin: Origin) => {
      const executor = this.onQueue?.(origin) ?? new LocalExecutor(origin, room, this.job.threads);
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
