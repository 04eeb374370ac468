import type { Cell } from "../grid/layer.js";
import type { Tiling } from "../grid/tiling.js";
import { justBelow } from "../limit.js";
import type { Field } from "./field.js";
import type { Region } from "./places.js";

/** How far a field must grow. The limit may fall as the goal notices what each visit to a tile found. */
export interface Goal {
  limit: number;
  notice?(field: Field, tile: number): void;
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
  private readonly count: number;
  private readonly found: number[] = [];

  constructor(
    tiling: Tiling,
    sites: readonly Region[],
    count: number,
    private readonly within = Infinity,
    /** What a cell costs on top of its total. */
    private readonly surplus?: (row: number, col: number) => number,
    /** Many goals for the same sites can share this. */
    private readonly watched = byTile(tiling, sites),
  ) {
    this.costs = new Float64Array(sites.length).fill(Infinity);
    this.count = 0;
    for (let site = 0; site < sites.length && this.count < count; site++) if (sites[site].length) this.count++;
    this.limit = this.count ? within : -1;
  }

  notice(field: Field, tile: number): void {
    const { costs } = this;
    let lowered = false;
    for (const [site, cell] of this.watched.get(tile) ?? []) {
      const cost = field.leastAt(cell[0], cell[1]) + (this.surplus?.(cell[0], cell[1]) ?? 0);
      if (!(cost < costs[site])) continue;
      if (costs[site] === Infinity) this.found.push(site);
      lowered ||= cost <= this.limit;
      costs[site] = cost;
      this.cells[site] = cell;
    }
    if (!lowered || this.found.length < this.count) return;
    this.limit = Math.min(this.within, costs.length > 1 ? this.dearestWanted() : justBelow(costs[0]));
  }

  private dearestWanted(): number {
    const reached = this.found.map((site) => this.costs[site]);
    if (reached.length === this.count) return reached.reduce((a, b) => Math.max(a, b));
    return new Float64Array(reached).sort()[this.count - 1];
  }

  /** The cheapest site, the first on a tie; -1 if none was reached. */
  get best(): number {
    return this.found.length ? this.costs.indexOf(this.costs.reduce((a, b) => Math.min(a, b))) : -1;
  }
}

/** Met when every cell of a site is settled on every heading. */
export function everyCellOf(tiling: Tiling, site: Region): Goal {
  const watched = byTile(tiling, [site]);
  const worst = new Map([...watched.keys()].map((tile) => [tile, Infinity]));
  return {
    limit: site.length ? Infinity : -1,
    notice(field, tile) {
      const cells = watched.get(tile);
      if (!cells) return;
      let most = 0;
      for (const [, [row, col]] of cells) {
        for (let heading = 0; heading < field.headings; heading++) most = Math.max(most, field.at(row, col, heading));
      }
      worst.set(tile, most);
      this.limit = [...worst.values()].reduce((a, b) => Math.max(a, b));
    },
  };
}
