import { copyRows } from "../grid/copy-rows.js";
import type { Area, Cell } from "../grid/layer.js";
import { IN_TILE, TILE, TILE_CELLS } from "../grid/tile-layout.js";
import { checkCell, inTile, type Tiling } from "../grid/tiling.js";
import { isInside } from "../limit.js";
import { type TileSource, TileStore } from "../runtime/tile-store.js";
import { PAUSE, type Task } from "../search/task.js";
import type { ResultGrid } from "../types/core.js";

/** A result that is held by tile, so that it costs what was reached. */
export class TileGrid implements ResultGrid {
  readonly width: number;
  readonly height: number;
  readonly #tiling: Tiling;
  readonly #tiles: TileSource;
  #reached?: number;
  #bounds?: Area;

  constructor(tiling: Tiling, tiles: TileSource) {
    this.width = tiling.width;
    this.height = tiling.height;
    this.#tiling = tiling;
    this.#tiles = tiles;
    this.#reached = tiles.finite;
    if (tiles instanceof TileStore) tiles.handOver();
  }

  /** Where a layer's values come from, if it is a result. */
  static tilesOf(layer: object): TileSource | undefined {
    return #tiles in layer ? layer.#tiles : undefined;
  }

  get reached(): number {
    if (this.#reached === undefined) {
      this.#reached = 0;
      for (const tile of this.#tiles.keys()) this.#reached += countFinite(this.#tiles.get(tile) as Float64Array);
    }
    return this.#reached;
  }

  get bounds(): Area {
    this.#bounds ??= this.#tiling.boundsOf(this.#tiles.keys());
    return this.#bounds;
  }

  at(cell: Cell): number {
    checkCell(this.#tiling, cell, "The cell");
    return this.#tiles.get(this.#tiling.tileOf(cell[0], cell[1]))?.[inTile(cell[0], cell[1])] ?? Infinity;
  }

  read(area: Area, into: Float64Array, offset: number, stride: number): void {
    const bottom = area.row + area.height;
    const right = area.col + area.width;
    for (let top = area.row; top < bottom; top = (top | IN_TILE) + 1) {
      const rows = Math.min(bottom, (top | IN_TILE) + 1) - top;
      for (let left = area.col; left < right; left = (left | IN_TILE) + 1) {
        const cols = Math.min(right, (left | IN_TILE) + 1) - left;
        const values = this.#tiles.get(this.#tiling.tileOf(top, left)) ?? UNREACHED;
        const to = offset + (top - area.row) * stride + left - area.col;
        copyRows(values, inTile(top, left), TILE, into, to, stride, cols, rows);
      }
    }
  }

  toArray(): Float64Array {
    const { width, height } = this;
    const values = new Float64Array(width * height);
    this.read({ row: 0, col: 0, width, height }, values, 0, width);
    return values;
  }
}

const UNREACHED = new Float64Array(TILE_CELLS).fill(Infinity);

function countFinite(values: Float64Array): number {
  let count = TILE_CELLS;
  // Most tiles are full, which the native search finds out far sooner than a loop.
  for (let at = values.indexOf(Infinity); at >= 0 && at < TILE_CELLS; at++) if (values[at] === Infinity) count--;
  return count;
}

/** Sets what lies past `limit` to Infinity, and drops the tiles that are left empty. */
export function* keepInside(tiles: TileStore, limit: number): Task<TileStore> {
  if (limit === Infinity) return tiles;
  let finite = 0;
  for (const tile of tiles.keys()) {
    const values = tiles.edit(tile);
    for (let at = 0; at < TILE_CELLS; at++) {
      const value = Math.abs(values[at]);
      values[at] = isInside(value, limit) ? value : Infinity;
    }
    const count = countFinite(values);
    if (!count) tiles.delete(tile);
    finite += count;
    yield PAUSE;
  }
  tiles.finite = finite;
  return tiles;
}

/** Values that are worked out a tile at a time, and kept only until the next is asked for. */
export function derived(tiles: TileSource, fill: (tile: number, values: Float64Array) => void): TileSource {
  const values = new Float64Array(TILE_CELLS);
  let held = -1;
  return {
    keys: () => tiles.keys(),
    get(tile) {
      const source = tiles.get(tile);
      if (!source) return undefined;
      if (held !== tile) {
        held = -1;
        values.set(source);
        fill(tile, values);
        held = tile;
      }
      return values;
    },
  };
}
