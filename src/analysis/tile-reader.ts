import type { Layer } from "../grid/layer.js";
import { TILE, TILE_CELLS } from "../grid/tile-layout.js";
import type { Tiling } from "../grid/tiling.js";

const MOST_HELD = 4096;

/** Reads a layer by tiles and keeps the latest, for a layer that is slow to give one cell at a time. */
export function tileReader(tiling: Tiling, layer: Layer): (tile: number) => Float64Array {
  const held = new Map<number, Float64Array>();
  let [recentTile, recent] = [-1, new Float64Array(0) as Float64Array];
  const read = (tile: number) => {
    // Two rows of tiles are kept, for whoever reads by rows.
    const [[oldest, spare] = []] = held.size > Math.min(2 * tiling.across + 16, MOST_HELD) ? held : [];
    held.delete(oldest ?? -1);
    const values = (spare ?? new Float64Array(TILE_CELLS)).fill(Infinity);
    layer.read(tiling.areaOf(tile), values, 0, TILE);
    held.set(tile, values);
    return values;
  };
  return (tile) => {
    if (tile !== recentTile) [recentTile, recent] = [tile, held.get(tile) ?? read(tile)];
    return recent;
  };
}
