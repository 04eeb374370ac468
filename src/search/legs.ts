import type { Estimate } from "../cost/estimate.js";
import type { Steps } from "../cost/steps.js";
import type { Turns } from "../cost/turns.js";
import type { Cell } from "../grid/layer.js";
import type { Allowance } from "./allowance.js";
import { Field, type FieldOptions } from "./field.js";
import type { Goal } from "./goals.js";
import type { Region } from "./places.js";
import { isTimeToPause, PAUSE, part, type Task } from "./task.js";
import type { Seeds, State } from "./tight-steps.js";
import { type Start, trace } from "./trace.js";

/** A route before it is described: its first cell, and indices into the router's moves or, past them, its shortcuts. */
export interface Path {
  start: Cell;
  moves: number[];
}

const NOTHING = () => 0;

/** The places of a journey. */
export class Itinerary {
  readonly #lookups: Map<number, number>[] = [];

  constructor(
    private readonly width: number,
    readonly starts: readonly Region[],
    /** Where each leg ends: the places to pass, then the destination. */
    readonly stops: readonly Region[],
  ) {}

  /** Where a cell lies among those that end a leg, if it does. */
  indexIn(leg: number, row: number, col: number): number | undefined {
    if (!this.#lookups[leg]) {
      this.#lookups[leg] = new Map();
      for (const [index, cell] of this.stops[leg].entries())
        this.#lookups[leg].set(cell[0] * this.width + cell[1], index);
    }
    return this.#lookups[leg].get(row * this.width + col);
  }

  endsLeg(leg: number, row: number, col: number): boolean {
    return this.indexIn(leg, row, col) !== undefined;
  }

  /** `rest` is the cost of the later legs, from a cell and heading where this one ends. */
  endOf(leg: number, rest: LegEnd["rest"] = NOTHING): LegEnd {
    const has = ({ row, col, heading }: State, total: number) =>
      rest === NOTHING && total ? false : this.endsLeg(leg, row, col) && rest(row, col, heading) <= total;
    return { cells: this.stops[leg], rest, has };
  }
}

export interface LegEnd extends Seeds {
  rest(row: number, col: number, heading: number): number;
}

/** The cost of the rest of the journey, from the states of one leg. */
export function* growLeg(
  steps: Steps,
  { cells, rest }: LegEnd,
  goal: Goal,
  { turns, estimate, allowance }: FieldOptions,
): Task<Field> {
  const field = new Field(steps, { turns, estimate, allowance, backward: true });
  let count = 0;
  for (const [row, col] of cells) {
    for (let heading = 0; heading < field.headings; heading++) field.seed(row, col, heading, rest(row, col, heading));
    if (isTimeToPause(++count)) yield PAUSE;
  }
  yield* field.grow(goal);
  return field;
}

/** As `growLeg`, knowing where the leg starts. */
export type GrowLeg = (...parts: [...Parameters<typeof growLeg>, from: Region]) => Task<Field>;

/** How each leg's field is steered and stopped. */
export type LegPlan = (leg: number) => { goal: Goal; estimate?: Estimate };

/** The cost of the rest of a journey from any leg, cell and heading: one backward field a leg, seeded by the next. */
export class Legs {
  readonly fields: Field[] = [];
  readonly #ends: LegEnd[] = [];

  static *grow(
    steps: Steps,
    turns: Turns | undefined,
    itinerary: Itinerary,
    plan: LegPlan,
    allowance?: Allowance,
  ): Task<Legs> {
    const legs = new Legs();
    const count = itinerary.stops.length;
    for (let leg = count - 1; leg >= 0; leg--) {
      const { goal, estimate } = plan(leg);
      const next: Field | undefined = legs.fields[leg + 1];
      legs.#ends[leg] = itinerary.endOf(leg, next?.at.bind(next));
      const growing = growLeg(steps, legs.#ends[leg], goal, { turns, estimate, allowance });
      legs.fields[leg] = yield* part((count - leg - 1) / count, (count - leg) / count, growing);
    }
    return legs;
  }

  /** The moves of the cheapest way on from a state that `leg` has reached. */
  *finish(leg: number, from: Start): Task<number[]> {
    let moves: number[] = [];
    for (; leg < this.fields.length; leg++) {
      const trail = yield* trace(this.fields[leg], from, this.#ends[leg]);
      moves = moves.concat(trail.moves);
      from = trail.end;
    }
    return moves;
  }

  *pathFrom(start: Cell): Task<Path> {
    return { start, moves: yield* this.finish(0, { row: start[0], col: start[1] }) };
  }

  release(): void {
    for (const field of this.fields) field.release();
  }
}
