// What a link would save if the disc about a cell were restored: the way to the disc, across it, and on from it.
import { checkAtLeast } from "../../check.js";
import { levelCostOf } from "../../cost/level.js";
import { LeastcostError } from "../../errors.js";
import { Body, leastUnder } from "../../grid/clearance.js";
import type { Cell } from "../../grid/layer.js";
import { EAST } from "../../grid/lengths.js";
import { TILE, TILE_CELLS } from "../../grid/tile-layout.js";
import type { Tiling } from "../../grid/tiling.js";
import { TileStore, tilesInOrder } from "../../runtime/tile-store.js";
import type { Field } from "../../search/field.js";
import type { Graph } from "../../search/graph.js";
import { PAUSE, part, type Task } from "../../search/task.js";
import type { Restoration, Restoring } from "../../types/studies.js";
import { keepInside, TileGrid } from "../result-grid.js";
import { type Pair, type Searches, type SearchFor, type SearchKind, searchesFor } from "../searches.js";
import type { Plan } from "../site-search.js";
import { FINDING, type Finding, inTiles } from "./finding.js";
import { fold, greatest } from "./fold.js";
import { fieldsOfLinks, ROUNDING } from "./link-fields.js";

/** Refuses what cannot be restored, before any search. */
export function discOf({ rules }: Graph, { radius, friction = 1 }: Restoring): Body {
  checkAtLeast(0, radius ?? Number.NaN, "radius");
  checkAtLeast(0, friction, "friction");
  if (rules.flowEast || rules.edgeCost)
    throw new LeastcostError("Restoring needs a friction alone to cross a disc by, and no flow or edgeCost.");
  const { metres, tiling } = rules;
  const [disc, middle] = [
    new Body(radius, metres, tiling, "restore"),
    [tiling.height >> 1, tiling.width >> 1] as const,
  ];
  if (disc.spansAt(...middle).some(([dRow, , last]) => dRow || last)) return disc;
  // No step starts and ends in one cell, so it would seem to save nothing.
  const least = Math.ceil(metres.from(...middle, EAST));
  throw new LeastcostError(`A disc of ${radius} m is only one cell: restore ${least} m or more.`, "input", "restore");
}

export const RESTORED: SearchKind<SearchFor & Restoring, Finding> = {
  name: "restored",
  stage: "Restoring",
  codec: FINDING,
  prepare: (graph, plan) =>
    function* (search) {
      const { tiling, lengths, metres, slopes, runtime } = graph.rules;
      const disc = discOf(graph, search);
      const { out, back, dearest } = yield* part(0, 0.7, fieldsOfLinks(graph, plan, search, 0, false));
      const [before, after] = [yield* nearDisc(out, disc, dearest), yield* nearDisc(back, disc, dearest)];
      const across = 2 * search.radius * (search.friction ?? 1) * levelCostOf(slopes, runtime);
      const savings = new TileStore(runtime);
      const [firsts, seconds] = [new Float64Array(TILE_CELLS), new Float64Array(TILE_CELLS)];
      for (const [done, [tile, least]] of [...before.leastByTile].entries()) {
        if (least + (after.leastByTile.get(tile) ?? Infinity) >= dearest) continue;
        const area = tiling.areaOf(tile);
        before.layer.read(area, firsts.fill(Infinity), 0, TILE);
        after.layer.read(area, seconds, 0, TILE);
        for (let r = 0; r < area.height; r++) {
          const priced = (step: typeof lengths) => step.from(area.row + r, area.col, EAST);
          const gain = dearest - (lengths === metres ? across : (across * priced(lengths)) / priced(metres));
          for (let at = r * TILE; at < r * TILE + area.width; at++) {
            const saving = gain - firsts[at] - seconds[at];
            firsts[at] = saving > dearest * ROUNDING ? saving : Infinity;
          }
        }
        if (firsts.some(Number.isFinite)) savings.edit(tile).set(firsts);
        yield { fraction: 0.7 + (0.3 * done) / before.leastByTile.size };
      }
      out.release();
      back.release();
      return inTiles(savings, savings);
    },
};

/** A field's least total under the disc about each cell, and a bound on that for each tile that has any. */
function* nearDisc(field: Field, disc: Body, limit: number) {
  const { tiling } = field;
  const totals = yield* keepInside(field.finish(), limit);
  const leastByTile = new Map<number, number>();
  for (const tile of totals.keys()) {
    const least = (totals.get(tile) as Float64Array).reduce((a, b) => Math.min(a, b));
    for (const near of tilesNear(tiling, disc, tile))
      leastByTile.set(near, Math.min(least, leastByTile.get(near) ?? Infinity));
    yield PAUSE;
  }
  const grid = new TileGrid(tiling, { keys: () => totals.keys(), get: (tile) => totals.get(tile) });
  return { leastByTile, layer: leastUnder(disc, grid, tiling.wraps) };
}

/** Discs differ a little from row to row, so it takes those of the rows that can reach the tile. */
function tilesNear(tiling: Tiling, disc: Body, tile: number): number[] {
  const own = tiling.areaOf(tile, 1);
  const { row, height } = disc.around(own);
  const { col, width } = disc.around(tiling.clip(row, own.col, height, own.width));
  return tiling.clipAround(row, col, height, width).flatMap((area) => tiling.tilesIn(area));
}

/** The most that any link would save, in the cells where one would. Each link must have a route. */
export function* restorationOf(
  graph: Graph,
  searches: Searches,
  plan: Plan,
  links: readonly Pair[],
  { radius, friction }: Restoring,
): Task<Restoration> {
  const { tiling } = graph.rules;
  const list = searchesFor(plan, links).map((search) => ({ ...search, radius, friction }));
  const savings = yield* fold(graph, searches, { kind: RESTORED, plan, list, mergeOf: () => greatest });
  let best: { cell: Cell; saving: number } | undefined;
  for (const tile of tilesInOrder(savings)) {
    for (const [at, saving] of (savings.get(tile) as Float64Array).entries()) {
      if (saving < Infinity && saving > (best?.saving ?? 0)) best = { saving, cell: tiling.cellIn(tile, at) };
    }
    yield PAUSE;
  }
  return { savings: new TileGrid(tiling, savings), best };
}
