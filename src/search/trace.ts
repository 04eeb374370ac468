// The kernel keeps totals only. The way back follows tight steps: those where total + step = the next total.
import { TILE_BITS, TILE_CELLS } from "../grid/tiles.js";
import { inTile } from "../grid/tiling.js";
import { f32 } from "../kernel/kernel.js";
import type { Field } from "./field.js";

/** A cell of a field, with the heading whose total is meant. */
export interface State {
  row: number;
  col: number;
  heading: number;
}

/** Whether the field was seeded here with this state's total. */
export type IsSeed = (state: State, total: number) => boolean;

/** The moves that lead into a state by a tight step, as bits. With `downhill`, only the first from a lower total. */
function tightMoves(field: Field, { row, col, heading }: State, total: number, downhill: boolean): number {
  const { ways, turns, tiling } = field;
  const index = field.steps.indexOf(row, col);
  const totals = field.totalsOf(tiling.tileOf(row, col)) as Float64Array;
  let tight = 0;
  for (let move = 0; move < ways.moves.length; move++) {
    const turning = turns !== undefined && move !== heading;
    if (turning && !(turns.after[move] & (1 << heading))) continue;
    const step = f32[index + ways.into[move]];
    const fromRow = row - ways.moves[move].dRow;
    const fromCol = col - ways.moves[move].dCol;
    if (!(step < Infinity)) continue;
    const fromHeading = turns ? move : 0;
    const before =
      ((fromRow ^ row) | (fromCol ^ col)) >> TILE_BITS
        ? field.at(fromRow, fromCol, fromHeading)
        : Math.abs(totals[fromHeading * TILE_CELLS + inTile(fromRow, fromCol)]);
    if (before + step + (turning ? turns.cost : 0) > total) continue;
    if (!downhill) tight |= 1 << move;
    else if (before < total) return 1 << move;
  }
  return tight;
}

/** The first move into a state by a tight step from a lower total, or -1. */
export function downhillMove(field: Field, state: State, total: number): number {
  return 31 - Math.clz32(tightMoves(field, state, total, true));
}

function stepBack(field: Field, state: State, move: number): void {
  state.row -= field.ways.moves[move].dRow;
  state.col -= field.ways.moves[move].dCol;
  if (field.turns) state.heading = move;
}

/** Free steps leave totals level. This finds the fewest of them to a state that is a seed or has a way down. */
function crossLevel(field: Field, start: State, total: number, isSeed: IsSeed): number[] {
  const keyOf = ({ row, col, heading }: State) => (row * field.tiling.width + col) * field.headings + heading;
  const queue = [{ ...start, move: -1, parent: -1 }];
  const seen = new Set([keyOf(start)]);
  for (let head = 0; ; head++) {
    const state = queue[head];
    if (isSeed(state, total) || downhillMove(field, state, total) >= 0) {
      const moves = [];
      for (let link = state; link.parent >= 0; link = queue[link.parent]) moves.push(link.move);
      return moves.reverse();
    }
    for (let tight = tightMoves(field, state, total, false); tight; tight &= tight - 1) {
      const next = { ...state, move: 31 - Math.clz32(tight & -tight), parent: head };
      stepBack(field, next, next.move);
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push(next);
    }
  }
}

/** Walks `state`, which the field has reached, back to a seed, and adds the moves that it undoes to `moves`. */
export function trace(field: Field, state: State, isSeed: IsSeed, moves: number[]): void {
  for (;;) {
    const total = field.at(state.row, state.col, state.heading);
    if (isSeed(state, total)) return;
    const move = downhillMove(field, state, total);
    if (move >= 0) {
      stepBack(field, state, move);
      moves.push(move);
      continue;
    }
    for (const free of crossLevel(field, state, total, isSeed)) {
      stepBack(field, state, free);
      moves.push(free);
    }
  }
}
