import type { Tiling } from "../grid/tiling.js";
import type { FieldView } from "./field-view.js";
import { byTile, type Goal } from "./goals.js";
import type { Region } from "./places.js";

/**
 * Learns the cost of the rest of a journey from each cell and heading of a place on its way. Some of those may be very
 * dear or have no way on, so it gives up on them at some slack over the cheapest, and keeps that as their lower bound.
 */
export class ViaGoal implements Goal {
  /** At cell x headings + heading. Those above the limit are not final. */
  readonly totals: Float64Array;
  least = Infinity;
  limit: number;
  private readonly watched;
  /** The dearest total in each watched tile. */
  readonly #dearest: Map<number, number>;
  #unreached: number;

  constructor(
    tiling: Tiling,
    cells: Region,
    private readonly headings: number,
    private readonly slackOver: (least: number) => number,
  ) {
    this.totals = new Float64Array(cells.length * headings).fill(Infinity);
    this.watched = byTile(
      tiling,
      cells.map((cell) => [cell]),
    );
    this.#dearest = new Map();
    this.#unreached = this.totals.length;
    this.limit = cells.length ? Infinity : -1;
  }

  notice(field: FieldView, tile: number): void {
    const cells = this.watched.get(tile);
    if (!cells) return;
    let most = 0;
    for (const [index, [row, col]] of cells) {
      for (let heading = 0, at = index * this.headings; heading < this.headings; heading++, at++) {
        const total = field.at(row, col, heading);
        if (total < Infinity && this.totals[at] === Infinity) this.#unreached--;
        this.totals[at] = total;
        this.least = Math.min(this.least, total);
        most = Math.max(most, total);
      }
    }
    this.#dearest.set(tile, most);
    const all = this.#unreached ? Infinity : [...this.#dearest.values()].reduce((a, b) => Math.max(a, b));
    if (this.least < Infinity) this.limit = Math.min(this.limit, all, this.least + this.slackOver(this.least));
  }
}
