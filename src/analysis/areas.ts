// How much ground a result covers, in cells and in square metres.
import { openCellsOf } from "../cost/open-cells.js";
import type { Rules } from "../cost/rules.js";
import { cellShapes } from "../grid/cell-shape.js";
import type { Layer } from "../grid/layer.js";
import { TILE, TILE_CELLS } from "../grid/tile-layout.js";
import { isInside } from "../limit.js";
import { tilesInOrder } from "../runtime/tile-store.js";
import type { ResultGrid } from "../types/core.js";
import { TileGrid } from "./result-grid.js";

export interface Extent {
  cells: number;
  area: number;
}

/** The areas of a tile's cells, by row. Along a row they differ too little to matter. */
function cellAreasOf({ metres, tiling }: Rules): (tile: number) => number[] {
  const [shapeAt, byTop] = [cellShapes(metres, tiling.height), new Map<number, number[]>()];
  return (tile) => {
    const { row, col, width, height } = tiling.areaOf(tile);
    const areas = byTop.get(row) ?? Array.from({ length: height }, (_, r) => shapeAt(row + r, col + (width >> 1)).area);
    if (!metres.metric) byTop.set(row, areas);
    return areas;
  };
}

/** Adds a tile's cells that are inside a limit. */
function addInside(extent: Extent, values: Float64Array, areas: number[], limit: number): void {
  for (let r = 0; r < areas.length; r++) {
    let count = 0;
    for (let at = r * TILE; at < (r + 1) * TILE; at++)
      if (Number.isFinite(values[at]) && isInside(values[at], limit)) count++;
    extent.cells += count;
    extent.area += count * areas[r];
  }
}

function addWhole(extent: Extent, width: number, areas: number[]): void {
  extent.cells += width * areas.length;
  for (const area of areas) extent.area += width * area;
}

/**
 * The extent of all of a result, of what lies within each level, and of the open ground. That is left out where more than
 * `mostRead` cells would have to be read for it: those of the tiles that the result does not fill.
 */
export function extentsOf(rules: Rules, result: ResultGrid, levels: readonly number[], mostRead: number) {
  const { tiling } = rules;
  const [areasOf, tiles] = [cellAreasOf(rules), TileGrid.tilesOf(result)];
  const [all, full, ...within] = [0, 0, ...levels].map((): Extent => ({ cells: 0, area: 0 }));
  const [isFull, spare] = [new Uint8Array(tiling.count), new Float64Array(TILE_CELLS)];
  const isWhole = result.reached === tiling.width * tiling.height;
  for (const tile of tilesInOrder(tiles)) {
    const [areas, { width }] = [areasOf(tile), tiling.areaOf(tile)];
    const values = isWhole && !levels.length ? undefined : (tiles?.peek?.(tile, spare) ?? tiles?.get(tile));
    for (const [at, level] of levels.entries()) addInside(within[at], values as Float64Array, areas, level);
    if (values?.includes(Infinity)) addInside(all, values, areas, Infinity);
    else {
      isFull[tile] = 1;
      for (const extent of [all, full]) addWhole(extent, width, areas);
    }
  }
  const [open, unread] = [openCellsOf(rules), tiling.width * tiling.height - full.cells];
  if (isWhole) return { all, within, open: all };
  if (unread > mostRead || open.load) return { all, within };
  for (const _ of measuring(rules, open, full, isFull));
  return { all, within, open: full };
}

/** Adds the cells in which a layer has a value to `extent`, and shows each tile's values as it goes. */
export function* measuring(rules: Rules, layer: Layer, extent: Extent, skipped?: Uint8Array) {
  const [areasOf, values] = [cellAreasOf(rules), new Float64Array(TILE_CELLS)];
  for (let tile = 0; tile < rules.tiling.count; tile++) {
    if (skipped?.[tile]) continue;
    layer.read(rules.tiling.areaOf(tile), values.fill(Infinity), 0, TILE);
    addInside(extent, values, areasOf(tile), Infinity);
    yield { tile, values };
  }
}
