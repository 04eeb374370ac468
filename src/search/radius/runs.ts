import { isShortcut } from "../../cost/shortcuts.js";
import type { Steps } from "../../cost/steps.js";
import type { Move } from "../../grid/moves.js";
import { TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { inFrame, inTile, type Tiling } from "../../grid/tiling.js";
import type { Problem } from "../budget/problem.js";
import { loadTile } from "../take-jumps.js";
import type { Task } from "../task.js";

/** Where a search has got to, and what it has spent since its last state. `leg` counts the via points before it. */
export class Position {
  row = 0;
  col = 0;
  leg = 0;
  cost = 0;
  use = 0;

  copy({ row, col, leg, cost, use }: Omit<Position, "copy">): this {
    this.row = row;
    this.col = col;
    this.leg = leg;
    this.cost = cost;
    this.use = use;
    return this;
  }
}

/** Walks straight runs of steps, in the direction of travel or against it. */
export class Runs {
  /** The tile that a run has needed, and `load` must bring. */
  missing?: number;
  /** Each tile's steps, by cell and then by move. They are copies, since the search keeps coming back to tiles. */
  private readonly costs: Float32Array[] = [];
  private readonly uses: Float32Array[] = [];
  private readonly tiling: Tiling;
  readonly moves: readonly Move[];
  private readonly lastLeg: number;

  constructor(
    private readonly problem: Problem,
    readonly backward: boolean,
    readonly isMeasured: boolean,
  ) {
    const { steps, rules } = problem.graph;
    this.tiling = rules.tiling;
    this.moves = (backward ? steps.backward : steps.forward).moves;
    this.lastLeg = problem.itinerary.stops.length - 1;
  }

  /** Takes a step. Returns false if it is forbidden, or its tile is missing. */
  step(at: Position, move: number): boolean {
    const { tiling, moves } = this;
    const tile = tiling.tileOf(at.row, at.col);
    const costs = this.costs[tile];
    if (!costs) return this.holds(tile);
    const index = inTile(at.row, at.col) * moves.length + move;
    at.cost += costs[index];
    if (this.isMeasured) at.use += this.uses[tile][index];
    if (!(at.cost + at.use < Infinity)) return false;
    at.row += moves[move].dRow;
    at.col = tiling.column(at.col + moves[move].dCol);
    if (this.lastLeg) at.leg = this.legAfter(at.leg, at.row, at.col);
    return true;
  }

  /** Counts off the via points that lie in a cell. */
  legAfter(leg: number, row: number, col: number): number {
    const { itinerary } = this.problem;
    if (this.backward) while (leg > 0 && itinerary.endsLeg(leg - 1, row, col)) leg--;
    else while (leg < this.lastLeg && itinerary.endsLeg(leg, row, col)) leg++;
    return leg;
  }

  /** Where each shortcut from here leads, by its move. */
  shortcutsFrom({ row, col, leg }: Position): [move: number, end: Position][] {
    const { graph, use } = this.problem;
    const tile = this.tiling.tileOf(row, col);
    if (!graph.rules.shortcuts?.byTile.has(tile) || !this.holds(tile)) return [];
    return graph.steps.jumpsAt(row, col, this.backward).flatMap((jump, index) => {
      const used = this.isMeasured ? use.jumpsAt(row, col, this.backward)[index].cost : 0;
      if (!isShortcut(jump.move) || !(jump.cost + used < Infinity)) return [];
      return [[jump.move, new Position().copy({ ...jump, leg: this.legAfter(leg, jump.row, jump.col), use: used })]];
    });
  }

  *load(): Task<void> {
    const { graph, use } = this.problem;
    const tile = this.missing as number;
    this.missing = undefined;
    this.costs[tile] = yield* this.copyOf(graph.steps, tile);
    if (this.isMeasured) this.uses[tile] = yield* this.copyOf(use, tile);
  }

  private holds(tile: number): boolean {
    if (!this.costs[tile]) this.missing = tile;
    return this.missing !== tile;
  }

  private *copyOf(steps: Steps, tile: number): Task<Float32Array> {
    const { out } = this.backward ? steps.backward : steps.forward;
    yield* loadTile(steps, tile);
    this.problem.allowance.takeResident(4 * TILE_CELLS * out.length);
    const copy = new Float32Array(TILE_CELLS * out.length);
    const planes = steps.planesOf(tile) >> 2;
    for (let cell = 0; cell < TILE_CELLS; cell++) {
      const at = planes + inFrame(cell >> TILE_BITS, cell);
      for (let move = 0; move < out.length; move++) copy[cell * out.length + move] = steps.f32[at + out[move]];
    }
    for (const [cell, jumps] of steps.jumpsIn(tile, this.backward) ?? []) {
      for (const { move, cost } of jumps) if (!isShortcut(move)) copy[cell * out.length + move] = cost;
    }
    return copy;
  }
}
