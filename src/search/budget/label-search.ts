import type { Cell } from "../../grid/layer.js";
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile } from "../../grid/tiling.js";
import { f32 } from "../../kernel/kernel.js";
import type { Progress } from "../../types.js";
import { Heap } from "../heap.js";
import type { Path } from "../legs.js";
import { cellsOf } from "../places.js";
import type { Task } from "../task.js";
import type { Bound } from "./bounds.js";
import { COST, type Front, type Objective, USE } from "./front.js";
import { Labels, NONE } from "./labels.js";
import type { Problem } from "./problem.js";

/** One tile of one leg: its states' labels, and each bound's totals. */
interface LabelTile {
  key: number;
  lists: Int32Array;
  totals: Float64Array[];
}

const POPS_BETWEEN_PAUSES = 4096;
/** Sums of the same steps in another order differ by less than this share. */
const ROUNDING = 1e-13;

/**
 * Extends partial routes, most promising first, and drops one only when it is beaten at its own state
 * or a bound proves that it cannot improve on the best route. So when none is left, that route is the answer.
 */
export class LabelSearch {
  private readonly labels: Labels;
  private readonly queue = new Heap();
  private readonly patches = new Map<number, LabelTile | null>();
  private recent?: LabelTile;
  /** For each bound, what turns cost, use and its total into a lower bound on the answer: see `promise`. */
  private readonly terms: Float64Array;
  private best = Infinity;
  /** The least promise of a label that was dropped for promising too little. */
  private dropped = Infinity;
  /** Which bound gave the last promise. */
  private tightest = 0;

  constructor(
    private readonly problem: Problem,
    private readonly bounds: readonly Bound[],
    private readonly front: Front,
    private readonly objective: Objective,
  ) {
    this.labels = new Labels(problem.allowance);
    const { axis, ceiling } = objective;
    this.terms = Float64Array.from(
      bounds.flatMap(({ weights, trust }) => [
        ...weights,
        trust,
        weights[1 - axis] * ceiling * (1 + ROUNDING),
        1 / weights[axis],
      ]),
    );
    this.noteBest();
  }

  /** Adds what it finds to the front, and returns a lower bound on the answer. */
  *run(report: (lowerBound: number) => Progress): Task<number> {
    const { labels, queue, problem } = this;
    for (const cell of cellsOf(problem.itinerary.starts)) {
      const [cost, use] = problem.spentAt(cell);
      this.place(labels.addUnlisted(cost, use), NONE, 0, 0, cell[0], cell[1], 0);
    }
    for (let pops = 0, completeAt = 0; this.couldImprove(queue.leastKey); ) {
      if (pops % POPS_BETWEEN_PAUSES === 0) yield report(this.lowerBound());
      const label = queue.pop();
      pops++;
      if (labels.beaten[label]) continue;
      this.expand(label);
      if (pops < completeAt || labels.parent[label] === NONE) continue;
      // Finishing a route costs about as much as one pop for every four of its steps.
      completeAt = pops + this.complete(label) / 4 + Math.min(pops / 16, POPS_BETWEEN_PAUSES);
    }
    labels.release();
    return this.lowerBound();
  }

  private lowerBound(): number {
    return Math.min(this.dropped, this.queue.leastKey, this.best);
  }

  private couldImprove(promise: number): boolean {
    return promise * (1 + this.objective.gap) < this.best * (1 - ROUNDING);
  }

  private noteBest(): void {
    this.best = this.front.best(this.objective.axis, this.objective.fits)?.spent[this.objective.axis] ?? Infinity;
  }

  private expand(label: number): void {
    const { labels, problem } = this;
    const { graph, turns, perTurn } = problem;
    const { moves, tiling } = graph.rules;
    const row = Math.floor(labels.cell[label] / tiling.width);
    const col = labels.cell[label] - row * tiling.width;
    const leg = labels.leg[label];
    const heading = turns && labels.parent[label] !== NONE ? labels.move[label] : NONE;
    const costs = graph.steps.indexOf(row, col);
    const uses = problem.use.indexOf(row, col);
    for (let move = 0; move < moves.length; move++) {
      const turning = +(heading !== NONE && move !== heading);
      if (turning && turns && !(turns.after[heading] & (1 << move))) continue;
      const cost = labels.cost[label] + (turning * perTurn[COST] + f32[costs + graph.steps.forward.out[move]]);
      const use = labels.use[label] + (turning * perTurn[USE] + f32[uses + problem.use.forward.out[move]]);
      if (!(cost + use < Infinity)) continue;
      const toRow = row + moves[move].dRow;
      const toCol = col + moves[move].dCol;
      const patch = this.patchAt(leg, toRow, toCol);
      if (!patch) continue;
      const state = (turns ? move * TILE_CELLS : 0) + inTile(toRow, toCol);
      const promise = this.promise(patch, state, cost, use);
      if (!this.couldImprove(promise)) {
        this.dropped = Math.min(this.dropped, promise);
        continue;
      }
      const next = labels.add(patch.lists, state, cost, use);
      if (next !== NONE) this.place(next, label, move, leg, toRow, toCol, promise);
    }
  }

  /** The least that a route through this label can spend on the question's axis, while under its ceiling. */
  private promise({ totals }: LabelTile, state: number, cost: number, use: number): number {
    const { terms } = this;
    let promise = 0;
    for (let bound = 0, at = 0; bound < totals.length; bound++, at += 5) {
      const weight = terms[at] * cost + terms[at + 1] * use + terms[at + 2] * Math.abs(totals[bound][state]);
      // A bound with no weight on the axis gives +-Infinity or NaN: it only says whether the ceiling can be met.
      const least = (weight - terms[at + 3]) * terms[at + 4];
      if (!(least > promise)) continue;
      promise = least;
      this.tightest = bound;
      if (promise >= this.best) break;
    }
    return promise;
  }

  private place(label: number, parent: number, move: number, leg: number, row: number, col: number, promise: number) {
    const { labels } = this;
    const { itinerary, graph } = this.problem;
    while (leg < itinerary.stops.length && itinerary.endsLeg(leg, row, col)) leg++;
    labels.parent[label] = parent;
    labels.move[label] = move;
    labels.leg[label] = leg;
    labels.cell[label] = row * graph.rules.tiling.width + col;
    if (leg < itinerary.stops.length) this.queue.push(promise, label);
    else {
      this.front.add({ path: this.pathTo(label), spent: [labels.cost[label], labels.use[label]] });
      this.noteBest();
    }
  }

  /** Finishes a label along its tightest bound's way, and along a neighbour's that errs the other way. Returns the work. */
  private complete(label: number): number {
    const { labels, problem, bounds, objective } = this;
    const [row, col] = this.cellOf(label);
    const leg = labels.leg[label];
    const heading = problem.turns ? labels.move[label] : 0;
    const patch = this.patchAt(leg, row, col);
    if (!patch) return 0;
    let steps = 0;
    const state = heading * TILE_CELLS + inTile(row, col);
    this.promise(patch, state, labels.cost[label], labels.use[label]);
    const { start, moves } = this.pathTo(label);
    for (let bound = this.tightest, tries = 0; tries < 2 && bounds[bound]; tries++) {
      // The way of least use ignores cost, and is slow to trace where use is level.
      if (!bounds[bound].weights[COST]) bound--;
      if (!(Math.abs(patch.totals[bound][state]) < Infinity)) break;
      const solution = problem.solutionOf({
        start,
        moves: moves.concat(bounds[bound].legs.finish(leg, { row, col, heading })),
      });
      this.front.add(solution);
      steps += solution.path.moves.length;
      bound += objective.fits(solution.spent[1 - objective.axis]) === (objective.axis === COST) ? -1 : 1;
    }
    this.noteBest();
    return steps;
  }

  private cellOf(label: number): Cell {
    const { width } = this.problem.graph.rules.tiling;
    return [Math.floor(this.labels.cell[label] / width), this.labels.cell[label] % width];
  }

  private pathTo(label: number): Path {
    const { root, moves } = this.labels.unwind(label);
    return { start: this.cellOf(root), moves };
  }

  /** Null where a bound did not reach, so that no route of interest passes. */
  private patchAt(leg: number, row: number, col: number): LabelTile | null {
    const { tiling } = this.problem.graph.rules;
    const tile = tiling.tileOf(row, col);
    const key = leg * tiling.count + tile;
    if (this.recent?.key === key) return this.recent;
    let patch = this.patches.get(key);
    if (patch === undefined) {
      const totals = this.bounds.flatMap(({ legs }) => legs.fields[leg].totalsOf(tile) ?? []);
      patch =
        totals.length < this.bounds.length ? null : { key, totals, lists: this.labels.newLists(totals[0].length) };
      this.patches.set(key, patch);
    }
    this.recent = patch ?? undefined;
    return patch;
  }
}
