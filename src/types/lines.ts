import type { Control, CorridorQuery, Network, Queries, Route } from "./core.js";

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

export interface LineQueries {
  route(query: QueryOf<"route"> & Straightening & Radius): Route | undefined;
  tradeoffs(query: QueryOf<"tradeoffs"> & Radius): Route[];
  leastBudget(query: QueryOf<"leastBudget"> & Radius): number;
  /** Pairs are chosen by their costs on the grid, and then cost what their straightened routes do. */
  matrix(query: QueryOf<"matrix"> & Straightening): Float64Array;
  network(query: QueryOf<"network"> & Straightening): Network;
  /** Straightens any route, such as a surface's. It knows of no via points, turns or budget. Undefined if it is now blocked. */
  straighten(query: StraightenQuery): Route | undefined;
  /** The best route and others that lie apart from it, cheapest first. Empty where there is no route. */
  alternatives(query: AlternativesQuery): Alternative[];
}
