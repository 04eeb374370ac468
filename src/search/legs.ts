import type { Estimate } from "../cost/estimate.js";
import type { Steps } from "../cost/steps.js";
import type { Turns } from "../cost/turns.js";
import type { Cell } from "../grid/layer.js";
import type { Allowance } from "./allowance.js";
import { Field } from "./field.js";
import type { Goal } from "./goals.js";
import type { Region } from "./places.js";
import { part, type Task } from "./task.js";
import { type State, trace } from "./trace.js";

/** A route before it is described: its first cell, and indices into the router's moves. */
export interface Path {
  start: Cell;
  moves: number[];
}

/** The places of a journey. */
export class Itinerary {
  private readonly lookups: Set<number>[];

  constructor(
    private readonly width: number,
    readonly starts: readonly Region[],
    /** Where each leg ends: the places to pass, then the destination. */
    readonly stops: readonly Region[],
  ) {
    this.lookups = stops.map((site) => new Set(site.map(([row, col]) => row * width + col)));
  }

  endsLeg(leg: number, row: number, col: number): boolean {
    return this.lookups[leg].has(row * this.width + col);
  }
}

/** How each leg's field is steered and stopped. */
export type LegPlan = (leg: number) => { goal: Goal; estimate?: Estimate };

/** The cost of the rest of a journey from any leg, cell and heading: one backward field a leg, seeded by the next. */
export class Legs {
  readonly fields: Field[] = [];

  private constructor(private readonly itinerary: Itinerary) {}

  static *grow(
    steps: Steps,
    turns: Turns | undefined,
    itinerary: Itinerary,
    plan: LegPlan,
    allowance?: Allowance,
  ): Task<Legs> {
    const legs = new Legs(itinerary);
    const count = itinerary.stops.length;
    for (let leg = count - 1; leg >= 0; leg--) {
      const { goal, estimate } = plan(leg);
      const field = new Field(steps, { backward: true, turns, estimate, allowance });
      for (const [row, col] of itinerary.stops[leg]) {
        for (let heading = 0; heading < field.headings; heading++) {
          field.seed(row, col, heading, legs.after(leg, row, col, heading));
        }
      }
      legs.fields[leg] = field;
      yield* part((count - leg - 1) / count, (count - leg) / count, field.grow(goal));
    }
    return legs;
  }

  /** The cost of the legs after this one, from its end. */
  private after(leg: number, row: number, col: number, heading: number): number {
    return leg + 1 < this.itinerary.stops.length ? this.fields[leg + 1].at(row, col, heading) : 0;
  }

  /** The moves of the cheapest way on from a state that `leg` has reached. */
  finish(leg: number, from: State): number[] {
    const moves: number[] = [];
    const state = { ...from };
    for (; leg < this.fields.length; leg++) {
      const isEnd = ({ row, col, heading }: State, total: number) =>
        this.after(leg, row, col, heading) <= total && this.itinerary.endsLeg(leg, row, col);
      trace(this.fields[leg], state, isEnd, moves);
    }
    return moves;
  }

  pathFrom(start: Cell): Path {
    const [row, col] = start;
    return { start, moves: this.finish(0, { row, col, heading: this.fields[0].bestHeading(row, col) }) };
  }

  release(): void {
    for (const field of this.fields) field.release();
  }
}
