import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import type { Field } from "../search/field.js";
import type { Graph } from "../search/graph.js";
import { allCells, type Region } from "../search/places.js";
import { seedOf } from "../search/spread.js";
import { isTimeToPause, PAUSE, runNow, type Task } from "../search/task.js";
import { downhillMove, stepBack } from "../search/tight-steps.js";
import type { Update } from "../search/updates.js";
import type { Route } from "../types/core.js";
import { Catchments, NO_MOVE } from "./catchments.js";

/** Leads from any cell that a field has reached to its nearest source. */
export class WayBack {
  #update: Update;
  readonly #onlySeed?: Cell;
  #flooded?: Catchments;

  constructor(
    private readonly graph: Graph,
    readonly field: Field,
    private readonly sites: readonly Region[],
    /** Whether a source that was blocked is now open. */
    private readonly hasNewSource?: () => boolean,
  ) {
    this.#update = graph.lastUpdate;
    const seeds = allCells(sites);
    if (seeds.length === 1) this.#onlySeed = seeds[0];
  }

  /** Updates that lie away from all that the field reached make no difference to it. */
  checkCurrent(): void {
    for (let { next } = this.#update; next; next = next.next) {
      if (next.tiles.some((tile) => this.field.store.has(tile)) || this.hasNewSource?.())
        throw new LeastcostError("This surface is older than the router's last update: ask for it again to follow it.");
      this.#update = next;
    }
  }

  get catchments(): Catchments {
    return this.#flooded ?? runNow(this.#flood());
  }

  *#flood(): Task<Catchments> {
    const { graph, field } = this;
    this.#flooded ??= yield* Catchments.of(field, this.sites, (row, col) => seedOf(graph, field.backward, row, col));
    return this.#flooded;
  }

  /** The field's move into a cell, or NO_MOVE at a source. */
  moveInto(row: number, col: number): number {
    return this.#evidentMoveInto(row, col) ?? this.catchments.moveInto(row, col);
  }

  /** With one source there is no tie to settle, so only free steps need the flood. */
  #evidentMoveInto(row: number, col: number): number | undefined {
    const { field } = this;
    const onlySeed = this.#onlySeed;
    if (!onlySeed) return undefined;
    if (row === onlySeed[0] && col === onlySeed[1]) return NO_MOVE;
    return downhillMove(field, { row, col, heading: 0 }, field.at(row, col));
  }

  /** The cell that a move into this one comes from. */
  before([row, col]: Cell, move: number): [row: number, col: number] {
    const state = { row, col, heading: 0 };
    stepBack(this.field, state, move);
    return [state.row, state.col];
  }

  *route(cell: Cell): Task<Route> {
    const moves = [];
    let at = cell;
    for (;;) {
      const move = this.#evidentMoveInto(...at) ?? (this.#flooded ?? (yield* this.#flood())).moveInto(...at);
      if (move === NO_MOVE) break;
      at = this.before(at, move);
      if (isTimeToPause(moves.push(move))) yield PAUSE;
    }
    return yield* this.graph.walk(this.field.backward ? { start: cell, moves } : { start: at, moves: moves.reverse() });
  }
}
