import { LeastcostError } from "../errors.js";
import type { Budget } from "../runtime/budget.js";
import type { Pair } from "./searches.js";
import type { Plan } from "./site-search.js";

/** 8 GiB of costs. */
const MAX_PAIRS = 2 ** 30;
const BYTES_BETWEEN_CHECKS = 2 ** 20;
const MEND = "keep fewer pairs with a limit or the closest few";

export type PricedPair = Pair & { cost: number };

/** Refuses sides that are too long for a table of all their pairs. */
export function checkPairs({ sources, targets, backward }: Plan): void {
  if (sources.length * targets.length <= MAX_PAIRS) return;
  const [from, to] = backward ? [targets, sources] : [sources, targets];
  throw new LeastcostError(`${from.length} x ${to.length} sites are over ${MAX_PAIRS} pairs: split them.`, "too-large");
}

/** Gathers the searches' costs, in any order. Under a limit, or for the closest few, it holds only the pairs that stay. */
export class CostTable {
  /** How many sites travel may end at. */
  readonly width: number;
  readonly #height: number;
  /** A row for each site where travel starts. */
  readonly #all?: Float64Array;
  /** Or for each such site, the ends that it keeps, each followed by its cost. */
  readonly #kept: number[][] = [];
  #unchecked = 0;

  constructor(
    private readonly plan: Plan,
    private readonly budget: Budget,
  ) {
    const { sources, targets, backward, within, closest } = plan;
    [this.#height, this.width] = backward ? [targets.length, sources.length] : [sources.length, targets.length];
    if (within === undefined && closest === undefined) this.#all = this.#newArray();
  }

  /** `found` has the targets that a source reaches, each followed by its cost. */
  put(source: number, found: ArrayLike<number>): void {
    const { backward, closest = Infinity } = this.plan;
    for (let at = 0; at < found.length; at += 2) {
      const [from, to] = backward ? [found[at], source] : [source, found[at]];
      if (this.#all) this.#all[from * this.width + to] = found[at + 1];
      else {
        this.#kept[from] ??= [];
        if (this.#kept[from].push(to, found[at + 1]) > 4 * closest) this.#tidy(from);
      }
    }
    if (this.#all) return;
    // A growing array takes half as much again.
    this.#unchecked += 12 * found.length;
    if (this.#unchecked < BYTES_BETWEEN_CHECKS) return;
    this.budget.require(this.#unchecked, "The matrix", MEND);
    this.#unchecked = 0;
  }

  /** Once all is put. */
  finish(): this {
    for (const from of this.#kept.keys()) if (this.#kept[from]) this.#tidy(from);
    return this;
  }

  /** Row after row. Only a table of all pairs has those with no route, and gives them `withoutRoute`. */
  *pairs(withoutRoute = false): Generator<PricedPair> {
    const [all, { width }] = [this.#all, this];
    for (let at = 0; all && at < all.length; at++)
      if (withoutRoute || all[at] < Infinity) yield { from: Math.floor(at / width), to: at % width, cost: all[at] };
    for (const [from, row = []] of this.#kept.entries()) {
      for (let at = 0; at < row.length; at += 2)
        if (row[at + 1] < Infinity) yield { from, to: row[at], cost: row[at + 1] };
    }
  }

  /** Gives each pair that has a cost a new one. */
  reprice(costOf: (pair: Pair) => number): void {
    const all = this.#all;
    if (all) for (const pair of this.pairs()) all[pair.from * this.width + pair.to] = costOf(pair);
    for (const [from, row = []] of this.#kept.entries())
      for (let at = 0; at < row.length; at += 2) row[at + 1] = costOf({ from, to: row[at] });
  }

  toArray(): Float64Array {
    if (this.#all) return this.#all;
    const costs = this.#newArray();
    for (const { from, to, cost } of this.pairs()) costs[from * this.width + to] = cost;
    return costs;
  }

  #newArray(): Float64Array {
    checkPairs(this.plan);
    this.budget.require(8 * this.#height * this.width, "The matrix", MEND);
    return new Float64Array(this.#height * this.width).fill(Infinity);
  }

  /** Keeps a row's closest ends, the first on a tie, and puts them in order. */
  #tidy(from: number): void {
    const row = this.#kept[from];
    const places = Array.from({ length: row.length / 2 }, (_, index) => 2 * index);
    const { closest = Infinity } = this.plan;
    if (places.length > closest) places.sort((a, b) => row[a + 1] - row[b + 1] || row[a] - row[b]).length = closest;
    this.#kept[from] = places.sort((a, b) => row[a] - row[b]).flatMap((at) => [row[at], row[at + 1]]);
  }
}
