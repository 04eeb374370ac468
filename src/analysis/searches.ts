// Many searches that share nothing, and so may run anywhere: side by side on this machine, or on a queue's workers.

import type { Budget } from "../runtime/budget.js";
import type { Graph } from "../search/graph.js";
import { interleave } from "../search/interleave.js";
import { part, type Task } from "../search/task.js";
import type { Plan } from "./site-search.js";

/** One search from a plan's source, as JSON. A kind may add to it. */
export interface Search {
  source: number;
}

type Searcher<S, Result> = (search: S) => Task<Result>;

export interface SearchKind<S extends Search = Search, Result = ArrayBuffer> {
  /** A queue's worker finds the kind by this, in queue/kinds.ts. */
  name: string;
  /** What a progress bar calls the work. */
  stage: string;
  /** Several of its searches may be under way at once. Where they all need some work done first, this is that task. */
  prepare(graph: Graph, plan: Plan): Searcher<S, Result> | Task<Searcher<S, Result>>;
  /** How a result crosses a queue, unless it is bytes already. */
  codec?: { pack(result: Result, budget: Budget): ArrayBuffer; unpack(bytes: ArrayBuffer): Result };
  /** No search has use for the planes of another. */
  hasOwnGround?: boolean;
}

/** Whoever does the searching. `take` gets each result once, in no set order. */
export type Searches = <S extends Search, Result>(
  kind: SearchKind<S, Result>,
  plan: Plan,
  list: S[],
  take: (index: number, result: Result) => void,
) => Task<void>;

export function* prepared<S extends Search, Result>(
  kind: SearchKind<S, Result>,
  graph: Graph,
  plan: Plan,
): Task<Searcher<S, Result>> {
  const made = kind.prepare(graph, plan);
  return typeof made === "function" ? made : yield* part(0, 0, made);
}

export const searchesHere = (graph: Graph): Searches =>
  function* (kind, plan, list, take) {
    const { runtime } = graph.rules;
    // Each search will want the planes of the last.
    if (list.length > 1 && !kind.hasOwnGround) runtime.memory.planes.expectReuse();
    const search = yield* prepared(kind, graph, plan);
    yield* interleave(runtime, list.length, (index) => search(list[index]), take);
  };

/** Indices into the sites where travel starts and ends. */
export interface Pair {
  from: number;
  to: number;
}

/** A search that needs to reach only some of the plan's targets. */
export interface SearchFor extends Search {
  targets: number[];
}

export const sidesOf = ({ backward }: Plan, { from, to }: Pair): [source: number, target: number] =>
  backward ? [to, from] : [from, to];

/** The searches that cover some pairs. */
export function searchesFor(plan: Plan, pairs: Iterable<Pair>): SearchFor[] {
  const bySource = new Map<number, SearchFor>();
  for (const pair of pairs) {
    const [source, target] = sidesOf(plan, pair);
    if (!bySource.has(source)) bySource.set(source, { source, targets: [] });
    bySource.get(source)?.targets.push(target);
  }
  return [...bySource.values()];
}
