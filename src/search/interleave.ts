import { Job } from "../runtime/jobs.js";
import type { Runtime } from "../runtime/runtime.js";
import { close, PAUSE, type Task } from "./task.js";

const TASKS_A_THREAD = 6;

interface Running<T> {
  index: number;
  task: Task<T>;
  awaited?: Job;
  fraction: number;
}

/**
 * Runs `count` tasks that share nothing. While one waits for a visit the next may post its own, so that many small
 * searches keep all threads busy. The oldest goes first, and a large one leaves no thread to the others.
 */
export function* interleave<T>(
  runtime: Runtime,
  count: number,
  start: (index: number) => Task<T>,
  take: (index: number, result: T) => void,
): Task<void> {
  const running: Running<T>[] = [];
  const progress = () => ({ fraction: running.reduce((sum, each) => sum + each.fraction - 1, started) / count });
  let started = 0;
  /** That of the oldest task to fail is thrown, whichever failed first, so that it does not depend on the threads. */
  let failure: { error: unknown } | undefined;
  const stepOf = (each: Running<T>) => {
    try {
      return each.task.next();
    } catch (error) {
      failure = { error };
      for (const { task } of running.splice(running.indexOf(each))) close(task);
      started = count;
      return { done: false, value: PAUSE } as const;
    }
  };
  try {
    while (started < count || running.length) {
      const isShort = runtime.jobs.isShort;
      let next = running.find(({ awaited }, place) => (!place || isShort) && (!awaited || awaited.isDone));
      if (
        !next &&
        started < count &&
        (!running.length || (isShort && running.length < TASKS_A_THREAD * runtime.threads))
      ) {
        next = { index: started, task: start(started++), fraction: 0 };
        running.push(next);
      }
      if (!next) {
        const awaited = running[0].awaited as Job;
        if (!awaited.advance() && awaited.waits) yield awaited;
        continue;
      }
      const { done, value } = stepOf(next);
      next.awaited = undefined;
      if (done) {
        running.splice(running.indexOf(next), 1);
        take(next.index, value);
        yield progress();
      } else if (value instanceof Job) next.awaited = value;
      else if ("fraction" in value) {
        next.fraction = value.fraction;
        yield progress();
      } else yield value;
    }
    if (failure) throw failure.error;
  } finally {
    for (const { task } of running) close(task);
  }
}
