import { TILE_CELLS } from "../../grid/tile-layout.js";
import type { Tiling } from "../../grid/tiling.js";
import type { Bound } from "./bounds.js";
import type { Labels } from "./labels.js";

/** One tile of one leg: the list of labels at each of its states, and each surface's totals. */
export interface LabelTile {
  key: number;
  lists: Int32Array;
  totals: Float64Array[];
  headless?: Int32Array;
}

/** The tiles that a label search has entered. */
export class LabelTiles {
  readonly #tiles = new Map<number, LabelTile | null>();
  #recent?: LabelTile | null;

  constructor(
    private readonly tiling: Tiling,
    private readonly bounds: readonly Bound[],
    private readonly labels: Labels,
  ) {}

  /** Null where a surface did not reach, so that no route of interest passes. */
  at(leg: number, row: number, col: number): LabelTile | null {
    const index = this.tiling.tileOf(row, col);
    const key = leg * this.tiling.count + index;
    if (this.#recent?.key === key) return this.#recent;
    this.#recent = this.#tiles.get(key);
    if (this.#recent === undefined) {
      const totals = this.bounds.flatMap(({ legs }) => legs.fields[leg].totalsOf(index)?.slice() ?? []);
      const isReached = totals.length === this.bounds.length;
      if (isReached) this.labels.reserve(totals.length * totals[0].byteLength);
      this.#recent = isReached ? { key, totals, lists: this.labels.newLists(totals[0].length) } : null;
      this.#tiles.set(key, this.#recent);
    }
    return this.#recent;
  }

  /** The lists of the labels that came by a shortcut, where others have a heading. */
  headless(tile: LabelTile): Int32Array {
    tile.headless ??= this.labels.newLists(TILE_CELLS);
    return tile.headless;
  }
}
