import { NO_JUMPS } from "../cost/jumps.js";
import { FRAME, IN_TILE, ORIGIN, STRIDE, TILE, TILE_BITS, TILE_CELLS } from "../grid/tile-layout.js";
import { inTile } from "../grid/tiling.js";
import { TileStore } from "../runtime/tile-store.js";
import { doubled } from "../search/doubled.js";
import type { Field } from "../search/field.js";
import type { Region } from "../search/places.js";
import { PAUSE, type Task } from "../search/task.js";

/** Stands for the move into a source's own cell. */
export const NO_MOVE = -1;
/** A claimed cell holds its source x MOVES + its move + BIAS, which is above 0. */
const [MOVES, BIAS] = [2 ** 26, 2];

/**
 * Each cell's source and the move that enters it. Sources flood their tight steps in order,
 * so the lowest wins a tie, and free steps cannot form a loop.
 */
export class Catchments {
  /** Until a cell is claimed, it holds the moves that leave it by a tight step, as the bits of minus its value. */
  readonly #marks: TileStore;
  readonly #frame = new Float64Array(FRAME);
  readonly #tight = new Int32Array(TILE_CELLS);

  private constructor(private readonly field: Field) {
    this.#marks = new TileStore(field.steps.runtime);
  }

  static *of(field: Field, sites: readonly Region[], seedAt: (row: number, col: number) => number): Task<Catchments> {
    const catchments = new Catchments(field);
    for (const tile of field.finish().keys()) {
      catchments.#findTight(tile);
      yield PAUSE;
    }
    for (const [source, site] of sites.entries()) {
      const seeds = site.filter(([row, col]) => field.at(row, col) === seedAt(row, col));
      yield* catchments.#flood(seeds, source);
    }
    return catchments;
  }

  sourceAt(row: number, col: number): number {
    return Math.floor(this.#markAt(row, col) / MOVES);
  }

  moveInto(row: number, col: number): number {
    return (this.#markAt(row, col) & (MOVES - 1)) - BIAS;
  }

  #markAt(row: number, col: number): number {
    return (this.#marks.get(this.field.tiling.tileOf(row, col)) as Float64Array)[inTile(row, col)];
  }

  #findTight(tile: number): void {
    const { field } = this;
    const tight = this.#tight;
    const frame = this.#frame;
    const { tiling, steps, ways } = field;
    const [top, left] = [tiling.top(tile), tiling.left(tile)];
    const { row, col, width, height } = tiling.areaOf(tile, steps.rules.halo);
    // NaN stands for what was not reached, since it equals nothing.
    frame.fill(Number.NaN);
    for (let r = row; r < row + height; r++) {
      for (let c = col, totals: Float64Array | undefined; c < col + width; c++) {
        if (c === col || !(c & IN_TILE)) totals = field.totalsOf(tiling.tileOf(r, c));
        const total = Math.abs(totals ? totals[inTile(r, c)] : Infinity);
        if (total < Infinity) frame[ORIGIN + (r - top) * STRIDE + c - left] = total;
      }
    }
    const planes = steps.planesOf(tile) >> 2;
    tight.fill(0);
    ways.moves.forEach(({ dRow, dCol }, move) => {
      markTight(frame, steps.f32, planes + ways.out[move], dRow * STRIDE + dCol, move, tight);
    });
    const marks = this.#marks.edit(tile);
    for (let at = 0; at < TILE_CELLS; at++) marks[at] = -(tight[at] >>> 0);
  }

  *#flood(seeds: Region, source: number): Task<void> {
    const { field } = this;
    const marks = this.#marks;
    const { tiling, steps, ways } = field;
    // A wave lists the row, the column and the tight moves of each of its cells.
    let [wave, nextWave] = [new Int32Array(12), new Int32Array(12)];
    let size = 0;
    let tile = -1;
    let values: Float64Array;
    const claim = (row: number, col: number, move: number) => {
      if (tile !== tiling.tileOf(row, col)) {
        tile = tiling.tileOf(row, col);
        values = marks.edit(tile);
      }
      const at = inTile(row, col);
      if (values[at] > 0) return;
      if (size === nextWave.length) nextWave = doubled(nextWave);
      nextWave[size++] = row;
      nextWave[size++] = col;
      nextWave[size++] = -values[at];
      values[at] = source * MOVES + move + BIAS;
    };

    for (const [row, col] of seeds) claim(row, col, NO_MOVE);
    while (size) {
      const count = size;
      [wave, nextWave, size] = [nextWave, wave, 0];
      for (let index = 0; index < count; index += 3) {
        const row = wave[index];
        const col = wave[index + 1];
        for (let tight = wave[index + 2]; tight; tight &= tight - 1) {
          const move = 31 - Math.clz32(tight & -tight);
          claim(row + ways.moves[move].dRow, col + ways.moves[move].dCol, move);
        }
        for (const jump of steps.hasJumps ? steps.jumpsAt(row, col, field.backward) : NO_JUMPS) {
          const total = field.at(row, col) + jump.cost;
          if (total < Infinity && total === field.at(jump.row, jump.col)) claim(jump.row, jump.col, jump.move);
        }
      }
      yield PAUSE;
      tile = -1;
    }
  }
}

/** Sets a move's bit for each cell whose step by it is tight. The step's cost is in `f32`, from `costs` on. */
function markTight(
  frame: Float64Array,
  f32: Float32Array,
  costs: number,
  jump: number,
  move: number,
  tight: Int32Array,
): void {
  for (let at = 0; at < TILE_CELLS; at++) {
    const cell = ORIGIN + at + (at >> TILE_BITS) * (STRIDE - TILE);
    tight[at] |= +(frame[cell] + f32[costs + cell] === frame[cell + jump]) << move;
  }
}
