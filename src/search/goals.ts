import type { Cell } from "../grid/layer.js";
import type { Tiling } from "../grid/tiling.js";
import { justBelow } from "../limit.js";
import type { FieldView } from "./field-view.js";
import type { Region } from "./places.js";

/** How far a field must grow. The limit may fall as the goal notices what each visit to a tile found. */
export interface Goal {
  limit: number;
  notice?(field: FieldView, tile: number): void;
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
  /** The sites that are within the limit, each with its least total + surplus so far, and the cell that has it. */
  readonly found = new Map<number, { cost: number; cell: Cell }>();
  limit: number;
  /** With one site: stop at the first of its cheapest routes, though others may tie. */
  skipsTies = false;
  readonly #count: number;

  constructor(
    tiling: Tiling,
    private readonly sites: readonly Region[],
    count: number,
    within = Infinity,
    /** What a cell costs on top of its total. */
    private readonly surplus?: (row: number, col: number) => number,
    /** Many goals for the same sites can share this. */
    private readonly watched = byTile(tiling, sites),
  ) {
    this.#count = 0;
    for (let site = 0; site < sites.length && this.#count < count; site++) if (sites[site].length) this.#count++;
    this.limit = this.#count ? within : -1;
  }

  /** Infinity for a site that was not found. */
  costOf(site: number): number {
    return this.found.get(site)?.cost ?? Infinity;
  }

  notice(field: FieldView, tile: number): void {
    const { found } = this;
    let lowered = false;
    for (const [site, cell] of this.watched.get(tile) ?? []) {
      const cost = field.leastAt(cell[0], cell[1]) + (this.surplus?.(cell[0], cell[1]) ?? 0);
      if (cost > this.limit || cost >= this.costOf(site)) continue;
      lowered ||= cost < this.limit;
      found.set(site, { cost, cell });
    }
    if (!lowered || found.size < this.#count) return;
    const dearest = Float64Array.from(found.values(), ({ cost }) => cost).sort()[this.#count - 1];
    for (const [site, { cost }] of found) if (cost > dearest) found.delete(site);
    this.limit = this.skipsTies && this.sites.length === 1 ? justBelow(dearest) : dearest;
  }

  /** The cheapest site, the first on a tie; -1 if none was reached. */
  get best(): number {
    let best = -1;
    for (const [site, { cost }] of this.found) if ((cost - this.costOf(best) || site - best) < 0) best = site;
    return best;
  }
}
