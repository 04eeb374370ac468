// Where to add places: one by one, each where it brings the most further people within the limit.
import type { Graph } from "../../search/graph.js";
import { allCells, type Region } from "../../search/places.js";
import { part, type Task } from "../../search/task.js";
import type { Siting } from "../../types/studies.js";
import { nearbyOrder } from "../nearby.js";
import type { Searches } from "../searches.js";
import type { Plan } from "../site-search.js";
import { siteAnywhere } from "./anywhere.js";
import { boundOn, greedyShare } from "./bound.js";
import type { Census } from "./census.js";
import { COVER, type Cover, coverOf, Overlap, peopleIn, takeShare } from "./cover.js";
import { Gains } from "./gains.js";
import { Headcount } from "./headcount.js";

/** Covers past this many bytes are not kept, but searched again if they are needed. */
const KEPT_BYTES = 2 ** 28;
/** How many gains the bound may count again: so many for each candidate, and so many in any case. */
const [RECOUNTS_EACH, LEAST_RECOUNTS] = [8, 4000];

export interface SitingProblem {
  count: number;
  within: number;
  census: Census;
  existing: readonly Region[];
  candidates?: readonly Region[];
}

export function* sitingOf(graph: Graph, searches: Searches, problem: SitingProblem): Task<Siting> {
  const { count, within, census, existing } = problem;
  const people = yield* part(0, 0.05, Headcount.of(graph, census));
  const before = takeShare(yield* part(0.05, 0.1, coverOf(graph, allCells(existing), within)), people, 1);
  const { sites, added, most, candidates } = yield* part(
    0.1,
    1,
    problem.candidates
      ? siteAmong(problem.candidates, people, searches, count, within)
      : siteAnywhere(people, searches, count, within),
  );
  return {
    total: people.total,
    before,
    after: before + added,
    bound: most < Infinity ? before + Math.max(added, most) : null,
    candidates,
    sites,
    unserved: yield* people.finish(),
  };
}

/** Those who are covered are taken from `people`. No choice adds more than `most`. */
function* siteAmong(
  candidates: readonly Region[],
  people: Headcount,
  searches: Searches,
  count: number,
  within: number,
) {
  const { graph } = people;
  const plan = { sources: candidates, targets: [], backward: true, within };
  const { first, reachable, coverAt, isAllKept } = yield* part(0, 0.85, tryAll(graph, searches, plan, people));
  const spare = yield* people.copy();

  const gains = new Gains(people, first, coverAt);
  const sites: Siting["sites"] = [];
  let added = 0;
  while (sites.length < count) {
    const [best] = yield* gains.best(1);
    if (!best) break;
    added += gains.take(best.cover, 1);
    sites.push({ candidate: best.candidate, cell: candidates[best.candidate][0], people: best.people });
    yield { fraction: 0.85 + (0.05 * sites.length) / count };
  }

  let most = sites.length < count ? added : Math.min(reachable, added / greedyShare(count));
  if (most > added) {
    const effort = isAllKept ? LEAST_RECOUNTS + RECOUNTS_EACH * candidates.length : candidates.length / 2;
    most = Math.min(most, yield* part(0.9, 1, boundOn(count, new Gains(spare, first, coverAt), effort)));
  }
  spare.tiles.release();
  return { sites, added, most, candidates: candidates.length };
}

/** Searches from every candidate, for its first gain and its cover. */
function* tryAll(graph: Graph, searches: Searches, plan: Plan & { within: number }, people: Headcount): Task<Trial> {
  const list = nearbyOrder(plan.sources).map((source) => ({ source }));
  const first = new Float64Array(list.length);
  const kept: Cover[] = [];
  const overlap = new Overlap();
  let bytes = 0;
  yield* searches(COVER, plan, list, (index, result) => {
    const [{ source }, cover] = [list[index], new Int32Array(result)];
    first[source] = peopleIn(cover, people);
    if (!first[source]) return;
    overlap.add(cover);
    bytes += result.byteLength;
    if (bytes <= KEPT_BYTES && graph.rules.runtime.budget.hasRoom(result.byteLength)) kept[source] = cover;
  });
  return {
    first,
    reachable: peopleIn(overlap.cellsIn("any"), people),
    isAllKept: bytes <= KEPT_BYTES,
    *coverAt(candidate) {
      return kept[candidate] ?? (yield* part(0.9, 0.9, coverOf(graph, plan.sources[candidate], plan.within)));
    },
  };
}

interface Trial {
  first: Float64Array;
  /** The people whom all candidates together would add. */
  reachable: number;
  isAllKept: boolean;
  coverAt(candidate: number): Task<Cover>;
}
