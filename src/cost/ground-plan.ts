import { FRAME, FRAME_ROWS } from "../grid/tile-layout.js";
import { ceilingOf } from "../limit.js";
import { hasBearings } from "./bearing-frames.js";
import type { Edge } from "./edges.js";
import type { FrameAddresses } from "./frames.js";
import * as at from "./ground-layout.js";
import { ANY_SLOPE } from "./models.js";
import type { Rules } from "./rules.js";

const OPEN_SIDES = { squeeze: 0, cut: 1, avoid: 2 };

/** No piece of a step may be steeper. */
export const slopeLimitOf = ({ maxSlope = Infinity, slopes }: Rules): number =>
  Math.min(ceilingOf(maxSlope), typeof slopes === "object" ? slopes.steepest : ANY_SLOPE);

/** With room for float32, since a step at just the limit is allowed. */
export const sideLimitOf = ({ maxSideSlope = Infinity }: Rules): number => maxSideSlope * (1 + 1e-6) + 1e-7;

/** Which of the layers that an update can add are there. */
export const layersOf = ({ cost, surcharge, cycling }: Rules): number => +!cost + 2 * +!surcharge + 4 * +!cycling;

/** Where each part lies in a tile's ground, in bytes, and what every tile's starts with. */
export class GroundPlan {
  /** The settings, the edges and any table. */
  readonly head: Float64Array;
  readonly lengths: number;
  readonly frames: FrameAddresses;
  readonly metric: number;
  readonly bytes: number;
  readonly layers: number;

  constructor(rules: Rules, edges: readonly Edge[], symmetric: boolean) {
    let end = 16 * Math.ceil((at.EDGES + edges.length * at.EDGE_SIZE) / 2);
    const take = (bytes: number) => {
      const start = end;
      end += 16 * Math.ceil(bytes / 16);
      return start;
    };
    const factors = rules.flowFactors ? take(rules.flowFactors.byteLength) : 0;
    this.head = new Float64Array(take(0) / 8);
    this.lengths = take(8 * FRAME_ROWS * edges.length);
    const frame = (layer: unknown, bytesEach: number) => (layer ? take(bytesEach * FRAME) : 0);
    const [friction, heights] = [frame(true, 4), frame(rules.elevation, 8)];
    const [surcharge, cycling] = [frame(rules.surcharge, 4), frame(rules.cycling, 4)];
    this.frames = { friction, heights, surcharge, cycling, bearings: frame(hasBearings(rules), 4 * at.BEARING_FRAMES) };
    this.metric = frame(!rules.edgeCost && rules.lengths.metric, 12);
    this.layers = layersOf(rules);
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
    head[at.SURCHARGE_AT] = this.frames.surcharge;
    head[at.CYCLING_AT] = this.frames.cycling;
    head[at.METRIC_AT] = this.metric;
    head[at.BEARINGS_AT] = this.frames.bearings;
    head[at.MAX_SIDE_SLOPE] = sideLimitOf(rules);
    head[at.HAS_FLOW] = Number(rules.flowEast !== undefined);
    head[at.SHAPES_VARY_ALONG_ROWS] = Number(rules.metres.metric !== undefined);
    head[at.FACTORS_AT] = factors;
    new Float32Array(head.buffer).set(rules.flowFactors ?? [], factors / 4);
    head[at.HAS_COST] = Number(rules.cost !== undefined);
    if (typeof slopes === "object") head.set(slopes.terms, at.CURVE_TERMS);
    for (const [index, edge] of edges.entries()) head.set(edge.record, at.EDGES + index * at.EDGE_SIZE);
  }
}
