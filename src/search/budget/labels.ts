import type { Cell } from "../../grid/layer.js";
import type { Allowance } from "../allowance.js";
import { doubled } from "../doubled.js";
import type { Path } from "../legs.js";

/** With the queue's share, and room for the old arrays while they are copied. */
const BYTES_EACH = 78;
const FIRST_CAPACITY = 1024;
export const NONE = -1;

/** Partial routes, as Pareto labels: each state lists those that no other there beats on both cost and use. */
export class Labels {
  count = 0;
  cost = new Float64Array(FIRST_CAPACITY);
  use = new Float64Array(FIRST_CAPACITY);
  /** row x width + col. */
  #cell = new Int32Array(FIRST_CAPACITY);
  leg = new Int32Array(FIRST_CAPACITY);
  parent = new Int32Array(FIRST_CAPACITY);
  /** The move that led here from the parent, or NONE. */
  move = new Int32Array(FIRST_CAPACITY);
  beaten = new Uint8Array(FIRST_CAPACITY);
  /** The state's next label, which uses more and costs less. */
  #next = new Int32Array(FIRST_CAPACITY);
  #bytes = 0;

  constructor(
    private readonly allowance: Allowance,
    private readonly width: number,
  ) {}

  /** Lists for `states` more states. */
  newLists(states: number): Int32Array {
    this.reserve(4 * states);
    return new Int32Array(states).fill(NONE);
  }

  /** A new label in `lists[state]`, which the caller must `place`; NONE if one there is as good. */
  add(lists: Int32Array, state: number, cost: number, use: number): number {
    let before = NONE;
    let after = lists[state];
    for (; after !== NONE && this.use[after] < use; after = this.#next[after]) before = after;
    if (before !== NONE && this.cost[before] <= cost) return NONE;
    if (after !== NONE && this.use[after] === use && this.cost[after] <= cost) return NONE;
    for (; after !== NONE && this.cost[after] >= cost; after = this.#next[after]) this.beaten[after] = 1;

    const label = this.addUnlisted(cost, use);
    this.#next[label] = after;
    if (before === NONE) lists[state] = label;
    else this.#next[before] = label;
    return label;
  }

  addUnlisted(cost: number, use: number): number {
    if (this.count === this.cost.length) this.#grow();
    this.cost[this.count] = cost;
    this.use[this.count] = use;
    return this.count++;
  }

  place(label: number, parent: number, move: number, leg: number, row: number, col: number): void {
    this.parent[label] = parent;
    this.move[label] = move;
    this.leg[label] = leg;
    this.#cell[label] = row * this.width + col;
  }

  cellOf(label: number): Cell {
    return [Math.floor(this.#cell[label] / this.width), this.#cell[label] % this.width];
  }

  pathTo(label: number): Path {
    const moves = [];
    for (; this.parent[label] !== NONE; label = this.parent[label]) moves.push(this.move[label]);
    return { start: this.cellOf(label), moves: moves.reverse() };
  }

  release(): void {
    this.allowance.give(this.#bytes);
  }

  reserve(bytes: number): void {
    this.allowance.takeResident(bytes);
    this.#bytes += bytes;
  }

  #grow(): void {
    this.reserve(this.count * BYTES_EACH);
    this.cost = doubled(this.cost);
    this.use = doubled(this.use);
    this.#cell = doubled(this.#cell);
    this.leg = doubled(this.leg);
    this.parent = doubled(this.parent);
    this.move = doubled(this.move);
    this.beaten = doubled(this.beaten);
    this.#next = doubled(this.#next);
  }
}
