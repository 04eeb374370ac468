import { FRAME_ROWS } from "../grid/tile-layout.js";
import { BACKWARD_EFFORT, FORWARD_EFFORT, FRICTION, f64, kernel, LENGTHS, ONES, SURCHARGE } from "../kernel/kernel.js";
import type { Edge } from "./edges.js";
import { findEdgeEffort, findSlopeEffort } from "./effort.js";
import { readFrames } from "./frames.js";
import { priceCache } from "./plane-cache.js";
import { LAYERS, type Rules } from "./rules.js";
import { Steps } from "./steps.js";

f64.fill(1, ONES / 8, ONES / 8 + FRAME_ROWS);

/** The one place where a step is priced: effort x friction + length x surcharge. */
export class PricedSteps extends Steps {
  private readonly lengthsByTop = new Map<number, Float64Array>();

  constructor(rules: Rules) {
    const symmetric = !rules.slopes && !rules.edgeCost && rules.charge === "mean";
    const lazy = LAYERS.flatMap((name) => (rules[name]?.load ? rules[name] : []));
    super(rules, symmetric, lazy, priceCache);
  }

  protected price(tile: number, planes: number): void {
    const { rules, edges } = this;
    const anyBlocked = readFrames(rules, tile);
    f64.set(this.lengthsFrom(rules.tiling.top(tile)), LENGTHS / 8);
    for (let index = 0; index < edges.length; index++) {
      const edge = edges[index];
      const lengths = LENGTHS + index * FRAME_ROWS * 8;
      if (rules.slopes) findSlopeEffort(edge, lengths, rules.slopes, rules.maxSlope);
      if (rules.edgeCost) findEdgeEffort(edge, rules, tile, rules.edgeCost);
      this.pricePlane(this.planeOf(planes, index, false), edge, lengths, false, anyBlocked);
      if (!this.symmetric) this.pricePlane(this.planeOf(planes, index, true), edge, lengths, true, anyBlocked);
    }
  }

  private pricePlane(plane: number, edge: Edge, lengths: number, reversed: boolean, anyBlocked: boolean): void {
    const { charge, corners, slopes, edgeCost, surcharge } = this.rules;
    const { first, rows } = edge;
    const hasEffort = slopes || edgeCost;
    const entered = charge === "mean" ? undefined : reversed ? 0 : edge.cells.length - 1;
    spread(plane, edge, hasEffort ? ONES : lengths, FRICTION, entered, false);
    if (hasEffort) kernel.applyEffort(plane, first, rows, reversed ? BACKWARD_EFFORT : FORWARD_EFFORT);
    if (surcharge) spread(plane, edge, lengths, SURCHARGE, undefined, true);
    if (!anyBlocked || corners === "squeeze") return;
    for (const [a, b] of edge.corners) {
      kernel.blockCorner(plane, first, rows, a, corners === "cut" ? b : a);
      if (corners === "avoid") kernel.blockCorner(plane, first, rows, b, b);
    }
  }

  /** Each edge's length from each row that pricing covers, for the tiles that start at row `top`. */
  private lengthsFrom(top: number): Float64Array {
    const { lengths, tiling } = this.rules;
    const key = lengths.byRow ? top : 0;
    const known = this.lengthsByTop.get(key);
    if (known) return known;
    const table = new Float64Array(this.edges.length * FRAME_ROWS);
    this.edges.forEach(({ move, rows }, index) => {
      for (let r = 0, row = top - move.dRow; r < rows; r++, row++) {
        const onGrid = !lengths.byRow || (row >= 0 && row + move.dRow < tiling.height);
        table[index * FRAME_ROWS + r] = onGrid ? lengths.from(row, move) : 1;
      }
    });
    this.lengthsByTop.set(key, table);
    return table;
  }
}

/** Length x the layer's mean under each step, or x its value at one cell. A blocked cell counts even at no share. */
function spread(
  plane: number,
  edge: Edge,
  lengths: number,
  layer: number,
  only: number | undefined,
  add: boolean,
): void {
  const { first, rows, cells, shares } = edge;
  for (let a = 0, b = 1; a < cells.length; a += 2, b += 2) {
    const shareA = only === undefined ? shares[a] : Number(only === a);
    const shareB = only === undefined ? shares[b] : Number(only === b);
    kernel.spread(plane, first, rows, lengths, layer, cells[a], shareA, cells[b], shareB, add || a > 0);
  }
}
