import type { Goal } from "../search/goals.js";

/**
 * A steered search stops as soon as it knows one cheapest route, and which that is depends on the order of its visits.
 * This goal has it settle all that tie, with room for rounding.
 */
export class Thorough implements Goal {
  readonly notice?: Goal["notice"];
  readonly watched?: Goal["watched"];

  constructor(private readonly goal: Goal) {
    this.notice = goal.notice?.bind(goal);
    this.watched = goal.watched;
  }

  get limit(): number {
    return this.goal.limit * (1 + 2 ** -20);
  }
}
