import { isShortcut, isTurn } from "../../cost/shortcuts.js";
import { turnCost } from "../../cost/turns.js";
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile } from "../../grid/tiling.js";
import type { Legs } from "../legs.js";
import { allCells } from "../places.js";
import { isTimeToPause, PAUSE, type Task } from "../task.js";
import { COST, USE } from "./front.js";
import type { LabelGraph, LabelSearch } from "./label-search.js";
import { Labels, NONE } from "./labels.js";
import { type Bound, Lagrangian } from "./lagrangian.js";
import type { Problem } from "./problem.js";

/** The weighted cost of the rest of the journey, from every state. */
export interface SurfaceBound extends Bound {
  readonly legs: Legs;
}

/** One tile of one leg: the list of labels at each of its states, and a copy of each surface's totals. */
interface LabelTile {
  key: number;
  lists: Int32Array;
  totals: Float64Array[];
  /** The lists of the labels that came by a shortcut, where others have a heading. */
  headless?: Int32Array;
}

/** Labels that go from the start by a grid's steps. */
export class StepLabels implements LabelGraph {
  readonly labels: Labels;
  readonly #lagrangian: Lagrangian;
  readonly #tiles = new Map<number, LabelTile | null>();
  #recent?: LabelTile | null;
  /** In a dive, the best step so far. */
  #diving?: Record<"lowerBound" | "move" | "row" | "col" | "cost" | "use", number>;

  constructor(
    private readonly problem: Problem,
    private readonly bounds: readonly SurfaceBound[],
    private readonly search: LabelSearch,
  ) {
    this.labels = new Labels(problem.allowance, problem.graph.rules.tiling.width);
    this.#lagrangian = new Lagrangian(bounds, search.objective);
  }

  start(): void {
    const { labels, problem } = this;
    for (const cell of allCells(problem.itinerary.starts))
      this.#enqueue(labels.addUnlisted(...problem.spentAt(cell)), NONE, NONE, 0, cell[0], cell[1], 0);
  }

  /** One that ends the journey is never queued. */
  isWhole(): boolean {
    return false;
  }

  expand(label: number): undefined {
    const { steps, rules } = this.problem.graph;
    const { use } = this.problem;
    const { f32 } = steps;
    const [row, col] = this.labels.cellOf(label);
    const costs = steps.indexOf(row, col);
    const uses = use.indexOf(row, col);
    for (let move = 0; move < rules.moves.length; move++) {
      const { dRow, dCol } = rules.moves[move];
      const cost = f32[costs + steps.forward.out[move]];
      this.#extend(label, move, row + dRow, col + dCol, cost, f32[uses + use.forward.out[move]]);
    }
    for (const jump of steps.jumpsAt(row, col, false))
      this.#extend(label, jump.move, jump.row, jump.col, jump.cost, use.cost(row, col, jump.move));
  }

  /** Finishes a label by surfaces alone, and then by the steps of least lower bound, which keep to the limit. */
  *complete(label: number): Task<number> {
    const { labels } = this;
    const traced = yield* this.#follow(label);
    const before = labels.count;
    // A dive that is longer than those routes is going round in circles.
    for (let at = label; at !== NONE && labels.count - before < traced; ) {
      at = this.#dive(at);
      if (isTimeToPause(labels.count - before)) yield PAUSE;
    }
    const dived = labels.count - before;
    labels.count = before;
    return traced + 4 * dived;
  }

  /** The most promising label one step on, which is in no list. NONE at the end. */
  #dive(label: number): number {
    const { labels } = this;
    const next = { lowerBound: this.search.best, move: NONE, row: 0, col: 0, cost: 0, use: 0 };
    this.#diving = next;
    this.expand(label);
    this.#diving = undefined;
    if (next.move === NONE) return NONE;
    const made = labels.addUnlisted(next.cost, next.use);
    return this.#place(made, label, next.move, labels.leg[label], next.row, next.col) ? made : NONE;
  }

  /** By its tightest surface, and by a neighbour that errs the other way. */
  *#follow(label: number): Task<number> {
    const { labels, problem, bounds, search } = this;
    const { fits, axis } = search.objective;
    const lagrangian = this.#lagrangian;
    const [row, col] = labels.cellOf(label);
    const leg = labels.leg[label];
    const heading = problem.turns ? labels.move[label] : 0;
    const tile = !isShortcut(heading) && this.#tileAt(leg, row, col);
    if (!tile) return 0;
    const state = heading * TILE_CELLS + inTile(row, col);
    lagrangian.lowerBound(tile.totals, state, labels.cost[label], labels.use[label], search.best);
    const { start, moves } = labels.pathTo(label);
    let steps = 0;
    for (let bound = lagrangian.tightest, tries = 0; tries < 2 && bounds[bound]; tries++) {
      // The way of least use ignores cost, and is slow to trace where use is level.
      if (!bounds[bound].weights[COST]) bound--;
      if (!(Math.abs(tile.totals[bound][state]) < Infinity)) break;
      const rest = yield* bounds[bound].legs.finish(leg, { row, col, heading });
      const solution = yield* problem.solutionOf({ start, moves: moves.concat(rest) });
      search.add(solution);
      steps += solution.path.moves.length;
      bound += fits(solution.spent[1 - axis]) === (axis === COST) ? -1 : 1;
    }
    return steps;
  }

  release(): void {
    this.labels.release();
  }

  #extend(label: number, move: number, row: number, col: number, stepCost: number, stepUse: number): void {
    const { labels, search } = this;
    const { turns, perTurn } = this.problem;
    const last = labels.move[label];
    const turning = turns && last !== NONE && isTurn(last, move);
    const cost =
      labels.cost[label] + (turning ? turnCost(turns, labels.cellOf(label)[0], last, move) + stepCost : stepCost);
    const use = labels.use[label] + (turning ? perTurn[USE] + stepUse : stepUse);
    const tile = cost + use < Infinity && this.#tileAt(labels.leg[label], row, col);
    if (!tile) return;
    // After a shortcut any move may follow, so such a label has no heading's list, and only the least of the bounds.
    const isFree = turns && isShortcut(move);
    const state = (turns && !isFree ? move * TILE_CELLS : 0) + inTile(row, col);
    let lowerBound = Infinity;
    for (let at = state; at < (isFree ? tile.lists.length : state + 1); at += TILE_CELLS)
      lowerBound = Math.min(lowerBound, this.#lagrangian.lowerBound(tile.totals, at, cost, use, search.best));
    if (this.#diving) {
      if (lowerBound < this.#diving.lowerBound) Object.assign(this.#diving, { lowerBound, move, row, col, cost, use });
      return;
    }
    if (!search.admits(lowerBound)) return;
    if (isFree) tile.headless ??= labels.newLists(TILE_CELLS);
    const next = labels.add((isFree && tile.headless) || tile.lists, state, cost, use);
    if (next !== NONE) this.#enqueue(next, label, move, labels.leg[label], row, col, lowerBound);
  }

  #enqueue(label: number, parent: number, move: number, leg: number, row: number, col: number, key: number): void {
    if (this.#place(label, parent, move, leg, row, col)) this.search.enqueue(this.labels, label, key);
  }

  /** Whether the label has a way to go yet. */
  #place(label: number, parent: number, move: number, leg: number, row: number, col: number): boolean {
    const { labels, search } = this;
    const { itinerary } = this.problem;
    while (leg < itinerary.stops.length && itinerary.endsLeg(leg, row, col)) leg++;
    labels.place(label, parent, move, leg, row, col);
    if (leg < itinerary.stops.length) return true;
    search.add({ path: labels.pathTo(label), spent: [labels.cost[label], labels.use[label]] });
    return false;
  }

  /** Null where a surface did not reach, so that no route of interest passes. */
  #tileAt(leg: number, row: number, col: number): LabelTile | null {
    const { tiling } = this.problem.graph.rules;
    const index = tiling.tileOf(row, col);
    const key = leg * tiling.count + index;
    if (this.#recent?.key === key) return this.#recent;
    this.#recent = this.#tiles.get(key);
    if (this.#recent === undefined) {
      const totals = this.bounds.flatMap(({ legs }) => legs.fields[leg].totalsOf(index)?.slice() ?? []);
      const isReached = totals.length === this.bounds.length;
      if (isReached) this.labels.reserve(totals.length * totals[0].byteLength);
      this.#recent = isReached ? { key, totals, lists: this.labels.newLists(totals[0].length) } : null;
      this.#tiles.set(key, this.#recent);
    }
    return this.#recent;
  }
}
