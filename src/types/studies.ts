// The public types of `leastcost/studies`.

import type { Cell, LayerInput } from "../grid/layer.js";
import type {
  Control,
  Journey,
  MatrixQuery,
  Network,
  NetworkQuery,
  Place,
  Places,
  ResultGrid,
  SurfaceQuery,
} from "./core.js";
import type { Given } from "./given.js";
import type { Building, BuiltNetwork, Radius } from "./lines.js";

interface Peopled {
  /** The people in each cell. */
  population: LayerInput;
}

export type CoverageQuery = SurfaceQuery &
  Peopled & {
    /** Costs to count the people within. Default: `within`. */
    levels?: readonly number[];
    /** Each cell's zone, as a number. 0 and no data are in none. */
    zones?: LayerInput;
  };

export interface Reached {
  /** The people who are reached at all. */
  reached: number;
  /** Their mean cost, if there are any. */
  mean?: number;
  /** From the lowest up. */
  levels: { level: number; people: number }[];
}

export interface Coverage extends Reached {
  /** Everyone on the grid, reached or not. */
  total: number;
  /** By nearest place. */
  sources: Reached[];
  /** The zones where anyone lives, from the lowest number up. */
  zones: (Reached & { zone: number; total: number })[];
}

export type AllocationQuery = SurfaceQuery &
  Peopled & {
    within: number;
    /** How many people each place can serve. */
    capacities: readonly number[];
  };

export interface Allocation {
  total: number;
  served: number;
  /** For each place. */
  sources: { served: number }[];
  /** For each cell where anyone is served, the index of the first place to serve them. */
  servedBy: ResultGrid;
  /** The people who are left, in the cells that have any. */
  unserved: ResultGrid;
}

export interface SitingQuery extends Control, Peopled {
  count: number;
  /** The most that travel to a place may cost. */
  within: number;
  existing?: Places;
  /** Default: any open cell. */
  candidates?: readonly Place[];
}

export interface Siting {
  total: number;
  /** The people within the limit, without the new places and with them. */
  before: number;
  after: number;
  /** No `count` places that were allowed bring more than this within the limit. Null where nothing is proved. */
  bound: number | null;
  /** How many were searched from. */
  candidates: number;
  /** In the order chosen, each with its index among the candidates if there are any, its first cell, and the people that it adds. */
  sites: { candidate: number; cell: Cell; people: number }[];
  /** The people who are left, in the cells that have any. */
  unserved: ResultGrid;
}

export interface LinkagesQuery extends NetworkQuery, Building {
  /** Default: `"tree"`. */
  links?: "tree" | "neighbours" | "all";
  mosaic?: boolean;
  /** The greatest value of the mosaic. */
  within?: number;
  restore?: Restoring;
}

export interface Linkages extends BuiltNetwork {
  /** `straight` is the metres between the nearest cells of the two sites, and `through` the other sites that it passes. */
  links: (Network["links"][number] & { straight: number; through: number[] })[];
  /** For each cell, the least that a way through it adds to the cost of any link. */
  mosaic?: ResultGrid;
  /** The most that any link would save. */
  restoration?: Restoration;
}

export interface DensityQuery extends MatrixQuery {
  /** What a route counts for, by its site of `from`. Default: 1. */
  weights?: readonly number[];
}

export type RankQuery = SurfaceQuery & {
  /** 2 for the second nearest place. */
  rank: number;
};

export interface Ranked extends ResultGrid {
  /** The index of the place that has that rank. */
  nearest(): ResultGrid;
}

export type Decay = "step" | "linear" | "gaussian";

export type DecayQuery = SurfaceQuery &
  Partial<Peopled> & {
    within: number;
    decay: Decay;
    /** For each place. Default: 1. */
    weights?: readonly number[];
    /** In place of `weights`: what each place has to share among the `population` in reach. */
    supplies?: readonly number[];
  };

export interface Decayed {
  /** It is 0 in the open cells that no place reaches. */
  sums: ResultGrid;
  /** For each place, the people in reach, faded likewise. */
  demands: number[];
}

/** Normal errors of these deviations. */
export interface Noise {
  /** In metres, added to the heights. */
  elevation?: number;
  /** 0.2 multiplies costs by exp(0.2 x error). */
  cost?: number;
  /** The metres at which errors are correlated by 5%. Default: they are independent. */
  range?: number;
  /** Default: 1. */
  seed?: number;
}

interface Repeated {
  runs: number;
  noise: Noise;
}

export type RouteRunsQuery = Journey & Control & Radius & Repeated & { gap?: number };

export type SurfaceRunsQuery = SurfaceQuery & Repeated & { within: number };

/** A disc that is given another friction. */
export interface Restoring {
  /** In metres. */
  radius: number;
  /** Default: 1. */
  friction?: number;
}

export interface Restoration {
  /** What would be saved by the disc about each cell, where anything would. */
  savings: ResultGrid;
  best?: { cell: Cell; saving: number };
}

export interface StudyQueries {
  /** The people within some costs of the nearest place: in all, by place and by zone. */
  coverage(query: Given<CoverageQuery>): Coverage;
  /** For each place, the polygons of the cells that are nearest to it: each an outer ring of `[row, col]`, then its holes. */
  catchments(query: Given<SurfaceQuery>): Cell[][][][];
  /** Who is served where places fill up, from the cheapest pair of a cell and a place. */
  allocate(query: Given<AllocationQuery>): Allocation;
  /** Adds places one by one, each where it brings the most further people within a limit. */
  locate(query: Given<SitingQuery>): Siting;
  /** Links between sites, and one mosaic of their corridors. */
  linkages(query: Given<LinkagesQuery>): Linkages;
  /** How many of a matrix's routes pass each cell. */
  density(query: Given<DensityQuery>): ResultGrid;
  /** The cost from each site of `from` to the site at the same index of `to`. */
  pairs(query: Given<Omit<MatrixQuery, "closest"> & Required<Pick<MatrixQuery, "to">>>): Float64Array;
  /** Each cell's cost to its K-th nearest place. */
  ranked(query: Given<RankQuery>): Ranked;
  /** The sum of the places' weights, each fading with its cost. */
  decayed(query: Given<DecayQuery>): Decayed;
  /** A route on perturbed ground: the share of the runs that pass each cell, and each run's cost. */
  routeRuns(query: Given<RouteRunsQuery>): { shares: ResultGrid; costs: number[] };
  /** The share of the runs on perturbed ground that reach each cell. */
  surfaceRuns(query: Given<SurfaceRunsQuery>): ResultGrid;
  /** What restoring a disc would save the best route. Undefined where there is no route. */
  restoration(query: Given<Pick<Journey, "from" | "to"> & Control & Restoring>): Restoration | undefined;
}
