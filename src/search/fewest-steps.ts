// A* over a field's tight steps, each of which counts 1. Among equals it goes depth first and straight at the seeds,
// so open free ground takes time by the way's length, not by its area.
import { moveOf } from "../cost/shortcuts.js";
import { MAX_MOVES, TILE_CELLS } from "../grid/tile-layout.js";
import { inTile, rowsApart } from "../grid/tiling.js";
import type { Field } from "./field.js";
import { boxAround } from "./places.js";
import { isTimeToPause, PAUSE, type Task } from "./task.js";
import { findTight, type Seeds, type State, stepBack, type Trail } from "./tight-steps.js";

/** Each state's count of cells on the best way to it so far, 0 if there is none, and the link to the state before. */
class Tree {
  private readonly tiles = new Map<number, Int32Array>();
  private tile = -1;
  private values = new Int32Array(0) as Int32Array;

  constructor(private readonly field: Field) {}

  countAt(state: State): number {
    const at = this.locate(state);
    return this.values[at];
  }

  /** Returns whether this way to `state` is the best so far. */
  offer(state: State, count: number, move: number, headingBefore: number): boolean {
    const at = this.locate(state);
    if (this.values[at] && this.values[at] <= count) return false;
    this.values[at] = count;
    this.values[at + 1] = move * MAX_MOVES + headingBefore;
    return true;
  }

  trailTo(end: State): Trail {
    const { tiling, steps, backward } = this.field;
    const way = backward ? -1 : 1;
    const moves = [];
    for (let state = end; this.countAt(state) > 1; ) {
      const link = this.values[this.locate(state) + 1];
      const move = Math.floor(link / MAX_MOVES);
      const { dRow, dCol } = moveOf(steps.rules, move);
      state = { row: state.row + way * dRow, col: tiling.column(state.col + way * dCol), heading: link % MAX_MOVES };
      moves.push(move);
    }
    return { moves: moves.reverse(), end };
  }

  private locate({ row, col, heading }: State): number {
    const tile = this.field.tiling.tileOf(row, col);
    if (tile !== this.tile) {
      this.tile = tile;
      this.values = this.tiles.get(tile) ?? new Int32Array(2 * this.field.headings * TILE_CELLS);
      this.tiles.set(tile, this.values);
    }
    return 2 * (heading * TILE_CELLS + inTile(row, col));
  }
}

/** Of all the cheapest ways back from some headings of one cell, one with the fewest steps. */
export function* fewestSteps(field: Field, starts: State[], seeds: Seeds): Task<Trail> {
  const [from] = starts;
  const { tiling, halo, moves, shortcuts } = field.steps.rules;
  const box = boxAround(seeds.cells);
  const widest = Math.max(...moves.map(({ dRow, dCol }) => Math.abs(dRow) + Math.abs(dCol)));
  const stepsLeft = (rows: number, cols: number) =>
    shortcuts ? 0 : Math.ceil(Math.max(rows / halo, cols / halo, (rows + cols) / widest));

  const tree = new Tree(field);
  /** States as row, column and heading, by how many more steps than the least imaginable a way through them takes. */
  const stacks: number[][] = [starts.flatMap(({ row, col, heading }) => [row, col, heading])];
  const least = 1 + stepsLeft(rowsApart(box, from.row), tiling.colsApart(box, from.col));
  const [state, next] = [{ ...from }, { ...from }];
  let [count, excess, nearest] = [0, 0, 0];
  const follow = (move: number, _: number, heading: number) => {
    next.row = state.row;
    next.col = state.col;
    stepBack(field, next, move);
    next.heading = heading;
    if (!tree.offer(next, count + 1, move, state.heading)) return false;
    const [rows, cols] = [rowsApart(box, next.row), tiling.colsApart(box, next.col)];
    const own = count + 1 + stepsLeft(rows, cols) - least;
    stacks[own] ??= [];
    const stack = stacks[own];
    if (own > excess) stack.push(next.row, next.col, next.heading);
    else if (rows * rows + cols * cols >= nearest) stack.splice(-3, 0, next.row, next.col, next.heading);
    else {
      stack.push(next.row, next.col, next.heading);
      nearest = rows * rows + cols * cols;
    }
    return false;
  };

  for (const start of starts) tree.offer(start, 1, 0, 0);
  for (let pops = 1; excess < stacks.length; excess++) {
    for (const stack = stacks[excess]; stack?.length; pops++) {
      state.heading = stack.pop() as number;
      state.col = stack.pop() as number;
      state.row = stack.pop() as number;
      count = tree.countAt(state);
      if (count + stepsLeft(rowsApart(box, state.row), tiling.colsApart(box, state.col)) - least < excess) continue;
      const total = field.at(state.row, state.col, state.heading);
      if (seeds.has(state, total)) return tree.trailTo(state);
      nearest = Infinity;
      findTight(field, state, total, follow);
      if (isTimeToPause(pops)) yield PAUSE;
    }
  }
  throw new Error("A total has no way back. Did a layer or a cost function change during the search?");
}
