// A job is all that a matrix's searches need, as plain data: numbers and settings, with no code and no file's name.
import { type Plan, SiteSearch } from "../analysis/site-search.js";
import { priceCache } from "../cost/plane-cache.js";
import { readRules } from "../cost/rules.js";
import { interpolate, type SlopeTable, type TableModel } from "../cost/slope-table.js";
import { Georeference, type Grid } from "../geo/georeference.js";
import type { Cell, Layer } from "../grid/layer.js";
import { Graph } from "../search/graph.js";
import type { Region } from "../search/places.js";
import type { Task } from "../search/task.js";
import type { StudyArea } from "../study/study.js";
import type { Model, RouterOptions, SlopeFunction } from "../types.js";
import { type Block, BlockLayer } from "./block-layer.js";
import { packPaths } from "./paths.js";

export interface Settings extends Omit<Plan, "sources" | "targets"> {
  grid: Grid;
  rules: Pick<RouterOptions, "moves" | "corners" | "charge" | "maxSlope">;
  model?: Exclude<Model, SlopeFunction> | SlopeTable;
  perCell: boolean;
}

export interface Job {
  settings: Settings;
  layers: Record<string, (Block | undefined)[]>;
  /** For each site, the number of its cells and then their indices. */
  sources: Int32Array;
  targets: Int32Array;
}

/** One search: for a source's costs, or for its routes to some targets. */
export interface Search {
  source: number;
  routesTo?: number[];
}

/** A search's result as bytes, or why there is none. */
export type Outcome = Uint8Array | { failure: string };

/** Takes the outcome of one of a list of searches. */
export type Take = (index: number, outcome: Outcome) => void;

/** Runs a job's searches on the thread that made it. */
export class Searcher {
  private readonly search: SiteSearch;

  constructor(
    { grid, rules, model, perCell, backward, within, closest }: Settings,
    layers: Record<string, Layer>,
    { sources, targets }: Pick<Plan, "sources" | "targets">,
  ) {
    priceCache.expectsReturns = true;
    const geo = new Georeference(grid);
    const options: RouterOptions = {
      ...rules,
      ...layers,
      model: typeof model === "object" && "slopes" in model ? interpolate(model) : model,
      cellSize: geo.cellSize(),
      per: perCell ? geo.perCell() : undefined,
    };
    this.search = new SiteSearch(new Graph(readRules(options)), { sources, targets, backward, within, closest });
  }

  static of({ settings, layers, sources, targets }: Job): Searcher {
    const from = unpackSites(sources, settings.grid);
    return new Searcher(
      settings,
      mapValues(layers, (blocks) => new BlockLayer(settings.grid, blocks)),
      { sources: from, targets: targets === sources ? from : unpackSites(targets, settings.grid) },
    );
  }

  get graph(): Graph {
    return this.search.graph;
  }

  *run({ source, routesTo }: Search): Task<Uint8Array> {
    if (routesTo) return packPaths(yield* this.search.paths(source, routesTo));
    return new Uint8Array((yield* this.search.costs(source)).buffer);
  }
}

/** A job where it starts, with the study's files behind it. They are read whole only once the job is shared. */
export class Origin {
  readonly searcher: Searcher;
  private readonly settings: Settings;
  private readonly layers: Record<string, BlockLayer> = {};
  private shared?: Job;

  constructor(
    { grid: { name, ...grid }, routing }: StudyArea,
    readonly plan: Plan,
  ) {
    const { elevation, cost, surcharge, model, cellSize, per, ...rules } = routing;
    for (const [role, layer] of Object.entries({ elevation, cost, surcharge })) {
      if (layer) this.layers[role] = new BlockLayer(grid, undefined, layer as Layer);
    }
    const { sources, targets, ...limits } = plan;
    const plainModel = typeof model === "function" ? (model as TableModel).table : model;
    this.settings = { ...limits, grid, rules, model: plainModel, perCell: per !== undefined };
    this.searcher = new Searcher(this.settings, this.layers, plan);
  }

  /** How many cells of the layers sharing would have to read first. */
  get unread(): number {
    return this.shared ? 0 : Object.values(this.layers).reduce((sum, layer) => sum + layer.unread, 0);
  }

  share(): Job {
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

function packSites(sites: readonly Region[], { width }: Grid): Int32Array {
  const packed = new Int32Array(new SharedArrayBuffer(4 * sites.reduce((sum, site) => sum + 1 + site.length, 0)));
  let at = 0;
  for (const site of sites) {
    packed[at++] = site.length;
    for (const [row, col] of site) packed[at++] = row * width + col;
  }
  return packed;
}

function unpackSites(packed: Int32Array, { width }: Grid): Region[] {
  const sites = [];
  for (let at = 0; at < packed.length; at += 1 + (sites.at(-1)?.length ?? 0)) {
    const cells = packed.subarray(at + 1, at + 1 + packed[at]);
    sites.push(Array.from(cells, (index): Cell => [Math.floor(index / width), index % width]));
  }
  return sites;
}
