import { TILE_CELLS } from "../grid/tile-layout.js";
import { MemoryStore } from "./tile-store.js";

const MAX_CELLS = 4_000_000;

/** A browser is slow to hand out fresh memory. This takes some for a search of so many cells, while there is time. */
export function reserveTotals(cells: number): void {
  const store = new MemoryStore();
  for (let tile = 0; tile * TILE_CELLS < Math.min(cells, MAX_CELLS); tile++) store.edit(tile);
  store.release();
}
