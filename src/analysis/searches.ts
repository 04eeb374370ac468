// Many searches that share nothing, and so may run anywhere: side by side on this machine, or on a queue's workers.
import type { Graph } from "../search/graph.js";
import { interleave } from "../search/interleave.js";
import type { Task } from "../search/task.js";
import type { Plan } from "./site-search.js";

/** One search from a plan's source, as JSON. A kind may add to it. */
export interface Search {
  source: number;
}

export interface SearchKind<S extends Search = Search> {
  /** A queue's worker finds the kind by this, in queue/kinds.ts. */
  name: string;
  /** What a progress bar calls the work. */
  stage: string;
  /** Several of its searches may be under way at once. */
  prepare(graph: Graph, plan: Plan): (search: S) => Task<ArrayBuffer>;
}

export type TakeResult = (index: number, result: ArrayBuffer) => void;

/** Whoever does the searching. `take` gets each result once, in no set order. */
export type Searches = <S extends Search>(kind: SearchKind<S>, plan: Plan, list: S[], take: TakeResult) => Task<void>;

export const searchesHere =
  (graph: Graph): Searches =>
  (kind, plan, list, take) => {
    const { runtime } = graph.rules;
    const search = kind.prepare(graph, plan);
    // Each search will want the planes of the last.
    if (list.length > 1) runtime.memory.planes.expectReuse();
    return interleave(runtime, list.length, (index) => search(list[index]), take);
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
