import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Notify } from "../study/files.js";
import type { Collector } from "./collector.js";
import { hashOf, type Parcel, pack } from "./parcel.js";
import { bullmq, QUEUE, type Server } from "./server.js";
import { type Assignment, HEARTBEAT_MS, hasWorker, Store } from "./store.js";
import type { Search, Workload } from "./workload.js";

/** How long a first worker is waited for. */
const FIRST_WORKER_MS = 4000;
/** How long Redis, or the last worker, may stay away once the work has begun. */
const PATIENCE_MS = 60_000;
/** After this long without a result, whatever Redis may have lost is sent again. */
const QUIET_MS = 5000;
const CLEAN_UP_MS = 3000;
/** A job has searches over about this many cells, so that its own cost does not count. */
const CELLS_A_JOB = 5e6;
const MAX_JOBS = 1000;
const RERUN = "The same command takes up the work where it stopped.";

/** Jobs get smaller toward the end, so that workers finish together. */
function jobsOf(count: number, cells: number): number[][] {
  const jobs = [];
  for (let first = 0; first < count; ) {
    const left = count - first;
    const size = Math.min(left, Math.ceil(Math.max(count / MAX_JOBS, Math.min(CELLS_A_JOB / cells, left / 8))));
    jobs.push(Array.from({ length: size }, () => first++));
  }
  return jobs;
}

/**
 * Has a queue's workers search. Sending is idempotent, and covers only the results that are still lacking,
 * so the answer to every fault is to send again.
 */
export class Submitter {
  private readonly queue: Queue<Assignment>;
  private readonly parcel: Parcel;
  private readonly store: Store;
  private readonly stages: string[] = [];
  private connections = 0;
  private heardAt = 0;
  /** When a worker was last known to be there. */
  private workerAt?: number;
  private isDeserted = false;

  constructor(
    private readonly workload: Workload,
    private readonly server: Server,
    private readonly notify: Notify,
  ) {
    this.parcel = pack(workload, QUEUE.name);
    this.store = new Store(server.redis, this.parcel.run);
    this.queue = new (bullmq().Queue)<Assignment>(QUEUE.name, {
      connection: server.redis,
      prefix: QUEUE.prefix,
      streams: { events: { maxLen: 0 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.queue.on("error", () => {});
    server.redis.on("ready", () => this.connections++);
  }

  async run(searches: Search[], collector: Collector): Promise<void> {
    const stage = hashOf(JSON.stringify(searches)).slice(0, 16);
    const { shown } = this.server.address;
    this.stages.push(stage);
    this.hear();
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise((_, reject) => {
      // Silence is counted in beats, since a process that was busy or asleep could not have heard anything.
      let [heardAt, beats] = [0, 0];
      timer = setInterval(() => {
        [heardAt, beats] = [this.heardAt, heardAt === this.heardAt ? beats + 1 : 0];
        if (beats * HEARTBEAT_MS === QUIET_MS && this.server.redis.status === "ready")
          this.notify(`Redis at ${shown} is not answering; waiting for it.`);
        if (beats * HEARTBEAT_MS >= PATIENCE_MS) reject(new Error(`Redis at ${shown} has stopped answering. ${RERUN}`));
      }, HEARTBEAT_MS);
    });
    try {
      await Promise.race([this.collect(stage, searches, collector), silence]);
    } catch (error) {
      if ((error as Error).name !== "ReplyError") throw error;
      throw new Error(`Redis at ${shown} refused the work (${this.server.reasonOf(error)}).`);
    } finally {
      clearInterval(timer);
    }
  }

  async close(finished: boolean): Promise<void> {
    // What cannot be removed now expires.
    const removed = finished && this.store.remove(this.stages).catch(() => {});
    await Promise.race([removed, sleep(CLEAN_UP_MS, undefined, { ref: false })]);
  }

  private hear = () => {
    this.heardAt = performance.now();
  };

  private async collect(stage: string, searches: Search[], collector: Collector): Promise<void> {
    let cursor = "0";
    const read = async (waitMs: number) => {
      const entries = await this.store.read(stage, cursor, waitMs);
      // Failures that are there already belong to an earlier try.
      for (const { index, outcome } of entries) if (waitMs || !("failure" in outcome)) collector.take(index, outcome);
      cursor = entries.at(-1)?.id ?? cursor;
      this.hear();
      return entries.length;
    };
    let [connection, activeAt, renewedAt] = [-1, 0, 0];
    while (!collector.isComplete) {
      if (connection !== this.connections) {
        [connection, cursor, activeAt] = [this.connections, "0", -Infinity];
        while (await read(0));
        // The wait for workers starts anew, since they may have been cut off too.
        if (this.workerAt !== undefined) this.workerAt = this.heardAt;
        else if (!collector.isComplete) await this.awaitFirstWorker();
      } else if (this.heardAt - activeAt > QUIET_MS) {
        await this.send(stage, searches, collector);
        activeAt = renewedAt = this.heardAt;
      } else if (this.heardAt - renewedAt > HEARTBEAT_MS) {
        await Promise.all([this.store.renew(this.stages), this.checkWorkers()]);
        renewedAt = this.heardAt;
      } else if (await read(HEARTBEAT_MS)) activeAt = this.heardAt;
    }
  }

  private async send(stage: string, searches: Search[], collector: Collector): Promise<void> {
    const { run, pieces } = this.parcel;
    const { width, height } = this.workload.settings.grid;
    await this.store.upload(pieces, this.hear);
    await this.store.renew(this.stages);
    const jobs = jobsOf(searches.length, width * height).flatMap((all, number) => {
      const indices = all.filter(collector.lacks);
      const data = { run, stage, indices, searches: indices.map((index) => searches[index]) };
      return indices.length ? [{ name: "search", data, opts: { jobId: `${run}-${stage}-${number}` } }] : [];
    });
    await this.queue.addBulk(jobs);
    this.hear();
  }

  private async awaitFirstWorker(): Promise<void> {
    for (const end = performance.now() + FIRST_WORKER_MS; !(await hasWorker(this.server.redis)); await sleep(100)) {
      if (performance.now() > end) throw new Error(this.noWorker());
    }
    this.workerAt = performance.now();
  }

  private async checkWorkers(): Promise<void> {
    if (await hasWorker(this.server.redis)) [this.workerAt, this.isDeserted] = [this.heardAt, false];
    const away = this.heardAt - (this.workerAt ?? 0);
    if (away > PATIENCE_MS) throw new Error(`${this.noWorker()} ${RERUN}`);
    if (away < 2 * HEARTBEAT_MS || this.isDeserted) return;
    this.notify(`No worker is left on ${this.server.address.shown}; waiting a minute for one.`);
    this.isDeserted = true;
  }

  private noWorker(): string {
    const { shown } = this.server.address;
    return `No worker of leastcost ${QUEUE.name} serves ${shown}: start one with leastcost worker --queue and the same URL.`;
  }
}
