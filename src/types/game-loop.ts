import type { Extended, Queries, Surface } from "./core.js";

export interface FlowField extends Surface {
  /** Catches up with the router's updates, after which it equals a new surface. */
  mend(): void;
}

export interface GameQueries {
  surface(query: Parameters<Queries["surface"]>[0]): FlowField;
}

/** A query that runs only while it is stepped. */
export interface Stepped<Result> {
  /** Works for about this long, and returns whether the query is done. */
  step(milliseconds: number): boolean;
  readonly done: boolean;
  /** Undefined until it is done. */
  readonly result: Result | undefined;
}

export type SteppedQueries<Async> = {
  [K in keyof Async]: Async[K] extends (query: infer Query) => Promise<infer Result>
    ? (query: Query) => Stepped<Result>
    : never;
};

export type GameRouter<R extends { async: object }> = Extended<R, GameQueries> & {
  /** The same queries, which do nothing until they are stepped. */
  readonly stepped: { surface(query: Parameters<Queries["surface"]>[0]): Stepped<FlowField> } & SteppedQueries<
    R["async"]
  >;
};
