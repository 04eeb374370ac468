import type { Area } from "./layer.js";
import { IN_TILE, ORIGIN, STRIDE, TILE, TILE_BITS } from "./tile-layout.js";

/** Where a cell lies among its tile's values. */
export const inTile = (row: number, col: number): number => ((row & IN_TILE) << TILE_BITS) | (col & IN_TILE);

/** Where a cell lies in its tile's frame. */
export const inFrame = (row: number, col: number): number => ORIGIN + (row & IN_TILE) * STRIDE + (col & IN_TILE);

export const sameTile = (row: number, col: number, otherRow: number, otherCol: number): boolean =>
  ((row ^ otherRow) | (col ^ otherCol)) >> TILE_BITS === 0;

/** A grid cut into tiles, which are numbered row after row. */
export class Tiling {
  readonly across: number;
  readonly count: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.across = Math.ceil(width / TILE);
    this.count = this.across * Math.ceil(height / TILE);
  }

  has(row: number, col: number): boolean {
    return row >= 0 && col >= 0 && row < this.height && col < this.width;
  }

  tileOf(row: number, col: number): number {
    return (row >> TILE_BITS) * this.across + (col >> TILE_BITS);
  }

  top(tile: number): number {
    return Math.floor(tile / this.across) * TILE;
  }

  left(tile: number): number {
    return (tile % this.across) * TILE;
  }

  /** The part of a rectangle that is on the grid. */
  clip(top: number, left: number, height: number, width: number): Area {
    const row = Math.max(top, 0);
    const col = Math.max(left, 0);
    return {
      row,
      col,
      height: Math.min(top + height, this.height) - row,
      width: Math.min(left + width, this.width) - col,
    };
  }

  areaOf(tile: number, margin = 0): Area {
    return this.clip(this.top(tile) - margin, this.left(tile) - margin, TILE + 2 * margin, TILE + 2 * margin);
  }

  tilesIn({ row, col, width, height }: Area): number[] {
    const tiles = [];
    for (let r = row >> TILE_BITS; r <= (row + height - 1) >> TILE_BITS; r++) {
      for (let c = col >> TILE_BITS; c <= (col + width - 1) >> TILE_BITS; c++) tiles.push(r * this.across + c);
    }
    return tiles;
  }

  /** The least rectangle that holds these tiles. */
  boundsOf(tiles: Iterable<number>): Area {
    let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
    for (const tile of tiles) {
      top = Math.min(top, this.top(tile));
      left = Math.min(left, this.left(tile));
      bottom = Math.max(bottom, this.top(tile) + TILE);
      right = Math.max(right, this.left(tile) + TILE);
    }
    return bottom ? this.clip(top, left, bottom - top, right - left) : { row: 0, col: 0, width: 0, height: 0 };
  }
}
