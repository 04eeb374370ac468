import type { Progress } from "../../src/types/core.js";
import type { Caller, Calls, Input, Output } from "../worker/messages.js";
import { Lane } from "./lane.js";

/** The page's workers. There is one, but a worker that owes a download is left to finish it, and a new one goes on. */
export class Engine implements Caller {
  /** The newest first, each with the progress of its slow work. */
  private lanes = new Map<Lane, Progress | undefined>();

  /** `onBusy` gets no progress once the work is over, and a fraction of NaN where that is not known. */
  constructor(private readonly onBusy: (progress?: Progress) => void) {}

  call<Name extends keyof Calls>(name: Name, input: () => Input<Name>, isKept = false): Promise<Output<Name>> {
    let [lane] = this.lanes.keys();
    if (!lane || (name !== "download" && lane.owesDownload)) {
      lane?.retire();
      const fresh: Lane = new Lane((progress) => this.report(fresh, progress));
      this.lanes = new Map([[fresh, undefined], ...this.lanes]);
      lane = fresh;
    }
    return lane.call(name, input, isKept);
  }

  /** Stops the work whose progress is shown: the page's own, and only then a download's. */
  cancel(): void {
    [...this.lanes.keys()].find((lane) => lane.isBusy)?.cancel();
  }

  private report(lane: Lane, progress?: Progress): void {
    if (lane.isOver) this.lanes.delete(lane);
    else this.lanes.set(lane, progress);
    this.onBusy([...this.lanes.values()].find(Boolean));
  }
}
