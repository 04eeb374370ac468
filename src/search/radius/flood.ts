// Whether a radius leaves any way at all. Mostly one end is shut in, and spreading from it tells that far sooner than a sweep.
import type { Cell } from "../../grid/layer.js";
import type { Allowance } from "../allowance.js";
import type { Problem } from "../budget/problem.js";
import { Heap } from "../heap.js";
import { allCells, type Region } from "../places.js";
import { isTimeToPause, PAUSE, type Task } from "../task.js";
import type { Manoeuvres, Visitor } from "./manoeuvres.js";

/** Spreads from both ends by turns. A way that loops counts. */
export function* hasWay(problem: Problem & Record<"forward" | "backward", Manoeuvres>): Task<boolean> {
  const { itinerary, allowance, forward, backward } = problem;
  const lastLeg = itinerary.stops.length - 1;
  const start = { leg: 0, cells: allCells(itinerary.starts) };
  const end = { leg: lastLeg, cells: itinerary.stops[lastLeg] };
  const floods = [new Flood(forward, allowance, start, end), new Flood(backward, allowance, end, start)];
  try {
    for (let count = 1; ; count++) {
      const flood = floods[count & 1];
      if (!flood.waiting.size) return false;
      const state = flood.waiting.pop();
      if (flood.isGoal(state)) return true;
      while (!flood.leave(state)) yield* flood.manoeuvres.runs.load();
      if (isTimeToPause(count)) yield PAUSE;
    }
  } finally {
    for (const { bytes } of floods) allowance.give(bytes);
  }
}

interface End {
  leg: number;
  cells: Region;
}

/** The states that one end leads to, those nearest to the other first. */
class Flood implements Visitor {
  readonly waiting = new Heap();
  bytes = 0;
  /** By sheet, the most straight that each state has had to spare, or -1. */
  private readonly spares: Float32Array[] = [];
  private readonly goals: Set<number>;
  private readonly toward: Cell;

  constructor(
    readonly manoeuvres: Manoeuvres,
    private readonly allowance: Allowance,
    own: End,
    other: End,
  ) {
    const { states, runs } = manoeuvres;
    this.goals = new Set(other.cells.map((cell) => states.at(other.leg, ...cell) >> states.headingBits));
    [this.toward] = other.cells;
    for (const [row, col] of own.cells) {
      const first = states.at(runs.legAfter(own.leg, row, col), row, col);
      for (let heading = 0; heading < states.headings; heading++) this.offer(first + heading, { row, col }, 0);
    }
  }

  isGoal = (state: number): boolean => this.goals.has(state >> this.manoeuvres.states.headingBits);

  /** As `Manoeuvres.each`. */
  leave = (state: number): boolean => this.manoeuvres.each(state, this.spareAt(state), -1, this);

  admits = (): boolean => true;

  skips = (state: number): boolean => this.spareAt(state) >= 0;

  offer(state: number, { row, col }: { row: number; col: number }, spare: number): void {
    const { sheetBits, inSheet } = this.manoeuvres.states;
    // Rounded up, so that no way is missed.
    const rounded = Math.fround(spare * (1 + 2 ** -22));
    if (rounded <= this.spareAt(state)) return;
    this.spares[state >> sheetBits] ??= this.newSheet(inSheet + 1);
    this.spares[state >> sheetBits][state & inSheet] = rounded;
    this.waiting.push(Math.abs(row - this.toward[0]) + Math.abs(col - this.toward[1]), state);
  }

  private spareAt(state: number): number {
    const { sheetBits, inSheet } = this.manoeuvres.states;
    return this.spares[state >> sheetBits]?.[state & inSheet] ?? -1;
  }

  private newSheet(size: number): Float32Array {
    this.allowance.takeResident(4 * size);
    this.bytes += 4 * size;
    return new Float32Array(size).fill(-1);
  }
}
