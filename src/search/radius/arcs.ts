// An arc of radius R that rounds a turn by the angle a takes R tan(a / 2) of the straight on each side, its tangent:
//
//     --------o--..--+
//           tangent  :
//                    o
//                    |
import type { Rules } from "../../cost/rules.js";
import { type Turns, turnCost } from "../../cost/turns.js";
import { type CellShapes, cellShapes } from "../../grid/cell-shape.js";
import type { Move } from "../../grid/moves.js";
import { TILE } from "../../grid/tile-layout.js";

/** A straight that misses a tangent only by rounding is enough. */
const ROUNDING = 1 - 1e-9;
/** The most steps that one tangent may take. */
export const MAX_STEPS = 2 ** 15 - 1;

/** The angle is in degrees. */
export const tangentOf = (radius: number, angle: number): number =>
  angle < 180 - 1e-9 ? radius * Math.tan((angle * Math.PI) / 360) * ROUNDING : Infinity;

/** What holds at one place, for each heading. */
export interface Fan {
  /** Of a step on. */
  readonly length: number;
  /** The headings that it may turn onto, and their tangents, from the least up. Infinity follows the last. */
  readonly exits: Uint8Array;
  readonly tangents: Float64Array;
}

/** The turns that a radius leaves, for a search by `moves`. Under a metric they are those of each tile's middle. */
export class Arcs {
  readonly vary: boolean;
  private readonly shapeAt: CellShapes;
  private readonly known: Fan[][] = [];

  constructor(
    private readonly rules: Rules,
    private readonly moves: readonly Move[],
    private readonly radius: number,
    private readonly turns?: Turns,
  ) {
    this.vary = rules.metres.vary;
    this.shapeAt = cellShapes(rules.metres, rules.tiling.height);
  }

  fansAt(row: number, col: number): Fan[] {
    const key = !this.vary ? 0 : this.rules.metres.metric ? this.rules.tiling.tileOf(row, col) : row;
    this.known[key] ??= this.listFans(row, col);
    return this.known[key];
  }

  private listFans(row: number, col: number): Fan[] {
    const { rules, moves, radius, turns } = this;
    const { metres, tiling } = rules;
    const middle = [row, col].map((at) => (at & -TILE) + TILE / 2) as [number, number];
    const [inRow, inCol] = metres.metric && this.shapeAt(...middle).width ? middle : [row, col];
    const shape = this.shapeAt(inRow, inCol);
    const lengths = moves.map((move) =>
      metres.metric || !this.vary || !tiling.has(row + move.dRow, 0)
        ? shape.lengthOf(move)
        : metres.from(row, col, move),
    );
    const longest = Math.min(tiling.width + tiling.height, MAX_STEPS / 2) * Math.min(...lengths);
    const inGrid = Math.min(inRow, tiling.height - 1);
    return moves.map((move, from) => {
      const turning = moves
        .map((next, exit) => ({ exit, tangent: tangentOf(radius, shape.angleBetween(move, next)) }))
        .filter(
          ({ exit, tangent }) =>
            exit !== from && tangent < longest && !(turns && turnCost(turns, inGrid, from, exit) === Infinity),
        )
        .sort((a, b) => a.tangent - b.tangent);
      return {
        length: lengths[from],
        exits: Uint8Array.from(turning, ({ exit }) => exit),
        tangents: Float64Array.from([...turning.map(({ tangent }) => tangent), Infinity]),
      };
    });
  }
}
