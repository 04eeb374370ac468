// Many searches, one grid: each search's finding is merged into it, and let go.
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { TileStore } from "../../runtime/tile-store.js";
import type { Graph } from "../../search/graph.js";
import type { Task } from "../../search/task.js";
import type { Search, Searches, SearchKind } from "../searches.js";
import type { Plan } from "../site-search.js";
import type { Finding } from "./finding.js";

/** Merges values into a tile of the grid, from its cell `at` on. A cell that has had none holds Infinity. */
export type Merge = (held: Float64Array, at: number, values: Float64Array) => void;

export interface Fold<S extends Search> {
  kind: SearchKind<S, Finding>;
  plan: Plan;
  list: S[];
  /** Sees each finding, in the order of the list, and says how to merge it. */
  mergeOf(finding: Finding, search: S): Merge;
  /** How many numbers the grid has for each cell, a tile's worth apart. Default: 1. */
  depth?: number;
}

export function* fold<S extends Search>(graph: Graph, searches: Searches, parts: Fold<S>): Task<TileStore> {
  const { kind, plan, list, mergeOf, depth = 1 } = parts;
  const grid = new TileStore(graph.steps.runtime, depth * TILE_CELLS);
  // Findings that come early wait, since the last bit of a sum depends on its order.
  const early = new Map<number, Finding>();
  let next = 0;
  yield* searches(kind, plan, list, (index, finding) => {
    early.set(index, finding);
    for (let due = early.get(next); due; due = early.get(next)) {
      const merge = mergeOf(due, list[next]);
      due.eachRun((tile, at, values) => merge(grid.edit(tile), at, values));
      due.release?.();
      early.delete(next++);
    }
  });
  return grid;
}

export const sumTimes =
  (weight: number): Merge =>
  (held, at, values) => {
    for (let i = 0; i < values.length; i++, at++)
      if (values[i] < Infinity) held[at] = (held[at] < Infinity ? held[at] : 0) + weight * values[i];
  };

export const least: Merge = (held, at, values) => {
  for (let i = 0; i < values.length; i++, at++) if (values[i] < held[at]) held[at] = values[i];
};

export const greatest: Merge = (held, at, values) => {
  for (let i = 0; i < values.length; i++, at++)
    if (values[i] < Infinity && (held[at] === Infinity || values[i] > held[at])) held[at] = values[i];
};
