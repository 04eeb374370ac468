// After Ramalingam and Reps: forget the totals that have lost the step they came by, and let the search find them again.
import type { Area, Cell } from "../grid/layer.js";
import { inTile } from "../grid/tiling.js";
import type { Field } from "./field.js";
import type { Graph } from "./graph.js";
import type { Region } from "./places.js";
import { seedOf } from "./spread.js";
import { downhillMove } from "./tight-steps.js";

/** Forgetting goes cell by cell, so past this many cells for each tile of a field, a new search is the quicker. */
const MOST_LOST = 16;

/**
 * Makes a finished field ready to grow again, after the steps in `areas` have changed.
 * Returns false, and leaves the field useless, where that would take longer than making a new one.
 */
export function reopen(graph: Graph, field: Field, sources: Region, areas: readonly Area[]): boolean {
  const { tiling, store, backward } = field;
  const seeds = new Map(sources.map(([row, col]) => [row * tiling.width + col, seedOf(graph, backward, row, col)]));
  const changed: Cell[] = [];
  for (const area of areas) {
    for (let row = area.row; row < area.row + area.height; row++) {
      for (let col = area.col; col < area.col + area.width; col++) {
        changed.push([row, col]);
        for (const jump of field.steps.jumpsAt(row, col, backward)) changed.push([jump.row, jump.col]);
      }
    }
  }

  const suspects = [...changed];
  for (let most = 2 * changed.length + MOST_LOST * store.size, next = 0; next < suspects.length; next++) {
    const [row, col] = suspects[next];
    const total = field.at(row, col);
    if (total === Infinity || total === seeds.get(row * tiling.width + col)) continue;
    if (downhillMove(field, { row, col, heading: 0 }, total) !== undefined) continue;
    if (changed.push(suspects[next]) > most) return false;
    store.edit(tiling.tileOf(row, col))[inTile(row, col)] = Infinity;
    eachStep(field, row, col, true, (toRow, toCol, step) => {
      if (total + step <= field.at(toRow, toCol)) suspects.push([toRow, toCol]);
    });
  }

  // All are found before any is offered, or each would lead to the next, one cell at a time.
  const totals = changed.map(([row, col]) => {
    let least = seeds.get(row * tiling.width + col) ?? Infinity;
    eachStep(field, row, col, false, (fromRow, fromCol, step) => {
      least = Math.min(least, field.at(fromRow, fromCol) + step);
    });
    return least;
  });
  for (const [index, [row, col]] of changed.entries()) field.seed(row, col, 0, totals[index]);
  return true;
}

/** Shows each of the search's steps that is allowed, `out` of a cell or into it, with the cell at its other end. */
function eachStep(
  field: Field,
  row: number,
  col: number,
  out: boolean,
  visit: (row: number, col: number, step: number) => void,
): void {
  const { steps, ways } = field;
  const index = steps.indexOf(row, col);
  const planes = out ? ways.out : ways.into;
  const way = out ? 1 : -1;
  for (let move = 0; move < planes.length; move++) {
    const step = steps.f32[index + planes[move]];
    if (step < Infinity) visit(row + way * ways.moves[move].dRow, col + way * ways.moves[move].dCol, step);
  }
  for (const jump of steps.jumpsAt(row, col, out === field.backward))
    if (jump.cost < Infinity) visit(jump.row, jump.col, jump.cost);
}
