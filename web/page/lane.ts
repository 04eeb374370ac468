import { LeastcostError } from "../../src/errors.js";
import type { Progress } from "../../src/types/core.js";
import {
  type Caller,
  type Calls,
  type Input,
  type Output,
  type Query,
  type Reply,
  type Request,
  Stopped,
} from "../worker/messages.js";

/** Work that takes longer than this is shown, and may be stopped for newer work. */
const PATIENCE_MS = 200;

interface Call {
  name: keyof Calls;
  input(): unknown;
  isKept: boolean;
  resolve(output: never): void;
  reject(error: Error): void;
}

/** Whether it is for the map, where only the latest counts. */
const isDrawing = (call?: Call) => call !== undefined && !call.isKept;

/** Makes one call at a time to one worker, in order. */
export class Lane implements Caller {
  private worker?: Worker;
  /** The files whose blobs the worker has. */
  private readonly sent = new Set<number>();
  private running?: Call;
  private waiting: Call[] = [];
  private slowness?: number;
  private isSlow = false;
  private isAnswered = false;
  private isRetired = false;

  constructor(private readonly onBusy: (progress?: Progress) => void) {}

  get owesDownload(): boolean {
    return [this.isAnswered ? undefined : this.running, ...this.waiting].some((call) => call?.name === "download");
  }

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  get isOver(): boolean {
    return this.isRetired && !this.running;
  }

  /** It answers no more for the map, and ends its worker once the rest is done. */
  retire(): void {
    this.isRetired = true;
    for (const call of [this.running, ...this.waiting]) if (isDrawing(call)) call?.reject(new Stopped());
    this.waiting = this.waiting.filter((call) => !isDrawing(call));
  }

  call<Name extends keyof Calls>(name: Name, input: () => Input<Name>, isKept = false): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      const call = { name, input, isKept, resolve, reject };
      const older = isDrawing(call) ? this.waiting.find(isDrawing) : undefined;
      older?.reject(new Stopped());
      this.waiting = [...this.waiting.filter((each) => each !== older), call];
      if (!this.running) this.sendNext();
      else if (this.isSlow) this.hurry();
    });
  }

  cancel(): void {
    for (const call of this.waiting.splice(0)) call.reject(new Stopped());
    this.restart(new Stopped());
  }

  /** Ending the worker stops any work at once. It holds nothing that a new one cannot work out again. */
  private restart(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.sent.clear();
    this.running?.reject(reason);
    this.sendNext();
  }

  private post(request: Request): void {
    if (!this.worker) {
      this.worker = new Worker(new URL("../worker/index.ts", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }) => this.receive(data);
      this.worker.onerror = () => this.restart(new Error("The search could not be started: check the connection."));
    }
    this.worker.postMessage(request);
  }

  private sendNext(): void {
    clearTimeout(this.slowness);
    const call = this.waiting.shift();
    Object.assign(this, { running: call, isSlow: false, isAnswered: false });
    if (!call) {
      if (this.isRetired) this.worker?.terminate();
      this.onBusy();
      return;
    }
    const { query, files, ...input } = call.input() as { query?: Query; files?: Query["files"] };
    const light = query ? { query: { ...query, files: this.unsent(query.files) } } : { files: this.unsent(files) };
    this.post({ name: call.name, input: { ...input, ...light } });
    this.slowness = window.setTimeout(() => {
      this.isSlow = true;
      this.onBusy({ fraction: Number.NaN });
      this.hurry();
    }, PATIENCE_MS);
  }

  /** The same files, less the blobs that were sent before. */
  private unsent(files: Query["files"] = new Map()): Query["files"] {
    const light = new Map(
      [...files].map(([name, file]) => [name, this.sent.has(file.id) ? { ...file, blob: undefined } : file]),
    );
    for (const { id } of files.values()) this.sent.add(id);
    return light;
  }

  /** Slow work for the map gives way to what waits. Only a search can be told to, and only by another. */
  private hurry(): void {
    const [next] = this.waiting;
    if (!next || this.isAnswered || !isDrawing(this.running)) return;
    const { query } = next.input() as { query?: Query };
    if (query && this.running?.name !== "contest") this.post({ next: query });
    else this.restart(new Stopped());
  }

  private receive(reply: Reply): void {
    if ("progress" in reply) {
      if (this.isSlow) this.onBusy(reply.progress);
      return;
    }
    // A module that failed to load is never tried again by the same worker.
    if ("failure" in reply) {
      this.restart(new Error(reply.failure));
      return;
    }
    if ("output" in reply) this.running?.resolve(reply.output as never);
    else if ("fault" in reply)
      this.running?.reject(new LeastcostError(reply.fault.message, reply.fault.code, reply.fault.field));
    else this.running?.reject(new Stopped());
    this.isAnswered = true;
    // What was just answered is taken in first, so that the next call can tell which pictures the page holds.
    queueMicrotask(() => this.sendNext());
  }
}
