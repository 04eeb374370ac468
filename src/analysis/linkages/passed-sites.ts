import type { Tiling } from "../../grid/tiling.js";
import type { Region } from "../../search/places.js";
import { PAUSE, type Task } from "../../search/task.js";
import type { Network } from "../../types/core.js";
import { cellsPassedBy } from "../passed-cells.js";

/** For each link, the other sites that its route passes, in the order of travel. */
export function* sitesPassedBy(tiling: Tiling, links: Network["links"], sites: readonly Region[]): Task<number[][]> {
  // Sites may cover far more cells than routes do.
  const sitesAt = new Map<number, number[] | undefined>();
  for (const { route } of links) {
    for (const cell of cellsPassedBy(tiling, route)) sitesAt.set(cell, undefined);
    yield PAUSE;
  }
  for (const [site, cells] of sites.entries()) {
    for (const [row, col] of cells) {
      const cell = row * tiling.width + col;
      if (sitesAt.has(cell)) sitesAt.set(cell, [...(sitesAt.get(cell) ?? []), site]);
    }
  }
  const passed = [];
  for (const { from, to, route } of links) {
    const met = new Set(cellsPassedBy(tiling, route).flatMap((cell) => sitesAt.get(cell) ?? []));
    passed.push([...met].filter((site) => site !== from && site !== to));
    yield PAUSE;
  }
  return passed;
}
