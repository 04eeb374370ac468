import { checkAtLeast } from "../check.js";
import { gradientReach } from "../cost/bearing-frames.js";
import { windowOf } from "../cost/frames.js";
import type { Steps } from "../cost/steps.js";
import type { Area, Hold, Layer } from "../grid/layer.js";
import { holding, loadAll } from "../grid/loading.js";
import { Job } from "../runtime/jobs.js";
import type { Control, Progress } from "../types/core.js";

/** Parts of layers that the task is about to read. */
interface Need {
  layers: readonly Layer[];
  area: Area;
}

/** Work that goes on elsewhere. Only a task that gives way can wait for it. */
interface Wait {
  until: Promise<void>;
}

/** Work that can pause: it yields its progress, what it needs loaded, or the job or the promise that it waits for. */
export type Task<T> = Generator<Progress | Need | Job | Wait, T, void>;

/** Needs nothing: a chance to give way, where there is no progress to report. */
export const PAUSE: Need = { layers: [], area: { row: 0, col: 0, width: 0, height: 0 } };

/** For loops over cells or steps. */
export const isTimeToPause = (count: number): boolean => count % 1024 === 0;

export const needOf = (steps: Steps, layers: readonly Layer[], tile: number): Need => ({
  layers,
  area: windowOf(steps.rules, tile, gradientReach(steps.rules)),
});

/** Runs the `finally` blocks of a task that is given up. One that has ended takes no notice. */
export const close = (task: Task<unknown>): unknown => task.return(undefined);

/** Runs `task` as the stretch of a larger one from the fraction `from` to `to`. */
export function* part<T>(from: number, to: number, task: Task<T>): Task<T> {
  try {
    for (;;) {
      const { done, value } = task.next();
      if (done) return value;
      yield "fraction" in value ? { ...value, fraction: from + (to - from) * value.fraction } : value;
    }
  } finally {
    close(task);
  }
}

export function runNow<T>(task: Task<T>, { onProgress, signal }: Control = {}): T {
  try {
    for (;;) {
      signal?.throwIfAborted();
      const { done, value } = task.next();
      if (done) return value;
      if ("fraction" in value) onProgress?.(value);
    }
  } finally {
    close(task);
  }
}

const SLICE_MS = 25;

/** Timers are slowed in browsers, and to a crawl in hidden tabs; a message is not. */
const giveWay = () =>
  new Promise<void>((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(0);
  });

export const runGivingWay = <T>(task: Task<T>, control: Control): Promise<T> =>
  holding((hold) => runInSlices(task, control, hold).finally(() => close(task)));

/** A server may take long to answer, and a query that is stopped does not wait for it. */
const untilAborted = (loading: Promise<void>, signal?: AbortSignal) =>
  new Promise<unknown>((resume, fail) => {
    signal?.addEventListener("abort", resume);
    loading.then(resume, fail).finally(() => signal?.removeEventListener("abort", resume));
  });

async function runInSlices<T>(task: Task<T>, { onProgress, signal, slice = SLICE_MS }: Control, hold: Hold) {
  checkAtLeast(0, slice, "slice");
  let sliceEnd = performance.now() + slice;
  for (;;) {
    signal?.throwIfAborted();
    const { done, value } = task.next();
    if (done) return value;
    if (value instanceof Job) {
      // Only between turns of the event loop can this thread hear that a helper has died.
      while (!value.advance()) if (value.waits) await giveWay();
      continue;
    }
    if ("layers" in value) {
      const loading = value !== PAUSE && loadAll(value.layers, value.area, hold);
      if (loading) await untilAborted(loading, signal);
    } else if ("until" in value) await untilAborted(value.until, signal);
    else onProgress?.(value);
    if (performance.now() < sliceEnd) continue;
    await giveWay();
    sliceEnd = performance.now() + slice;
  }
}
