// A workload is all that a plan's searches need, as plain data: numbers and settings, with no code and no file's name.
import type { Search as BareSearch } from "../analysis/searches.js";
import type { Plan } from "../analysis/site-search.js";
import { priceCache } from "../cost/plane-cache.js";
import type { Cell, Layer, Size } from "../grid/layer.js";
import type { Graph } from "../search/graph.js";
import type { Region } from "../search/places.js";
import type { Task } from "../search/task.js";
import { graphOf, type Recipe } from "../study/recipe.js";
import type { StudyArea } from "../study/study.js";
import { type Block, BlockLayer } from "./block-layer.js";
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

/** Takes the outcome of one of a list of searches. */
export type Take = (index: number, outcome: Outcome) => void;

/** Runs a workload's searches on the thread that made it. */
export class Searcher {
  private readonly prepared = new Map<string, (search: Search) => Task<ArrayBuffer>>();

  constructor(
    readonly graph: Graph,
    private readonly plan: Plan,
  ) {
    priceCache.expectsReturns = true;
  }

  static of({ settings, layers, sources, targets }: Workload): Searcher {
    const { grid } = settings;
    const graph = graphOf(
      settings,
      mapValues(layers, (blocks): Layer => new BlockLayer(grid, blocks)),
    );
    const from = unpackSites(sources, grid);
    return new Searcher(graph, {
      ...settings,
      sources: from,
      targets: targets === sources ? from : unpackSites(targets, grid),
    });
  }

  *run(search: Search): Task<Uint8Array> {
    const { kind } = search;
    const run = this.prepared.get(kind) ?? KINDS.find(({ name }) => name === kind)?.prepare(this.graph, this.plan);
    if (!run) throw new Error(`No search is of the kind "${kind}".`);
    this.prepared.set(kind, run);
    return new Uint8Array(yield* run(search));
  }
}

/** A workload where it starts, with the study's files behind it. They are read whole only once the workload is shared. */
export class Origin {
  readonly searcher: Searcher;
  private readonly settings: Settings;
  private readonly layers: Record<string, BlockLayer> = {};
  private shared?: Workload;

  constructor(
    { recipe, layers, graph }: StudyArea,
    readonly plan: Plan,
  ) {
    for (const [role, layer] of Object.entries(layers)) {
      if (layer) this.layers[role] = new BlockLayer(recipe.grid, undefined, layer);
    }
    const { sources, targets, ...limits } = plan;
    this.settings = { ...recipe, ...limits };
    this.searcher = new Searcher(graph, plan);
  }

  /** How many cells of the layers sharing would have to read first. */
  get unread(): number {
    return this.shared ? 0 : Object.values(this.layers).reduce((sum, layer) => sum + layer.unread, 0);
  }

  share(): Workload {
    if (this.shared) return this.shared;
    const { settings, layers, plan } = this;
    for (const layer of Object.values(layers)) layer.fill();
    const sources = packSites(plan.sources, settings.grid);
    const targets = plan.targets === plan.sources ? sources : packSites(plan.targets, settings.grid);
    this.shared = { settings, layers: mapValues(layers, ({ blocks }) => blocks), sources, targets };
    return this.shared;
  }
}

export const mapValues = <A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function packSites(sites: readonly Region[], { width }: Size): Int32Array {
  const packed = new Int32Array(new SharedArrayBuffer(4 * sites.reduce((sum, site) => sum + 1 + site.length, 0)));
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
