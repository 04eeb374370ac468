import { FRAME_ROWS } from "../grid/tile-layout.js";
import { chargeCrossings } from "./charge-crossings.js";
import { findEdgeEffort, findOwnEffort } from "./effort.js";
import { readFrames } from "./frames.js";
import { listJumps, type TileJumps, tileOpposite } from "./jumps.js";
import { LAYERS, type Rules } from "./rules.js";
import { seamRules } from "./seam.js";
import { CYCLING_AT, HAS_COST, IS_UNPRICED, SURCHARGE_AT } from "./slot-layout.js";
import { Steps } from "./steps.js";

/** Steps as the kernel prices them. This thread reads the layers and runs users' functions, and any does the rest. */
export class PricedSteps extends Steps {
  readonly #lengthsByTop = new Map<number, Float64Array>();

  constructor(rules: Rules) {
    const symmetric = !rules.slopes && !rules.edgeCost && rules.charge === "mean";
    const lazy = LAYERS.flatMap((name) => (rules[name]?.load ? rules[name] : []));
    super(rules, symmetric, lazy);
  }

  protected prepare(tile: number, slot: number, spare: number): void {
    const { rules, plan } = this;
    const { tiling, slopes, edgeCost, crossings } = rules;
    const { f64, kernel } = this.runtime;
    const head = slot >> 3;
    readFrames(rules, tile, slot, plan.frames, spare);
    f64.set(this.#lengthsFrom(tiling.top(tile)), (slot + plan.lengths) >> 3);
    f64.set(plan.head, head);
    f64[head + HAS_COST] = Number(rules.cost !== undefined);
    f64[head + SURCHARGE_AT] = rules.surcharge ? plan.frames.surcharge : 0;
    f64[head + CYCLING_AT] = rules.cycling ? plan.frames.cycling : 0;
    if (typeof slopes === "function") findOwnEffort(this, plan, slot, slopes);
    if (edgeCost) findEdgeEffort(this, plan, slot, tile, edgeCost);
    if (crossings?.near(tiling.top(tile), tiling.left(tile))) {
      kernel.price(slot, slot + plan.planes);
      chargeCrossings(this, crossings, tile, slot);
    } else f64[head + IS_UNPRICED] = 1;
  }

  protected priceJumps(tile: number, backward: boolean): TileJumps {
    let seam: Steps | undefined;
    const jumps = listJumps(this.rules, tile, backward, (row, col, move) => {
      if (!seam) {
        // A bad value on the far side is then named by its own column.
        this.slotOf(tileOpposite(this.rules, tile));
        seam = new PricedSteps(seamRules(this.rules));
      }
      return this.f32[seam.indexOf(row, col) + (backward ? seam.backward : seam.forward).out[move]];
    });
    seam?.release();
    return jumps;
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
