import { TILE_CELLS } from "../../grid/tile-layout.js";
import type { CostAndUse } from "../budget/front.js";
import type { Problem } from "../budget/problem.js";
import { Heap } from "../heap.js";
import type { Path } from "../legs.js";
import { allCells } from "../places.js";
import { isTimeToPause, PAUSE, type Task } from "../task.js";
import type { Guide } from "./guide.js";
import type { Manoeuvres, Visitor } from "./manoeuvres.js";
import { Position } from "./runs.js";
import type { States } from "./states.js";

const NONE = -1;
/** A total, a parent, and a share of the lists of later rounds. */
const BYTES_EACH = 20;
/** The first round takes in this share over the guide's least, and each later one this much more than the last. */
const FIRST_SLACK = 1 / 256;
const GROWTH = 1.1;

const isWaiting = (total: number): boolean => 1 / total < 0;

/**
 * A* over manoeuvres, for one weighting of cost and use. Taken strictly by total + guide, states would come from all
 * over the map, and each would miss the processor's cache. So a round takes all whose sum is under a bound, in the
 * order of their totals: one front that sweeps from the start to the end.
 */
export class RadiusSearch implements Visitor {
  /** By sheet. A total is negative, or -0, while its state waits to be left. */
  private readonly totals: Float64Array[] = [];
  private readonly parents: Int32Array[] = [];
  private rests: Float64Array[] = [];
  private readonly states: States;
  private readonly front = new Heap();
  private readonly later: number[][] = [];
  private readonly bounds: number[] = [];
  private readonly perCost: number;
  private readonly perUse: number;
  private round = -1;
  private bound = -1;
  private bytes = 0;
  /** The state that is being left, and its total. */
  private state = NONE;
  private total = 0;

  constructor(
    private readonly problem: Problem,
    private readonly manoeuvres: Manoeuvres,
    weights: CostAndUse,
    private readonly guide: Guide,
  ) {
    const { states, runs } = manoeuvres;
    this.states = states;
    [this.perCost, this.perUse] = weights;
    const start = new Position();
    for (const cell of allCells(problem.itinerary.starts)) {
      [start.cost, start.use] = problem.spentAt(cell);
      const first = states.at(runs.legAfter(0, ...cell), ...cell);
      for (let heading = 0; heading < states.headings; heading++) this.offer(first + heading, start);
    }
  }

  /** Goes on to the journey's end or, given a `limit`, until every state that a route within it may pass is final. */
  *run(limit?: number): Task<Path | undefined> {
    const { manoeuvres, states, front, guide } = this;
    const { stops } = this.problem.itinerary;
    const ends = new Set(limit === undefined ? stops.at(-1)?.map((cell) => states.at(stops.length - 1, ...cell)) : []);
    for (let pops = 1, leastRest = Infinity; ; pops++) {
      while (!front.size) {
        if (this.bound >= (limit ?? Infinity) || this.round >= this.later.length) return undefined;
        yield* this.startRound();
      }
      const state = front.pop();
      if (isTimeToPause(pops)) {
        leastRest = Math.min(leastRest, this.restOf(state));
        yield { fraction: Math.max(1 - leastRest / guide.least, 0) ** 2 || 0 };
      }
      const totals = this.totals[state >> states.sheetBits];
      if (!isWaiting(totals[state & states.inSheet])) continue;
      this.state = state;
      this.total = totals[state & states.inSheet] *= -1;
      while (!manoeuvres.each(state, this)) yield* manoeuvres.runs.load();
      if (!this.restOf(state) && ends.has((state >> states.headingBits) << states.headingBits))
        return this.pathTo(state);
    }
  }

  totalOf(state: number): number {
    const totals = this.totals[state >> this.states.sheetBits];
    return totals ? Math.abs(totals[state & this.states.inSheet]) : Infinity;
  }

  /** A turn is of no use where its corner is reached as cheaply on the new heading. */
  skips(state: number, corner: Position): boolean {
    return this.totalOf(state) <= this.total + this.weightOf(corner);
  }

  offer(state: number, at: Position): void {
    const sheet = state >> this.states.sheetBits;
    const index = state & this.states.inSheet;
    const totals = this.totals[sheet] ?? this.addSheet(sheet);
    const total = this.total + this.weightOf(at);
    if (total >= Math.abs(totals[index])) return;
    totals[index] = -total;
    this.parents[sheet][index] = this.state;
    this.enqueue(state, total);
  }

  release(): void {
    this.problem.allowance.give(this.bytes);
    this.guide.release();
  }

  private *startRound(): Task<void> {
    const { guide, states } = this;
    const due = this.later[++this.round] ?? [];
    this.bound = this.boundOf(this.round);
    if (!due.length) return;
    this.later[this.round] = [];
    if (this.bound > guide.horizon) {
      yield* guide.widen(4 * (this.bound - guide.least));
      this.rests = [];
    }
    for (let index = 0; index < due.length; index++) {
      const total = this.totals[due[index] >> states.sheetBits][due[index] & states.inSheet];
      if (isWaiting(total)) this.enqueue(due[index], -total);
      if (isTimeToPause(index)) yield PAUSE;
    }
  }

  private boundOf(round: number): number {
    this.bounds[round] ??= this.guide.least + (this.guide.least * FIRST_SLACK || 1e-6) * GROWTH ** round;
    return this.bounds[round];
  }

  private enqueue(state: number, total: number): void {
    const sum = total + this.restOf(state);
    if (sum <= this.bound) {
      this.front.push(total, state);
      return;
    }
    let round = this.round + 1;
    while (sum > this.boundOf(round)) round++;
    this.later[round] ??= [];
    this.later[round].push(state);
  }

  private restOf(state: number): number {
    const { sheetBits, headingBits, sheets } = this.states;
    const sheet = state >> sheetBits;
    this.rests[sheet] ??= this.guide.over(sheets[sheet]);
    return this.rests[sheet][(state >> headingBits) & (TILE_CELLS - 1)];
  }

  private weightOf({ cost, use }: Position): number {
    return this.perCost * cost + this.perUse * use;
  }

  private addSheet(sheet: number): Float64Array {
    const size = this.states.inSheet + 1;
    this.problem.allowance.takeResident(BYTES_EACH * size);
    this.bytes += BYTES_EACH * size;
    this.parents[sheet] = new Int32Array(size);
    this.totals[sheet] = new Float64Array(size).fill(Infinity);
    return this.totals[sheet];
  }

  private pathTo(state: number): Path {
    const { manoeuvres, states } = this;
    const parts = [];
    for (;;) {
      const parent = this.parents[state >> states.sheetBits][state & states.inSheet];
      if (parent === NONE) break;
      const [before, total] = [this.totalOf(parent), this.totalOf(state)];
      parts.push(manoeuvres.movesBetween(parent, state, (spent) => before + this.weightOf(spent) <= total));
      state = parent;
    }
    const start = new Position();
    states.locate(state, start);
    return { start: [start.row, start.col], moves: parts.reverse().flat() };
  }
}
