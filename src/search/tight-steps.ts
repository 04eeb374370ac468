// The kernel keeps totals only. The way back follows tight steps: those where total + step = the next total.
import { isShortcut, moveOf } from "../cost/shortcuts.js";
import { turnCost } from "../cost/turns.js";
import { MAX_MOVES, TILE_CELLS } from "../grid/tile-layout.js";
import { inTile, sameTile } from "../grid/tiling.js";
import type { Field } from "./field.js";
import type { Region } from "./places.js";

/** A cell of a field, with the heading whose total is meant. */
export interface State {
  row: number;
  col: number;
  heading: number;
}

/** Where a way back ends. */
export interface Seeds {
  readonly cells: Region;
  /** Whether the field was seeded here with this state's total. */
  has(state: State, total: number): boolean;
}

/** The moves that a way back undoes, in that order, and the seed where it ends. */
export interface Trail {
  moves: number[];
  end: State;
}

/** The first move into a state by a tight step from a lower total. Or, with `visit`, shows it every tight step. */
export function findTight(
  field: Field,
  { row, col, heading }: State,
  total: number,
  visit?: (move: number, headingBefore: number) => void,
  /** The grid's moves to look at, as bits. */
  moves = -1,
): number | undefined {
  const { ways, turns, tiling, steps } = field;
  const index = steps.indexOf(row, col);
  const totals = field.totalsOf(tiling.tileOf(row, col)) as Float64Array;
  for (let left = moves & (-1 >>> (MAX_MOVES - ways.moves.length)); left; left &= left - 1) {
    const move = 31 - Math.clz32(left & -left);
    const step = steps.f32[index + ways.into[move]];
    const turn = turns ? turnCost(turns, row, move, heading) : 0;
    if (!(step + turn < Infinity)) continue;
    const fromRow = row - ways.moves[move].dRow;
    const fromCol = col - ways.moves[move].dCol;
    const fromHeading = turns ? move : 0;
    const before = sameTile(row, col, fromRow, fromCol)
      ? Math.abs(totals[fromHeading * TILE_CELLS + inTile(fromRow, fromCol)])
      : field.at(fromRow, fromCol, fromHeading);
    if (before + step + turn > total) continue;
    if (visit) visit(move, fromHeading);
    else if (before < total) return move;
  }
  if (!steps.hasJumps) return undefined;
  for (const jump of steps.jumpsAt(row, col, !field.backward)) {
    const headed = turns && !isShortcut(jump.move);
    const turn = headed ? turnCost(turns, row, jump.move, heading) : 0;
    for (let from = headed ? jump.move : 0; from < (headed ? jump.move + 1 : field.headings); from++) {
      const before = field.at(jump.row, jump.col, from);
      if (!(before + jump.cost + turn <= total)) continue;
      if (visit) visit(jump.move, from);
      else if (before < total) return jump.move;
    }
  }
  return undefined;
}

export const downhillMove: (field: Field, state: State, total: number) => number | undefined = findTight;

/** Undoes one of the field's moves. */
export function stepBack(field: Field, state: State, move: number): void {
  const { dRow, dCol } = moveOf(field.steps.rules, move);
  const way = field.backward ? 1 : -1;
  state.row += way * dRow;
  state.col = field.tiling.column(state.col + way * dCol);
  if (field.turns) state.heading = isShortcut(move) ? field.bestHeading(state.row, state.col) : move;
}
