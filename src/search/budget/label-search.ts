import { isShortcut, isTurn } from "../../cost/shortcuts.js";
import { turnCost } from "../../cost/turns.js";
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile } from "../../grid/tiling.js";
import type { Progress } from "../../types/core.js";
import { Heap } from "../heap.js";
import { cellsOf } from "../places.js";
import { isTimeToPause, PAUSE, type Task } from "../task.js";
import type { Bound } from "./bounds.js";
import { COST, type Front, type Objective, USE } from "./front.js";
import { LabelTiles } from "./label-tiles.js";
import { Labels, NONE } from "./labels.js";
import { Lagrangian, ROUNDING } from "./lagrangian.js";
import type { Problem } from "./problem.js";

const POPS_BETWEEN_PAUSES = 4096;

/**
 * Extends Pareto labels, least lower bound first. It drops one only when another dominates it at its own state,
 * or its lower bound shows that it cannot improve on the best route. So when none is left, that route is the answer.
 */
export class LabelSearch {
  private readonly labels: Labels;
  readonly #tiles: LabelTiles;
  readonly #lagrangian: Lagrangian;
  private readonly queue = new Heap();
  /** Labels that a free step made. They go first in, first out, so that none wanders. */
  readonly #level: number[] = [];
  #best = Infinity;
  /** The least lower bound of a label that was dropped for it. */
  #dropped = Infinity;

  constructor(
    private readonly problem: Problem,
    private readonly bounds: readonly Bound[],
    private readonly front: Front,
    private readonly objective: Objective,
  ) {
    const { tiling } = problem.graph.rules;
    this.labels = new Labels(problem.allowance, tiling.width);
    this.#tiles = new LabelTiles(tiling, bounds, this.labels);
    this.#lagrangian = new Lagrangian(bounds, objective);
    this.#noteBest();
  }

  /** Adds what it finds to the front, and returns a lower bound on the answer. */
  *run(report: (lowerBound: number) => Progress): Task<number> {
    const { labels, queue, problem } = this;
    for (const cell of cellsOf(problem.itinerary.starts)) {
      this.#enqueue(labels.addUnlisted(...problem.spentAt(cell)), NONE, NONE, 0, cell[0], cell[1], 0);
    }
    for (let pops = 0, completeAt = 0; this.#couldImprove(queue.leastKey); ) {
      if (pops++ % POPS_BETWEEN_PAUSES === 0) yield report(this.#lowerBound());
      const label = queue.pop();
      if (labels.beaten[label]) continue;
      this.#level.push(label);
      for (let at = 0; at < this.#level.length; ) {
        this.#expand(this.#level[at]);
        if (isTimeToPause(++at)) yield PAUSE;
      }
      this.#level.length = 0;
      if (pops < completeAt || labels.parent[label] === NONE) continue;
      // Finishing a route costs about as much as one pop for every four of its steps.
      completeAt = pops + (yield* this.#complete(label)) / 4 + Math.min(pops / 16, POPS_BETWEEN_PAUSES);
    }
    labels.release();
    return this.#lowerBound();
  }

  #lowerBound(): number {
    return Math.min(this.#dropped, this.queue.leastKey, this.#best);
  }

  #couldImprove(lowerBound: number): boolean {
    return lowerBound * (1 + this.objective.gap) < this.#best * (1 - ROUNDING);
  }

  #noteBest(): void {
    this.#best = this.front.best(this.objective.axis, this.objective.fits)?.spent[this.objective.axis] ?? Infinity;
  }

  #expand(label: number): void {
    const { steps, rules } = this.problem.graph;
    const { use } = this.problem;
    const [row, col] = this.labels.cellOf(label);
    const costs = steps.indexOf(row, col);
    const uses = use.indexOf(row, col);
    for (let move = 0; move < rules.moves.length; move++) {
      const { dRow, dCol } = rules.moves[move];
      this.#extend(
        label,
        move,
        row + dRow,
        col + dCol,
        steps.f32[costs + steps.forward.out[move]],
        steps.f32[uses + use.forward.out[move]],
      );
    }
    for (const jump of steps.jumpsAt(row, col, false)) {
      this.#extend(label, jump.move, jump.row, jump.col, jump.cost, use.cost(row, col, jump.move));
    }
  }

  #extend(label: number, move: number, row: number, col: number, stepCost: number, stepUse: number): void {
    const { labels } = this;
    const { turns, perTurn } = this.problem;
    const last = labels.move[label];
    const turning = turns && last !== NONE && isTurn(last, move);
    const cost = labels.cost[label] + (turning ? turnCost(turns, last, move) + stepCost : stepCost);
    const use = labels.use[label] + (turning ? perTurn[USE] + stepUse : stepUse);
    const tile = cost + use < Infinity && this.#tiles.at(labels.leg[label], row, col);
    if (!tile) return;
    // After a shortcut any move may follow, so such a label has no heading's list, and only the least of the bounds.
    const isFree = turns && isShortcut(move);
    const state = (turns && !isFree ? move * TILE_CELLS : 0) + inTile(row, col);
    let lowerBound = Infinity;
    for (let at = state; at < (isFree ? tile.lists.length : state + 1); at += TILE_CELLS) {
      lowerBound = Math.min(lowerBound, this.#lagrangian.lowerBound(tile.totals, at, cost, use, this.#best));
    }
    if (!this.#couldImprove(lowerBound)) {
      this.#dropped = Math.min(this.#dropped, lowerBound);
      return;
    }
    const leg = labels.leg[label];
    const next = isFree
      ? labels.add(this.#tiles.headless(tile), state, cost, use)
      : labels.add(tile.lists, state, cost, use);
    if (next !== NONE) this.#enqueue(next, label, move, leg, row, col, lowerBound);
  }

  #enqueue(label: number, parent: number, move: number, leg: number, row: number, col: number, key: number) {
    const { labels } = this;
    const { itinerary } = this.problem;
    while (leg < itinerary.stops.length && itinerary.endsLeg(leg, row, col)) leg++;
    labels.place(label, parent, move, leg, row, col);
    const [cost, use] = [labels.cost[label], labels.use[label]];
    if (leg === itinerary.stops.length) {
      this.front.add({ path: labels.pathTo(label), spent: [cost, use] });
      this.#noteBest();
    } else if (parent !== NONE && cost === labels.cost[parent] && use === labels.use[parent]) this.#level.push(label);
    else this.queue.push(key, label);
  }

  /** Finishes a label by its tightest surface, and by a neighbour that errs the other way. Returns the steps traced. */
  *#complete(label: number): Task<number> {
    const { labels, problem, bounds, objective } = this;
    const lagrangian = this.#lagrangian;
    const [row, col] = labels.cellOf(label);
    const leg = labels.leg[label];
    const heading = problem.turns ? labels.move[label] : 0;
    const tile = !isShortcut(heading) && this.#tiles.at(leg, row, col);
    if (!tile) return 0;
    const state = heading * TILE_CELLS + inTile(row, col);
    lagrangian.lowerBound(tile.totals, state, labels.cost[label], labels.use[label], this.#best);
    const { start, moves } = labels.pathTo(label);
    let steps = 0;
    for (let bound = lagrangian.tightest, tries = 0; tries < 2 && bounds[bound]; tries++) {
      // The way of least use ignores cost, and is slow to trace where use is level.
      if (!bounds[bound].weights[COST]) bound--;
      if (!(Math.abs(tile.totals[bound][state]) < Infinity)) break;
      const rest = yield* bounds[bound].legs.finish(leg, { row, col, heading });
      const solution = yield* problem.solutionOf({ start, moves: moves.concat(rest) });
      this.front.add(solution);
      steps += solution.path.moves.length;
      bound += objective.fits(solution.spent[1 - objective.axis]) === (objective.axis === COST) ? -1 : 1;
    }
    this.#noteBest();
    return steps;
  }
}
