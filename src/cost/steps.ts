import type { Layer } from "../grid/layer.js";
import { type Move, opposite } from "../grid/moves.js";
import { FRAME } from "../grid/tile-layout.js";
import { inFrame, inTile } from "../grid/tiling.js";
import type { Job } from "../runtime/jobs.js";
import type { Chunk } from "../runtime/memory.js";
import type { Pool } from "../runtime/pool.js";
import type { Runtime } from "../runtime/runtime.js";
import { Slots } from "../runtime/slots.js";
import { type Edge, edgesOf, offsetOf } from "./edges.js";
import { hasJumpsIn, type Jump, NO_JUMPS, type TileJumps } from "./jumps.js";
import type { Rules } from "./rules.js";

const PLANE_BYTES = FRAME * 4;

/** The moves as a search sees them: those of travel, or their opposites where it works back from the end. */
export interface Ways {
  readonly moves: readonly Move[];
  /** For each move, where in a tile's planes to find the cost of the search's step out of a cell, and into it. */
  readonly out: Int32Array;
  readonly into: Int32Array;
}

/** What a visit to a tile is given. */
export interface Staged {
  /** Where the planes are to be made from, or 0 if they are made. */
  ground: number;
  /** 0 to have them made in the thread's scratch, and not kept. */
  planes: number;
}

/** The cost of every step, made a tile at a time as planes in the kernel's memory. */
export abstract class Steps {
  readonly runtime: Runtime;
  /** The memory that the planes lie in. */
  readonly f32: Float32Array;
  readonly edges: readonly Edge[];
  readonly forward: Ways;
  readonly backward: Ways;
  readonly hasJumps: boolean;
  /** How many times a tile's layers have been read. */
  reads = 0;
  readonly #jumps = new Map<number, TileJumps>();
  readonly #planes: Slots;
  /** The visits that were given tiles to price, until they are known to have. */
  readonly #pricing = new Map<number, Job>();

  constructor(
    readonly rules: Rules,
    /** Whether each step costs the same as its reverse, so that the two share a plane. */
    readonly symmetric: boolean,
    /** The layers that may have to be loaded before a tile is priced. */
    readonly lazy: readonly Layer[],
    pool: Pool<Chunk>,
  ) {
    const { moves, runtime } = rules;
    this.runtime = runtime;
    this.f32 = runtime.f32;
    this.hasJumps = rules.tiling.wraps || rules.shortcuts !== undefined;
    const [edges, edgeOf] = edgesOf(moves);
    this.edges = edges;
    const leaving = Int32Array.from(moves, (move, index) => {
      const offset = offsetOf(move);
      return this.planeOf(0, edgeOf[index], offset < 0) / 4 + Math.min(offset, 0);
    });
    const entering = leaving.map((plane, index) => plane - offsetOf(moves[index]));
    this.forward = { moves, out: leaving, into: entering };
    this.backward = { moves: moves.map(opposite), out: entering, into: leaving };
    this.#planes = new Slots(runtime.memory, pool, this.planeOf(0, edges.length, false));
  }

  /** Does what only this thread can of making a tile's planes. Returns the ground that the rest needs, or 0. */
  protected abstract prepare(tile: number, planes: number): number;
  /** The tile's ground, if its planes are made sooner than they would be fetched from where they were kept. */
  protected abstract quickGround(tile: number): number;
  protected abstract priceJumps(tile: number, backward: boolean): TileJumps;

  /** The address of a tile's planes. It holds until a few more tiles have been asked for. */
  planesOf(tile: number): number {
    const held = this.#find(tile);
    if (held) return held;
    const { ground, planes } = this.#add(tile);
    if (ground) this.runtime.kernel.price(ground, planes);
    return planes;
  }

  /** Readies a tile for the next job. If that has planes to make and keep, follow with `leaveTo`, or else `forget`. */
  stage(tile: number, isOftenVisited: boolean): Staged {
    const planes = this.#find(tile);
    const ground = planes || isOftenVisited ? 0 : this.quickGround(tile);
    return planes || ground ? { ground, planes } : this.#add(tile);
  }

  leaveTo(visit: Job, tile: number): void {
    if (!visit.isDone) this.#pricing.set(tile, visit);
  }

  awaitPricing(tile: number): void {
    const visit = this.#pricing.get(tile);
    if (!visit) return;
    while (!visit.advance());
    this.#pricing.delete(tile);
    if (visit.isLost) this.#planes.delete(tile);
  }

  #find(tile: number): number {
    const { seen } = this.rules.watch;
    if (seen) seen[tile] = 1;
    if (this.#pricing.size) this.awaitPricing(tile);
    return this.#planes.find(tile);
  }

  #add(tile: number): Staged {
    const planes = this.#planes.add(tile);
    try {
      const { memory } = this.runtime;
      const ground = memory.pinning(() => this.prepare(tile, planes));
      // A search within may have left it the stalest.
      memory.touch(planes);
      return { ground, planes };
    } catch (error) {
      this.#planes.delete(tile);
      throw error;
    }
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
    return this.f32[this.indexOf(row, col) + this.forward.out[move]];
  }

  /** The jumps out of a tile's cells, or `backward`, into them. */
  jumpsIn(tile: number, backward: boolean): TileJumps | undefined {
    if (!hasJumpsIn(this.rules, tile)) return undefined;
    const key = 2 * tile + Number(backward);
    if (!this.#jumps.has(key)) {
      const price = () => this.priceJumps(tile, backward);
      this.#jumps.set(key, this.runtime.memory.pinning(price));
    }
    return this.#jumps.get(key);
  }

  jumpsAt(row: number, col: number, backward: boolean): readonly Jump[] {
    return (
      (this.hasJumps && this.jumpsIn(this.rules.tiling.tileOf(row, col), backward)?.get(inTile(row, col))) || NO_JUMPS
    );
  }

  forget(tile: number): void {
    this.#planes.delete(tile);
    if (this.#jumps.size) this.#jumps.clear();
  }

  /** Hands the memory of all planes on, which spares others an eviction. */
  release(): void {
    this.#planes.clear();
  }
}
