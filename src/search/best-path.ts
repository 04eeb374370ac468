// The search runs back from the end, a leg at a time, and holds one leg's field at once. Working backward lets the
// lowest start win a tie, and the way back come out in order.
import type { LeastCost } from "../cost/estimate.js";
import type { Steps } from "../cost/steps.js";
import type { Turns } from "../cost/turns.js";
import { ceilingOf, justAbove } from "../limit.js";
import type { Allowance } from "./allowance.js";
import type { Field } from "./field.js";
import { type Goal, SitesGoal } from "./goals.js";
import { type GrowLeg, growLeg, type Itinerary, type LegEnd, type Path } from "./legs.js";
import { allCells, boxAround, type Region } from "./places.js";
import { estimateFrom } from "./steering.js";
import { part, type Task } from "./task.js";
import type { Trail } from "./tight-steps.js";
import { trace } from "./trace.js";
import { ViaGoal } from "./via-goal.js";

/** The slack that each attempt allows a place on the way, as a share of the leg after it. */
const SLACKS = [0.5, 2, 8, 32, 128, 1024, Infinity];
/** Up to this many ways on from a place are traced beforehand, which spares growing its leg again for one of them. */
const FEW_STATES = 32;

/** A leg that sets out from a place on the way, once its field is gone. */
interface LaterLeg {
  goal: ViaGoal;
  end: LegEnd;
  /** By the goal's states. */
  trails: Trail[];
}

/** Finds the cheapest path of one journey. */
export class JourneySearch {
  private readonly headings: number;
  readonly #later: LaterLeg[] = [];
  /** What a leg cost on average in the last attempt. */
  #meanLeg = 0;

  constructor(
    private readonly steps: Steps,
    private readonly turns: Turns | undefined,
    private readonly itinerary: Itinerary,
    private readonly allowance?: Allowance,
    private readonly least?: LeastCost,
    private readonly growUnsteered: GrowLeg = growLeg,
  ) {
    this.headings = turns ? steps.rules.moves.length : 1;
  }

  *run(startCharge: (row: number, col: number) => number): Task<Path | undefined> {
    const { least } = this;
    const later = this.#later;
    const { tiling } = this.steps.rules;
    const { starts, stops } = this.itinerary;
    for (const slack of SLACKS) {
      for (let leg = stops.length - 1; leg > 0; leg--) {
        later[leg] = yield* this.#laterLeg(leg, slack);
        if (later[leg].goal.least === Infinity) return undefined;
      }
      const arrival = new SitesGoal(tiling, starts, 1, Infinity, startCharge);
      // Such ground has no free steps, so the many routes that tie on it have nothing to be chosen by.
      arrival.skipsTies = least?.isTight ?? false;
      const end = this.#endOf(0);
      const field = yield* this.#asLeg(0, this.#grow(end, arrival, allCells(starts)));
      // The first of the cells that tie, in whatever order they were reached.
      const { best } = arrival;
      const cost = arrival.costOf(best);
      const start = starts[best]?.find((cell) => field.leastAt(...cell) + startCharge(...cell) === cost);
      const first = start && (yield* trace(field, { row: start[0], col: start[1] }, end));
      field.release();
      if (!first) return undefined;
      const moves = yield* this.#joined(first);
      if (moves) return { start, moves };
      this.#meanLeg = cost / stops.length + (this.turns?.cost ?? 0);
    }
  }

  *#laterLeg(leg: number, slack: number): Task<LaterLeg> {
    const { headings } = this;
    const meanLeg = this.#meanLeg;
    const [via, end, after] = [this.itinerary.stops[leg - 1], this.#endOf(leg), this.#later[leg + 1]?.goal.least ?? 0];
    const slackOver = (total: number) => (slack < Infinity ? slack * Math.max(total - after, meanLeg) : slack);
    const goal = new ViaGoal(this.steps.rules.tiling, via, headings, slackOver);
    const field = yield* this.#asLeg(leg, this.#grow(end, goal, via));
    const trails: Trail[] = [];
    for (const [at, total] of goal.totals.length <= FEW_STATES ? goal.totals.entries() : []) {
      if (total > goal.limit || total === Infinity) continue;
      const [row, col] = via[Math.floor(at / headings)];
      trails[at] = yield* trace(field, { row, col, heading: at % headings }, end);
    }
    field.release();
    return { goal, end, trails };
  }

  /** The whole journey's moves, unless it rests on a mere lower bound. If it does not, no other route can beat it. */
  *#joined(trail: Trail): Task<number[] | undefined> {
    const { moves } = trail;
    for (let leg = 1; leg < this.#later.length; leg++) {
      const { goal, end, trails } = this.#later[leg];
      const { row, col, heading } = trail.end;
      const at = this.#stateAt(leg, row, col, heading);
      if (goal.totals[at] > goal.limit) return undefined;
      if (!trails[at]) {
        const again = yield* part(1, 1, this.#grow(end, { limit: ceilingOf(goal.totals[at]) }, [[row, col]]));
        trails[at] = yield* trace(again, trail.end, end);
        again.release();
      }
      trail = trails[at];
      for (const move of trail.moves) moves.push(move);
    }
    return moves;
  }

  #grow(end: LegEnd, goal: Goal, from: Region): Task<Field> {
    const { steps, turns, allowance, least } = this;
    const estimate = least && estimateFrom(steps.rules, least, boxAround(from));
    return (estimate ? growLeg : this.growUnsteered)(steps, end, goal, { turns, estimate, allowance }, from);
  }

  #endOf(leg: number): LegEnd {
    const next = this.#later[leg + 1]?.goal;
    if (!next) return this.itinerary.endOf(leg);
    const beyond = justAbove(next.limit);
    return this.itinerary.endOf(leg, (...state) => Math.min(next.totals[this.#stateAt(leg + 1, ...state)], beyond));
  }

  /** Where a state at the start of a leg lies among its goal's. */
  #stateAt(leg: number, row: number, col: number, heading: number): number {
    return (this.itinerary.indexIn(leg - 1, row, col) as number) * this.headings + heading;
  }

  #asLeg<T>(leg: number, task: Task<T>): Task<T> {
    const count = this.itinerary.stops.length;
    return part(1 - (leg + 1) / count, 1 - leg / count, task);
  }
}
