import type { CorridorQuery, MeasureQuery, Route, RouteQuery, TradeoffQuery } from "./types.js";

export interface Radius {
  /** In metres. Every turn then leaves room for an arc of this radius. */
  minRadius?: number;
}

export interface AlternativesQuery extends Omit<RouteQuery, "orNearest">, Radius {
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
  route(query: RouteQuery & Radius): Route | undefined;
  tradeoffs(query: TradeoffQuery & Radius): Route[];
  leastBudget(query: MeasureQuery & Radius): number;
  /** The best route and others that lie apart from it, cheapest first. Empty where there is no route. */
  alternatives(query: AlternativesQuery): Alternative[];
}
