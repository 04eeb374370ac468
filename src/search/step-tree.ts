import { moveOf } from "../cost/shortcuts.js";
import { IN_TILE, MAX_MOVES, TILE, TILE_CELLS } from "../grid/tile-layout.js";
import { inTile } from "../grid/tiling.js";
import type { Field } from "./field.js";
import type { State, Trail } from "./tight-steps.js";

const UNSEEN = 2 ** 31 - 1;

/** The ways back that a search by steps has found: for each state, how many steps lead to it and the last of them. */
export class StepTree {
  readonly #tiles = new Map<number, Int32Array>();
  #tile = -1;
  private values: Int32Array = new Int32Array(0);
  /** For each move, how far undoing it leads among a tile's values, from heading 0. */
  readonly #offsets: Int32Array;

  constructor(private readonly field: Field) {
    this.#offsets = Int32Array.from(
      field.ways.moves,
      ({ dRow, dCol }, move) => 2 * ((field.turns ? move * TILE_CELLS : 0) - dRow * TILE - dCol),
    );
  }

  stepsTo(state: State): number {
    const at = this.#locate(state);
    return this.values[at];
  }

  /** As bits, the moves whose undoing may lead to a state that takes more than `steps` so far. It is a quick filter. */
  movesWorthTrying(state: State, steps: number): number {
    const { halo } = this.field.steps.rules;
    if (((state.row + halo) & IN_TILE) < 2 * halo || ((state.col + halo) & IN_TILE) < 2 * halo) return -1;
    const at = this.#locate(state) - 2 * state.heading * TILE_CELLS;
    const { values } = this;
    const offsets = this.#offsets;
    let moves = 0;
    for (let move = 0; move < offsets.length; move++) moves |= +(values[at + offsets[move]] > steps) << move;
    return moves;
  }

  /** Returns whether this way to `state` is the best so far. */
  offer(state: State, steps: number, move: number, lastHeading: number): boolean {
    const at = this.#locate(state);
    if (this.values[at] <= steps) return false;
    this.values[at] = steps;
    this.values[at + 1] = move * MAX_MOVES + lastHeading;
    return true;
  }

  trailTo(end: State): Trail {
    const { tiling, steps, backward } = this.field;
    const way = backward ? -1 : 1;
    const moves = [];
    for (let state = end; this.stepsTo(state); ) {
      const link = this.values[this.#locate(state) + 1];
      const move = Math.floor(link / MAX_MOVES);
      const { dRow, dCol } = moveOf(steps.rules, move);
      state = { row: state.row + way * dRow, col: tiling.column(state.col + way * dCol), heading: link % MAX_MOVES };
      moves.push(move);
    }
    return { moves: moves.reverse(), end };
  }

  /** Makes `values` those of the state's tile. */
  #locate({ row, col, heading }: State): number {
    const tile = this.field.tiling.tileOf(row, col);
    if (tile !== this.#tile) {
      this.#tile = tile;
      this.values = this.#tiles.get(tile) ?? this.#add(tile);
    }
    return 2 * (heading * TILE_CELLS + inTile(row, col));
  }

  #add(tile: number): Int32Array {
    const values = new Int32Array(2 * this.field.headings * TILE_CELLS).fill(UNSEEN);
    this.#tiles.set(tile, values);
    return values;
  }
}
