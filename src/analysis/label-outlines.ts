import type { Area, Cell, Layer } from "../grid/layer.js";
import { TILE_CELLS } from "../grid/tile-layout.js";
import type { Tiling } from "../grid/tiling.js";
import { part, type Task } from "../search/task.js";
import type { Surface } from "../types/core.js";
import { type Expect, lazyOutlines } from "./lazy-outlines.js";
import { type Polygons, type Ring, type Walk, walked } from "./outlines.js";
import { derived, TileGrid } from "./result-grid.js";
import { tileReader } from "./tile-reader.js";

/** The polygons that hold exactly the centres of a label's cells, if it has any. */
export type LabelOutline = ((expect?: Expect) => Polygons) | undefined;

/** For each of `count` whole values of `labels` from `first` up. */
export function* outlinesByLabel(
  tiling: Tiling,
  labels: Layer,
  area: Area,
  count: number,
  first = 0,
): Task<LabelOutline[]> {
  const read = tileReader(tiling, labels);
  const tilesOf = Array.from({ length: count }, (): number[] => []);
  const all = area.width ? tiling.tilesIn(area) : [];
  for (const [done, tile] of all.entries()) {
    const values = read(tile);
    for (let at = 0; at < TILE_CELLS; at++) {
      if (values[at] === values[at - 1] || !(values[at] < Infinity)) continue;
      const tiles = tilesOf[values[at] - first];
      if (tiles && tiles.at(-1) !== tile) tiles.push(tile);
    }
    yield { fraction: (done + 1) / all.length };
  }

  function* outline(label: number, expect?: Expect) {
    const tiles = new Set(tilesOf[label]);
    const own = { keys: () => tiles, get: (tile: number) => (tiles.has(tile) ? read(tile) : undefined) };
    const mask = derived(own, (_, values) => {
      for (let at = 0; at < TILE_CELLS; at++) values[at] = values[at] === first + label ? 0 : Infinity;
    });
    const [{ polygons }] = lazyOutlines(new TileGrid(tiling, mask), [0], expect);
    for (const rings of polygons) yield byBends(rings);
  }
  return tilesOf.map((tiles, label) => (tiles.length ? (expect) => outline(label, expect) : undefined));
}

function* byBends(rings: Iterable<Walk>): Generator<Walk> {
  for (const walk of rings) yield (backwards) => bendsOf(walk(backwards));
}

/** Leaves out the points that lie on a straight stretch. */
function* bendsOf(ring: Iterable<Cell>): Generator<Cell> {
  let before: Cell | undefined;
  let at: Cell | undefined;
  for (const after of ring) {
    if (at && (!before || (at[0] - before[0]) * (after[1] - at[1]) !== (at[1] - before[1]) * (after[0] - at[0])))
      yield at;
    before = at;
    at = after;
  }
  yield at as Cell;
}

/** For each of a surface's places, the cells that are nearest to it. */
export function* catchmentsOf(tiling: Tiling, surface: Surface, count: number): Task<Ring[][][]> {
  const polygons: Ring[][][] = [];
  for (const outline of yield* part(0, 0.5, outlinesByLabel(tiling, surface.nearest(), surface.bounds, count))) {
    polygons.push(walked(outline?.() ?? []));
    yield { fraction: 0.5 + polygons.length / (2 * count) };
  }
  return polygons;
}
