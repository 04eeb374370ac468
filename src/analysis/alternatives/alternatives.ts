import { checkAtLeast } from "../../check.js";
import { LeastcostError } from "../../errors.js";
import type { Graph } from "../../search/graph.js";
import { itineraryOf } from "../../search/route.js";
import { part, type Task } from "../../search/task.js";
import type { Journey } from "../../types/core.js";
import type { Alternative, AlternativesQuery } from "../../types/lines.js";
import { gridRoute } from "../line-route.js";
import { straightenerFor } from "../straighten/journey.js";
import { readWithin } from "../within.js";
import { offerPenalised } from "./penalties.js";
import { Shortlist } from "./shortlist.js";
import { offerThroughCells } from "./through-cells.js";

export function* alternatives(graph: Graph, query: AlternativesQuery & Journey): Task<Alternative[]> {
  const { count, apart = Number.NaN, within, ...journey } = query;
  if (!(Number.isInteger(count) && count > 0))
    throw new LeastcostError(`count must be a whole number from 1 up, not ${count}.`);
  checkAtLeast(0, apart, "apart");
  const list = new Shortlist(graph.rules, count, apart, readWithin(within), straightenerFor(graph, journey));

  graph.rules.runtime.memory.planes.expectReuse();
  const best = yield* part(0, 0.25, gridRoute(graph, journey));
  if (!best) return [];
  if (!(yield* list.offer(best))) return [];
  const { via, turnCost, maxTurn, budget, minRadius } = journey;
  const offers =
    via?.length || turnCost || maxTurn !== undefined || budget || minRadius
      ? offerPenalised(graph, (penalised) => gridRoute(penalised, journey), turnCost, list)
      : offerThroughCells(graph, yield* itineraryOf(graph, journey), best.cost, list);
  yield* part(0.25, 1, offers);
  return list.routes;
}
