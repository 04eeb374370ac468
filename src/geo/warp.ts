// Where the cells of one grid lie on another.
import { transformer } from "../crs/transform.js";
import { LeastcostError } from "../errors.js";
import { type Area, wholeOf, widened } from "../grid/layer.js";
import type { Footprint } from "../grid/views.js";
import { Georeference, type Grid } from "./georeference.js";

/** From a place on one grid, in rows and columns, to the same place on another. */
type Locate = (row: number, col: number) => [row: number, col: number];

/** A box that reaches less far into a cell only lies on its edge. */
const ON_EDGE = 1e-5;
/** A footprint is tried at every so many cells. */
const SAMPLED = 64;

/** How a raster is brought onto a grid. */
export interface Warp {
  onto: Grid;
  /** From the grid to the raster. */
  locate: Locate;
  footprint: Footprint;
  /** Whether the raster's cells have less than half the area of the grid's. */
  isFiner: boolean;
  /** Whether they have over twice the area. */
  isCoarser: boolean;
  /** How many of the raster's columns go round the earth, or 0. */
  period: number;
}

/** A raster with no CRS has the grid's. */
export async function warpOf(raster: Grid, onto: Grid): Promise<Warp> {
  const [name, other] = [raster.name ?? "The layer", onto.name ?? "the main raster"];
  if (!raster.transform || !onto.transform) {
    throw new LeastcostError(
      `${name} has ${raster.width} x ${raster.height} cells and ${other} has ${onto.width} x ${onto.height}: give them the same size, or georeference both.`,
    );
  }
  const [locate, back] = [await locator(onto, raster), await locator(raster, onto)];
  const [there, here] = [meeting(onto, locate, raster), meeting(raster, back, onto)];
  const cellsInOne = there ? areaAt(locate, there) : here && 1 / areaAt(back, here);
  if (cellsInOne === undefined) {
    throw new LeastcostError(
      `${name} does not overlap ${other}: check that both cover the same ground, and each one's CRS.`,
    );
  }
  return {
    onto,
    locate,
    footprint: (area) => footprintOf(area, locate),
    isFiner: cellsInOne > 2 * (1 + 1e-6),
    isCoarser: cellsInOne < 0.5,
    period: new Georeference(raster).turn / Math.abs(raster.transform[1]),
  };
}

async function locator(from: Grid, to: Grid): Promise<Locate> {
  const [here, there] = [new Georeference(from), new Georeference(to)];
  const transform = from.crs && to.crs && (await transformer(from.crs, to.crs));
  return (row, col) => {
    const point = here.toMap(row, col);
    const [x, y] = transform ? transform(point[0], point[1]) : point;
    return there.toGrid(x, y);
  };
}

/** Of a lattice of centres from edge to edge of `from`, the one nearest its middle that lies on `to`. */
function meeting(from: Grid, locate: Locate, to: Grid): [row: number, col: number] | undefined {
  const shares = Array.from({ length: 65 }, (_, i) => 0.5 + ((i & 1 ? -1 : 1) * Math.ceil(i / 2)) / 64);
  for (const down of shares) {
    for (const across of shares) {
      const at: [number, number] = [0.5 + (from.height - 1) * down, 0.5 + (from.width - 1) * across];
      const [row, col] = locate(...at);
      if (row >= 0 && row < to.height && col >= 0 && col < to.width) return at;
    }
  }
  return undefined;
}

/** How many cells of the other grid one cell covers. Of two sides the smaller counts, since one may lie over a seam. */
function areaAt(locate: Locate, [row, col]: [number, number]): number {
  const [y, x] = locate(row, col);
  const areas = [-0.25, 0.25].map((step) => {
    const [down, along] = [locate(row + step, col), locate(row, col + step)];
    return Math.abs((down[0] - y) * (along[1] - x) - (down[1] - x) * (along[0] - y)) / step ** 2;
  });
  return Math.min(...areas.filter(Number.isFinite));
}

/** The cells of the other grid, or of its lattice beyond, that the box around `area` touches. */
function boxOf({ row, col, width, height }: Area, locate: Locate, steps: number): Area {
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i <= steps; i++) {
    for (let j = 0; j <= steps; j++) {
      const [y, x] = locate(row + (height * i) / steps, col + (width * j) / steps);
      if (!Number.isFinite(y + x)) continue;
      [top, left, bottom, right] = [Math.min(top, y), Math.min(left, x), Math.max(bottom, y), Math.max(right, x)];
    }
  }
  [top, left] = [Math.floor(top + ON_EDGE), Math.floor(left + ON_EDGE)];
  return { row: top, col: left, width: Math.ceil(right - ON_EDGE) - left, height: Math.ceil(bottom - ON_EDGE) - top };
}

/** Where all of `grid` lies among the cells of `onto`. It may reach past them, and is empty if it has no place. */
export async function areaOn(grid: Grid, onto: Grid): Promise<Area> {
  return boxOf(wholeOf(grid), await locator(grid, onto), 32);
}

/** With room for the bends between the places that are tried. */
function footprintOf(area: Area, locate: Locate): Area {
  const box = boxOf(area, locate, Math.min(64, 1 + Math.ceil(Math.max(area.width, area.height) / SAMPLED)));
  return widened(box, 1 + Math.ceil(Math.max(box.width, box.height) / 32));
}
