import { availableParallelism } from "node:os";
import { blockCount, type PackAll, packHere } from "../formats/tiff/packer.js";
import type { Field } from "../search/field.js";
import type { Goal } from "../search/goals.js";
import { type Platform, platforms } from "../search/platform.js";
import { blocking, type Task } from "../search/task.js";
import { MemoryStore, type TileStore } from "../search/tile-store.js";
import { budgetOf, isLarge, pageBytesOf } from "../spill/budget.js";
import { LargeStore } from "../spill/large-store.js";
import { Room } from "../spill/room.js";
import type { StudyArea } from "../study/study.js";
import { canShare, growTogether } from "./grow-together.js";
import { HelperThreads } from "./helper-threads.js";
import type { StudyInputs } from "./orders.js";
import { newRing, packTogether } from "./packing.js";
import { Thorough } from "./thorough.js";

/** A block's owner is held in a byte, and mail costs by the square. */
const MOST_THREADS = 64;
/** A search is large from so many visits on. Up to there, it is the same on any number of threads by having one. */
const LARGE = 512;
/** About what a search does while a thread starts. */
const TILES_A_HELPER = 2048;
/**
 * Each thread compiles its own code. With fewer cores than this, that takes them from the search, and on a grid of
 * fewer tiles x moves than this it is never made good: a helper then only decodes and packs.
 */
const [AMPLE_CORES, AMPLE_PLANES] = [4, 100_000];
const BLOCKS_A_HELPER = 48;
/** A front of fewer tiles, as on a winding road, has nothing to share. */
const WIDE_FRONT = 24;
/** For one tile of a few layers. */
const DECODED_BYTES = 2 ** 13;
const IDLE_MS = 2000;

export interface MachineOptions {
  /** For the whole process. */
  limit: number;
  /** What opening the study took, and so will take in each helper. */
  opening: number;
  threads?: number;
  /** What helpers open. Without it, they only pack. */
  inputs?: () => Omit<StudyInputs, "planeBytes" | "keptBytes"> | undefined;
  /** Says that the program goes on after its searches, and so wants its threads and memory back. */
  isLasting?: boolean;
}

/** Lends a study's large searches this machine's disk and threads. */
export class Machine implements Platform {
  readonly budget: ReturnType<typeof budgetOf>;
  private sharesSearches = true;
  private readonly isWorthSharing: boolean;
  private readonly asOpened: object;
  private readonly room: Room;
  private readonly alone = new WeakSet<Field>();
  private helpers?: HelperThreads;
  private wasWanted = false;
  private idle?: NodeJS.Timeout;

  constructor(
    private readonly study: StudyArea,
    private readonly options: MachineOptions,
  ) {
    const { limit, opening, threads = availableParallelism(), isLasting } = options;
    this.budget = budgetOf(limit, process.memoryUsage.rss(), opening, Math.min(Math.floor(threads), MOST_THREADS));
    const { tiling, moves } = study.graph.rules;
    this.isWorthSharing =
      Math.max(threads, availableParallelism()) >= AMPLE_CORES || tiling.count * moves.length >= AMPLE_PLANES;
    this.asOpened = study.graph.lastUpdate;
    this.room = new Room(this.budget.tileBytes, isLasting);
    platforms.set(study.graph.steps, this);
  }

  newStore(): TileStore {
    // Memory comes back only when the event loop turns, which a run of synchronous queries never lets it do.
    if (this.options.isLasting && blocking) return new MemoryStore();
    return new LargeStore(this.study.graph.rules.tiling, this.room);
  }

  /** Starts at once the helpers that a search of the whole grid will want. */
  expectAll(): void {
    const { count } = this.study.graph.rules.tiling;
    const helpers = this.isShareable ? this.hire(count / TILES_A_HELPER) : undefined;
    if (helpers?.size && !this.isWorthSharing && count * DECODED_BYTES < pageBytesOf(this.options.limit))
      void helpers.order([{ readAhead: true }]);
  }

  *help(field: Field, goal: Goal): Task<void> {
    if (field.visits < LARGE || blocking || !this.isShareable || !canShare(field, goal)) return;
    if ((field.estimate || goal.notice) && !(goal instanceof Thorough)) {
      // A goal that is already in sight has dropped offers that a thorough one would need.
      if (!goal.notice || goal.limit === Infinity) yield* field.grow(new Thorough(goal));
      return;
    }
    if (!this.isWorthSharing || this.alone.has(field) || field.waiting.size < WIDE_FRONT) return;
    const hireMore = () => this.hire(field.store.size / TILES_A_HELPER);
    const helpers = hireMore();
    if (helpers?.ready && !(yield* growTogether(field, goal, helpers, hireMore))) this.alone.add(field);
  }

  /** Packs a GeoTIFF's blocks, for its writer. */
  readonly packAll: PackAll = (tiles, layout) => {
    const blocks = tiles instanceof LargeStore ? tiles.size / 64 : blockCount(layout);
    // A program may be searching meanwhile.
    const isFree = !(this.options.isLasting && this.helpers?.isWorking);
    const helpers = isFree && blocks >= BLOCKS_A_HELPER / 4 ? this.hire(blocks / BLOCKS_A_HELPER) : undefined;
    if (!helpers?.size) return packHere(tiles, layout);
    const ring = newRing(layout, 1 + helpers.size, tiles instanceof LargeStore ? tiles.share().memory : undefined);
    void helpers.order(Array.from({ length: helpers.size }, () => ({ ring })));
    return packTogether(ring, tiles, () => helpers.check());
  };

  /** From here on, each search stays on one thread. */
  leaveThreadsToOthers(): void {
    this.sharesSearches = false;
    this.dismiss();
  }

  private dismiss(): void {
    this.helpers?.dismiss();
    this.helpers = undefined;
  }

  /** Helpers know nothing of updates, and would each fetch a remote file for themselves. */
  private get isShareable(): boolean {
    const { lastUpdate, steps } = this.study.graph;
    return this.sharesSearches && isLarge(steps.rules.tiling) && lastUpdate === this.asOpened && !steps.lazy.length;
  }

  /** Helpers come in rounds that double their number, since the work is dealt out anew after each. */
  private hire(wanted: number): HelperThreads | undefined {
    const { budget, options, study } = this;
    if (this.helpers?.hasFailed) this.dismiss();
    const count = Math.min(budget.helpers, Math.floor(wanted));
    if (count && (count === budget.helpers || count > 2 * (this.helpers?.size ?? 0))) {
      const inputs = this.helpers || !this.isShareable ? undefined : options.inputs?.();
      this.helpers ??= new HelperThreads(inputs && { ...inputs, ...budget }, study.notify);
      this.helpers.hire(count);
    }
    if (options.isLasting && this.helpers) this.idle ??= setInterval(this.dismissIfIdle, IDLE_MS).unref();
    this.wasWanted = true;
    return this.helpers;
  }

  private readonly dismissIfIdle = () => {
    if (!this.wasWanted && !this.helpers?.isWorking) {
      this.dismiss();
      clearInterval(this.idle);
      this.idle = undefined;
    }
    this.wasWanted = false;
  };
}
