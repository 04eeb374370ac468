import type { Layer } from "../grid/layer.js";
import { type Move, opposite } from "../grid/moves.js";
import { FRAME } from "../grid/tile-layout.js";
import { inFrame } from "../grid/tiling.js";
import { f32 } from "../kernel/kernel.js";
import { type Edge, edgeOf, offsetOf } from "./edges.js";
import { cacheInPlaceOf, depth, nested } from "./nesting.js";
import type { PlaneCache, Slot } from "./plane-cache.js";
import type { Rules } from "./rules.js";

const PLANE_BYTES = FRAME * 4;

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
  private readonly slots = new Map<number, Slot>();
  private recentTile = -1;
  private recent?: Slot;

  constructor(
    readonly rules: Rules,
    /** Whether each step costs the same as its reverse, so that the two share a plane. */
    readonly symmetric: boolean,
    /** The layers that may have to be loaded before a tile is priced. */
    readonly lazy: readonly Layer[],
    private readonly cache: PlaneCache,
  ) {
    const { moves } = rules;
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

  /** The address of a tile's planes. It holds until a few more tiles have been priced. */
  planesOf(tile: number): number {
    if (tile !== this.recentTile) {
      this.recentTile = tile;
      this.recent = this.slots.get(tile);
    }
    const slot = this.recent;
    if (slot?.cache.holds(slot) && slot.cache.depth <= depth) return slot.address;
    return this.priceAfresh(tile, slot !== undefined);
  }

  private priceAfresh(tile: number, again: boolean): number {
    const fresh = cacheInPlaceOf(this.cache).take(this.planeOf(0, this.edges.length, false), again);
    nested(() => this.price(tile, fresh.address));
    this.slots.set(tile, fresh);
    this.recentTile = tile;
    this.recent = fresh;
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
    return f32[this.indexOf(row, col) + this.forward.out[move]];
  }

  forget(tile: number): void {
    this.slots.delete(tile);
    this.recentTile = -1;
  }
}
