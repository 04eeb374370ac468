import { IN_TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import type { Graph } from "../../search/graph.js";
import { allCells, type Region } from "../../search/places.js";
import { seedOf, spread } from "../../search/spread.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import { Catchments } from "../catchments.js";
import type { Link } from "../network.js";
import { SOME_COSTS } from "../paired.js";
import { type Pair, type Searches, searchesFor } from "../searches.js";
import type { Plan } from "../site-search.js";

const NOBODY = -1;

export function* neighbourLinks(graph: Graph, searches: Searches, plan: Plan): Task<Link[]> {
  const pairs = yield* part(0, 0.3, neighboursOf(graph, plan.sources));
  const list = searchesFor(plan, [...pairs, ...pairs.map(({ from, to }) => ({ from: to, to: from }))]);
  const costs: Map<number, number>[] = [];
  const take = (index: number, result: ArrayBuffer) => {
    const [{ source, targets }, found] = [list[index], new Float64Array(result)];
    costs[source] = new Map(targets.map((target) => [target, Infinity]));
    for (let at = 0; at < found.length; at += 2) costs[source].set(targets[found[at]], found[at + 1]);
  };
  yield* part(0.3, 1, searches(SOME_COSTS, plan, list, take));
  return pairs
    .map(({ from, to }) => ({ from, to, cost: (Number(costs[from].get(to)) + Number(costs[to].get(from))) / 2 }))
    .filter(({ cost }) => cost < Infinity);
}

/** The pairs of sites whose catchments share a side of a cell, or the two ends of a shortcut. In order, the lower first. */
function* neighboursOf(graph: Graph, sites: readonly Region[]): Task<Pair[]> {
  const { tiling, shortcuts } = graph.rules;
  const field = yield* part(0, 0.5, spread(graph, allCells(sites), false, { limit: Infinity }));
  const catchments = yield* Catchments.of(field, sites, (row, col) => seedOf(graph, false, row, col));
  const siteAt = (row: number, col: number) =>
    tiling.has(row, col) && field.at(row, col) < Infinity ? catchments.sourceAt(row, col) : NOBODY;
  const keys = new Set<number>();
  const meet = (a: number, b: number) => {
    if (a !== b && a !== NOBODY && b !== NOBODY) keys.add(Math.min(a, b) * sites.length + Math.max(a, b));
  };
  const scan = (top: number, left: number) => {
    for (let at = 0; at < TILE_CELLS; at++) {
      const row = top + (at >> TILE_BITS);
      const col = left + (at & IN_TILE);
      const site = siteAt(row, col);
      if (site === NOBODY) continue;
      meet(site, siteAt(row + 1, col));
      meet(site, siteAt(row, tiling.column(col + 1)));
    }
  };

  for (const tile of [...field.finish().keys()]) {
    scan(tiling.top(tile), tiling.left(tile));
    yield PAUSE;
  }
  for (const { from, to, cost } of shortcuts?.moves ?? []) if (cost < Infinity) meet(siteAt(...from), siteAt(...to));
  // A site that lies inside an earlier one has no catchment of its own.
  for (const [site, cells] of sites.entries()) for (const [row, col] of cells) meet(site, siteAt(row, col));
  field.release();
  return [...keys]
    .sort((a, b) => a - b)
    .map((key) => ({ from: Math.floor(key / sites.length), to: key % sites.length }));
}
