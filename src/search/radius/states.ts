import { LeastcostError } from "../../errors.js";
import { IN_TILE, TILE_BITS } from "../../grid/tile-layout.js";
import { inTile, type Tiling } from "../../grid/tiling.js";
import type { Position } from "./runs.js";

/** Numbers each leg, cell and heading: by sheet, which is one tile of one leg, then by cell, then by heading. */
export class States {
  readonly headingBits: number;
  /** A state's sheet is its number shifted by this, and its place there is what `inSheet` masks. */
  readonly sheetBits: number;
  readonly inSheet: number;
  readonly sheets: { leg: number; top: number; left: number }[] = [];
  private readonly sheetsOfLeg: number[][];

  constructor(
    private readonly tiling: Tiling,
    readonly headings: number,
    legs: number,
  ) {
    this.headingBits = Math.ceil(Math.log2(headings));
    this.sheetBits = 2 * TILE_BITS + this.headingBits;
    this.inSheet = (1 << this.sheetBits) - 1;
    this.sheetsOfLeg = Array.from({ length: legs }, () => []);
  }

  /** The state of the first heading. Add another's index for its state. */
  at(leg: number, row: number, col: number): number {
    const tile = this.tiling.tileOf(row, col);
    const sheet = this.sheetsOfLeg[leg][tile] ?? this.addSheet(leg, tile);
    return (sheet << this.sheetBits) | (inTile(row, col) << this.headingBits);
  }

  headingOf(state: number): number {
    return state & ((1 << this.headingBits) - 1);
  }

  /** Puts `at` on a state, and returns its heading. */
  locate(state: number, at: Position): number {
    const { leg, top, left } = this.sheets[state >> this.sheetBits];
    const cell = state >> this.headingBits;
    at.row = top + ((cell >> TILE_BITS) & IN_TILE);
    at.col = left + (cell & IN_TILE);
    at.leg = leg;
    at.cost = at.use = 0;
    return state - (cell << this.headingBits);
  }

  private addSheet(leg: number, tile: number): number {
    const { tiling, sheets } = this;
    if (sheets.length >= 2 ** (31 - this.sheetBits))
      throw new LeastcostError("The search has over 2^31 states: use a smaller grid or fewer moves.", "too-large");
    this.sheetsOfLeg[leg][tile] = sheets.length;
    return sheets.push({ leg, top: tiling.top(tile), left: tiling.left(tile) }) - 1;
  }
}
