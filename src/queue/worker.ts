// Searches give way to the event loop as they go, so BullMQ's locks are renewed in time.

import type { Worker } from "bullmq";
import { type Limits, NodePlatform } from "../node/platform.js";
import { Runtime } from "../runtime/runtime.js";
import { interleave } from "../search/interleave.js";
import { runGivingWay } from "../search/task.js";
import type { Notify } from "../study/files.js";
import { DamagedPiece, unpack } from "./parcel.js";
import { bullmq, QUEUE, type Server } from "./server.js";
import { type Assignment, announceWorker, HEARTBEAT_MS, Store } from "./store.js";
import { type Outcome, type Searcher, searcherOf, type Workload } from "./workload.js";

/** A dead worker's jobs go to another after about this long. */
const LOCK_MS = 6000;
/** A job that has outlived this many workers is taken to be what kills them. */
const MAX_STALLS = 8;
/** How long a run's input is held after its last job. */
const HOLD_MS = 10_000;

interface Held {
  searcher: Promise<Searcher | undefined>;
  users: number;
  timer?: NodeJS.Timeout;
}

export interface WorkerHooks {
  notify: Notify;
  /** Told of each run when its input has arrived. */
  onRun(run: string, workload: Workload): void;
}

export class QueueWorker {
  private readonly runtime: Runtime;
  private readonly worker: Worker<Assignment>;
  private readonly held = new Map<string, Held>();
  private readonly heartbeat: NodeJS.Timeout;
  /** How many searches it has done. */
  searches = 0;
  private refuse: (error: Error) => void = () => {};
  /** Fails once Redis will not let it work. */
  readonly refused = new Promise<never>((_, reject) => {
    this.refuse = reject;
  });
  private lastReply?: string;

  constructor(
    private readonly server: Server,
    limits: Limits,
    private readonly hooks: WorkerHooks,
  ) {
    this.runtime = new Runtime(new NodePlatform(limits, true));
    this.worker = new (bullmq().Worker)<Assignment>(
      QUEUE.name,
      ({ data }) => this.serve(data).catch((error) => this.report(data, error)),
      {
        connection: server.redis,
        prefix: QUEUE.prefix,
        // One job is searched while the next is fetched.
        concurrency: 2,
        lockDuration: LOCK_MS,
        lockRenewTime: LOCK_MS / 3,
        stalledInterval: HEARTBEAT_MS,
        maxStalledCount: MAX_STALLS,
        runRetryDelay: HEARTBEAT_MS,
      },
    );
    this.worker.on("error", (error) => this.consider(error));
    this.worker.on("failed", (job, error) => job && void this.report(job.data, error));
    this.heartbeat = setInterval(() => void this.announce(), HEARTBEAT_MS);
  }

  /** Waits until Redis has let it ask for a job. */
  async ready(): Promise<void> {
    const asked = new Promise((resolve) =>
      this.worker
        .once("drained", () => resolve(0))
        .once("active", resolve)
        .once("error", resolve),
    );
    const announced = this.worker
      .waitUntilReady()
      .then(() => asked)
      .then(() => announceWorker(this.server.redis))
      .catch((error) => {
        throw new Error(`Redis at ${this.server.address.shown} refused the worker (${this.server.reasonOf(error)}).`);
      });
    await Promise.race([this.refused, announced]);
  }

  /** Finishes the jobs in hand, unless there is no Redis to give their results to. */
  async stop(): Promise<void> {
    if (this.server.redis.status === "ready") await this.worker.close();
    clearInterval(this.heartbeat);
    this.server.redis.disconnect();
  }

  private async announce(): Promise<void> {
    if (this.server.redis.status === "ready")
      await announceWorker(this.server.redis).catch((error) => this.consider(error));
  }

  /** Lost connections and lost locks are passed over, since the submitter mends both by sending again. */
  private consider(error: unknown): void {
    const refusal = this.server.refusalOf(error);
    const reply = this.server.reasonOf(error);
    if (refusal) this.refuse(refusal);
    else if ((error as Error).name === "ReplyError" && reply !== this.lastReply) {
      this.lastReply = reply;
      this.hooks.notify(`Redis at ${this.server.address.shown} turns the worker away for now (${reply}).`);
    }
  }

  /** Passes over what is done or no longer wanted, and a run whose input is gone: its submitter sends that again. */
  private async serve({ run, stage, indices, searches }: Assignment): Promise<void> {
    const store = new Store(this.server.redis, run);
    const wanted = await store.wanted(stage, indices);
    if (!wanted.length) return;
    await this.holding(run, store, async (searcher) => {
      const recorded: Promise<void>[] = [];
      const record = (at: number, outcome: Outcome) => {
        this.searches++;
        recorded.push(store.record(stage, indices[wanted[at]], outcome));
        // A failure is met below, once the searches are done.
        recorded.at(-1)?.catch(() => {});
      };
      await runGivingWay(
        interleave(this.runtime, wanted.length, (at) => searcher(searches[wanted[at]]), record),
        {},
      );
      await Promise.all(recorded);
    });
  }

  /** Fetches a run's input once, for all of its jobs. */
  private async holding(run: string, store: Store, use: (searcher: Searcher) => Promise<void>): Promise<void> {
    const held = this.held.get(run) ?? { searcher: this.fetch(run, store), users: 0 };
    this.held.set(run, held);
    clearTimeout(held.timer);
    held.users++;
    let searcher: Searcher | undefined;
    try {
      searcher = await held.searcher;
      if (searcher) await use(searcher);
    } finally {
      const release = () => {
        if (this.held.get(run) === held) this.held.delete(run);
      };
      if (!searcher) release();
      else if (--held.users === 0) held.timer = setTimeout(release, HOLD_MS).unref();
    }
  }

  private async fetch(run: string, store: Store): Promise<Searcher | undefined> {
    const workload = await unpack(run, store.piece);
    if (workload) this.hooks.onRun(run, workload);
    return workload && searcherOf(workload, this.runtime);
  }

  private async report(data: Assignment, error: unknown): Promise<void> {
    const failure = `${this.server.reasonOf(error)}.`;
    this.hooks.notify(`A job failed: ${failure}`);
    try {
      const store = new Store(this.server.redis, data.run);
      if (error instanceof DamagedPiece) await store.discardPiece(error.hash);
      await store.record(data.stage, data.indices[0], { failure });
    } catch (unrecorded) {
      // The job was not one of ours, or Redis takes nothing.
      this.consider(unrecorded);
    }
  }
}
