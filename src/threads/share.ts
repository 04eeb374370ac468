import { TILE_CELLS } from "../grid/tile-layout.js";
import type { Tiling } from "../grid/tiling.js";
import { type Border, type Field, Waiting } from "../search/field.js";
import type { Goal } from "../search/goals.js";
import { shared } from "../spill/shared.js";
import type { SharedTiles } from "../spill/shared-tiles.js";
import { Mail, newInboxes } from "./mail.js";
import { newOwnership, Owners } from "./owners.js";

/**
 * A thread may be ahead of the least key by as much as that rose during its last so many visits. Most of what it did
 * beyond there, it would have to do again.
 */
const LEAD = 128;
/** With fewer tiles waiting, a thread keeps the blocks that it comes upon: a thin front only loses by changing hands. */
const THIN = 4;
const [AHEAD_MS, IDLE_MS] = [0.2, 2];
/** With fewer free slots than this, a thread asks for a new deal, if that would bring more. */
const LOW = 32;
/** `WORK` counts the threads that are not idle and the numbers in the mail, so it comes to 0 only at the very end. */
const [WORK, IS_OVER, PULSE] = [0, 16, 32];
/** The study's thread counts its steps in `PULSE`. If it makes none for so long, its task may have been dropped. */
const PATIENCE_MS = 500;

/** What the threads that grow one field have in common. */
export const newBoard = (tiling: Tiling, threads: number) => ({
  threads,
  flags: shared(Int32Array, PULSE + 1).fill(threads, WORK, WORK + 1),
  /** Each thread's least key, and last the goal's limit, rounded up. As float32, no read can see half of one. */
  keys: shared(Float32Array, threads + 1),
  ownership: newOwnership(tiling, threads),
  inboxes: newInboxes(threads),
  /** Each slot's thread. */
  slots: new Uint8Array() as Uint8Array,
  canGrow: false,
});

export type Board = ReturnType<typeof newBoard>;

/** Work that changes hands. */
export interface Handover {
  waiting: [tile: number, key: number, keyRow: number, isNew: boolean][];
  offers: number[];
}

/** One thread's share in growing a field: the field's own visits, on its own blocks, with mail for the rest. */
export class Share implements Border {
  /** Whether a tile could not be priced. Only a search on one thread can tell whether that tile is needed. */
  metFault = false;
  private readonly mail: Mail;
  private readonly owners: Owners;
  private readonly outboxes: number[][];
  private readonly received: number[] = [];
  /** The least key of all threads, at each of this one's last visits. */
  private readonly lately = new Float32Array(LEAD);
  private visits = 0;
  private isIdle = false;
  private pulse = -1;
  private pulseAt = 0;

  constructor(
    private readonly field: Field,
    private readonly tiles: SharedTiles,
    private readonly board: Board,
    private readonly thread: number,
  ) {
    this.mail = new Mail(board.inboxes);
    this.owners = new Owners(board.ownership, field.tiling);
    this.outboxes = Array.from({ length: board.threads }, () => []);
    const slots = [];
    for (let slot = 0; slot < board.slots.length; slot++) if (board.slots[slot] === thread) slots.push(slot);
    tiles.own(slots);
    field.border = this;
  }

  isBeyond(tile: number): boolean {
    return this.owners.of(tile, this.field.waiting.size < THIN ? this.thread : undefined) !== this.thread;
  }

  send(tile: number, index: number, total: number): void {
    this.outboxes[this.owners.of(tile)].push(tile * TILE_CELLS + index, total);
  }

  get isOver(): boolean {
    return Atomics.load(this.board.flags, IS_OVER) === 1;
  }

  /** Has every thread stop after its visit. */
  end(): void {
    Atomics.store(this.board.flags, IS_OVER, 1);
    for (let thread = 0; thread < this.board.threads; thread++) this.mail.wake(thread);
  }

  /** Makes one visit, or else sleeps a moment and returns false. */
  step(goal: Goal): boolean {
    const { field, board, thread } = this;
    if (!thread) board.flags[PULSE]++;
    this.receive();
    const hasUnsent = this.post();
    const { next } = field;
    const key = next && next.key <= goal.limit ? next.key : Infinity;
    board.keys[thread] = key;
    const least = this.leastKey;
    const lead = Math.max(0, least - this.lately[this.visits % LEAD]);
    if (next && key < Infinity && !(Math.fround(key) > least + lead)) {
      this.lately[this.visits++ % LEAD] = least;
      this.visit(next, goal);
      return true;
    }
    this.owners.noteWait(thread);
    if (key === Infinity && !hasUnsent && !this.isIdle) {
      this.isIdle = true;
      if (Atomics.sub(board.flags, WORK, 1) === 1) this.end();
    }
    if (this.isForsaken()) this.end();
    if (!this.isOver) this.mail.sleep(thread, this.isIdle ? IDLE_MS : AHEAD_MS);
    return false;
  }

  /** Leaves the field to itself. Returns the offers that were not sent. */
  leave(): number[] {
    this.field.border = undefined;
    return this.outboxes.flat();
  }

  private visit(next: Waiting, goal: Goal): void {
    try {
      this.field.steps.planesOf(next.tile);
      this.field.steps.jumpsIn(next.tile, this.field.backward);
    } catch {
      this.metFault = true;
    }
    if (!this.metFault) this.field.visit(next, goal);
    if (this.metFault || (this.board.canGrow && this.tiles.freeSlots < LOW)) this.end();
  }

  private isForsaken(): boolean {
    const pulse = Atomics.load(this.board.flags, PULSE);
    if (pulse !== this.pulse) [this.pulse, this.pulseAt] = [pulse, performance.now()];
    return performance.now() > this.pulseAt + PATIENCE_MS;
  }

  private get leastKey(): number {
    const { keys, threads } = this.board;
    let least = Infinity;
    for (let thread = 0; thread < threads; thread++) least = Math.min(least, keys[thread]);
    return least;
  }

  private receive(): void {
    const { received } = this;
    this.mail.receive(this.thread, received);
    if (!received.length) return;
    Atomics.add(this.board.flags, WORK, Number(this.isIdle) - received.length);
    this.isIdle = false;
    takeOffers(this.field, received);
    received.length = 0;
  }

  /** Returns whether some is left. */
  private post(): boolean {
    const { keys } = this.board;
    let hasUnsent = false;
    for (let thread = 0; thread < this.outboxes.length; thread++) {
      const outbox = this.outboxes[thread];
      if (!outbox.length) continue;
      // A thread that sleeps cannot say that it now has work.
      if (keys[thread] === Infinity) keys[thread] = keys[this.thread];
      this.mail.send(thread, outbox, this.onSend);
      hasUnsent ||= outbox.length > 0;
    }
    return hasUnsent;
  }

  private readonly onSend = (count: number) => void Atomics.add(this.board.flags, WORK, count);
}

function takeOffers(field: Field, offers: number[]): void {
  for (let at = 0; at < offers.length; at += 2) {
    // As integers: one float among them would have the whole search compiled again.
    field.offer((offers[at] / TILE_CELLS) | 0, offers[at] & (TILE_CELLS - 1), offers[at + 1]);
  }
}

/** Takes all that waits out of a field. */
export function handOver(field: Field): Handover["waiting"] {
  const waiting = Array.from(field.waiting.values(), (each): Handover["waiting"][0] => [
    each.tile,
    each.key,
    each.keyRow,
    each.isNew,
  ]);
  field.waiting.clear();
  return waiting;
}

export function takeOver(field: Field, { waiting, offers }: Handover): void {
  const { tiling } = field;
  for (const [tile, key, keyRow, isNew] of waiting)
    field.enqueue(Object.assign(new Waiting(tile, tiling.top(tile), tiling.left(tile), isNew, NONE), { key, keyRow }));
  takeOffers(field, offers);
}

const NONE = new Float64Array();
