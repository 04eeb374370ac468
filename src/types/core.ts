import type { Model, ModelName } from "../cost/models.js";
import type { Area, Cell, Layer, LayerInput } from "../grid/layer.js";
import type { Given } from "./given.js";

export type Compass = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

/** Metres from a cell in `row` to the cell `dRow` rows down and `dCol` columns right. The way back is as long. */
export type StepLength = (dRow: number, dCol: number, row: number) => number;

/** The cost of the step between two cells. Infinity or NaN forbids it. */
export type EdgeCost = (row: number, col: number, toRow: number, toCol: number) => number;

export type { Model, ModelName, SlopeFunction } from "../cost/models.js";

/** A river, a railway or a fence: a step pays `cost` each time that it crosses the line. Infinity forbids it. */
export interface CrossingLine {
  /** Positions as `[row, col]`. Whole numbers are cell centres, so 2.5 is the border between 2 and 3. */
  line: readonly (readonly number[])[];
  cost: number;
}

/** A ferry, a tunnel or a portal: one step between any two cells, for exactly `cost`. */
export interface Shortcut {
  from: readonly number[];
  to: readonly number[];
  cost: number;
  oneWay?: boolean;
}

/** What a step's cost is multiplied by, at so many degrees from the flow. Infinity forbids it. */
export interface FlowFactor {
  angle: number;
  factor: number;
}

export interface RouterOptions {
  /** Friction: what a metre costs in each cell, or a factor on the slope model. */
  cost?: LayerInput;
  /** Heights in metres. */
  elevation?: LayerInput;
  /** A cost a metre that is added, whatever the slope. */
  surcharge?: LayerInput;
  /** Seconds a metre by bicycle on the level, or 0. That time, slower up and faster down, is added. Needs `elevation`. */
  cycling?: LayerInput;
  /** Walls: every cell that is not 0, or is true. */
  blocked?:
    | LayerInput
    | readonly ArrayLike<number | boolean>[]
    | { values: ArrayLike<boolean>; width: number; height: number };
  crossings?: readonly CrossingLine[];
  shortcuts?: readonly Shortcut[];
  /** Makes the last column and the first neighbours, as on a map of the world. */
  wrap?: boolean;
  /**
   * For a traveller larger than a cell: a radius in metres, or a size in cells with the traveller at its top left.
   * A cell is blocked if the traveller would there cover a blocked cell or leave the grid, and else has the mean friction.
   */
  clearance?: number | { width: number; height: number };
  /** Takes the place of a step's length or slope model. */
  edgeCost?: EdgeCost;
  /** The grid's size, needed only where there is no layer. */
  width?: number;
  height?: number;
  /** Needs `elevation`. Default: `"tobler"`. */
  model?: Model;
  /** Rise over length, up or down: 0.25 is 25%. */
  maxSlope?: number;
  /** The same for the ground's slope square to a step, in any cell under it. */
  maxSideSlope?: number;
  /** A current or a wind: its metres a second toward the next column, and toward the row above. Costs are then seconds. */
  flowEast?: LayerInput;
  flowNorth?: LayerInput;
  /** With this, from 0 to 180 degrees, only the flow's direction counts, and costs are in any unit. */
  flowFactor?: readonly FlowFactor[];
  /** Default: 32 with an elevation and the default charge, and else 8. */
  moves?: 4 | 8 | 16 | 32 | readonly Compass[];
  /** How many of the two cells beside a corner must be open: one (the default), both or neither. */
  corners?: "cut" | "avoid" | "squeeze";
  /** Whose friction a step pays: the cells under it (the default), the entered cell, or that and the route's first cell. */
  charge?: "mean" | "enter" | "visit";
  /** In metres. Default: 1. */
  cellSize?: number | { width: number; height: number } | StepLength;
  /** What friction is multiplied by: metres (the default), cell widths, or a length of your own. */
  per?: "metre" | "cell" | StepLength;
}

/** One cell, or a region that counts as one place. */
export type Place = Cell | { readonly cells: readonly Cell[] };
export type Places = Place | readonly Place[];

/** What a budget limits. A `cost` layer is summed as friction is. */
export type Measure =
  "length" | "ascent" | "turns" | ModelName | { model: Model } | { cost: LayerInput } | { edgeCost: EdgeCost };

export interface Progress {
  /** An estimate of the work done, from 0 to 1. */
  fraction: number;
  /** In a budget search: how far above the optimum the best route so far can be. 0.01 is 1%. */
  gap?: number;
}

export interface Control {
  onProgress?: (progress: Progress) => void;
  /** Stops the query, which throws the signal's reason. */
  signal?: AbortSignal;
  /** How many milliseconds an asynchronous query works before it gives way. Default: 25. */
  slice?: number;
}

export interface Journey extends Control {
  from: Places;
  to: Places;
  /** Places to pass, in order. */
  via?: readonly Place[];
  turnCost?: number;
  /** In degrees. */
  maxTurn?: number;
  /** Bytes that a search with turns or a measure may hold. Default: 2 GiB. */
  maxMemory?: number;
}

export interface RouteQuery extends Journey {
  budget?: { measure: Measure; limit: number };
  /** With a budget: stop once cost <= (1 + gap) x lowerBound. */
  gap?: number;
  /** Where `to` cannot be reached, end at the reachable cell that lies nearest to it. */
  orNearest?: boolean;
}

export interface MeasureQuery extends Journey {
  measure: Measure;
}

export interface TradeoffQuery extends MeasureQuery {
  /** Thins the list: for each best route, one is kept that uses no more and costs at most 1 + gap times as much. */
  gap?: number;
}

export type SurfaceQuery = Control & { within?: number } & (
    | { from: Places; to?: undefined }
    | { to: Places; from?: undefined }
  );

export interface ReachQuery extends Control {
  from: Places;
  within: number;
  /** Values to pick the best cell by. Default: the elevation. */
  best?: LayerInput;
}

export interface CorridorQuery extends Control {
  from: Places;
  to: Places;
  /** A cost, or so much over the optimum: `{ over: 0.05 }` is +5%, and `{ plus: 600 }` is 600 more. */
  within?: number | { over: number } | { plus: number };
}

export interface MatrixQuery extends Control {
  from: readonly Place[];
  /** Default: the same as `from`. */
  to?: readonly Place[];
  within?: number;
  /** Keeps only this many of the cheapest pairs for each of `from`. */
  closest?: number;
}

export interface NetworkQuery extends Control {
  sites: readonly Place[];
}

export interface Route {
  cost: number;
  /** Horizontal metres. */
  length: number;
  /** Metres climbed. */
  ascent: number;
  turns: number;
  /** The ends of its steps, from start to end. */
  cells: Cell[];
  /** The cost so far at each of `cells`. */
  costs: number[];
  /** Where the router has shortcuts: each `i` at which one leads from `cells[i]` to `cells[i + 1]`. */
  shortcuts?: number[];
  /** With a measure: how much of it the route uses. */
  used?: number;
  /** With a budget or a radius: no route that keeps to them costs less. */
  lowerBound?: number;
  /** Of a straightened route, whose `cells` are only its bends: the ground at about every cell along it. */
  samples?: ProfilePoint[];
}

export interface ProfilePoint {
  /** The row and column. Within a long step they may lie between cell centres. */
  at: readonly [row: number, col: number];
  distance: number;
  cost: number;
  /** Present where the router has an elevation. */
  elevation?: number;
}

/** A value for each cell that a query reached, and Infinity elsewhere. It can serve as a layer. */
export interface ResultGrid extends Layer {
  /** How many cells have a value. */
  readonly reached: number;
  /** Holds every reached cell, and perhaps a margin. */
  readonly bounds: Area;
  at(cell: readonly number[]): number;
  /** Every value, row after row. */
  toArray(): Float64Array;
}

export interface Surface extends ResultGrid {
  /** The next cell toward the nearest source: a flow field. Undefined at a source, and where nothing was reached. */
  next(cell: Cell): Cell | undefined;
  /** The same for a plain array, which can then take the answer. */
  next(cell: readonly number[]): [row: number, col: number] | undefined;
  /** The route between `cell` and its nearest source, in the direction of travel. It needs no new search. */
  route(cell: readonly number[]): Route | undefined;
  /** Each cell's nearest source, as an index into `from` or `to`. */
  nearest(): ResultGrid;
  /** The bearing of `next`, in degrees clockwise from the row above (360), and 0 at a source. */
  direction(): ResultGrid;
}

export interface Reach extends ResultGrid {
  /** Absent where there is nothing to pick by, or nothing is reached. */
  readonly best?: { cell: Cell; value: number; cost: number; out: Route; back: Route };
}

export interface Corridor extends ResultGrid {
  /** The optimum. */
  readonly cost: number;
  readonly route: Route;
}

export interface Network {
  cost: number;
  /** `from` and `to` index `sites`; `cost` is the mean of the two directions. Sites that nothing joins stay apart. */
  links: { from: number; to: number; cost: number; route: Route }[];
}

export interface Queries {
  /** The cheapest route, or undefined if there is none. */
  route(query: Given<RouteQuery>): Route | undefined;
  /** Every route that no other beats on both cost and the measure, cheapest first. */
  tradeoffs(query: Given<TradeoffQuery>): Route[];
  /** The least budget that a route fits, or Infinity if there is no route. */
  leastBudget(query: Given<MeasureQuery>): number;
  /** Each cell's cost from, or to, its nearest source. */
  surface(query: Given<SurfaceQuery>): Surface;
  /** Each cell's cost out and back to the same place. */
  reach(query: Given<ReachQuery>): Reach;
  /** For each cell, the cost of the best route through it; undefined if there is no route. */
  corridor(query: Given<CorridorQuery>): Corridor | undefined;
  /** The cost from `from[i]` to `to[j]` at `i * to.length + j`; Infinity with no route, or where the pair is left out. */
  matrix(query: Given<MatrixQuery>): Float64Array;
  /** The cheapest tree of routes that joins the sites. */
  network(query: Given<NetworkQuery>): Network;
}

export type AsyncQueries<Q = Queries> = {
  [K in keyof Q]: Q[K] extends (query: infer Query) => infer Result ? (query: Query) => Promise<Result> : never;
};

/** A router with the further queries `Q`. */
export type Extended<R, Q> = Q & { readonly async: AsyncQueries<Q> } & R;

/** New values for one cell. What is left out stays as it is. */
export interface Edit {
  cell: Cell;
  cost?: number;
  elevation?: number;
  surcharge?: number;
  cycling?: number;
  flowEast?: number;
  flowNorth?: number;
  blocked?: boolean;
}

export interface Router extends Queries {
  readonly width: number;
  readonly height: number;
  /** The named model's unit (`s`, `J/kg`, `m`), else `cost`. */
  readonly unit: string;
  /** The same queries, which give way to the event loop as they go and wait for layers that load. */
  readonly async: AsyncQueries;
  isOpen(cell: readonly number[]): boolean;
  /** Distance, cost and elevation at the start of a route, and at the end of each piece of its steps. */
  profile(route: Route): ProfilePoint[];
  /** Changes cells for later queries. The caller's arrays are left alone. */
  update(edits: Given<Edit> | readonly Given<Edit>[]): void;
}
