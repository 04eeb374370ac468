import { isShortcut } from "../cost/shortcuts.js";
import type { Route } from "../types/core.js";
import type { Graph } from "./graph.js";
import type { Path } from "./legs.js";

/** The moves that a route makes, with -1 for a step that is none. Of shortcuts with the same ends, the cheapest. */
export function pathOf(
  { rules: { moves, tiling }, steps }: Graph,
  { cells, shortcuts }: Pick<Route, "cells" | "shortcuts">,
): Path {
  const moveTo = ([toRow, toCol]: Route["cells"][0], index: number) => {
    const [row, col] = cells[index];
    if (!shortcuts?.includes(index))
      return moves.findIndex(({ dRow, dCol }) => row + dRow === toRow && tiling.column(col + dCol) === toCol);
    const jumps = steps
      .jumpsAt(row, col, false)
      .filter((jump) => isShortcut(jump.move) && jump.row === toRow && jump.col === toCol);
    return jumps.sort((a, b) => a.cost - b.cost)[0]?.move ?? -1;
  };
  return { start: cells[0], moves: cells.slice(1).map(moveTo) };
}
