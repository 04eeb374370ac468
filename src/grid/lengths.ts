import { LeastcostError } from "../errors.js";
import type { RouterOptions, StepLength } from "../types/core.js";
import type { Move } from "./moves.js";
import { stepLengthOf } from "./step-length.js";
import { MARGIN } from "./tile-layout.js";

/** The length of each step, asked of its source at most once for each row and move. */
export class Lengths {
  readonly #known: number[] = [];

  constructor(
    private readonly measure: StepLength,
    /** Whether rows differ, as on a lon/lat grid. */
    readonly byRow: boolean,
  ) {}

  static of(cellSize: RouterOptions["cellSize"] = 1): Lengths {
    return new Lengths(stepLengthOf(cellSize), typeof cellSize === "function");
  }

  inCellWidths(): Lengths {
    return new Lengths((dRow, dCol, row) => this.from(row, { dRow, dCol }) / this.from(row, EAST), this.byRow);
  }

  from(row: number, { dRow, dCol }: Move): number {
    // A step and its reverse are one edge, which is measured from its upper or left end.
    if (dRow < 0 || (dRow === 0 && dCol < 0)) return this.#down(row + dRow, 0 - dRow, 0 - dCol);
    return this.#down(row, dRow, dCol);
  }

  #down(row: number, dRow: number, dCol: number): number {
    const isMove = dRow <= MARGIN && Math.abs(dCol) <= MARGIN;
    const key = (this.byRow ? row * 32 : 0) + dRow * 8 + dCol;
    let length = isMove ? this.#known[key] : undefined;
    if (length === undefined) {
      length = this.measure(dRow, dCol, row);
      if (!(length >= 0 && length < Infinity)) {
        throw new LeastcostError(`A step from row ${row} has the length ${length}: check the cell size.`);
      }
      if (isMove) this.#known[key] = length;
    }
    return length;
  }
}

export const EAST: Move = { dRow: 0, dCol: 1 };
