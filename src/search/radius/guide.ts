import type { Steps } from "../../cost/steps.js";
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile } from "../../grid/tiling.js";
import type { Allowance } from "../allowance.js";
import type { Field } from "../field.js";
import { type Goal, SitesGoal } from "../goals.js";
import { growLeg, type Itinerary } from "../legs.js";
import { allCells } from "../places.js";
import { close, PAUSE, type Task } from "../task.js";

/** Takes off what rounding a blend's float32 steps may have added. */
const TRUST = 1 - 2 ** -22;

/**
 * A lower bound on the rest of a journey: its cost with no regard to turns. Each leg's field is grown only some way
 * past the leg's own cost, and the cells beyond count as being at its edge.
 */
export class Guide {
  /** Each leg's least cost. */
  private readonly own: number[] = [];
  private readonly later: number[] = [];
  private fields: Field[] = [];
  /** By leg and tile. */
  private readonly rests: Float64Array[][] = [];
  private extra = -1;
  /** No whole journey costs less. */
  least = 0;

  private constructor(
    private readonly steps: Steps,
    private readonly itinerary: Itinerary,
    private readonly allowance: Allowance,
  ) {}

  /** Undefined where even a route with any turns is impossible. */
  static *of(steps: Steps, itinerary: Itinerary, allowance: Allowance): Task<Guide | undefined> {
    const guide = new Guide(steps, itinerary, allowance);
    const { starts, stops } = itinerary;
    for (let leg = stops.length - 1; leg >= 0; leg--) {
      const goal = new SitesGoal(steps.rules.tiling, [leg ? stops[leg - 1] : allCells(starts)], 1);
      (yield* guide.grow(leg, goal)).release();
      guide.own[leg] = goal.costOf(0);
      guide.later[leg] = guide.least;
      guide.least += goal.costOf(0);
      if (guide.least === Infinity) return undefined;
    }
    yield* guide.cover(guide.least * (1 + 1 / (4 * stops.length)));
    return guide;
  }

  /** Makes it say all it can about journeys that cost up to `limit`. */
  *cover(limit: number): Task<void> {
    if (limit - this.least <= this.extra) return;
    this.release();
    this.extra = limit - this.least;
    for (const [leg, own] of this.own.entries()) {
      this.fields[leg] = yield* this.grow(leg, { limit: own + this.extra });
      this.rests[leg] = [];
    }
  }

  restAt(leg: number, row: number, col: number): number {
    const tile = this.steps.rules.tiling.tileOf(row, col);
    return (this.rests[leg][tile] ?? this.copy(leg, tile))[inTile(row, col)];
  }

  release(): void {
    for (const field of this.fields) field.release();
    this.fields = [];
  }

  private copy(leg: number, tile: number): Float64Array {
    const edge = this.own[leg] + this.extra;
    const totals = this.fields[leg].totalsOf(tile)?.slice() ?? new Float64Array(TILE_CELLS).fill(edge);
    this.rests[leg][tile] = totals.map((total) => (Math.min(Math.abs(total), edge) + this.later[leg]) * TRUST);
    return this.rests[leg][tile];
  }

  private grow(leg: number, goal: Goal): Task<Field> {
    return quietly(growLeg(this.steps, this.itinerary.endOf(leg), goal, { allowance: this.allowance }));
  }
}

/** The guide grows in the middle of a search, whose progress it must not set back. */
function* quietly<T>(task: Task<T>): Task<T> {
  try {
    for (;;) {
      const { done, value } = task.next();
      if (done) return value;
      yield "fraction" in value ? PAUSE : value;
    }
  } finally {
    close(task);
  }
}
