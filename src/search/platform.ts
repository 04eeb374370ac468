import type { Steps } from "../cost/steps.js";
import type { FieldView } from "./field-view.js";
import type { Goal } from "./goals.js";
import type { Task } from "./task.js";
import { MemoryStore, type TileStore } from "./tile-store.js";

/** What a platform may lend to large searches: a disk, and threads. The engine works without one. */
export interface Platform {
  newStore(): TileStore;
  /** Called whenever a growing field reports its progress. It may do any part of the work that is left. */
  help(field: FieldView, goal: Goal): Task<void>;
}

export const platforms = new WeakMap<Steps, Platform>();

/** A place for one number a cell, over as much of the grid as a search may reach. */
export const storeFor = (steps: Steps): TileStore => platforms.get(steps)?.newStore() ?? new MemoryStore();
