import { checkAtLeast } from "../check.js";
import { moveOf } from "../cost/shortcuts.js";
import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import { bearingOf, type Move, opposite } from "../grid/moves.js";
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../grid/tile-layout.js";
import type { Tiling } from "../grid/tiling.js";
import { ceilingOf } from "../limit.js";
import type { TileSource } from "../runtime/tile-store.js";
import { TileStore } from "../runtime/tile-store.js";
import type { Field } from "../search/field.js";
import type { Graph } from "../search/graph.js";
import { allCells, type Region, regionsOf } from "../search/places.js";
import { spread } from "../search/spread.js";
import { PAUSE, runNow, type Task } from "../search/task.js";
import type { Places, ResultGrid, Route, Surface, SurfaceQuery } from "../types/core.js";
import { NO_MOVE } from "./catchments.js";
import { derived, keepInside, TileGrid } from "./result-grid.js";
import { WayBack } from "./way-back.js";

/** Replaces each finite value of a tile. */
function mapReached(tiling: Tiling, tile: number, values: Float64Array, valueAt: (row: number, col: number) => number) {
  const [top, left] = [tiling.top(tile), tiling.left(tile)];
  for (let at = 0; at < TILE_CELLS; at++) {
    if (values[at] < Infinity) values[at] = valueAt(top + (at >> TILE_BITS), left + (at & IN_TILE));
  }
}

export function* surface(graph: Graph, query: SurfaceQuery): Task<Surface> {
  const sites = yield* sitesOf(graph, query);
  return yield* surfaceOf(graph, query, sites, yield* fieldOf(graph, query, sites));
}

export function sitesOf({ steps }: Graph, { from, to, within }: SurfaceQuery): Task<Region[]> {
  if (!from === !to) throw new LeastcostError("surface needs either from or to.");
  checkAtLeast(0, within, "within");
  return regionsOf(steps, (from ?? to) as Places, from ? "from" : "to");
}

export const fieldOf = (graph: Graph, { from, within = Infinity }: SurfaceQuery, sites: Region[]): Task<Field> =>
  spread(graph, allCells(sites), !from, { limit: ceilingOf(within) });

export function* surfaceOf(graph: Graph, query: SurfaceQuery, sites: Region[], field: Field): Task<Surface> {
  const { within = Infinity } = query;
  const totals = field.finish();
  const charged = field.backward && graph.rules.charge === "visit";
  const withCharge = (row: number, col: number) => field.at(row, col) + graph.startCharge(row, col);
  // The way back needs the field's own totals, with no start charges and no whole number missing under the ceiling.
  const tiles = charged || Math.floor(ceilingOf(within)) > within ? new TileStore(graph.steps.runtime) : totals;
  for (const tile of tiles === totals ? [] : totals.keys()) {
    const values = tiles.edit(tile);
    values.set(totals.get(tile) as Float64Array);
    if (charged) graph.steps.runtime.memory.pinning(() => mapReached(field.tiling, tile, values, withCharge));
    yield PAUSE;
  }
  if (tiles !== totals) totals.handOver();
  const hasNewSource = () => allCells(runNow(sitesOf(graph, query))).length > allCells(sites).length;
  return new CostSurface(yield* keepInside(tiles, within), new WayBack(graph, field, sites, hasNewSource));
}

class CostSurface extends TileGrid implements Surface {
  readonly #tiles: TileSource;
  readonly #wayBack: WayBack;

  constructor(tiles: TileSource, wayBack: WayBack) {
    super(wayBack.field.tiling, tiles);
    this.#tiles = tiles;
    this.#wayBack = wayBack;
  }

  next(cell: Cell): [row: number, col: number] | undefined {
    this.#wayBack.checkCurrent();
    const move = this.at(cell) < Infinity ? this.#wayBack.moveInto(cell[0], cell[1]) : NO_MOVE;
    return move === NO_MOVE ? undefined : this.#wayBack.before(cell, move);
  }

  route(cell: Cell): Route | undefined {
    this.#wayBack.checkCurrent();
    return this.at(cell) < Infinity ? runNow(this.#wayBack.route(cell)) : undefined;
  }

  nearest(): ResultGrid {
    return this.#derive((row, col) => this.#wayBack.catchments.sourceAt(row, col));
  }

  direction(): ResultGrid {
    const { steps, backward } = this.#wayBack.field;
    const bearingBack = (move: Move) => bearingOf(backward ? move : opposite(move));
    const bearings = steps.rules.moves.map(bearingBack);
    return this.#derive((row, col) => {
      const move = this.#wayBack.moveInto(row, col);
      return move === NO_MOVE ? 0 : (bearings[move] ?? bearingBack(moveOf(steps.rules, move)));
    });
  }

  #derive(valueAt: (row: number, col: number) => number): ResultGrid {
    const { tiling } = this.#wayBack.field;
    const fill = (tile: number, values: Float64Array) => {
      this.#wayBack.checkCurrent();
      mapReached(tiling, tile, values, valueAt);
    };
    return new TileGrid(tiling, derived(this.#tiles, fill));
  }
}
