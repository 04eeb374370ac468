import type { Progress } from "../../types/core.js";
import { Heap } from "../heap.js";
import { isTimeToPause, PAUSE, type Task } from "../task.js";
import type { Front, Objective, Solution } from "./front.js";
import { type Labels, NONE } from "./labels.js";
import { ROUNDING } from "./lagrangian.js";

const POPS_BETWEEN_PAUSES = 4096;

/** The states that labels lie on and the arcs between them: a grid's steps, or the manoeuvres that a radius leaves. */
export interface LabelGraph {
  readonly labels: Labels;
  /** Queues the first labels. */
  start(): void;
  /** Queues the labels that are one arc on. What it gives must run first, and then it is asked again. */
  expand(label: number): Task<void> | undefined;
  /** Whether a label is a whole route already. */
  isWhole(label: number): boolean;
  /** Adds the routes that it can make of a label. Returns how many steps it traced. */
  complete(label: number): Task<number>;
  release(): void;
}

/**
 * Extends Pareto labels, least lower bound first. It drops one only when another dominates it at its own state,
 * or its lower bound shows that it cannot improve on the best route. So when none is left, that route is the answer.
 */
export class LabelSearch {
  /** Along the objective's axis. */
  best = Infinity;
  readonly #queue = new Heap();
  /** Labels that a free arc made. They go first in, first out, so that none wanders. */
  readonly #level: number[] = [];
  /** The least lower bound of a label that was dropped for it. */
  #dropped = Infinity;

  constructor(
    private readonly front: Front,
    readonly objective: Objective,
    /** No route that spends this much is sought. */
    private readonly target: number,
  ) {
    this.add();
  }

  get isDone(): boolean {
    return !this.#couldImprove(this.#queue.leastKey);
  }

  /** Adds what it finds to the front, and returns a lower bound on the answer. It gives up after `effort` labels. */
  *run(graph: LabelGraph, report: (lowerBound: number) => Progress, effort: number): Task<number> {
    const { labels } = graph;
    const queue = this.#queue;
    const level = this.#level;
    graph.start();
    for (let pops = 0, completeAt = 0; pops < effort && !this.isDone; ) {
      if (pops++ % POPS_BETWEEN_PAUSES === 0) yield report(this.#lowerBound());
      const label = queue.pop();
      if (labels.beaten[label]) continue;
      level.push(label);
      for (let at = 0; at < level.length; ) {
        if (graph.isWhole(level[at])) yield* graph.complete(level[at]);
        for (let first = graph.expand(level[at]); first; first = graph.expand(level[at])) yield* first;
        if (isTimeToPause(++at)) yield PAUSE;
      }
      level.length = 0;
      if (pops < completeAt || labels.parent[label] === NONE) continue;
      // Finishing a route costs about as much as one pop for every four of its steps.
      completeAt = pops + (yield* graph.complete(label)) / 4 + Math.min(pops / 16, POPS_BETWEEN_PAUSES);
    }
    graph.release();
    return this.#lowerBound();
  }

  /** Whether a label with this lower bound is worth making. */
  admits(lowerBound: number): boolean {
    if (this.#couldImprove(lowerBound)) return true;
    this.drop(lowerBound);
    return false;
  }

  drop(lowerBound: number): void {
    this.#dropped = Math.min(this.#dropped, lowerBound);
  }

  enqueue({ cost, use, parent }: Labels, label: number, lowerBound: number): void {
    const from = parent[label];
    if (from !== NONE && cost[label] === cost[from] && use[label] === use[from]) this.#level.push(label);
    else this.#queue.push(lowerBound, label);
  }

  add(solution?: Solution): void {
    const { axis, fits } = this.objective;
    if (solution) this.front.add(solution);
    this.best = this.front.best(axis, fits)?.spent[axis] ?? Infinity;
  }

  #lowerBound(): number {
    return Math.min(this.#dropped, this.#queue.leastKey, this.best);
  }

  #couldImprove(lowerBound: number): boolean {
    return lowerBound < this.target && lowerBound * (1 + this.objective.gap) < this.best * (1 - ROUNDING);
  }
}
