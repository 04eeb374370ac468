import { Worker } from "node:worker_threads";
import { shared } from "../spill/shared.js";
import type { Notify } from "../study/files.js";
import { type Hiring, type Message, type Order, READY, type Report, STARTING, type StudyInputs } from "./orders.js";

/** Helpers make little garbage, and Node would let each hold 48 MB of it. */
const YOUNG_MB = 6;

class Helper {
  private readonly state = shared(Int32Array, 1);
  private readonly worker: Worker;
  private readonly owed: ((report?: Report) => void)[] = [];
  private isGone = false;

  constructor(thread: number, inputs: StudyInputs | undefined, notify: Notify, fail: (error: Error) => void) {
    const onGone = (reason: string) => {
      // One that never started has taken no work with it.
      if (!this.isGone && this.owed.length && !this.isStarting) fail(new Error(`A helper thread died: ${reason}.`));
      this.isGone = true;
      for (const settle of this.owed.splice(0)) settle();
    };
    this.worker = new Worker(new URL("./helper.js", import.meta.url), {
      workerData: { thread, state: this.state, inputs } satisfies Hiring,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB },
      // A temporary file that a helper opens has to outlive it.
      trackUnmanagedFds: false,
    })
      .on("message", (message: Message) => {
        if ("notice" in message) return notify(message.notice, message.field);
        if ("failure" in message) fail(new Error(message.failure));
        this.owed.shift()?.("report" in message ? message.report : undefined);
        if (!this.owed.length) this.worker.unref();
      })
      .on("error", (error) => onGone(error.message.replace(/\.$/, "")))
      .on("exit", (code) => onGone(`it ended with status ${code}`));
    this.worker.unref();
  }

  get isStarting(): boolean {
    return !this.isGone && Atomics.load(this.state, 0) === STARTING;
  }

  get isWorking(): boolean {
    return this.owed.length > 0;
  }

  get isReady(): boolean {
    return !this.isGone && !this.isWorking && Atomics.load(this.state, 0) === READY;
  }

  order(order: Order): Promise<Report | undefined> {
    if (this.isGone) return Promise.resolve(undefined);
    // Only a search waits for its report. Other orders must not keep a finished program from ending.
    if ("board" in order) this.worker.ref();
    this.worker.postMessage(order);
    return new Promise((settle) => this.owed.push(settle));
  }

  dismiss(): void {
    this.isGone = true;
    void this.worker.terminate();
  }
}

/** The helper threads of one study. The study's own thread is number 0, and works as they do. */
export class HelperThreads {
  private readonly all: Helper[] = [];
  private failure?: Error;
  private onFailure = () => {};
  private canHire = true;

  constructor(
    private readonly inputs: StudyInputs | undefined,
    private readonly notify: Notify,
  ) {}

  get size(): number {
    return this.all.length;
  }

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }

  /** How many helpers can search now. None while some are starting, which spares dealing the work out twice. */
  get ready(): number {
    if (this.isStarting) return 0;
    const unready = this.all.findIndex((helper) => !helper.isReady);
    return unready < 0 ? this.size : unready;
  }

  get isStarting(): boolean {
    return this.all.some((helper) => helper.isStarting);
  }

  get isWorking(): boolean {
    return this.all.some((helper) => helper.isWorking);
  }

  /** Starts threads until there are so many, or the system allows no more. */
  hire(count: number): void {
    const fail = (error: Error) => {
      this.failure ??= error;
      this.onFailure();
    };
    try {
      while (this.canHire && this.size < count)
        this.all.push(new Helper(this.size + 1, this.inputs, this.notify, fail));
    } catch {
      this.canHire = false;
    }
  }

  /** Gives the first helpers an order each. Ends when all have reported, or one has failed: `check` tells which. */
  order(orders: Order[]): Promise<(Report | undefined)[]> {
    return new Promise((resolve) => {
      this.onFailure = () => resolve([]);
      void Promise.all(orders.map((order, i) => this.all[i].order(order))).then(resolve);
    });
  }

  /** A failure is learnt of only when the event loop turns. */
  check(): void {
    if (this.failure) throw this.failure;
  }

  dismiss(): void {
    for (const helper of this.all) helper.dismiss();
  }
}
