import type { Cell } from "../grid/layer.js";
import type { Tiling } from "../grid/tiling.js";
import { justBelow } from "../limit.js";
import type { FieldView } from "./field-view.js";
import type { Region } from "./places.js";

/** How far a field must grow. The limit may fall as the goal notices what each visit to a tile found. */
export interface Goal {
  limit: number;
  notice?(field: FieldView, tile: number): void;
  /** By the only tiles that it needs to notice. */
  readonly watched?: Map<number, unknown>;
}

export function byTile(tiling: Tiling, sites: readonly Region[]): Map<number, [site: number, cell: Cell][]> {
  const groups = new Map<number, [number, Cell][]>();
  sites.forEach((cells, site) => {
    for (const cell of cells) {
      const tile = tiling.tileOf(cell[0], cell[1]);
      const group = groups.get(tile);
      if (group) group.push([site, cell]);
      else groups.set(tile, [[site, cell]]);
    }
  });
  return groups;
}

/** Met when the `count` cheapest sites are settled, and any that tie with them. */
export class SitesGoal implements Goal {
  /** Each site's least total + surplus so far, and the cell that has it. */
  readonly costs: Float64Array;
  readonly cells: Cell[] = [];
  limit: number;
  /** With one site: stop at the first of its cheapest routes, though others may tie. */
  skipsTies = false;
  readonly #count: number;
  /** The sites that are within the limit. */
  readonly #found = new Set<number>();

  constructor(
    tiling: Tiling,
    sites: readonly Region[],
    count: number,
    within = Infinity,
    /** What a cell costs on top of its total. */
    private readonly surplus?: (row: number, col: number) => number,
    /** Many goals for the same sites can share this. */
    readonly watched = byTile(tiling, sites),
  ) {
    this.costs = new Float64Array(sites.length).fill(Infinity);
    this.#count = 0;
    for (let site = 0; site < sites.length && this.#count < count; site++) if (sites[site].length) this.#count++;
    this.limit = this.#count ? within : -1;
  }

  notice(field: FieldView, tile: number): void {
    const { costs } = this;
    let lowered = false;
    for (const [site, cell] of this.watched.get(tile) ?? []) {
      const cost = field.leastAt(cell[0], cell[1]) + (this.surplus?.(cell[0], cell[1]) ?? 0);
      if (!(cost < costs[site])) continue;
      if (cost <= this.limit) this.#found.add(site);
      lowered ||= cost < this.limit;
      costs[site] = cost;
      this.cells[site] = cell;
    }
    if (!lowered || this.#found.size < this.#count) return;
    const dearest = this.#dearestWanted();
    for (const site of this.#found) if (costs[site] > dearest) this.#found.delete(site);
    this.limit = this.skipsTies && costs.length === 1 ? justBelow(dearest) : dearest;
  }

  #dearestWanted(): number {
    const reached = [...this.#found].map((site) => this.costs[site]);
    if (reached.length === this.#count) return reached.reduce((a, b) => Math.max(a, b));
    return new Float64Array(reached).sort()[this.#count - 1];
  }

  /** The cheapest site, the first on a tie; -1 if none was reached. */
  get best(): number {
    return this.#found.size ? this.costs.indexOf(this.costs.reduce((a, b) => Math.min(a, b))) : -1;
  }
}
