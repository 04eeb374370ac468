// A runtime that a test can starve and watch. Helper threads run built files, so all of it comes from there.
import { createHash } from "node:crypto";
import { expect, onTestFinished, vi } from "vitest";
import { readRules } from "../../dist/cost/rules.js";
import { openersWith } from "../../dist/entries/geo-openers.js";
import { NodePlatform } from "../../dist/node/platform.js";
import { routerOn } from "../../dist/router.js";
import { Runtime } from "../../dist/runtime/runtime.js";
import { fromBothEnds } from "../../dist/search/both-ends.js";
import { Graph } from "../../dist/search/graph.js";
import { Random } from "./random.js";

/** A busy machine may give a helper no turn in a short query. */
const TRIES = 50;

/** The real threads and files, with a memory that is empty or full as the test says. */
export class Rig extends NodePlatform {
  limit = Infinity;
  spare = 2 ** 30;
  /** Bytes written to temporary files. */
  written = 0;
  openFiles = new Set();
  /** How many chunks each pool has had to give up. */
  evicted = { planes: 0, pages: 0, totals: 0 };
  #posted = [];

  constructor({ threads = 1, isFull = false, isOneJob = false } = {}) {
    super({ threads }, isOneJob);
    this.isFull = isFull;
    this.runtime = new Runtime(this);
    const { jobs, memory } = this.runtime;
    const post = jobs.post.bind(jobs);
    // A helper calls its own copy of the function, so only this thread gets here.
    jobs.post = (kind, run) => {
      const entry = { ranHere: false };
      entry.job = post(kind, (record) => {
        entry.ranHere = true;
        run(record);
      });
      this.#posted.push(entry);
      return entry.job;
    };
    for (const name of Object.keys(this.evicted)) {
      const evict = memory[name].evict.bind(memory[name]);
      memory[name].evict = (chunk) => {
        evict(chunk);
        this.evicted[name]++;
      };
    }
  }

  used() {
    return this.isFull ? this.spare : 0;
  }

  openFile(owner) {
    const file = super.openFile(owner);
    this.openFiles.add(file);
    return {
      write: (bytes, offset) => {
        this.written += bytes.byteLength;
        return file.write(bytes, offset);
      },
      read: (into, offset) => file.read(into, offset),
      close: () => {
        this.openFiles.delete(file);
        file.close();
      },
    };
  }

  /** The jobs since helpers were last hired. */
  get jobs() {
    return this.#posted.map(({ job }) => job);
  }

  router(options) {
    return routerOn(new Graph(readRules(options, this.runtime), fromBothEnds), "cost");
  }

  study(options, files) {
    return openersWith(() => ({ runtime: this.runtime })).openStudy(options, files);
  }

  /** Has every helper ready, which it would otherwise be only after much work, and never in a full memory. */
  async hire() {
    const { helpers, budget } = this.runtime;
    const { isFull } = this;
    this.isFull = false;
    const areReady = () => {
      helpers?.expect(Infinity);
      return this.runtime.threads === this.threads;
    };
    await vi.waitUntil(areReady, { timeout: 30_000, interval: 5 });
    this.isFull = isFull;
    // This drops the answer that the budget has kept.
    budget.hasRoom(Infinity);
    this.#posted = [];
  }

  /** Runs `work` until helpers have done jobs of each of `kinds` in it. */
  async withHelp(work, kinds = ["visit"]) {
    const lacking = new Set(kinds);
    for (let count = 0; count < TRIES && lacking.size; count++) {
      await this.hire();
      await work();
      for (const { job, ranHere } of this.#posted) if (!ranHere && job.isDone) lacking.delete(job.kind);
    }
    expect([...lacking], "the jobs that no helper took").toEqual([]);
  }
}

/** The threads that start from now on. They are ended with the test. */
export function watchWorkers() {
  const workers = [];
  const add = (worker) => workers.push(worker);
  process.on("worker", add);
  onTestFinished(async () => {
    process.off("worker", add);
    await Promise.all(workers.map((worker) => worker.terminate()));
  });
  return workers;
}

/** Noise from 1 to 9 with some holes, though none at the `open` cells. */
export function roughGround(width, height, seed, open = []) {
  const random = new Random(seed);
  const values = new Float32Array(width * height);
  for (let at = 0; at < values.length; at++) values[at] = random.next() < 0.05 ? Number.NaN : 1 + 8 * random.next();
  for (const [row, col] of open) values[row * width + col] = 1;
  return { values, width, height };
}

export const hashOf = (bytes) => createHash("sha1").update(bytes).digest("hex");

/** An answer as plain data, in which each grid and array is the hash of its bits. */
export function bitsOf(answer) {
  if (ArrayBuffer.isView(answer)) return hashOf(answer);
  if (typeof answer !== "object" || !answer) return answer;
  if (Array.isArray(answer)) return answer.map(bitsOf);
  const own = Object.entries(answer).filter(([, value]) => typeof value !== "function");
  const grid = answer.toArray && { cells: hashOf(answer.toArray()), reached: answer.reached, bounds: answer.bounds };
  return { ...Object.fromEntries(own.map(([key, value]) => [key, bitsOf(value)])), ...grid };
}
