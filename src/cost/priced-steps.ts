import { spanOf } from "../grid/moves.js";
import { FRAME_ROWS } from "../grid/tile-layout.js";
import { Slots } from "../runtime/slots.js";
import { chargeCrossings } from "./charge-crossings.js";
import { findEdgeEffort, findOwnEffort } from "./effort.js";
import { readFrames, readMetric } from "./frames.js";
import { QUICK_PLANES } from "./ground-layout.js";
import { GroundPlan, layersOf } from "./ground-plan.js";
import { listJumps, type TileJumps, tileOpposite } from "./jumps.js";
import type { SlopeFunction } from "./models.js";
import { LAYERS, type Rules } from "./rules.js";
import { seamRules } from "./seam.js";
import { Steps } from "./steps.js";

/** Steps as the kernel prices them. This thread reads the layers and runs users' functions, and any does the rest. */
export class PricedSteps extends Steps {
  readonly #lengthsByTop = new Map<number, Float64Array>();

  readonly #isQuick: boolean;
  #plan?: GroundPlan;
  #grounds?: Slots;

  constructor(rules: Rules, pool = rules.runtime.memory.planes) {
    const symmetric = !rules.slopes && !rules.edgeCost && !rules.flowEast && rules.charge === "mean";
    const lazy = LAYERS.flatMap((name) => (rules[name]?.load ? rules[name] : []));
    super(rules, symmetric, lazy, pool);
    this.#isQuick = symmetric && this.edges.length <= QUICK_PLANES;
  }

  protected prepare(tile: number, planes: number): number {
    const { slopes, edgeCost, crossings } = this.rules;
    const ground = this.#groundOf(tile);
    if (typeof slopes === "function" || edgeCost) {
      const at = { ...(this.#plan as GroundPlan), ground, planes };
      const find = () =>
        edgeCost ? findEdgeEffort(this, at, tile, edgeCost) : findOwnEffort(this, at, slopes as SlopeFunction);
      this.runtime.memory.pinning(find);
    }
    if (!crossings || !this.#hasCrossings(tile)) return ground;
    this.runtime.kernel.price(ground, planes);
    chargeCrossings(this, crossings, tile, planes);
    return 0;
  }

  protected quickGround(tile: number): number {
    return this.#isQuick && !this.#hasCrossings(tile) ? this.#groundOf(tile) : 0;
  }

  override forget(tile: number): void {
    super.forget(tile);
    this.#grounds?.delete(tile);
    // An update may have given the rules a layer that they lacked.
    if (this.#plan?.layers !== layersOf(this.rules)) this.#plan = this.#grounds = undefined;
  }

  override release(): void {
    super.release();
    this.#grounds?.clear();
  }

  #hasCrossings(tile: number): boolean {
    const { crossings, tiling } = this.rules;
    return crossings?.near(tiling.top(tile), tiling.left(tile)) !== undefined;
  }

  #groundOf(tile: number): number {
    const held = this.#grounds?.find(tile);
    if (held) return held;
    const { rules } = this;
    const { f64, memory } = this.runtime;
    this.#plan ??= new GroundPlan(rules, this.edges, this.symmetric);
    this.#grounds ??= new Slots(memory, this.#isQuick ? memory.planes : memory.passing, this.#plan.bytes);
    const plan = this.#plan;
    const ground = this.#grounds.add(tile);
    this.reads++;
    try {
      memory.lend((spare) => {
        readFrames(rules, tile, ground, plan.frames, spare);
        if (plan.metric) readMetric(rules, tile, ground + plan.metric);
        f64.set(this.#lengthsFrom(rules.tiling.top(tile)), (ground + plan.lengths) >> 3);
      });
    } catch (error) {
      this.#grounds.delete(tile);
      throw error;
    }
    f64.set(plan.head, ground >> 3);
    memory.touch(ground);
    return ground;
  }

  protected priceJumps(tile: number, backward: boolean): TileJumps {
    let seam: Steps | undefined;
    const jumps = listJumps(this.rules, tile, backward, (row, col, move) => {
      if (!seam) {
        // A bad value on the far side is then named by its own column.
        this.planesOf(tileOpposite(this.rules, tile));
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
    const byRow = lengths.vary && !lengths.metric;
    const key = byRow ? top : 0;
    const known = this.#lengthsByTop.get(key);
    if (known) return known;
    const table = new Float64Array(this.edges.length * FRAME_ROWS);
    this.edges.forEach(({ move, rows }, index) => {
      for (let r = 0, row = top - move.dRow; r < rows; r++, row++) {
        const onGrid = !byRow || (row >= 0 && row + move.dRow < tiling.height);
        table[index * FRAME_ROWS + r] = lengths.metric ? spanOf(move) : onGrid ? lengths.from(row, 0, move) : 1;
      }
    });
    this.#lengthsByTop.set(key, table);
    return table;
  }
}
