// An arc of radius R that rounds a turn by the angle a leaves each straight at R tan(a / 2) from the corner:
//
//     --------o--..--+
//              room  :
//                    o
//                    |
import type { Rules } from "../../cost/rules.js";
import { type Turns, turnCost } from "../../cost/turns.js";
import { type CellShape, cellShapes } from "../../grid/cell-shape.js";
import type { Move } from "../../grid/moves.js";

/** A turn onto `heading`, and the steps that it needs after the corner. */
export interface Exit {
  readonly heading: number;
  readonly steps: number;
}

/** Steps that miss the room only by rounding are enough. */
const ROUNDING = 1 - 1e-9;

/** The room that turns need for a radius. It is measured in the corner's row. */
export class Arcs {
  private readonly shapeAt: (row: number) => CellShape;
  readonly byRow: boolean;
  private readonly known: Exit[][][][] = [];

  constructor(
    private readonly rules: Rules,
    private readonly radius: number,
    private readonly turns?: Turns,
  ) {
    this.byRow = rules.metres.byRow;
    this.shapeAt = cellShapes(rules.metres, rules.tiling.height);
  }

  room = (row: number, from: Move, to: Move): number =>
    this.radius * this.shapeAt(row).halfTangent(from, to) * ROUNDING;

  /** The turns off a heading, by the number of steps that they need before the corner. */
  exitsOf(row: number, heading: number): Exit[][] {
    const key = this.byRow ? row : 0;
    this.known[key] ??= this.rules.moves.map((_, from) => this.listExits(row, from));
    return this.known[key][heading];
  }

  private listExits(row: number, from: number): Exit[][] {
    const { rules, turns } = this;
    const { moves, tiling } = rules;
    const exits: Exit[][] = [];
    moves.forEach((move, heading) => {
      if (heading === from || (turns && turnCost(turns, from, heading) === Infinity)) return;
      const room = this.room(row, moves[from], move);
      const [before, steps] = [moves[from], move].map((side) => Math.ceil(room / this.shapeAt(row).lengthOf(side)));
      if (Math.max(before, steps) < tiling.width + tiling.height)
        exits[before] = [...(exits[before] ?? []), { heading, steps }];
    });
    return Array.from(exits, (turns) => turns ?? []);
  }
}
