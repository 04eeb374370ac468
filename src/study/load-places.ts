import { Georeference } from "../geo/georeference.js";
import { type Cell, type Layer, overlap, wholeOf, widened } from "../grid/layer.js";
import { holding, loadAll } from "../grid/loading.js";
import type { Terrain } from "./open-cell.js";
import { findSites } from "./places.js";

const SIDE = 32;

/** Loads the cells that finding some places will look at, which would else be fetched one by one while the thread waits. */
export async function loadPlaces(specs: readonly string[], terrain: Omit<Terrain, "isOpen">, layers: readonly Layer[]) {
  const { grid, snap = 0 } = terrain;
  const squares = new Map<number, Cell>();
  const isOpen = ([row, col]: Cell) => {
    const corner: Cell = [row & -SIDE, col & -SIDE];
    squares.set(corner[0] * grid.width + corner[1], corner);
    return true;
  };
  await findSites(specs, { ...terrain, isOpen, notify() {} });
  // A point seldom moves far, whatever --snap allows.
  const margin = Math.min(SIDE, Math.ceil(snap / new Georeference(grid).metres().width));
  const areas = [...squares.values()].flatMap(
    ([row, col]) => overlap(widened({ row, col, width: SIDE, height: SIDE }, margin), wholeOf(grid)) ?? [],
  );
  await holding((hold) => Promise.all(areas.map((area) => loadAll(layers, area, hold))));
}
