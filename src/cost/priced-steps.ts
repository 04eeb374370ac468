import { FRAME_ROWS } from "../grid/tile-layout.js";
import { FRICTION, f32, f64, i32, kernel, LENGTHS, ONES, SPARE, SURCHARGE, UNDER } from "../kernel/kernel.js";
import { chargeCrossings } from "./charge-crossings.js";
import type { Edge } from "./edges.js";
import { findEdgeEffort, findSlopeEffort, type Pair, prepareHeights } from "./effort.js";
import { readFrames } from "./frames.js";
import { listJumps, type TileJumps, tileOpposite } from "./jumps.js";
import { nested } from "./nesting.js";
import { priceCache } from "./plane-cache.js";
import { LAYERS, type Rules } from "./rules.js";
import { seamRules } from "./seam.js";
import { Steps } from "./steps.js";

f64.fill(1, ONES / 8, ONES / 8 + FRAME_ROWS);

/** The one place where a step is priced: effort x friction + length x surcharge + the time by bicycle. */
export class PricedSteps extends Steps {
  readonly #lengthsByTop = new Map<number, Float64Array>();

  constructor(rules: Rules) {
    const symmetric = !rules.slopes && !rules.edgeCost && rules.charge === "mean";
    const lazy = LAYERS.flatMap((name) => (rules[name]?.load ? rules[name] : []));
    super(rules, symmetric, lazy, priceCache);
  }

  protected price(tile: number, planes: number): void {
    nested(() => {
      const { rules, edges } = this;
      const anyBlocked = readFrames(rules, tile);
      f64.set(this.#lengthsFrom(rules.tiling.top(tile)), LENGTHS / 8);
      const relief = rules.slopes ? prepareHeights(rules.halo, planes) : 0;
      for (let index = 0; index < edges.length; index++) {
        const edge = edges[index];
        const pair: Pair = [this.planeOf(planes, index, false), this.planeOf(planes, index, true)];
        const lengths = LENGTHS + index * FRAME_ROWS * 8;
        // The stations of a long move take heights from cells that are not under it, and may be missing.
        if (rules.slopes)
          findSlopeEffort(edge, pair, lengths, rules, anyBlocked && edge.pieces > 1 ? Infinity : relief);
        if (rules.edgeCost) findEdgeEffort(edge, pair, rules, tile, rules.edgeCost);
        this.#priceEdge(edge, pair, lengths, anyBlocked);
      }
      if (rules.crossings) chargeCrossings(this, rules.crossings, tile, planes);
    });
  }

  protected priceJumps(tile: number, backward: boolean): TileJumps {
    let seam: Steps | undefined;
    return listJumps(this.rules, tile, backward, (row, col, move) => {
      if (!seam) {
        // A bad value on the far side is then named by its own column.
        this.planesOf(tileOpposite(this.rules, tile));
        seam = new PricedSteps(seamRules(this.rules));
      }
      return f32[seam.indexOf(row, col) + (backward ? seam.backward : seam.forward).out[move]];
    });
  }

  /** Where there is an effort, the planes hold it already. */
  #priceEdge(edge: Edge, [forward, backward]: Pair, lengths: number, anyBlocked: boolean): void {
    const { charge, corners, slopes, edgeCost, cost, surcharge, cycling } = this.rules;
    const { first, rows, cells } = edge;
    const planes = this.symmetric ? [forward] : [forward, backward];
    for (const plane of planes) {
      const entered = charge === "mean" ? undefined : plane === forward ? cells.length - 1 : 0;
      if (!slopes && !edgeCost) spread(plane, edge, lengths, FRICTION, entered);
      else if (cost || anyBlocked) {
        if (plane === forward || charge !== "mean") spread(SPARE, edge, ONES, FRICTION, entered);
        kernel.scale(plane, first, rows);
      }
    }
    if (surcharge) {
      spread(SPARE, edge, lengths, SURCHARGE);
      for (const plane of planes) kernel.blend(plane, first, rows, plane, 1, SPARE, 1);
    }
    if (cycling) kernel.addCycling(forward, backward, first, rows, lengths, edge.pieces, listCells(edge));
    if (!anyBlocked || corners === "squeeze") return;
    for (const plane of planes) {
      for (const [a, b] of edge.corners) {
        kernel.blockCorner(plane, first, rows, a, corners === "cut" ? b : a);
        if (corners === "avoid") kernel.blockCorner(plane, first, rows, b, b);
      }
    }
  }

  /** Each edge's length from each row that pricing covers, for the tiles that start at row `top`. */
  #lengthsFrom(top: number): Float64Array {
    const { lengths, tiling } = this.rules;
    const key = lengths.byRow ? top : 0;
    const known = this.#lengthsByTop.get(key);
    if (known) return known;
    const table = new Float64Array(this.edges.length * FRAME_ROWS);
    this.edges.forEach(({ move, rows }, index) => {
      for (let r = 0, row = top - move.dRow; r < rows; r++, row++) {
        const onGrid = !lengths.byRow || (row >= 0 && row + move.dRow < tiling.height);
        table[index * FRAME_ROWS + r] = onGrid ? lengths.from(row, move) : 1;
      }
    });
    this.#lengthsByTop.set(key, table);
    return table;
  }
}

/** Tells the kernel of the cells under an edge, with their shares or with all on one. Returns how many they are. */
function listCells({ cells, shares }: Edge, only?: number): number {
  for (let index = 0; index < cells.length; index++) {
    i32[UNDER / 4 + 2 * index] = 4 * cells[index];
    f32[UNDER / 4 + 2 * index + 1] = only === undefined ? shares[index] : Number(only === index);
  }
  return cells.length;
}

/** Length x the layer's mean under each step, or x its value at one cell. A blocked cell counts even at no share. */
function spread(plane: number, edge: Edge, lengths: number, layer: number, only?: number): void {
  kernel.spread(plane, edge.first, edge.rows, lengths, layer, listCells(edge, only));
}
