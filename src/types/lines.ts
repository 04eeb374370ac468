import type { Cell } from "../grid/layer.js";
import type { Control, CorridorQuery, Network, ProfilePoint, Queries, Route, RouteQuery } from "./core.js";

type QueryOf<Name extends keyof Queries> = Parameters<Queries[Name]>[0];

export interface Straightening {
  /** Joins a route's cells by straight segments. A number is the share of the cost that may go to having fewer bends. */
  straighten?: boolean | number;
}

export interface StraightenQuery extends Control {
  route: Route;
  slack?: number;
}

export interface Radius {
  /** In metres. Every turn then leaves room for an arc of this radius. */
  minRadius?: number;
}

export interface AlternativesQuery extends Omit<QueryOf<"route">, "orNearest">, Straightening, Radius {
  /** The most routes to give, the best included. */
  count: number;
  /** In metres. Each route has half of its length, or more, farther than this from all earlier ones. */
  apart: number;
  /** The most that a route may cost, as for a corridor: `{ over: 0.2 }` is +20%. */
  within?: CorridorQuery["within"];
}

export interface Alternative extends Route {
  /** The share of its length that lies within `apart` of an earlier route. */
  shared: number;
}

/** How a network's links are laid out. Each keeps to the turns and the radius between its own two ends. */
export interface Building extends Straightening, Radius, Pick<RouteQuery, "turnCost" | "maxTurn"> {
  /** Lets links branch anywhere. Each step then costs the mean of its two directions. */
  junctions?: boolean;
}

export interface BuiltNetwork extends Network {
  /** With `junctions`: where links branch. A link's `from` and `to` count on into these, past the sites. */
  junctions?: Cell[];
  /** With `junctions`: whether no network on the grid is cheaper. */
  exact?: boolean;
}

export interface PriceQuery
  extends Control,
    Straightening,
    Radius,
    Pick<RouteQuery, "turnCost" | "maxTurn" | "budget" | "gap"> {
  /** The line's vertices. */
  along: readonly (readonly number[])[];
}

/** What a line may break. The first five leave it with no cost. */
export type Rule =
  | ("blocked" | "crossing" | "model" | "flowEast" | "flowFactor")
  | ("maxSlope" | "maxSideSlope" | "moves" | "corners" | "clearance" | "maxTurn" | "minRadius" | "budget");

/** A stretch, in metres along a line. */
export interface Break {
  rule: Rule;
  from: number;
  to: number;
  /** For a limit on slope: the steepest that it comes to. */
  worst?: number;
}

/** Its cost is what it would be with no limits, and Infinity where it cannot be travelled. */
export interface PricedLine extends Route {
  breaks: Break[];
  /** Between the same ends, and within the limits. */
  best?: Route;
  /** Metres from the line to that route. */
  deviation?: { mean: number; max: number };
}

export interface Station extends ProfilePoint {
  /** Rise over length since the station before. */
  grade?: number;
}

/** The arc that rounds a turn. Lengths are in metres. */
export interface Curve {
  /** Where its two straights meet, and how far along the route that is. */
  at: Cell;
  station: number;
  /** In degrees, on the ground. */
  angle: number;
  side: "left" | "right";
  radius: number;
  /** What it takes of each straight. */
  tangent: number;
  /** Of the arc. */
  length: number;
}

export interface LineQueries {
  route(query: QueryOf<"route"> & Straightening & Radius): Route | undefined;
  tradeoffs(query: QueryOf<"tradeoffs"> & Radius): Route[];
  leastBudget(query: QueryOf<"leastBudget"> & Radius): number;
  /** Pairs are chosen by their costs on the grid, and then cost what their straightened routes do. */
  matrix(query: QueryOf<"matrix"> & Straightening): Float64Array;
  network(query: QueryOf<"network"> & Building): BuiltNetwork;
  /** What a given line costs, where it breaks the rules, and how far it lies from the best route. */
  price(query: PriceQuery): PricedLine;
  /** A route's profile at each multiple of `spacing` metres, and at its end. */
  stations(query: Control & { route: Route; spacing: number }): Station[];
  /** The curve at each of a route's turns. Where there is no room for `radius`, it has the one that fits. */
  curves(query: Control & { route: Route; radius: number }): Curve[];
  /** Straightens any route, such as a surface's. It knows of no via points, turns or budget. Undefined if it is now blocked. */
  straighten(query: StraightenQuery): Route | undefined;
  /** The best route and others that lie apart from it, cheapest first. Empty where there is no route. */
  alternatives(query: AlternativesQuery): Alternative[];
}
