import type { Field } from "../search/field.js";
import type { Goal } from "../search/goals.js";
import type { Steering } from "../search/steering.js";
import type { Task } from "../search/task.js";
import { LargeStore } from "../spill/large-store.js";
import type { HelperThreads } from "./helper-threads.js";
import { Mail } from "./mail.js";
import type { GrowOrder, Report } from "./orders.js";
import { Owners } from "./owners.js";
import { type Board, type Handover, handOver, newBoard, Share, takeOver } from "./share.js";

const VISITS_BETWEEN_PAUSES = 64;

/** Whether other threads can be told all that a search needs. */
export function canShare({ store, estimate }: Field, goal: Goal): boolean {
  const basis = (estimate as Steering | undefined)?.basis;
  const canSteer = Array.isArray(basis) ? basis[0].store instanceof LargeStore : basis;
  return store instanceof LargeStore && Boolean(!estimate || canSteer) && Boolean(!goal.notice || goal.watched);
}

/** What waits goes to the threads in turn, a block at a time, and so does what lies behind it. */
function deal(field: Field, store: LargeStore, goal: Goal, board: Board): Handover["waiting"][] {
  const { threads, ownership, keys } = board;
  const owners = new Owners(ownership, field.tiling);
  // A goal stays on its thread, so the tiles that it watches do.
  for (const tile of goal.watched?.keys() ?? []) owners.of(tile, 0);
  keys.fill(field.next?.key ?? 0);
  const hands = Array.from({ length: threads }, (): Handover["waiting"] => []);
  for (const waiting of handOver(field)) hands[owners.of(waiting[0])].push(waiting);
  board.slots = store.deal(threads, (tile) => owners.of(tile));
  board.canGrow = store.canGrow;
  return hands;
}

/**
 * Grows a field on this thread and its helpers, until its goal is met or the work is better dealt out anew. The
 * field is then whole again, on this thread. Returns false if a thread met ground that it could not price.
 */
export function* growTogether(field: Field, goal: Goal, helpers: HelperThreads, hireMore: () => void): Task<boolean> {
  const [hired, ready] = [helpers.size, helpers.ready];
  const store = field.store as LargeStore;
  const threads = store.prepare(1 + ready);
  if (threads < 2) return false;
  const board = newBoard(field.tiling, threads);
  const [own, ...hands] = deal(field, store, goal, board);
  const basis = (field.estimate as Steering | undefined)?.basis;
  const steering = Array.isArray(basis) ? [(basis[0].store as LargeStore).share().memory, basis[1], basis[2]] : basis;
  const order = { board, tiles: store.share().memory, backward: field.backward, steering } as GrowOrder;
  const share = new Share(field, store.share(), board, 0);
  const publishLimit = () => {
    board.keys[threads] = goal.limit * (1 + 2 ** -22);
  };
  publishLimit();
  let reports: (Report | undefined)[] = [];
  const reported = helpers.order(hands.map((waiting) => ({ ...order, waiting }))).then((all) => {
    reports = all;
    // Naming the store here also keeps its memory from other searches, should this task be dropped meanwhile.
    store.gather();
  });

  try {
    takeOver(field, { waiting: own, offers: [] });
    for (let visits = 1; !share.isOver; visits++) {
      const hasVisited = share.step(goal);
      if (goal.notice) publishLimit();
      if (hasVisited && visits % VISITS_BETWEEN_PAUSES) continue;
      yield field.progress(Math.min(...board.keys.subarray(0, threads)), goal);
      helpers.check();
      hireMore();
      if (helpers.size > hired && !helpers.isStarting) share.end();
    }
  } finally {
    share.end();
  }
  yield { until: reported };
  helpers.check();

  const offers = share.leave();
  // Offers come last: a tile that waits must be known as such before it gets one.
  for (const report of reports) takeOver(field, { waiting: report?.waiting ?? [], offers: [] });
  for (let thread = 0; thread < threads; thread++) new Mail(board.inboxes).receive(thread, offers);
  takeOver(field, { waiting: [], offers: offers.concat(...reports.map((report) => report?.offers ?? [])) });
  return !share.metFault && !reports.some((report) => report?.metFault);
}
