import type { Steps } from "../cost/steps.js";
import type { FieldView } from "./field-view.js";
import type { Goal } from "./goals.js";
import type { Task } from "./task.js";
import { MemoryStore, type TileStore } from "./tile-store.js";

/** What a platform may lend to large searches: a disk, and threads. The engine works without one. */
export interface Host {
  newStore(): TileStore;
  /** Called at each pause of a growing field. It may do any part of the work that is left. */
  help(field: FieldView, goal: Goal): Task<void>;
}

export const hosts = new WeakMap<Steps, Host>();

/** A place for one number a cell, over as much of the grid as a search may reach. */
export const storeFor = (steps: Steps): TileStore => hosts.get(steps)?.newStore() ?? new MemoryStore();
