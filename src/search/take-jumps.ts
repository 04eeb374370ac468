// The kernel relaxes the steps in a tile's planes. Jumps are few, and are taken here after each visit.
import { farTilesOf } from "../cost/jumps.js";
import { isShortcut } from "../cost/shortcuts.js";
import type { Steps } from "../cost/steps.js";
import { turnCost } from "../cost/turns.js";
import { IN_TILE, TILE_BITS } from "../grid/tile-layout.js";
import type { FieldView } from "./field-view.js";
import { needOf, type Task } from "./task.js";

/** Asks for all that a first visit to the tile reads. */
export function* loadTile(steps: Steps, tile: number): Task<void> {
  for (const each of [tile, ...farTilesOf(steps.rules, tile)]) yield needOf(steps, steps.lazy, each);
}

export function takeJumps(field: FieldView, tile: number, limit: number): void {
  const { steps, turns } = field;
  const { tiling } = steps.rules;
  steps.jumpsIn(tile, field.backward)?.forEach((jumps, at) => {
    const row = tiling.top(tile) + (at >> TILE_BITS);
    const col = tiling.left(tile) + (at & IN_TILE);
    for (const jump of jumps) {
      const headed = turns && !isShortcut(jump.move);
      const arrival = (headed ? field.at(row, col, jump.move) : field.leastAt(row, col)) + jump.cost;
      for (let heading = 0; heading < field.headings; heading++) {
        const total = headed ? arrival + turnCost(turns, jump.row, jump.move, heading) : arrival;
        if (total <= limit && total < Infinity) field.seed(jump.row, jump.col, heading, total);
      }
    }
  });
}
