import { COST, type CostAndUse, USE } from "../budget/front.js";
import { type Arcs, MAX_STEPS } from "./arcs.js";
import { Position, type Runs } from "./runs.js";
import type { States } from "./states.js";

export interface Visitor {
  /** Is told of a manoeuvre that ends in `state`, with `spare` metres of straight that no turn has taken. */
  offer(state: number, at: Position, spare: number, manoeuvre: number): void;
  /** Whether a way that has got here is worth following. */
  admits(at: Position): boolean;
  /** Whether a turn need not be followed, given the state that it would have at its corner. */
  skips(state: number, corner: Position): boolean;
}

/** A manoeuvre is one number: the steps before its corner and those after it or, negated, the move of a shortcut. */
const manoeuvreOf = (before: number, after: number): number => (after << 15) | before;
export const stepsBefore = (manoeuvre: number): number => manoeuvre & MAX_STEPS;
export const stepsAfter = (manoeuvre: number): number => manoeuvre >> 15;

/**
 * The graph that a radius leaves. A state is a leg, a cell and a heading, with no straight owed to any turn.
 * A manoeuvre leads to the next: one step on, a shortcut, or a whole turn with the straights on both its sides.
 *
 * Each turn is offered only at the first corner that has room for it. The step on offers it at the next, so no state
 * needs more than a step to spare.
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

  /**
   * Shows each manoeuvre from a state, but for those that were shown with less to spare, `shown`, if that is not negative.
   * If it returns false, let the runs load and try again.
   */
  each(state: number, spare: number, shown: number, visitor: Visitor): boolean {
    const { states, runs, arcs, corner } = this;
    const heading = states.locate(state, corner);
    let fan = arcs.fansAt(corner.row, corner.col)[heading];
    if (this.hasShortcuts && shown < 0) this.eachShortcut(visitor);
    // A turn that has room with this much less in hand is shown from the next state, or was shown before.
    const span = (shown < 0 ? Math.max(spare, fan.length) : spare - shown) + 1e-6 * fan.length;
    let atCorner = state - heading;
    for (let before = 0, turn = 0, inHand = spare; ; before++) {
      const { tangents, exits, length } = fan;
      if (arcs.vary) for (turn = Math.min(turn, exits.length); turn && tangents[turn - 1] > inHand - span; ) turn--;
      for (; tangents[turn] <= inHand; turn++) {
        if (tangents[turn] > inHand - span && !visitor.skips(atCorner + exits[turn], corner))
          this.turnOnto(exits[turn], tangents[turn], before, visitor);
      }
      if (before && turn === exits.length && (!arcs.vary || !(tangents[turn - 1] > inHand - length))) break;
      if (!runs.step(corner, heading) || !visitor.admits(corner)) break;
      inHand += length;
      atCorner = states.at(corner.leg, corner.row, corner.col);
      if (!before && shown < 0) visitor.offer(atCorner + heading, corner, length, manoeuvreOf(1, 0));
      if (arcs.vary) fan = arcs.fansAt(corner.row, corner.col)[heading];
    }
    return runs.missing === undefined;
  }

  private turnOnto(heading: number, tangent: number, before: number, visitor: Visitor): void {
    const { states, runs, arcs, exit, perTurn } = this;
    exit.copy(this.corner);
    exit.cost += perTurn[COST];
    exit.use += perTurn[USE];
    let spare = -tangent;
    let after = 0;
    do {
      spare += arcs.fansAt(exit.row, exit.col)[heading].length;
      if (++after > MAX_STEPS || !runs.step(exit, heading) || !visitor.admits(exit)) return;
    } while (spare < 0);
    visitor.offer(states.at(exit.leg, exit.row, exit.col) + heading, exit, spare, manoeuvreOf(before, after));
  }

  private eachShortcut(visitor: Visitor): void {
    const { states } = this;
    for (const [move, end] of this.runs.shortcutsFrom(this.corner)) {
      if (!visitor.admits(end)) continue;
      const first = states.at(end.leg, end.row, end.col);
      for (let heading = 0; heading < states.headings; heading++) visitor.offer(first + heading, end, 0, -move);
    }
  }
}
