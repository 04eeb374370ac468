// The open cell that is nearest to a blocked one lies on a shore: beside a cell that is blocked, or of another zone.
import { openCellsOf } from "../../cost/open-cells.js";
import type { Rules } from "../../cost/rules.js";
import { cellShapes } from "../../grid/cell-shape.js";
import type { Cell, Layer } from "../../grid/layer.js";
import { IN_TILE, TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile } from "../../grid/tiling.js";
import { tileReader } from "../tile-reader.js";

const AROUND = [-TILE - 1, -TILE, -TILE + 1, -1, 1, TILE - 1, TILE, TILE + 1];
const NO_ZONES = new Float64Array(TILE_CELLS);
const MOST_HELD = 4096;
/** Cells this near are tried one by one: on speckled ground, nearly all is shore. */
const NEAR = 4;

/** Finds the nearest open cell of a cell's own zone, within so many metres. It is quickest for the cells of one tile in a row. */
export function nearestOpenIn(rules: Rules, metres: number, zones?: Layer): (cell: Cell) => Cell | undefined {
  const { tiling } = rules;
  const shapeAt = cellShapes(rules.metres, tiling.height);
  const [groundOf, zonesOf] = [
    tileReader(tiling, openCellsOf(rules)),
    zones ? tileReader(tiling, zones) : () => NO_ZONES,
  ];
  const shores = new Map<number, Map<number, Cell[]>>();

  /** By zone. A tile's own rim counts as shore, so that it needs no neighbour. */
  function shoresOf(tile: number): Map<number, Cell[]> {
    const known = shores.get(tile);
    if (known) return known;
    if (shores.size > MOST_HELD) shores.clear();
    const [ground, zoneOf, found] = [groundOf(tile), zonesOf(tile), new Map<number, Cell[]>()];
    for (let at = 0; at < TILE_CELLS; at++) {
      const [row, col] = [at >> TILE_BITS, at & IN_TILE];
      const isInland = () =>
        row % IN_TILE && col % IN_TILE && AROUND.every((by) => !ground[at + by] && zoneOf[at + by] === zoneOf[at]);
      if (ground[at] || isInland()) continue;
      if (!found.has(zoneOf[at])) found.set(zoneOf[at], []);
      found.get(zoneOf[at])?.push(tiling.cellIn(tile, at));
    }
    shores.set(tile, found);
    return found;
  }

  const measureFrom = ([row, col]: Cell) => {
    const shape = shapeAt(row, col);
    return (to: Cell) => shape.lengthOf({ dRow: to[0] - row, dCol: tiling.shortWay(to[1] - col) });
  };

  /** In reading order, all that may be the nearest to any cell of the tile that holds `cell`. */
  function candidatesNear(cell: Cell, zone: number): Cell[] {
    const [shape, apart] = [shapeAt(...cell), measureFrom(cell)];
    const margin = TILE * (shape.width + shape.height);
    const [seen, found] = [new Set<number>(), [] as Cell[]];
    let bound = metres + margin;
    for (let reach = Math.min(margin, bound); ; reach = Math.min(2 * reach, bound)) {
      const [rows, cols] = [shape.area / shape.width, shape.area / shape.height].map((side) =>
        Math.min(Math.ceil(reach / side) || 0, 2 ** 30),
      );
      for (const area of tiling.clipAround(cell[0] - rows, cell[1] - cols, 2 * rows + 1, 2 * cols + 1)) {
        for (const tile of tiling.tilesIn(area)) {
          if (seen.size === seen.add(tile).size) continue;
          for (const shore of shoresOf(tile).get(zone) ?? []) {
            bound = Math.min(bound, apart(shore) + 2 * margin);
            if (apart(shore) <= bound) found.push(shore);
          }
        }
      }
      if (!(reach < bound) || seen.size === tiling.count) break;
    }
    return found.filter((shore) => apart(shore) <= bound).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }

  /** In reading order, the open cells of a zone that are at most NEAR rows and columns away. */
  function* openBeside([row, col]: Cell, zone: number): Generator<Cell> {
    for (let y = Math.max(0, row - NEAR); y <= Math.min(tiling.height - 1, row + NEAR); y++)
      for (let across = col - NEAR; across <= col + NEAR; across++) {
        const x = tiling.wraps ? (across + NEAR * tiling.width) % tiling.width : across;
        if (x < 0 || x >= tiling.width) continue;
        const [tile, at] = [tiling.tileOf(y, x), inTile(y, x)];
        if (!groundOf(tile)[at] && Object.is(zonesOf(tile)[at], zone)) yield [y, x];
      }
  }

  let [heldTile, byZone] = [-1, new Map<number, Cell[]>()];
  return (cell) => {
    const tile = tiling.tileOf(...cell);
    if (tile !== heldTile) [heldTile, byZone] = [tile, new Map()];
    const zone = zonesOf(tile)[inTile(...cell)];
    const [{ area, width, height }, apart] = [shapeAt(...cell), measureFrom(cell)];
    const limit = metres * (1 + 1e-9);
    const nearestOf = (cells: Iterable<Cell>, within: number) => {
      let [nearest, least]: [Cell | undefined, number] = [undefined, within];
      for (const each of cells) if (apart(each) < least) [nearest, least] = [each, apart(each)];
      return nearest;
    };
    const seen = (NEAR * area) / Math.max(width, height);
    const near = nearestOf(openBeside(cell, zone), Math.min(limit, seen));
    if (near || limit <= seen) return near;
    if (!byZone.has(zone)) byZone.set(zone, candidatesNear(cell, zone));
    return nearestOf(byZone.get(zone) ?? [], limit);
  };
}
