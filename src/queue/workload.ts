// A workload is all that a plan's searches need, as plain data: numbers and settings, with no code and no file's name.

import { type Search as BareSearch, prepared } from "../analysis/searches.js";
import type { Plan } from "../analysis/site-search.js";
import { measured } from "../geo/distortion.js";
import type { Cell, Layer, Size } from "../grid/layer.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Region } from "../search/places.js";
import { runGivingWay, type Task } from "../search/task.js";
import { graphOf, type Recipe } from "../study/recipe.js";
import type { StudyArea } from "../study/study.js";
import { type Block, BlockLayer, blocksOf } from "./block-layer.js";
import { KINDS } from "./kinds.js";

export type Settings = Recipe & Omit<Plan, "sources" | "targets">;

export interface Workload {
  settings: Settings;
  layers: Record<string, (Block | undefined)[]>;
  /** For each site, the number of its cells and then their indices. */
  sources: Int32Array;
  targets: Int32Array;
}

/** A search, with the name of its kind. */
export interface Search extends BareSearch {
  kind: string;
}

/** A search's result as bytes, or why there is none. */
export type Outcome = Uint8Array | { failure: string };

/** Reads all of a study's layers, since a worker has no files. */
export function workloadOf({ recipe, layers, grid, graph }: StudyArea, plan: Plan): Workload {
  const given = Object.entries(layers).filter(([, layer]) => layer);
  const bytes = 8 * grid.width * grid.height;
  graph.rules.runtime.budget.require(bytes, `Sending all of ${grid.name} to a queue`, "crop it with --extent");
  const { sources, targets, ...limits } = plan;
  const starts = packSites(sources, grid);
  return {
    settings: { ...recipe, ...limits },
    layers: mapValues(Object.fromEntries(given), blocksOf),
    sources: starts,
    targets: targets === sources ? starts : packSites(targets, grid),
  };
}

/** Runs one of a workload's searches. */
export type Searcher = (search: Search) => Task<Outcome>;

export async function searcherOf(
  { settings, layers, sources, targets }: Workload,
  runtime: Runtime,
): Promise<Searcher> {
  const { grid } = settings;
  const from = unpackSites(sources, grid);
  const plan = { ...settings, sources: from, targets: targets === sources ? from : unpackSites(targets, grid) };
  const ground = mapValues(layers, (blocks): Layer => new BlockLayer(grid, blocks));
  const graph = graphOf({ ...settings, grid: await measured(grid, true) }, ground, runtime);
  const searchers = new Map<string, Promise<(search: Search) => Task<unknown>>>();
  return function* (search) {
    try {
      const kind = KINDS.find(({ name }) => name === search.kind);
      if (!kind) throw new Error(`No search is of the kind "${search.kind}".`);
      if (!kind.hasOwnGround) runtime.memory.planes.expectReuse();
      const preparing = searchers.get(kind.name) ?? runGivingWay(prepared(kind, graph, plan), {});
      searchers.set(kind.name, preparing);
      const result = yield* (yield* awaited(preparing))(search);
      return new Uint8Array(kind.codec?.pack(result, runtime.budget) ?? (result as ArrayBuffer));
    } catch (error) {
      return { failure: (error as Error).message };
    }
  };
}

function* awaited<T>(promise: Promise<T>): Task<T> {
  const settled: PromiseSettledResult<T>[] = [];
  yield { until: Promise.allSettled([promise]).then((outcomes) => void settled.push(...outcomes)) };
  const [outcome] = settled;
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}

export const mapValues = <A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function packSites(sites: readonly Region[], { width }: Size): Int32Array {
  const packed = new Int32Array(sites.reduce((sum, site) => sum + 1 + site.length, 0));
  let at = 0;
  for (const site of sites) {
    packed[at++] = site.length;
    for (const [row, col] of site) packed[at++] = row * width + col;
  }
  return packed;
}

function unpackSites(packed: Int32Array, { width }: Size): Region[] {
  const sites = [];
  for (let at = 0; at < packed.length; at += 1 + (sites.at(-1)?.length ?? 0)) {
    const cells = packed.subarray(at + 1, at + 1 + packed[at]);
    sites.push(Array.from(cells, (index): Cell => [Math.floor(index / width), index % width]));
  }
  return sites;
}
