// People who live on blocked cells, where a coarse grid puts a shore or a riverbank under water.
import { openCellsOf } from "../../cost/open-cells.js";
import type { Cell, Layer } from "../../grid/layer.js";
import { inTile } from "../../grid/tiling.js";
import type { Graph } from "../../search/graph.js";
import { isTimeToPause, part, type Task } from "../../search/task.js";
import { tileReader } from "../tile-reader.js";
import { byCell, type Census } from "./census.js";
import type { Headcount } from "./headcount.js";
import { nearestOpenIn } from "./shores.js";

/** Those of a census who are on blocked cells. The ground is not read where `reached` has a value. */
export const onBlockedCells = ({ rules }: Graph, census: Census, reached?: Layer): Census =>
  function* (visit) {
    const { tiling } = rules;
    const open = openCellsOf(rules);
    if (open.load) {
      const peopled = new Set<number>();
      yield* census((row, col) => peopled.add(tiling.tileOf(row, col)));
      for (const tile of peopled) yield { layers: [open], area: tiling.areaOf(tile) };
    }
    const [groundOf, valuesOf] = [tileReader(tiling, open), reached && tileReader(tiling, reached)];
    yield* census((row, col, people, start, end) => {
      const tile = tiling.tileOf(row, col);
      const values = valuesOf?.(tile);
      for (let i = start, at = inTile(row, col); i < end; i++, at++)
        if (people[i] && (!values || values[at] === Infinity) && groundOf(tile)[at])
          visit(row, col + i - start, people, i, i + 1);
    });
  };

/** Moves people from blocked cells to the nearest open ones of their zones, up to so far. Returns how many. */
export function* moveOffBlocked(people: Headcount, metres: number, zones?: Layer): Task<number> {
  const { graph, tiles } = people;
  const { tiling, runtime } = graph.rules;
  const nearestTo = nearestOpenIn(graph.rules, metres, zones);
  const stranded: number[] = [];
  const note = byCell((row, col) => {
    if (isTimeToPause(stranded.push(row * tiling.width + col))) runtime.budget.require(0, "Moving people", "crop them");
  });
  yield* part(0, 0.2, onBlockedCells(graph, people.census)(note));
  let moved = 0;
  for (const [done, index] of stranded.entries()) {
    const from: Cell = [Math.floor(index / tiling.width), index % tiling.width];
    const to = nearestTo(from);
    if (isTimeToPause(done)) yield { fraction: 0.2 + (0.8 * done) / stranded.length };
    if (!to) continue;
    const own = tiles.edit(tiling.tileOf(...from));
    const count = own[inTile(...from)];
    own[inTile(...from)] = 0;
    people.tileOf(...to)[inTile(...to)] += count;
    moved += count;
  }
  return moved;
}
