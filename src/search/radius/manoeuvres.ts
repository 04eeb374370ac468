import { COST, type CostAndUse, USE } from "../budget/front.js";
import type { Arcs } from "./arcs.js";
import { Position, type Runs } from "./runs.js";
import type { States } from "./states.js";

export interface Visitor {
  /** Is told of a manoeuvre that ends in `state`: `before` steps straight on, then `after` steps of `move`. */
  offer(state: number, at: Position, before: number, move: number, after: number): void;
  /** Whether a turn need not be followed, given the state that it would have at its corner. */
  skips(state: number, corner: Position): boolean;
}

/**
 * The graph that a radius leaves. A state is a leg, a cell and a heading, with no straight owed to any turn.
 * A manoeuvre leads to the next: one step on, a shortcut, or a whole turn with the straights on both its sides.
 */
export class Manoeuvres {
  private readonly corner = new Position();
  private readonly exit = new Position();

  constructor(
    readonly states: States,
    readonly runs: Runs,
    private readonly arcs: Arcs,
    private readonly perTurn: CostAndUse,
    private readonly hasShortcuts: boolean,
  ) {}

  /** Shows each manoeuvre from a state. If that returns false, let the runs load and try again. */
  each(state: number, visitor: Visitor): boolean {
    const { states, runs, arcs, corner, exit, perTurn } = this;
    const heading = states.locate(state, corner);
    if (this.hasShortcuts) this.eachShortcut(visitor);
    for (let before = 1, count = 1; runs.advance(corner, heading, count); before += count) {
      const atCorner = states.at(corner.leg, corner.row, corner.col);
      if (before === 1) visitor.offer(atCorner + heading, corner, 1, heading, 0);
      const exits = arcs.exitsOf(corner.row, heading);
      if (before >= exits.length) break;
      // Where every row has the same turns, the steps up to the next can be taken at once.
      for (count = 1; !arcs.byRow && exits[before + count]?.length === 0; ) count++;
      for (let turn = 0, turns = exits[before]; turn < turns.length; turn++) {
        const { heading: next, steps } = turns[turn];
        if (visitor.skips(atCorner + next, corner)) continue;
        exit.copy(corner);
        exit.cost += perTurn[COST];
        exit.use += perTurn[USE];
        if (runs.advance(exit, next, steps))
          visitor.offer(states.at(exit.leg, exit.row, exit.col) + next, exit, before, next, steps);
      }
      if (!arcs.byRow && before === exits.length - 1) break;
    }
    return runs.missing === undefined;
  }

  /** The moves, in the search's order, of the first manoeuvre between two states that `matches`. */
  movesBetween(from: number, to: number, matches: (spent: Position) => boolean): number[] {
    const heading = this.states.locate(from, this.corner);
    let moves: number[] | undefined;
    this.each(from, {
      skips: () => moves !== undefined,
      offer(state, at, before, move, after) {
        if (state === to && matches(at)) moves ??= [...Array(before).fill(heading), ...Array(after).fill(move)];
      },
    });
    return moves as number[];
  }

  private eachShortcut(visitor: Visitor): void {
    const { states } = this;
    for (const [move, end] of this.runs.shortcutsFrom(this.corner)) {
      const first = states.at(end.leg, end.row, end.col);
      for (let heading = 0; heading < states.headings; heading++) visitor.offer(first + heading, end, 0, move, 1);
    }
  }
}
