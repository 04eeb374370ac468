import { createRequire } from "node:module";
import type * as V8 from "node:v8";
import { type Searches, searchesHere } from "../analysis/searches.js";
import { LeastcostError } from "../errors.js";
import type { Job } from "../job/job.js";
import { forField } from "../job/option.js";
import { NodePlatform } from "../node/platform.js";
import type { QueueSearches } from "../queue/index.js";
import { Runtime } from "../runtime/runtime.js";
import type { Host } from "../study/question.js";
import type { StudyArea } from "../study/study.js";
import type { Control } from "../types/core.js";
import { notice, progressOf } from "./terminal.js";

/** What drawing takes, while the result is still held. */
const PICTURE_BYTES = 100e6;
/** The least that a search is given, beside what the process holds when it starts. */
const SEARCH_BYTES = 90e6;
const TIGHT_BYTES = 2 ** 28;
const CHECK_MS = 50;
const WHILE_MS = 2000;

interface Lent {
  runtime: Runtime;
  signal?: AbortSignal;
  /** Called now and then, once the work has taken a while. */
  onProgress(): void;
}

/** For a process that ends with its job. */
export function runtimeFor(job: Job, wants: Host["wants"]): Runtime {
  const platform = new NodePlatform(job, true);
  const drawing = wants("picture") ? PICTURE_BYTES : 0;
  const least = platform.used() + SEARCH_BYTES + drawing;
  if (job.maxMemory && job.maxMemory < least) {
    const rounded = 10 * Math.ceil(least / 1e7 + 1);
    throw new LeastcostError(`This job needs --max-memory ${rounded}MB or more.`, "too-large", "maxMemory");
  }
  // V8 would let new objects spread over 48 MB, which is more than a tight bound leaves for garbage.
  if (platform.limit < TIGHT_BYTES)
    (createRequire(import.meta.url)("node:v8") as typeof V8).setFlagsFromString("--semi-space-growth-factor=1");
  const runtime = new Runtime(platform);
  // Outlines are found while the result is still held, and cannot spill.
  runtime.budget.headroom += drawing + (wants("shapes") ? platform.spare / 8 : 0);
  return runtime;
}

/** Lends a question this machine's terminal, memory and threads, or a queue's workers. */
export class TerminalHost implements Host {
  #queue?: QueueSearches;
  #nextCheck = 0;
  #firstProgress?: number;

  private constructor(
    readonly wants: Host["wants"],
    private readonly lent: Lent,
  ) {}

  /** A queue is joined first, so that a wrong address fails before any work is done. */
  static async open({ queue }: Job, wants: Host["wants"], lent: Lent): Promise<TerminalHost> {
    const host = new TerminalHost(wants, lent);
    if (!queue) return host;
    const { connect, QueueSearches } = await import("../queue/index.js");
    host.#queue = new QueueSearches(await forField("queue", () => connect(queue, notice)), notice, host.control);
    return host;
  }

  /** Shows the progress of long work, and stops it before memory runs out. */
  control = (stage: string): Control => {
    const show = progressOf(stage);
    const { runtime, signal, onProgress } = this.lent;
    return {
      signal,
      onProgress: (progress) => {
        show?.(progress);
        if (performance.now() < this.#nextCheck) return;
        this.#nextCheck = performance.now() + CHECK_MS;
        this.#firstProgress ??= performance.now();
        if (performance.now() > this.#firstProgress + WHILE_MS) onProgress();
        runtime.budget.require(0, "The work", "crop the rasters, search less far");
      },
    };
  };

  searches(study: StudyArea): Searches {
    return this.#queue?.on(study) ?? searchesHere(study.graph);
  }

  /** `finished` says that no later run would have use for the work done. */
  async close(finished: boolean): Promise<void> {
    await this.#queue?.close(finished);
  }
}
