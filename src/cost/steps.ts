import type { Layer } from "../grid/layer.js";
import { type Move, opposite } from "../grid/moves.js";
import { FRAME } from "../grid/tile-layout.js";
import { inFrame, inTile } from "../grid/tiling.js";
import { f32 } from "../kernel/kernel.js";
import { type Edge, edgeOf, offsetOf } from "./edges.js";
import { hasJumpsIn, type Jump, NO_JUMPS, type TileJumps } from "./jumps.js";
import { cacheInPlaceOf, depth } from "./nesting.js";
import type { PlaneCache, Slot } from "./plane-cache.js";
import type { Rules } from "./rules.js";
import { seen } from "./watch.js";

const PLANE_BYTES = FRAME * 4;
/** More than any cache holds. */
const MOST_SLOTS = 2 ** 15;

/** The moves as a search sees them: those of travel, or their opposites where it works back from the end. */
export interface Ways {
  readonly moves: readonly Move[];
  /** For each move, where in a tile's planes to find the cost of the search's step out of a cell, and into it. */
  readonly out: Int32Array;
  readonly into: Int32Array;
}

/** The cost of every step, made a tile at a time as planes in the kernel's memory. */
export abstract class Steps {
  readonly edges: readonly Edge[];
  readonly forward: Ways;
  readonly backward: Ways;
  readonly hasJumps: boolean;
  readonly #jumps = new Map<number, TileJumps>();
  readonly #slots = new Map<number, Slot>();
  #recentTile = -1;
  #recent?: Slot;

  constructor(
    readonly rules: Rules,
    /** Whether each step costs the same as its reverse, so that the two share a plane. */
    readonly symmetric: boolean,
    /** The layers that may have to be loaded before a tile is priced. */
    readonly lazy: readonly Layer[],
    private readonly cache: PlaneCache,
  ) {
    const { moves } = rules;
    this.hasJumps = rules.tiling.wraps || rules.shortcuts !== undefined;
    this.edges = [...new Set(moves.map(edgeOf))];
    const leaving = Int32Array.from(moves, (move) => {
      const offset = offsetOf(move);
      return this.planeOf(0, this.edges.indexOf(edgeOf(move)), offset < 0) / 4 + Math.min(offset, 0);
    });
    const entering = leaving.map((plane, index) => plane - offsetOf(moves[index]));
    this.forward = { moves, out: leaving, into: entering };
    this.backward = { moves: moves.map(opposite), out: entering, into: leaving };
  }

  protected abstract price(tile: number, planes: number): void;
  protected abstract priceJumps(tile: number, backward: boolean): TileJumps;

  /** The address of a tile's planes. It holds until a few more tiles have been priced. */
  planesOf(tile: number): number {
    if (seen) seen[tile] = 1;
    if (tile !== this.#recentTile) {
      this.#recentTile = tile;
      this.#recent = this.#slots.get(tile);
    }
    const slot = this.#recent;
    if (slot?.cache.holds(slot) && slot.cache.depth <= depth) return slot.address;
    return this.#priceAfresh(tile, slot !== undefined);
  }

  #priceAfresh(tile: number, again: boolean): number {
    const fresh = cacheInPlaceOf(this.cache).take(this.planeOf(0, this.edges.length, false), again);
    this.price(tile, fresh.address);
    // Slots whose planes are long gone would add up, over a billion cells.
    if (this.#slots.size > MOST_SLOTS)
      for (const [key, slot] of this.#slots) if (!slot.cache.holds(slot)) this.#slots.delete(key);
    this.#slots.set(tile, fresh);
    this.#recentTile = tile;
    this.#recent = fresh;
    return fresh.address;
  }

  /** The address of one edge's plane. Both directions are held at the edge's upper or left end. */
  planeOf(planes: number, edge: number, reversed: boolean): number {
    return planes + (this.symmetric ? edge : 2 * edge + Number(reversed)) * PLANE_BYTES;
  }

  /** Add an entry of `Ways.out` or `Ways.into` to this for the index of a step's cost in `f32`. */
  indexOf(row: number, col: number): number {
    return (this.planesOf(this.rules.tiling.tileOf(row, col)) >> 2) + inFrame(row, col);
  }

  /** The cost of travelling from a cell by a move. */
  cost(row: number, col: number, move: number): number {
    if (this.hasJumps) for (const jump of this.jumpsAt(row, col, false)) if (jump.move === move) return jump.cost;
    return f32[this.indexOf(row, col) + this.forward.out[move]];
  }

  /** The jumps out of a tile's cells, or `backward`, into them. */
  jumpsIn(tile: number, backward: boolean): TileJumps | undefined {
    if (!hasJumpsIn(this.rules, tile)) return undefined;
    const key = 2 * tile + Number(backward);
    if (!this.#jumps.has(key)) this.#jumps.set(key, this.priceJumps(tile, backward));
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
    this.#recentTile = -1;
  }
}
