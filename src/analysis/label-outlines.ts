import type { Area, Layer } from "../grid/layer.js";
import { TILE_CELLS } from "../grid/tile-layout.js";
import type { Tiling } from "../grid/tiling.js";
import { PAUSE, type Task } from "../search/task.js";
import type { Surface } from "../types/core.js";
import { outlines, type Ring } from "./outlines.js";
import { derived, TileGrid } from "./result-grid.js";
import { tileReader } from "./tile-reader.js";

/** For each of `count` whole values of `labels` from `first` up, the polygons that hold exactly the centres of its cells. */
export function* outlinesByLabel(
  tiling: Tiling,
  labels: Layer,
  area: Area,
  count: number,
  first = 0,
): Task<Ring[][][]> {
  const read = tileReader(tiling, labels);
  const tilesOf = Array.from({ length: count }, () => new Set<number>());
  for (const tile of area.width ? tiling.tilesIn(area) : []) {
    const values = read(tile);
    for (let at = 0; at < TILE_CELLS; at++)
      if (values[at] !== values[at - 1] && values[at] < Infinity) tilesOf[values[at] - first]?.add(tile);
    yield PAUSE;
  }
  const polygons: Ring[][][] = [];
  for (const [label, tiles] of tilesOf.entries()) {
    const own = { keys: () => tiles, get: (tile: number) => (tiles.has(tile) ? read(tile) : undefined) };
    const mask = derived(own, (_, values) => {
      for (let at = 0; at < TILE_CELLS; at++) values[at] = values[at] === first + label ? 0 : Infinity;
    });
    polygons.push(outlines(new TileGrid(tiling, mask), [0])[0].polygons.map((rings) => rings.map(bendsOf)));
    yield { fraction: (label + 1) / count };
  }
  return polygons;
}

/** Leaves out the points that lie on a straight stretch. */
const bendsOf = (ring: Ring): Ring =>
  ring.filter(([row, col], i) => {
    const [before, after] = [ring[i - 1], ring[i + 1]];
    return !before || !after || (row - before[0]) * (after[1] - col) !== (col - before[1]) * (after[0] - row);
  });

/** For each of a surface's places, the cells that are nearest to it. */
export function catchmentsOf(tiling: Tiling, surface: Surface, count: number): Task<Ring[][][]> {
  return outlinesByLabel(tiling, surface.nearest(), surface.bounds, count);
}
