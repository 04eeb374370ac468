import { isShortcut } from "../cost/shortcuts.js";
import type { Cell } from "../grid/layer.js";
import { crossingOf, spanOf } from "../grid/moves.js";
import { inTile } from "../grid/tiling.js";
import { TileStore } from "../runtime/tile-store.js";
import type { Field } from "../search/field.js";
import type { Task } from "../search/task.js";
import { type Seeds, type State, stepBack } from "../search/tight-steps.js";
import { trace } from "../search/trace.js";

const NO_PARENT = -1;

/** The routes of one search, as a tree of cells. A parent always comes before its children. */
export class RouteTree {
  private readonly cells: number[] = [];
  private readonly parents: number[] = [];
  private readonly counts: number[] = [];
  /** The move between each node and its parent. */
  private readonly moves: number[] = [];
  private readonly nodes: TileStore;
  /** A way back ends at the source, or where it meets the tree. */
  private readonly ends: Seeds;

  constructor(
    private readonly field: Field,
    seeds: Seeds,
  ) {
    this.nodes = new TileStore(field.steps.runtime);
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
      this.moves[this.place(state, tip - i)] = move;
      stepBack(field, state, move);
    });
    counts[tip] += weight;
  }

  /** The index of each cell, and the summed weight of the routes that pass it. A cell may come several times. */
  finish(): { cells: number[]; counts: number[] } {
    const { cells, parents, counts } = this;
    for (let node = cells.length - 1; node >= 0; node--)
      if (parents[node] !== NO_PARENT) counts[parents[node]] += counts[node];
    this.nodes.release();
    return this.field.steps.rules.moves.some((move) => spanOf(move) > 1) ? this.withCellsBetween() : { cells, counts };
  }

  /** A long move passes over cells between its ends. A route that passes one twice, as at a hairpin, counts once. */
  private withCellsBetween(): { cells: number[]; counts: number[] } {
    const { tiling, backward, steps } = this.field;
    const way = backward ? 1 : -1;
    const passed = steps.rules.moves.map((move) => crossingOf(move).cells.slice(0, -1));
    const leadsTo = ancestry(this.parents);
    const countedAt = new Map<number, number[]>();
    const [cells, counts]: number[][] = [[], []];
    for (const [node, own] of this.cells.entries()) {
      const row = Math.floor(own / tiling.width);
      const col = own - row * tiling.width;
      const isStep = this.parents[node] !== NO_PARENT && !isShortcut(this.moves[node]);
      for (const { dRow, dCol } of isStep ? passed[this.moves[node]] : [{ dRow: 0, dCol: 0 }]) {
        const cell = (row + way * dRow) * tiling.width + tiling.column(col + way * dCol);
        const others = countedAt.get(cell) ?? [];
        if (others.some((other) => leadsTo(other, node))) continue;
        countedAt.set(cell, [...others, node]);
        cells.push(cell);
        counts.push(this.counts[node]);
      }
    }
    return { cells, counts };
  }

  private nodeAt({ row, col }: State): number {
    return this.nodes.get(this.field.tiling.tileOf(row, col))?.[inTile(row, col)] ?? Infinity;
  }

  private grow(parent: number): number {
    this.cells.push(0);
    this.counts.push(0);
    this.moves.push(0);
    return this.parents.push(parent) - 1;
  }

  private place({ row, col }: State, node: number): number {
    const { tiling } = this.field;
    this.nodes.edit(tiling.tileOf(row, col))[inTile(row, col)] = node;
    this.cells[node] = row * tiling.width + col;
    return node;
  }
}

/** Tells whether one node is on the way to another. Nodes are ranked so that each one's descendants follow it. */
function ancestry(parents: readonly number[]): (node: number, other: number) => boolean {
  const sizes = new Int32Array(parents.length).fill(1);
  for (let node = parents.length - 1; node >= 0; node--)
    if (parents[node] !== NO_PARENT) sizes[parents[node]] += sizes[node];
  const ranks = new Int32Array(parents.length);
  // The next free rank under each node, one place on so that NO_PARENT has one too.
  const free = new Int32Array(parents.length + 1);
  for (const [node, parent] of parents.entries()) {
    ranks[node] = free[parent + 1];
    free[parent + 1] += sizes[node];
    free[node + 1] = ranks[node] + 1;
  }
  return (node, other) => ranks[node] <= ranks[other] && ranks[other] < ranks[node] + sizes[node];
}
