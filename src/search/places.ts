import { isOpen } from "../cost/rules.js";
import type { Steps } from "../cost/steps.js";
import type { Area, Cell } from "../grid/layer.js";
import { checkCell } from "../grid/tiling.js";
import type { Place, Places } from "../types/core.js";
import { isTimeToPause, needOf, PAUSE, type Task } from "./task.js";

/** The open cells of one place. There may be none. */
export type Region = readonly Cell[];

export const isCell = (places: Places): places is Cell => Array.isArray(places) && typeof places[0] === "number";

/** `measure` adds the layers of a budget's measure, which block cells too. */
export function* regionsOf(steps: Steps, places: Places, name: string, measure?: Steps): Task<Region[]> {
  const { rules } = steps;
  const lazy = measure ? [...steps.lazy, ...measure.lazy] : steps.lazy;
  const list = (Array.isArray(places) && !isCell(places) ? places : [places]) as Place[];
  const sites: Region[] = [];
  let [loaded, count] = [-1, 0];
  for (const place of list) {
    const site: Cell[] = [];
    for (const cell of place && typeof place === "object" && "cells" in place ? place.cells : [place]) {
      checkCell(rules.tiling, cell, name);
      const tile = rules.tiling.tileOf(cell[0], cell[1]);
      if (lazy.length && tile !== loaded) yield needOf(steps, lazy, tile);
      loaded = tile;
      if (rules.watch.seen) rules.watch.seen[tile] = 1;
      if (isTimeToPause(++count)) yield PAUSE;
      if (isOpen(rules, cell[0], cell[1]) && (!measure || isOpen(measure.rules, cell[0], cell[1]))) site.push(cell);
    }
    sites.push(site);
  }
  return sites;
}

export function boxAround(cells: Region): Area {
  let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
  for (const [row, col] of cells) {
    top = Math.min(top, row);
    left = Math.min(left, col);
    bottom = Math.max(bottom, row + 1);
    right = Math.max(right, col + 1);
  }
  return { row: top, col: left, height: bottom - top, width: right - left };
}

export function allCells(sites: readonly Region[]): Region {
  if (sites.length === 1) return sites[0];
  // Several times as fast as `flat`.
  const cells = [];
  for (const site of sites) for (const cell of site) cells.push(cell);
  return cells;
}
