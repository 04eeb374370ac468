import { LeastcostError } from "../errors.js";
import type { Area, Cell } from "./layer.js";
import { IN_TILE, ORIGIN, STRIDE, TILE, TILE_BITS } from "./tile-layout.js";

/** Where a cell lies among its tile's values. */
export const inTile = (row: number, col: number): number => ((row & IN_TILE) << TILE_BITS) | (col & IN_TILE);

/** Where a cell lies in its tile's frame. */
export const inFrame = (row: number, col: number): number => ORIGIN + (row & IN_TILE) * STRIDE + (col & IN_TILE);

export const sameTile = (row: number, col: number, otherRow: number, otherCol: number): boolean =>
  ((row ^ otherRow) | (col ^ otherCol)) >> TILE_BITS === 0;

/** How many rows lie between an area and a row outside it. */
export const rowsApart = (area: Area, row: number): number =>
  Math.max(area.row - row, row - (area.row + area.height - 1), 0);

/** A grid cut into tiles, which are numbered row after row. */
export class Tiling {
  readonly across: number;
  readonly count: number;

  constructor(
    readonly width: number,
    readonly height: number,
    /** Whether the last column and the first are neighbours. */
    readonly wraps = false,
  ) {
    this.across = Math.ceil(width / TILE);
    this.count = this.across * Math.ceil(height / TILE);
  }

  has(row: number, col: number): boolean {
    return row >= 0 && col >= 0 && row < this.height && col < this.width;
  }

  /** The column that lies here, which may be up to one turn off a grid that wraps. */
  column(col: number): number {
    return this.wraps ? (col + this.width) % this.width : col;
  }

  /** A difference of two columns, taken across the seam where that is shorter. */
  shortWay(dCol: number): number {
    return this.wraps && 2 * Math.abs(dCol) > this.width ? dCol - Math.sign(dCol) * this.width : dCol;
  }

  colsApart(area: Area, col: number): number {
    const direct = Math.max(area.col - col, col - (area.col + area.width - 1), 0);
    return this.wraps ? Math.min(direct, this.width - area.width + 1 - direct) : direct;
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

  /** The cell at an index of a tile. */
  cellIn(tile: number, at: number): Cell {
    return [this.top(tile) + (at >> TILE_BITS), this.left(tile) + (at & IN_TILE)];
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

  /** As `clip`, and on a round world also what lies past either side. */
  clipAround(top: number, left: number, height: number, width: number): Area[] {
    return (this.wraps ? [-this.width, 0, this.width] : [0])
      .map((shift) => this.clip(top, left + shift, height, width))
      .filter((area) => area.width > 0 && area.height > 0);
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

export function checkCell(tiling: Tiling, cell: readonly number[], name: string): asserts cell is Cell {
  if (!Array.isArray(cell) || !Number.isInteger(cell[0]) || !Number.isInteger(cell[1])) {
    throw new LeastcostError(`${name} must be [row, col] in whole numbers, not ${JSON.stringify(cell)}.`);
  }
  if (!tiling.has(cell[0], cell[1])) {
    throw new LeastcostError(
      `${name} [${cell[0]}, ${cell[1]}] is outside the grid of ${tiling.height} rows and ${tiling.width} columns; ` +
        "a cell is [row, col].",
    );
  }
}
