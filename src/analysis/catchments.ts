import { NO_JUMPS, type TileJumps } from "../cost/jumps.js";
import { IN_TILE, TILE, TILE_BITS, TILE_CELLS } from "../grid/tile-layout.js";
import { inFrame, inTile } from "../grid/tiling.js";
import { f32 } from "../kernel/kernel.js";
import { doubled } from "../search/doubled.js";
import type { Field } from "../search/field.js";
import type { Region } from "../search/places.js";
import { PAUSE, type Task } from "../search/task.js";

/** Stands for the move into a source's own cell. */
export const NO_MOVE = -1;
/** Keeps 0 free in `arrivals`. */
const BIAS = 2;

interface CatchmentTile {
  readonly top: number;
  readonly left: number;
  /** First the moves that leave each cell by a tight step, as bits; once the cell is done, its source. */
  readonly marks: Int32Array;
  /** BIAS + the move into each cell, and 0 until the cell is claimed. */
  readonly arrivals: Uint16Array | Uint32Array;
  readonly jumps?: TileJumps;
}

/**
 * Each cell's source and the move that enters it. Sources flood their tight steps in order,
 * so the lowest wins a tie, and free steps cannot form a loop.
 */
export class Catchments {
  private readonly tiles: CatchmentTile[] = [];
  private readonly slotOf = new Map<number, number>();

  private constructor(private readonly field: Field) {}

  static *of(field: Field, sites: readonly Region[], seedAt: (row: number, col: number) => number): Task<Catchments> {
    const catchments = new Catchments(field);
    const totals = field.finish();
    for (const tile of totals.keys()) {
      catchments.slotOf.set(tile, catchments.tiles.length);
      catchments.tiles.push(catchments.findTight(tile, totals.get(tile) as Float64Array));
      yield PAUSE;
    }
    for (const [source, site] of sites.entries()) {
      const seeds = site.filter(([row, col]) => field.at(row, col) === seedAt(row, col));
      yield* catchments.flood(seeds, source);
    }
    return catchments;
  }

  sourceAt(row: number, col: number): number {
    return this.tileAt(row, col).marks[inTile(row, col)];
  }

  moveInto(row: number, col: number): number {
    return this.tileAt(row, col).arrivals[inTile(row, col)] - BIAS;
  }

  private tileAt(row: number, col: number): CatchmentTile {
    return this.tiles[this.slotOf.get(this.field.tiling.tileOf(row, col)) as number];
  }

  private findTight(tile: number, totals: Float64Array): CatchmentTile {
    const { field } = this;
    const [top, left] = [field.tiling.top(tile), field.tiling.left(tile)];
    const planes = field.steps.planesOf(tile) >> 2;
    const marks = new Int32Array(TILE_CELLS);
    field.ways.moves.forEach(({ dRow, dCol }, move) => {
      for (let r = 0; r < TILE; r++) {
        const costs = planes + field.ways.out[move] + inFrame(r, 0);
        for (let c = 0, at = r * TILE; c < TILE; c++, at++) {
          const total = Math.abs(totals[at]) + f32[costs + c];
          if (!(total < Infinity)) continue;
          const outside = ((r + dRow) | (c + dCol)) & ~IN_TILE;
          const next = outside ? field.at(top + r + dRow, left + c + dCol) : totals[at + dRow * TILE + dCol];
          marks[at] |= +(total === Math.abs(next)) << move;
        }
      }
    });
    const isWide = field.steps.rules.shortcuts?.byTile.has(tile);
    const arrivals = new (isWide ? Uint32Array : Uint16Array)(TILE_CELLS);
    return { top, left, marks, arrivals, jumps: field.steps.jumpsIn(tile, field.backward) };
  }

  private *flood(seeds: Region, source: number): Task<void> {
    const { tiles, slotOf, field } = this;
    let [wave, nextWave] = [new Float64Array(8), new Float64Array(8)];
    let size = 0;
    const claim = (slot: number, at: number, move: number) => {
      if (tiles[slot].arrivals[at]) return;
      tiles[slot].arrivals[at] = move + BIAS;
      if (size === nextWave.length) nextWave = doubled(nextWave);
      nextWave[size++] = slot * TILE_CELLS + at;
    };
    const slotFor = (row: number, col: number) => slotOf.get(field.tiling.tileOf(row, col)) as number;

    for (const [row, col] of seeds) claim(slotFor(row, col), inTile(row, col), NO_MOVE);
    while (size) {
      const count = size;
      [wave, nextWave, size] = [nextWave, wave, 0];
      for (let index = 0; index < count; index++) {
        const slot = Math.floor(wave[index] / TILE_CELLS);
        const at = wave[index] & (TILE_CELLS - 1);
        const { top, left, marks, jumps } = tiles[slot];
        for (let tight = marks[at]; tight; tight &= tight - 1) {
          const move = 31 - Math.clz32(tight & -tight);
          const r = (at >> TILE_BITS) + field.ways.moves[move].dRow;
          const c = (at & IN_TILE) + field.ways.moves[move].dCol;
          claim((r | c) & ~IN_TILE ? slotFor(top + r, left + c) : slot, inTile(r, c), move);
        }
        for (const { row, col, move, cost } of jumps?.get(at) ?? NO_JUMPS) {
          const total = field.at(top + (at >> TILE_BITS), left + (at & IN_TILE)) + cost;
          if (total < Infinity && total === field.at(row, col)) claim(slotFor(row, col), inTile(row, col), move);
        }
        marks[at] = source;
      }
      yield PAUSE;
    }
  }
}
