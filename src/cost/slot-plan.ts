import type { Move } from "../grid/moves.js";
import { FRAME, FRAME_ROWS } from "../grid/tile-layout.js";
import { ceilingOf } from "../limit.js";
import type { Edge } from "./edges.js";
import type { FrameAddresses } from "./frames.js";
import { ANY_SLOPE } from "./models.js";
import type { Rules } from "./rules.js";
import * as at from "./slot-layout.js";

const OPEN_SIDES = { squeeze: 0, cut: 1, avoid: 2 };

/** The moves as a search sees them: those of travel, or their opposites where it works back from the end. */
export interface Ways {
  readonly moves: readonly Move[];
  /** For each move, where in a tile's slot to find the cost of the search's step out of a cell, and into it. */
  readonly out: Int32Array;
  readonly into: Int32Array;
  /** Where in a slot the kernel finds the same. */
  readonly at: number;
}

/** No piece of a step may be steeper. */
export const slopeLimitOf = ({ maxSlope = Infinity, slopes }: Rules): number =>
  Math.min(ceilingOf(maxSlope), typeof slopes === "object" ? slopes.steepest : ANY_SLOPE);

/** Where each part lies in the slots of some steps, in bytes, and what all those slots start with. */
export class SlotPlan {
  /** The settings, the edges and the moves. */
  readonly head: Float64Array;
  readonly lengths: number;
  readonly frames: FrameAddresses;
  readonly planes: number;
  readonly bytes: number;
  readonly #ways: number;

  constructor(rules: Rules, edges: readonly Edge[], symmetric: boolean) {
    let end = 8 * (at.EDGES + edges.length * at.EDGE_SIZE);
    const take = (bytes: number) => {
      const start = end;
      end += 16 * Math.ceil(bytes / 16);
      return start;
    };
    this.#ways = take(2 * 16 * rules.moves.length);
    this.head = new Float64Array(end / 8);
    this.lengths = take(8 * FRAME_ROWS * edges.length);
    const friction = take(4 * FRAME);
    const heights = rules.elevation ? take(8 * FRAME) : 0;
    // An update may give a router either of these later.
    const [surcharge, cycling] = [take(4 * FRAME), heights && take(4 * FRAME)];
    this.planes = take(4 * FRAME * (symmetric ? edges.length : 2 * edges.length));
    this.frames = { friction, heights, surcharge, cycling };
    this.bytes = 64 * Math.ceil(end / 64);

    const { head } = this;
    const { slopes, edgeCost } = rules;
    head[at.HALO] = rules.halo;
    head[at.EDGE_COUNT] = edges.length;
    head[at.IS_SYMMETRIC] = Number(symmetric);
    head[at.EFFORT] = typeof slopes === "object" ? slopes.code : slopes || edgeCost ? at.IN_PLANES : at.BY_LENGTH;
    head[at.CHARGES_MEAN] = Number(rules.charge === "mean");
    head[at.OPEN_SIDES] = OPEN_SIDES[rules.corners];
    head[at.MAX_SLOPE] = slopeLimitOf(rules);
    head[at.LENGTHS_AT] = this.lengths;
    head[at.FRICTION_AT] = friction;
    head[at.HEIGHTS_AT] = heights;
    head[at.PLANES_AT] = this.planes;
    if (typeof slopes === "object") head.set(slopes.terms, at.CURVE_TERMS);
    for (const [index, edge] of edges.entries()) head.set(edge.record, at.EDGES + index * at.EDGE_SIZE);
  }

  /** Lists the moves of one direction for the kernel: four int32 each. */
  listWays(direction: number, ways: Omit<Ways, "at">): Ways {
    const start = this.#ways + 16 * direction * ways.moves.length;
    const words = new Int32Array(this.head.buffer, start);
    for (const [move, { dRow, dCol }] of ways.moves.entries()) words.set([dRow, dCol, ways.out[move]], 4 * move);
    return { ...ways, at: start };
  }
}
