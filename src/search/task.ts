import { checkAtLeast } from "../check.js";
import { windowOf } from "../cost/frames.js";
import type { Steps } from "../cost/steps.js";
import type { Area, Hold, Layer } from "../grid/layer.js";
import { holding, loadAll } from "../grid/loading.js";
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

/** Work that can pause: it yields its progress, what it needs loaded, or what it waits for. */
export type Task<T> = Generator<Progress | Need | Wait, T, void>;

/** Needs nothing: a chance to give way, where there is no progress to report. */
export const PAUSE: Need = { layers: [], area: { row: 0, col: 0, width: 0, height: 0 } };

/** For loops over cells or steps. */
export const isTimeToPause = (count: number): boolean => count % 1024 === 0;

export const needOf = (steps: Steps, layers: readonly Layer[], tile: number): Need => ({
  layers,
  area: windowOf(steps.rules, tile),
});

/** Runs `task` as the stretch of a larger one from the fraction `from` to `to`. */
export function* part<T>(from: number, to: number, task: Task<T>): Task<T> {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
    yield "fraction" in value ? { ...value, fraction: from + (to - from) * value.fraction } : value;
  }
}

/** How many tasks are being run to their end at once, which keeps the event loop from turning. */
export let blocking = 0;

export function runNow<T>(task: Task<T>, { onProgress, signal }: Control): T {
  blocking++;
  try {
    for (;;) {
      signal?.throwIfAborted();
      const { done, value } = task.next();
      if (done) return value;
      if ("fraction" in value) onProgress?.(value);
    }
  } finally {
    blocking--;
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
  holding((hold) => runInSlices(task, control, hold));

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
    if ("layers" in value) {
      const loading = loadAll(value.layers, value.area, hold);
      if (loading) await untilAborted(loading, signal);
    } else if ("until" in value) await value.until;
    else onProgress?.(value);
    if (performance.now() < sliceEnd) continue;
    await giveWay();
    sliceEnd = performance.now() + slice;
  }
}
