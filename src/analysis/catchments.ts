import { IN_TILE, TILE, TILE_BITS, TILE_CELLS } from "../grid/tile-layout.js";
import { inFrame, inTile } from "../grid/tiling.js";
import { f32 } from "../kernel/kernel.js";
import { doubled } from "../search/doubled.js";
import type { Field } from "../search/field.js";
import type { Region } from "../search/places.js";

/** Stands for the move into a source's own cell. */
export const NO_MOVE = 255;

interface CatchmentTile {
  readonly top: number;
  readonly left: number;
  /** First the moves that leave each cell by a tight step, as bits; once the cell is done, its source. */
  readonly marks: Int32Array;
  /** 1 + the move into each cell, and 0 until the cell is claimed. */
  readonly arrivals: Uint16Array;
}

/**
 * Each cell's source and the move that enters it. Sources flood their tight steps in order,
 * so the lowest wins a tie, and free steps cannot form a loop.
 */
export class Catchments {
  private readonly patches: CatchmentTile[] = [];
  private readonly patchOf = new Map<number, number>();

  constructor(
    private readonly field: Field,
    sites: readonly Region[],
    seedAt: (row: number, col: number) => number,
  ) {
    for (const tile of field.finish().keys()) {
      this.patchOf.set(tile, this.patches.length);
      this.patches.push(this.findTight(tile, field.totalsOf(tile) as Float64Array));
    }
    sites.forEach((site, source) => {
      this.flood(
        site.filter(([row, col]) => field.at(row, col) === seedAt(row, col)),
        source,
      );
    });
  }

  sourceAt(row: number, col: number): number {
    return this.patchAt(row, col).marks[inTile(row, col)];
  }

  moveInto(row: number, col: number): number {
    return this.patchAt(row, col).arrivals[inTile(row, col)] - 1;
  }

  private patchAt(row: number, col: number): CatchmentTile {
    return this.patches[this.patchOf.get(this.field.tiling.tileOf(row, col)) as number];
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
    return { top, left, marks, arrivals: new Uint16Array(TILE_CELLS) };
  }

  private flood(seeds: Region, source: number): void {
    const { patches, patchOf, field } = this;
    let [wave, nextWave] = [new Float64Array(8), new Float64Array(8)];
    let size = 0;
    const claim = (patch: number, at: number, move: number) => {
      if (patches[patch].arrivals[at]) return;
      patches[patch].arrivals[at] = move + 1;
      if (size === nextWave.length) nextWave = doubled(nextWave);
      nextWave[size++] = patch * TILE_CELLS + at;
    };
    const patchFor = (row: number, col: number) => patchOf.get(field.tiling.tileOf(row, col)) as number;

    for (const [row, col] of seeds) claim(patchFor(row, col), inTile(row, col), NO_MOVE);
    while (size) {
      const count = size;
      [wave, nextWave, size] = [nextWave, wave, 0];
      for (let index = 0; index < count; index++) {
        const patch = Math.floor(wave[index] / TILE_CELLS);
        const at = wave[index] & (TILE_CELLS - 1);
        const { top, left, marks } = patches[patch];
        for (let tight = marks[at]; tight; tight &= tight - 1) {
          const move = 31 - Math.clz32(tight & -tight);
          const r = (at >> TILE_BITS) + field.ways.moves[move].dRow;
          const c = (at & IN_TILE) + field.ways.moves[move].dCol;
          claim((r | c) & ~IN_TILE ? patchFor(top + r, left + c) : patch, inTile(r, c), move);
        }
        marks[at] = source;
      }
    }
  }
}
