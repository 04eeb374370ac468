// Many searches that share nothing, and so may run anywhere: on this thread, on others, or on other machines.
import type { Graph } from "../search/graph.js";
import type { Path } from "../search/legs.js";
import { part, type Task } from "../search/task.js";
import { type Plan, SiteSearch } from "./site-search.js";

/** One search from a plan's source, as JSON. A kind may add to it. */
export interface Search {
  source: number;
}

export interface SearchKind<S extends Search = Search> {
  /** Another thread finds the kind by this, in pool/kinds.ts. */
  name: string;
  /** What a progress bar calls the work. */
  stage: string;
  prepare(graph: Graph, plan: Plan): (search: S) => Task<ArrayBuffer>;
}

export type TakeResult = (index: number, result: ArrayBuffer) => void;

/** Whoever does the searching. */
export interface Searches {
  /** `take` gets each result once, in no set order. */
  run<S extends Search>(kind: SearchKind<S>, plan: Plan, list: S[], take: TakeResult): Task<void>;
  /** Finds the paths of pairs that have a cost. */
  paths(plan: Plan, pairs: Iterable<Pair>): Task<(pair: Pair) => Path>;
}

export const searchesHere = (graph: Graph): Searches => ({
  *run(kind, plan, list, take) {
    const search = kind.prepare(graph, plan);
    for (const [index, each] of list.entries()) {
      const fraction = (index + 1) / list.length;
      take(index, yield* part(index / list.length, fraction, search(each)));
      yield { fraction };
    }
  },
  *paths(plan, pairs) {
    const [search, list] = [new SiteSearch(graph, plan), searchesFor(plan, pairs)];
    const found = new Map<number, Path>();
    for (const [index, { source, targets }] of list.entries()) {
      const paths = yield* part(index / list.length, (index + 1) / list.length, search.paths(source, targets));
      for (const [i, target] of targets.entries()) found.set(keyOf(plan, source, target), paths[i]);
    }
    return (pair) => found.get(keyOf(plan, ...sidesOf(plan, pair))) as Path;
  },
});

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

export const keyOf = ({ targets }: Plan, source: number, target: number) => source * targets.length + target;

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
