import type { Steps } from "../cost/steps.js";
import type { Area } from "../grid/layer.js";
import { close, type Task } from "./task.js";

/** One call of `update`. A graph keeps only its last, so a chain lasts just as long as older work looks along it. */
export interface Update {
  /** Each step that changed has an end in one of these. */
  readonly areas: Area[];
  /** The tiles that such steps are priced with. */
  readonly tiles: number[];
  /** It may mislead a search that is under way, wherever that is: by a new least cost, for instance. */
  isGlobal?: boolean;
  next?: Update;
}

/**
 * Runs a task through updates to tiles that it has not read, and gives what it would have had they come first.
 * After any other update it gives up, and returns nothing. The fields of a task that does not end are released.
 */
export function* watched<T>(
  graph: { steps: Steps; lastUpdate: Update },
  task: Task<T>,
): Task<{ value: T } | undefined> {
  const { tiling, watch } = graph.steps.rules;
  const seen = new Uint8Array(tiling.count);
  const held: typeof watch.held = new Set();
  try {
    for (let update = graph.lastUpdate; ; ) {
      for (; update.next; update = update.next) {
        const { tiles, isGlobal } = update.next;
        if (isGlobal || tiles.some((tile) => seen[tile])) return undefined;
      }
      const { seen: outerSeen, held: outerHeld } = watch;
      watch.seen = seen;
      watch.held = held;
      let step: ReturnType<typeof task.next>;
      try {
        step = task.next();
      } finally {
        watch.seen = outerSeen;
        watch.held = outerHeld;
      }
      if (step.done) {
        held.clear();
        return { value: step.value };
      }
      yield step.value;
    }
  } finally {
    close(task);
    for (const field of held) field.release();
  }
}
