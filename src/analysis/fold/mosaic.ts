// For each cell, the least that a way through it adds to the cost of any link.
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { isInside } from "../../limit.js";
import type { Graph } from "../../search/graph.js";
import { PAUSE, type Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import { TileGrid } from "../result-grid.js";
import { type Pair, type Searches, type SearchFor, type SearchKind, searchesFor } from "../searches.js";
import type { Plan } from "../site-search.js";
import { FINDING, type Finding, inTiles } from "./finding.js";
import { fold, least } from "./fold.js";
import { fieldsOfLinks, ROUNDING } from "./link-fields.js";

export const CORRIDORS: SearchKind<SearchFor & { within?: number }, Finding> = {
  name: "corridors",
  stage: "Finding corridors",
  codec: FINDING,
  prepare: (graph, plan) =>
    function* ({ within = Infinity, ...search }) {
      const { out, back, dearest } = yield* fieldsOfLinks(graph, plan, search, within, true);
      const [firsts, extras] = [out.finish(), back.finish()];
      for (const tile of [...extras.keys()]) {
        const first = firsts.get(tile);
        if (!first || !makeExtras(first, extras.edit(tile), dearest, within)) extras.delete(tile);
        yield PAUSE;
      }
      out.release();
      return inTiles(extras, back);
    },
};

/** They take the place of `back`. Returns whether there are any. */
function makeExtras(out: Float64Array, back: Float64Array, best: number, within: number): boolean {
  for (let at = 0; at < TILE_CELLS; at++) {
    const sum = Math.abs(out[at]) + Math.abs(back[at]);
    if (!isInside(sum, best + within)) back[at] = Infinity;
    else back[at] = sum - best > best * ROUNDING ? Math.min(within, sum - best) : 0;
  }
  return back.some(Number.isFinite);
}

/** Each link must have a route. */
export function* mosaicOf(
  graph: Graph,
  searches: Searches,
  plan: Plan,
  links: readonly Pair[],
  within: number,
): Task<ResultGrid> {
  const list = searchesFor(plan, links).map((search) => (within < Infinity ? { ...search, within } : search));
  const extras = yield* fold(graph, searches, { kind: CORRIDORS, plan, list, mergeOf: () => least });
  return new TileGrid(graph.rules.tiling, extras);
}
