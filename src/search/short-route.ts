// A* cell by cell, for routes so short that relaxing whole tiles would be most of the work.

import type { LeastCost } from "../cost/estimate.js";
import type { Steps } from "../cost/steps.js";
import type { Cell } from "../grid/layer.js";
import { MAX_MOVES } from "../grid/tile-layout.js";
import { inFrame } from "../grid/tiling.js";
import { Heap } from "./heap.js";
import type { Path } from "./legs.js";
import { leastByJumps } from "./steering.js";

/** The search stays in a square of 128 cells a side, whose arrays serve every query. */
const BITS = 7;
const SIDE = 1 << BITS;
const MAX_APART = 80;
/** About what relaxing the tiles of such a route costs. */
const MAX_EXPANSIONS = 600;

class Square {
  readonly totals = new Float64Array(SIDE * SIDE).fill(Infinity);
  readonly arrivals = new Uint8Array(SIDE * SIDE);
  readonly expanded = new Uint8Array(SIDE * SIDE);
  readonly touched = new Int32Array(SIDE * SIDE);
  /** How far each move leads in the arrays. */
  readonly offsets = new Int32Array(MAX_MOVES);
  readonly queue = new Heap();
  touchedCount = 0;

  clear(): void {
    for (let index = 0; index < this.touchedCount; index++) {
      this.totals[this.touched[index]] = Infinity;
      this.expanded[this.touched[index]] = 0;
    }
    this.touchedCount = this.queue.size = 0;
  }
}

/** Those that are not in use. A layer's `read` may itself ask for a short route, which then takes another. */
const spareSquares = (): Square[] => [];

/** The cheapest path between two open cells, or undefined if this is not the search to find it. It takes no jump. */
export function shortRoute(steps: Steps, least: LeastCost, from: Cell, to: Cell): Path | undefined {
  if (Math.abs(from[0] - to[0]) > MAX_APART || Math.abs(from[1] - to[1]) > MAX_APART) return undefined;
  if (Math.max(likelyWork(steps, least, from, to), likelyWork(steps, least, to, from)) > MAX_EXPANSIONS)
    return undefined;
  const spares = steps.runtime.once(spareSquares);
  const square = spares.pop() ?? new Square();
  square.clear();
  const top = ((from[0] + to[0]) >> 1) - SIDE / 2;
  const left = ((from[1] + to[1]) >> 1) - SIDE / 2;
  const start = ((from[0] - top) << BITS) + from[1] - left;
  const end = ((to[0] - top) << BITS) + to[1] - left;
  const isFound = search(steps, least, square, top, left, start, end);
  spares.push(square);
  if (!isFound) return undefined;

  const { arrivals, totals, offsets } = square;
  if (steps.hasJumps && totals[end] > leastByJumps(steps.rules, least, from, to)) return undefined;
  const moves = [];
  for (let at = end; at !== start; ) {
    moves.push(arrivals[at]);
    const total = totals[at];
    at -= offsets[arrivals[at]];
    // On free ground, the first route that A* meets may wander.
    if (totals[at] === total) return undefined;
  }
  return { start: from, moves: moves.reverse() };
}

/** Where ground costs more than the least, the estimate stops steering, and A* fills an area rather than a line. */
function likelyWork(steps: Steps, least: LeastCost, cell: Cell, other: Cell): number {
  const { moves, out } = steps.forward;
  const index = steps.indexOf(cell[0], cell[1]);
  let move = 0;
  while (move < moves.length && !(steps.f32[index + out[move]] < Infinity)) move++;
  if (move === moves.length) return 0;
  const steering = least.of(Math.abs(moves[move].dRow), Math.abs(moves[move].dCol)) / steps.f32[index + out[move]] || 0;
  return 6 * (1 - steering) * ((cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2);
}

function search(
  steps: Steps,
  least: LeastCost,
  square: Square,
  top: number,
  left: number,
  start: number,
  end: number,
): boolean {
  const { moves, out } = steps.forward;
  const { halo, tiling } = steps.rules;
  const { f32 } = steps;
  const { totals, arrivals, expanded, touched, offsets, queue } = square;
  const endRow = end >> BITS;
  const endCol = end & (SIDE - 1);
  for (let move = 0; move < moves.length; move++) offsets[move] = moves[move].dRow * SIDE + moves[move].dCol;
  totals[start] = 0;
  touched[square.touchedCount++] = start;
  queue.push(0, start);
  let tile = -1;
  let planes = 0;
  for (let expansions = 0; queue.size && expansions < MAX_EXPANSIONS; ) {
    const at = queue.pop();
    if (at === end) return true;
    if (expanded[at]) continue;
    expanded[at] = 1;
    expansions++;
    const row = at >> BITS;
    const col = at & (SIDE - 1);
    if (Math.min(row, col) < halo || Math.max(row, col) >= SIDE - halo) return false;
    if (tile !== tiling.tileOf(top + row, left + col)) {
      tile = tiling.tileOf(top + row, left + col);
      planes = steps.planesOf(tile) >> 2;
    }
    const index = planes + inFrame(top + row, left + col);
    const here = totals[at];
    for (let move = 0; move < moves.length; move++) {
      const next = at + offsets[move];
      const total = here + f32[index + out[move]];
      if (!(total < totals[next])) continue;
      if (totals[next] === Infinity) touched[square.touchedCount++] = next;
      totals[next] = total;
      arrivals[next] = move;
      expanded[next] = 0;
      queue.push(total + least.of(Math.abs((next >> BITS) - endRow), Math.abs((next & (SIDE - 1)) - endCol)), next);
    }
  }
  return false;
}
