// Each place's weight, spread over the ground and fading with the cost: a resistant kernel, or a floating catchment.
import type { Graph } from "../../search/graph.js";
import type { Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import type { Decay } from "../../types/studies.js";
import type { Headcount } from "../access/headcount.js";
import { nearbyOrder } from "../nearby.js";
import { TileGrid } from "../result-grid.js";
import type { Search, Searches, SearchKind } from "../searches.js";
import type { Plan } from "../site-search.js";
import { FINDING, type Finding } from "./finding.js";
import { fold, sumTimes } from "./fold.js";
import { costsWithin } from "./within.js";

/** Of a cost's share of the limit. The limit lies three standard deviations out. */
const FADES: Record<Decay, (share: number) => number> = {
  step: () => 1,
  linear: (share) => Math.max(0, 1 - share),
  gaussian: (share) => Math.exp(-4.5 * share * share),
};

export interface DecayPlan extends Plan {
  within: number;
  decay: Decay;
}

export const DECAYED: SearchKind<Search, Finding> = {
  name: "decayed",
  stage: "Spreading from places",
  codec: FINDING,
  prepare(graph, plan: DecayPlan) {
    const [fade, within] = [FADES[plan.decay], plan.within || 1];
    const bounds = { ...plan, change: (cost: number) => fade(cost / within) };
    return ({ source }) => costsWithin(graph, plan.sources[source], bounds);
  },
};

export interface Weighing {
  /** For each place. Default: 1. */
  weights?: readonly number[];
  people?: Headcount;
  /** Whether each weight is a supply, which the people in reach share. */
  isSupply?: boolean;
}

/** `sums` has the cells that a place reaches. `demands` are each place's people, faded likewise. */
export function* decayedOf(
  graph: Graph,
  searches: Searches,
  plan: DecayPlan,
  { weights, people, isSupply }: Weighing,
): Task<{ sums: ResultGrid; demands: number[] }> {
  const demands = plan.sources.map(() => 0);
  const mergeOf = (finding: Finding, { source }: Search) => {
    const [weight, demand] = [weights?.[source] ?? 1, people?.weighedBy(finding) ?? 0];
    demands[source] = demand;
    return sumTimes(isSupply ? demand && weight / demand : weight);
  };
  const list = nearbyOrder(plan.sources).map((source) => ({ source }));
  const sums = yield* fold(graph, searches, { kind: DECAYED, plan, list, mergeOf });
  return { sums: new TileGrid(graph.rules.tiling, sums), demands };
}
