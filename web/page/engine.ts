import type { Progress } from "../../src/types.js";
import type { Calls, Input, Job, Output, Reply, Request } from "../worker/messages.js";

/** Work that takes longer than this is shown, and may be stopped for newer work. */
const PATIENCE_MS = 200;

/** A call that ended with no result and no fault: it was cancelled, or newer work took its place. */
export class Stopped extends Error {}

const withoutBlobs = (job: Job): Job => ({ ...job, files: { id: job.files.id, blobs: {} } });

interface Call {
  name: keyof Calls;
  /** Read when the call is sent, so that it is never out of date. */
  input(): unknown;
  resolve(output: never): void;
  reject(error: Error): void;
}

/** Makes one call at a time to the worker. Of calls of one name that wait, only the latest is kept. */
export class Engine {
  private worker?: Worker;
  /** Those that the worker holds. */
  private files?: Job["files"];
  private running?: Call;
  private readonly waiting = new Map<keyof Calls, Call>();
  private slowness?: number;
  private isSlow = false;

  /** `onBusy` gets no progress once the work is over, and a fraction of NaN where that is not known. */
  constructor(private readonly onBusy: (progress?: Progress) => void) {}

  call<Name extends keyof Calls>(name: Name, input: () => Input<Name>): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      this.waiting.get(name)?.reject(new Stopped());
      this.waiting.set(name, { name, input, resolve, reject });
      if (!this.running) this.sendNext();
      else if (this.isSlow) this.nudge();
    });
  }

  /** Ending the worker stops any work at once. It holds nothing that a new one cannot work out again. */
  cancel(reason: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = this.files = undefined;
    for (const call of [this.running, ...this.waiting.values()]) call?.reject(reason);
    this.waiting.clear();
    this.sendNext();
  }

  private post(request: Request): void {
    if (!this.worker) {
      this.worker = new Worker(new URL("../worker/index.ts", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }) => this.receive(data);
      this.worker.onerror = () => this.cancel(new Error("The search could not be started: reload the page."));
    }
    this.worker.postMessage(request);
  }

  private sendNext(): void {
    clearTimeout(this.slowness);
    const [call] = this.waiting.values();
    this.running = call;
    this.isSlow = false;
    document.body.ariaBusy = String(Boolean(call));
    if (!call) {
      this.onBusy();
      return;
    }
    this.waiting.delete(call.name);
    const input = call.input() as { job?: Job };
    if (input.job && input.job.files !== this.files) this.post({ blobs: input.job.files.blobs });
    this.files = input.job?.files ?? this.files;
    this.post({ name: call.name, input: { ...input, job: input.job && withoutBlobs(input.job) } });
    this.slowness = window.setTimeout(() => {
      this.isSlow = true;
      this.onBusy({ fraction: Number.NaN });
      this.nudge();
    }, PATIENCE_MS);
  }

  private nudge(): void {
    const next = this.waiting.get("solve")?.input() as { job: Job } | undefined;
    if (next && this.running?.name === "solve") this.post({ next: withoutBlobs(next.job) });
  }

  private receive(reply: Reply): void {
    if ("progress" in reply) {
      if (this.isSlow) this.onBusy(reply.progress);
      return;
    }
    if ("output" in reply) this.running?.resolve(reply.output as never);
    else this.running?.reject("error" in reply ? new Error(reply.error) : new Stopped());
    this.sendNext();
  }
}
