import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import type { Field } from "../search/field.js";
import type { Graph } from "../search/graph.js";
import { cellsOf, type Region } from "../search/places.js";
import { seedOf } from "../search/spread.js";
import { downhillMove } from "../search/trace.js";
import type { Route } from "../types.js";
import { Catchments, NO_MOVE } from "./catchments.js";

/** Leads from any cell that a field has reached to its nearest source. */
export class WayBack {
  private readonly version: number;
  private readonly onlySeed?: Cell;
  private flooded?: Catchments;

  constructor(
    private readonly graph: Graph,
    readonly field: Field,
    private readonly sites: readonly Region[],
  ) {
    this.version = graph.version;
    const seeds = cellsOf(sites);
    if (seeds.length === 1) this.onlySeed = seeds[0];
  }

  checkCurrent(): void {
    if (this.version === this.graph.version) return;
    throw new LeastcostError("This surface is older than the router's last update: ask for it again to follow it.");
  }

  get catchments(): Catchments {
    const { graph, field } = this;
    this.flooded ??= new Catchments(field, this.sites, (row, col) => seedOf(graph, field.backward, row, col));
    return this.flooded;
  }

  /** The field's move into a cell, or NO_MOVE at a source. */
  moveInto(row: number, col: number): number {
    const { field, onlySeed } = this;
    if (onlySeed) {
      // With one source there is no tie to settle, so only free steps need the flood.
      if (row === onlySeed[0] && col === onlySeed[1]) return NO_MOVE;
      const move = downhillMove(field, { row, col, heading: 0 }, field.at(row, col));
      if (move >= 0) return move;
    }
    return this.catchments.moveInto(row, col);
  }

  route(cell: Cell): Route {
    const { ways, backward } = this.field;
    const moves = [];
    let [row, col] = cell;
    for (let move = this.moveInto(row, col); move !== NO_MOVE; move = this.moveInto(row, col)) {
      moves.push(move);
      row -= ways.moves[move].dRow;
      col -= ways.moves[move].dCol;
    }
    return this.graph.describe(backward ? { start: cell, moves } : { start: [row, col], moves: moves.reverse() });
  }
}
