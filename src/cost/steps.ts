import type { Layer } from "../grid/layer.js";
import { opposite } from "../grid/moves.js";
import { FRAME } from "../grid/tile-layout.js";
import { inFrame, inTile } from "../grid/tiling.js";
import type { Job } from "../runtime/jobs.js";
import type { Runtime } from "../runtime/runtime.js";
import { Slots } from "../runtime/slots.js";
import { type Edge, edgesOf, offsetOf } from "./edges.js";
import { hasJumpsIn, type Jump, NO_JUMPS, type TileJumps } from "./jumps.js";
import type { Rules } from "./rules.js";
import { IS_UNPRICED } from "./slot-layout.js";
import { SlotPlan, type Ways } from "./slot-plan.js";

const PLANE_BYTES = FRAME * 4;

/** The cost of every step, made a tile at a time as planes in a slot of the kernel's memory. */
export abstract class Steps {
  readonly runtime: Runtime;
  /** The memory that the planes lie in. */
  readonly f32: Float32Array;
  readonly edges: readonly Edge[];
  readonly forward: Ways;
  readonly backward: Ways;
  readonly hasJumps: boolean;
  /** How many tiles' layers have been read. */
  reads = 0;
  protected readonly plan: SlotPlan;
  readonly #jumps = new Map<number, TileJumps>();
  readonly #slots: Slots;
  /** The visits that were given tiles to price, until they are known to have. */
  readonly #pricing = new Map<number, Job>();

  constructor(
    readonly rules: Rules,
    /** Whether each step costs the same as its reverse, so that the two share a plane. */
    readonly symmetric: boolean,
    /** The layers that may have to be loaded before a tile is priced. */
    readonly lazy: readonly Layer[],
  ) {
    const { moves, runtime } = rules;
    this.runtime = runtime;
    this.f32 = runtime.f32;
    this.hasJumps = rules.tiling.wraps || rules.shortcuts !== undefined;
    const [edges, edgeOf] = edgesOf(moves);
    this.edges = edges;
    this.plan = new SlotPlan(rules, edges, symmetric);
    const leaving = Int32Array.from(moves, (move, index) => {
      const offset = offsetOf(move);
      return this.planeOf(0, edgeOf[index], offset < 0) / 4 + Math.min(offset, 0);
    });
    const entering = leaving.map((plane, index) => plane - offsetOf(moves[index]));
    this.forward = this.plan.listWays(0, { moves, out: leaving, into: entering });
    this.backward = this.plan.listWays(1, { moves: moves.map(opposite), out: entering, into: leaving });
    this.#slots = new Slots(runtime.memory, runtime.memory.planes, this.plan.bytes);
  }

  /** Fills a slot as far as only this thread can. It may leave the pricing to any, by IS_UNPRICED. */
  protected abstract prepare(tile: number, slot: number, spare: number): void;
  protected abstract priceJumps(tile: number, backward: boolean): TileJumps;

  /** The address of a tile's slot, which no other thread is writing. It holds until a few more have been asked for. */
  slotOf(tile: number): number {
    const { watch } = this.rules;
    if (watch.seen) watch.seen[tile] = 1;
    if (this.#pricing.size) this.awaitPricing(tile);
    return this.#slots.find(tile) || this.#fill(tile);
  }

  /** The same, once it is priced. */
  planesOf(tile: number): number {
    const slot = this.slotOf(tile);
    if (this.takePricing(slot)) this.runtime.kernel.price(slot, slot + this.plan.planes);
    return slot;
  }

  isPriced(slot: number): boolean {
    return !this.runtime.f64[(slot >> 3) + IS_UNPRICED];
  }

  /** Whether the slot has yet to be priced, which is then up to the caller. */
  takePricing(slot: number): boolean {
    const { f64 } = this.runtime;
    if (this.isPriced(slot)) return false;
    f64[(slot >> 3) + IS_UNPRICED] = 0;
    return true;
  }

  /** Says that `visit` will price the tile. */
  leaveTo(visit: Job, tile: number): void {
    if (!visit.isDone) this.#pricing.set(tile, visit);
  }

  awaitPricing(tile: number): void {
    const visit = this.#pricing.get(tile);
    if (!visit) return;
    while (!visit.advance());
    this.#pricing.delete(tile);
    if (visit.isLost) this.#slots.delete(tile);
  }

  #fill(tile: number): number {
    this.reads++;
    const slot = this.#slots.add(tile);
    try {
      this.runtime.memory.lend((spare) => this.prepare(tile, slot, spare));
    } catch (error) {
      this.#slots.delete(tile);
      throw error;
    }
    this.runtime.memory.touch(slot);
    return slot;
  }

  /** The address of one edge's plane. Both directions are held at the edge's upper or left end. */
  planeOf(slot: number, edge: number, reversed: boolean): number {
    return slot + this.plan.planes + (this.symmetric ? edge : 2 * edge + Number(reversed)) * PLANE_BYTES;
  }

  /** Add an entry of `Ways.out` or `Ways.into` to this for the index of a step's cost in `f32`. */
  indexOf(row: number, col: number): number {
    return (this.planesOf(this.rules.tiling.tileOf(row, col)) >> 2) + inFrame(row, col);
  }

  /** The cost of travelling from a cell by a move. */
  cost(row: number, col: number, move: number): number {
    if (this.hasJumps) for (const jump of this.jumpsAt(row, col, false)) if (jump.move === move) return jump.cost;
    return this.f32[this.indexOf(row, col) + this.forward.out[move]];
  }

  /** The jumps out of a tile's cells, or `backward`, into them. */
  jumpsIn(tile: number, backward: boolean): TileJumps | undefined {
    if (!hasJumpsIn(this.rules, tile)) return undefined;
    const key = 2 * tile + Number(backward);
    if (!this.#jumps.has(key)) {
      const price = () => this.priceJumps(tile, backward);
      this.#jumps.set(key, this.runtime.memory.lend(price));
    }
    return this.#jumps.get(key);
  }

  jumpsAt(row: number, col: number, backward: boolean): readonly Jump[] {
    return (
      (this.hasJumps && this.jumpsIn(this.rules.tiling.tileOf(row, col), backward)?.get(inTile(row, col))) || NO_JUMPS
    );
  }

  forget(tile: number): void {
    this.#slots.delete(tile);
    if (this.#jumps.size) this.#jumps.clear();
  }

  /** Hands the memory of all planes on, which spares others an eviction. */
  release(): void {
    this.#slots.clear();
  }
}
