// The kernel keeps totals only. The way back follows tight steps: those where total + step = the next total.
import { MAX_MOVES, TILE_CELLS } from "../grid/tile-layout.js";
import { inTile, sameTile } from "../grid/tiling.js";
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

const START = 0xffff;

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
    const before = sameTile(row, col, fromRow, fromCol)
      ? Math.abs(totals[fromHeading * TILE_CELLS + inTile(fromRow, fromCol)])
      : field.at(fromRow, fromCol, fromHeading);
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
  // A level can be the whole grid, so a state that was seen takes two bytes: the move undone, and the heading before.
  const tiles = new Map<number, Uint16Array>();
  const linksOf = ({ row, col }: State) => {
    const tile = field.tiling.tileOf(row, col);
    return tiles.get(tile) ?? (tiles.set(tile, new Uint16Array(field.headings * TILE_CELLS)).get(tile) as Uint16Array);
  };
  const indexOf = ({ row, col, heading }: State) => heading * TILE_CELLS + inTile(row, col);
  const movesTo = (state: State) => {
    const moves = [];
    for (let link = linksOf(state)[indexOf(state)]; link !== START; link = linksOf(state)[indexOf(state)]) {
      const move = (link - 1) % MAX_MOVES;
      const { dRow, dCol } = field.ways.moves[move];
      state = { row: state.row + dRow, col: state.col + dCol, heading: Math.floor((link - 1) / MAX_MOVES) };
      moves.push(move);
    }
    return moves.reverse();
  };

  linksOf(start)[indexOf(start)] = START;
  for (let wave = [start]; wave.length; ) {
    const nextWave = [];
    for (const state of wave) {
      if (isSeed(state, total) || downhillMove(field, state, total) >= 0) return movesTo(state);
      const own = linksOf(state);
      for (let tight = tightMoves(field, state, total, false); tight; tight &= tight - 1) {
        const move = 31 - Math.clz32(tight & -tight);
        const next = { row: state.row, col: state.col, heading: state.heading };
        stepBack(field, next, move);
        const links = sameTile(state.row, state.col, next.row, next.col) ? own : linksOf(next);
        if (links[indexOf(next)]) continue;
        links[indexOf(next)] = 1 + state.heading * MAX_MOVES + move;
        nextWave.push(next);
      }
    }
    wave = nextWave;
  }
  throw new Error("A total has no way back. Did a layer or a cost function change during the search?");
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
