import type { CostAndUse } from "../budget/front.js";
import { NONE } from "../budget/labels.js";
import type { Problem } from "../budget/problem.js";
import { doubled } from "../doubled.js";
import { Heap } from "../heap.js";
import type { Path } from "../legs.js";
import { allCells } from "../places.js";
import { isTimeToPause, type Task } from "../task.js";
import type { Guide } from "./guide.js";
import type { Manoeuvres, Visitor } from "./manoeuvres.js";
import { Position } from "./runs.js";
import type { States } from "./states.js";
import { Tracks } from "./tracks.js";

/** Labels wait in so many buckets for each guide's least, and only those of the first are sorted. */
const BUCKETS = 2 ** 16;
const LAST_BUCKET = 2 ** 22;

export interface SweepOptions {
  /** No route of interest weighs more. */
  limit?: number;
  /** Drops the labels that have this much more before them than the foremost. */
  beam?: number;
  /** And those that are so many cells from it, since on cheap ground a beam is wide. */
  window?: number;
  /** Drops those that meet their own way. */
  isSimple?: boolean;
}

/** What is known of the states of one sheet, 16 bytes each. */
interface Sheet {
  /** At twice the state: the least total that it was offered. */
  totals: Float64Array;
  /** At four times the state, plus 2: what that offer has to spare. Plus 3: the most that it has been left with, or -1. */
  spares: Float32Array;
}

/**
 * Dijkstra over manoeuvres, for one weighting of cost and use: one front that sweeps from the start to the end, and so
 * stays in the processor's cache. A state is left again only by a label that has more straight to spare.
 */
export class Sweep implements Visitor {
  /** Whether the beam has dropped anything. */
  isNarrowed = false;
  private readonly states: States;
  private readonly tracks: Tracks;
  private readonly sheets: Sheet[] = [];
  private totals = new Float64Array(1024);
  private count = 0;
  private unused = NONE;
  private readonly buckets: number[] = [];
  private readonly front = new Heap();
  private bucket = 0;
  private readonly perBucket: number;
  private readonly perCost: number;
  private readonly perUse: number;
  private bytes = 0;
  /** The label that is being left, its total, and the most that total + guide may be. */
  private label = NONE;
  private total = 0;
  private bound: number;
  private readonly limit: number;

  constructor(
    private readonly problem: Problem & { forward: Manoeuvres },
    weights: CostAndUse,
    private readonly guide: Guide,
    private readonly options: SweepOptions,
  ) {
    const { states, runs } = problem.forward;
    const { rules } = problem.graph;
    this.states = states;
    this.tracks = new Tracks(rules, rules.moves, states, problem.allowance);
    [this.perCost, this.perUse] = weights;
    this.perBucket = guide.least ? BUCKETS / guide.least : 0;
    this.bound = this.limit = options.limit ?? Number.MAX_VALUE;
    const start = new Position();
    for (const cell of allCells(problem.itinerary.starts)) {
      [start.cost, start.use] = problem.spentAt(cell);
      const first = states.at(runs.legAfter(0, ...cell), ...cell);
      for (let heading = 0; heading < states.headings; heading++) this.offer(first + heading, start, 0, 0);
    }
  }

  /** Goes on to the journey's end, or `throughout`, until every state within the limit is final. */
  *run(throughout = false): Task<{ path: Path; total: number; loops: boolean } | undefined> {
    const { states, tracks, guide } = this;
    const { forward, itinerary } = this.problem;
    const { beam = Infinity, window = Infinity, isSimple } = this.options;
    const lastLeg = itinerary.stops.length - 1;
    const at = new Position();
    const foremost = new Position();
    const { tiling } = this.problem.graph.rules;
    let leastRest = Infinity;
    for (let pops = 1, label = this.pop(); label !== NONE; label = this.pop()) {
      if (isTimeToPause(pops++)) yield { fraction: Math.max(1 - leastRest / guide.least, 0) || 0 };
      const state = tracks.state[label];
      const spare = tracks.spare[label];
      const { spares } = this.sheets[state >> states.sheetBits];
      const left = 4 * (state & states.inSheet) + 3;
      const shown = spares[left];
      states.locate(state, at);
      const rest = guide.restAt(at.leg, at.row, at.col);
      const apart = Math.max(Math.abs(at.row - foremost.row), Math.abs(tiling.shortWay(at.col - foremost.col)));
      const isBehind = rest > leastRest + beam || (rest > leastRest && apart > window);
      if (isBehind) this.isNarrowed = true;
      if (Math.fround(spare) <= shown || isBehind || (isSimple && tracks.loops(label))) {
        tracks.next[label] = this.unused;
        this.unused = label;
        continue;
      }
      spares[left] = spare;
      this.label = label;
      this.total = this.totals[label];
      if (!rest && !throughout && at.leg === lastLeg && itinerary.endsLeg(lastLeg, at.row, at.col))
        return this.wayTo(label);
      if (rest < leastRest) foremost.copy(at);
      leastRest = Math.min(leastRest, rest);
      this.bound = Math.min(this.limit, this.total + leastRest + beam);
      while (!forward.each(state, spare, shown, this)) yield* forward.runs.load();
    }
    return undefined;
  }

  totalOf(state: number): number {
    const sheet = this.sheets[state >> this.states.sheetBits];
    return sheet ? sheet.totals[2 * (state & this.states.inSheet)] : Infinity;
  }

  admits(at: Position): boolean {
    const least = this.totalAt(at) + this.guide.restAt(at.leg, at.row, at.col);
    if (least <= this.bound) return true;
    if (least <= this.limit) this.isNarrowed = true;
    return false;
  }

  /** A turn is of no use where its corner is reached as cheaply on the new heading. */
  skips(state: number, corner: Position): boolean {
    return this.totalOf(state) <= this.totalAt(corner);
  }

  offer(state: number, at: Position, spare: number, manoeuvre: number): void {
    const { states, tracks } = this;
    const { totals, spares } = this.sheets[state >> states.sheetBits] ?? this.addSheet(state >> states.sheetBits);
    const index = 2 * (state & states.inSheet);
    const total = this.totalAt(at);
    const rounded = Math.fround(spare);
    if (rounded <= spares[2 * index + 3] || (total >= totals[index] && rounded <= spares[2 * index + 2])) return;
    let label = this.unused;
    if (label === NONE) label = this.count++;
    else this.unused = tracks.next[label];
    tracks.set(label, this.label, state, spare, manoeuvre);
    if (label === this.totals.length) this.totals = doubled(this.totals);
    this.totals[label] = total;
    // One that loops must not stand in for others.
    if (total <= totals[index] && !(this.options.isSimple && tracks.loops(label))) {
      totals[index] = total;
      spares[2 * index + 2] = spare;
    }
    const bucket = Math.min(total * this.perBucket, LAST_BUCKET) | 0;
    if (bucket <= this.bucket) {
      this.front.push(total, label);
      return;
    }
    while (this.buckets.length <= bucket) this.buckets.push(NONE);
    tracks.next[label] = this.buckets[bucket];
    this.buckets[bucket] = label;
  }

  release(): void {
    this.problem.allowance.give(this.bytes);
    this.tracks.release();
  }

  private pop(): number {
    const { front, buckets, totals } = this;
    const { next } = this.tracks;
    while (!front.size) {
      if (++this.bucket >= buckets.length) return NONE;
      for (let label = buckets[this.bucket]; label !== NONE; label = next[label]) front.push(totals[label], label);
    }
    return front.pop();
  }

  private totalAt({ cost, use }: Position): number {
    return this.total + (this.perCost * cost + this.perUse * use);
  }

  private addSheet(sheet: number): Sheet {
    const size = this.states.inSheet + 1;
    this.problem.allowance.takeResident(16 * size);
    this.bytes += 16 * size;
    const totals = new Float64Array(2 * size);
    const spares = new Float32Array(totals.buffer);
    for (let state = 0; state < size; state++) {
      totals[2 * state] = Infinity;
      spares[4 * state + 3] = -1;
    }
    this.sheets[sheet] = { totals, spares };
    return this.sheets[sheet];
  }

  private wayTo(label: number) {
    const { tracks } = this;
    const chain = tracks.chainTo(label);
    const start = new Position();
    this.states.locate(tracks.state[chain[0]], start);
    const path: Path = { start: [start.row, start.col], moves: tracks.movesTo(label) };
    return { path, total: this.totals[label], loops: chain.some((each) => tracks.loops(each)) };
  }
}
