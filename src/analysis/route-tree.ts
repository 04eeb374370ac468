import type { Cell } from "../grid/layer.js";
import { inTile } from "../grid/tiling.js";
import type { Field } from "../search/field.js";
import { storeFor } from "../search/host.js";
import type { Task } from "../search/task.js";
import { type Seeds, type State, stepBack } from "../search/tight-steps.js";
import type { TileStore } from "../search/tile-store.js";
import { trace } from "../search/trace.js";

const NO_PARENT = -1;

/** The routes of one search, as a tree of cells. A parent always comes before its children. */
export class RouteTree {
  private readonly cells: number[] = [];
  private readonly parents: number[] = [];
  private readonly counts: number[] = [];
  private readonly nodes: TileStore;
  /** A way back ends at the source, or where it meets the tree. */
  private readonly ends: Seeds;

  constructor(
    private readonly field: Field,
    seeds: Seeds,
  ) {
    this.nodes = storeFor(field.steps);
    this.ends = { cells: seeds.cells, has: (state, total) => this.nodeAt(state) < Infinity || seeds.has(state, total) };
  }

  /** Adds the route that ends at this cell. */
  *add([row, col]: Cell, weight: number): Task<void> {
    const { field, counts } = this;
    const state = { row, col, heading: 0 };
    const { moves, end } = yield* trace(field, state, this.ends);
    let fork = this.nodeAt(end);
    if (fork === Infinity) fork = this.place(end, this.grow(NO_PARENT));
    let tip = fork;
    for (let i = 0; i < moves.length; i++) tip = this.grow(tip);
    moves.forEach((move, i) => {
      this.place(state, tip - i);
      stepBack(field, state, move);
    });
    counts[tip] += weight;
  }

  /** The index of each cell, and the summed weight of the routes that pass it. */
  finish(): { cells: number[]; counts: number[] } {
    const { cells, parents, counts } = this;
    for (let node = cells.length - 1; node >= 0; node--)
      if (parents[node] !== NO_PARENT) counts[parents[node]] += counts[node];
    this.nodes.release();
    return { cells, counts };
  }

  private nodeAt({ row, col }: State): number {
    return this.nodes.get(this.field.tiling.tileOf(row, col))?.[inTile(row, col)] ?? Infinity;
  }

  private grow(parent: number): number {
    this.cells.push(0);
    this.counts.push(0);
    return this.parents.push(parent) - 1;
  }

  private place({ row, col }: State, node: number): number {
    const { tiling } = this.field;
    this.nodes.edit(tiling.tileOf(row, col))[inTile(row, col)] = node;
    this.cells[node] = row * tiling.width + col;
    return node;
  }
}
