// The cheapest tree that joins a few sites, by Dreyfus and Wagner's recurrence. A field for each subset of the sites holds
// the cheapest tree of that subset and each cell. It is seeded with the sums of two smaller subsets' fields, and searched on.
//
// No part of a cheapest tree costs more than joining its sites to the others in some other way. So a field stops at the
// first site outside its subset, and most subsets have no cell at all (Hougardy, Silvanus and Vygen).
import type { Steps } from "../../cost/steps.js";
import type { Cell } from "../../grid/layer.js";
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { ceilingOf } from "../../limit.js";
import { Field } from "../../search/field.js";
import { type Goal, SitesGoal } from "../../search/goals.js";
import type { Region } from "../../search/places.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import { type Step, stepsBack } from "./tree.js";

/** The cheapest tree of a subset and one further site: by the field to one of its cells, or as two trees that meet in it. */
type Join = { cost: number } & ({ cell: Cell } | { half: number });

interface Subset {
  field: Field;
  /** Totals past this are of no use. */
  limit: number;
  /** As bits, the sites outside it that `limit` would pay to join its own to. */
  neighbours: number;
  /** By site. */
  joins: Join[];
}

/** Each way to cut a subset in two, by one of the halves. */
function halvesOf(subset: number): number[] {
  const halves = [];
  for (let half = (subset - 1) & subset; half; half = (half - 1) & subset)
    if (half & subset & -subset) halves.push(half);
  return halves;
}

/** The steps of the cheapest tree, if there is one that costs at most `bound`. */
export function* cheapestTreeOf(steps: Steps, given: readonly Region[], bound: number): Task<Step[] | undefined> {
  // The last is the root, and needs no field.
  const search = new TreeSearch(
    steps,
    [...given].sort((a, b) => a.length - b.length),
    bound,
  );
  const root = given.length - 1;
  const all = (1 << root) - 1;
  try {
    for (let subset = 1; subset <= all; subset++) yield* part((subset - 1) / all, subset / all, search.grow(subset));
    return search.costOf(all, root) <= bound ? yield* search.stepsOfJoin(all, root) : undefined;
  } finally {
    for (const subset of search.subsets) subset?.field.release();
  }
}

class TreeSearch {
  readonly subsets: Subset[] = [];
  private readonly members: Set<string>[] = [];
  private readonly sums = new Float64Array(TILE_CELLS);

  constructor(
    private readonly steps: Steps,
    private readonly sites: readonly Region[],
    private readonly bound: number,
  ) {}

  costOf(subset: number, site: number): number {
    return subset ? (this.subsets[subset].joins[site]?.cost ?? Infinity) : 0;
  }

  *grow(bits: number): Task<void> {
    const { sites, subsets, steps } = this;
    const subset: Subset = { field: new Field(steps), limit: this.bound, neighbours: -1, joins: [] };
    const { field, joins } = subset;
    subsets[bits] = subset;
    const halves = halvesOf(bits);
    const outside = sites.map((cells, site) => (bits & (1 << site) ? [] : cells));
    for (const half of halves) {
      const [a, b] = [subsets[half], subsets[bits ^ half]];
      const leanOnEachOther = a.neighbours & (bits ^ half) && b.neighbours & half;
      if (!leanOnEachOther && a.limit + b.limit < subset.limit)
        Object.assign(subset, { limit: a.limit + b.limit, neighbours: (a.neighbours | b.neighbours) & ~bits });
      for (const site of sites.keys()) {
        const cost = this.costOf(half, site) + this.costOf(bits ^ half, site);
        if (outside[site].length && cost < this.costOf(bits, site)) joins[site] = { cost, half };
      }
    }

    for (const [site, cells] of sites.entries()) {
      const cost = outside[site].length ? Infinity : this.costOf(bits ^ (1 << site), site);
      if (cost <= subset.limit) for (const [row, col] of cells) field.seed(row, col, 0, cost);
    }
    for (const half of halves) yield* this.seedSums(subset, subsets[half], subsets[bits ^ half]);
    if (!field.store.size) return;

    const reached = new SitesGoal(field.tiling, outside, Infinity, subset.limit);
    const goal: Goal = {
      limit: subset.limit,
      notice(view, tile) {
        reached.notice(view, tile);
        for (const [site, { cost }] of reached.found)
          if (ceilingOf(cost) < subset.limit) Object.assign(subset, { limit: ceilingOf(cost), neighbours: 1 << site });
        goal.limit = reached.limit = subset.limit;
      },
    };
    yield* field.grow(goal);
    field.finish();
    for (const [site, found] of reached.found)
      if (found.cost <= subset.limit && found.cost < this.costOf(bits, site)) joins[site] = found;
  }

  private *seedSums({ field, limit }: Subset, a: Subset, b: Subset): Task<void> {
    const { sums } = this;
    for (const tile of a.field.store.keys()) {
      if (!b.field.store.has(tile)) continue;
      // Seeding may evict either tile.
      sums.set(a.field.totalsOf(tile) as Float64Array);
      const others = b.field.totalsOf(tile) as Float64Array;
      for (let at = 0; at < TILE_CELLS; at++) {
        const own = Math.abs(sums[at]);
        const other = Math.abs(others[at]);
        sums[at] = own <= a.limit && other <= b.limit ? own + other : Infinity;
      }
      const [top, left] = [field.tiling.top(tile), field.tiling.left(tile)];
      for (let at = 0; at < TILE_CELLS; at++)
        if (sums[at] <= limit) field.seed(top + (at >> TILE_BITS), left + (at & IN_TILE), 0, sums[at]);
      yield PAUSE;
    }
  }

  *stepsOfJoin(subset: number, site: number): Task<Step[]> {
    if (!subset) return [];
    const join = this.subsets[subset].joins[site];
    if ("cell" in join) return yield* this.stepsTo(subset, join.cell);
    return [...(yield* this.stepsOfJoin(join.half, site)), ...(yield* this.stepsOfJoin(subset ^ join.half, site))];
  }

  private *stepsTo(subset: number, cell: Cell): Task<Step[]> {
    const { field } = this.subsets[subset];
    const halves = halvesOf(subset);
    const totalAt = (bits: number, [row, col]: Cell) => {
      const total = this.subsets[bits].field.at(row, col);
      return total <= this.subsets[bits].limit ? total : Infinity;
    };
    const halfAt = (at: Cell, total: number) =>
      halves.find((half) => totalAt(half, at) + totalAt(subset ^ half, at) === total);
    const siteAt = (at: Cell, total: number) =>
      this.sites.findIndex((cells, site) => {
        if (!(subset & (1 << site)) || this.costOf(subset ^ (1 << site), site) !== total) return false;
        this.members[site] ??= new Set(cells.map(String));
        return this.members[site].has(String(at));
      });
    const { steps, seed } = yield* stepsBack(
      field,
      cell,
      ({ row, col }, total) => siteAt([row, col], total) >= 0 || halfAt([row, col], total) !== undefined,
    );
    const total = field.at(...seed);
    const [site, half = 0] = [siteAt(seed, total), halfAt(seed, total)];
    if (site >= 0) return [...steps, ...(yield* this.stepsOfJoin(subset ^ (1 << site), site))];
    return [...steps, ...(yield* this.stepsTo(half, seed)), ...(yield* this.stepsTo(subset ^ half, seed))];
  }
}
