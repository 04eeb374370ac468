import { LeastcostError } from "../errors.js";
import { emptyShape, isEmpty, propertyOf, type Shape } from "../formats/features/feature.js";
import { isRasterName } from "../formats/raster.js";
import { type Paint, paintInside, paintTouched } from "../geo/rasterise.js";
import type { Cell } from "../grid/layer.js";
import { openFeatures } from "./features.js";
import { eachMarked, openLayer } from "./masks.js";
import { type Found, openCell, type Terrain } from "./places.js";
import { sayCount, sayNumber } from "./words.js";

/** A cell of a place takes about 70 bytes, and a set holds under 2^24 of them. */
const MAX_PLACE_CELLS = 16_000_000;

/** One place for each feature of a file, or for each value of a raster mask. */
export async function placesIn(name: string, terrain: Terrain): Promise<Found[]> {
  let cellCount = 0;
  const count = (cells: number) => {
    cellCount += cells;
    if (cellCount <= MAX_PLACE_CELLS) return;
    throw new LeastcostError(
      `The places of ${name} cover over ${sayNumber(MAX_PLACE_CELLS)} cells: give their outlines as lines instead.`,
      "too-large",
    );
  };
  if (isRasterName(name)) return placesInMask(name, terrain, count);

  const features = await openFeatures(name, terrain);
  const describe = (i: number) => {
    const label = propertyOf(features[i], "name");
    return `${features[i].line ? "Line" : "Feature"} ${features[i].line ?? i + 1} of ${name}${label ? ` (${label})` : ""}`;
  };
  const indices = (test: (i: number) => boolean) => [...features.keys()].filter(test);
  const others = (found: number[]) => (found.length > 1 ? `, like ${sayCount(found.length - 1, "other")}` : "");
  const pointCount = ({ points }: Shape) => points.reduce((sum, path) => sum + path.length, 0);
  const outside = indices((i) => {
    const { shape, onGrid } = features[i];
    return !isEmpty(shape) && (isEmpty(onGrid) || pointCount(onGrid) < pointCount(shape));
  });
  if (outside.length)
    throw new LeastcostError(
      `${describe(outside[0])} is outside ${terrain.grid.name}${others(outside)}: correct or remove it.`,
    );
  const bare = indices((i) => isEmpty(features[i].shape));
  if (bare.length) terrain.notify(`${describe(bare[0])} has no coordinates and is left out${others(bare)}.`);

  return features.map((feature, i) => ({
    name: propertyOf(feature, "name") ?? propertyOf(feature, "id"),
    cells: isEmpty(feature.shape) ? [] : cellsOf(feature.onGrid, describe(i), terrain, count),
  }));
}

function cellsOf(shape: Shape, what: string, terrain: Terrain, count: (cells: number) => void): Cell[] {
  const { grid, isOpen } = terrain;
  const collect = (draw: (paint: Paint) => void): Cell[] => {
    draw((_, first, last) => count(last - first + 1));
    const found = new Set<number>();
    draw((row, first, last) => {
      for (let col = first; col <= last; col++) found.add(row * grid.width + col);
    });
    return Array.from(found, (index): Cell => [Math.floor(index / grid.width), index % grid.width]);
  };
  const taken = collect((paint) => {
    paintTouched({ ...emptyShape(), lines: shape.lines }, grid, paint);
    for (const rings of shape.polygons) paintInside(rings, grid, paint);
  }).filter(isOpen);
  for (const path of shape.points) {
    for (let i = 0; i < path.length; i += 2) taken.push(openCell([path[i + 1], path[i]], what, terrain));
  }
  if (taken.length) return taken;

  // It holds no open centre, so it takes one cell: the middle one of the open cells that it touches, or of all.
  const touched = collect((paint) => paintTouched(shape, grid, paint));
  if (!touched.length) throw new LeastcostError(`${what} is outside ${grid.name}: correct or remove it.`);
  const open = touched.filter(isOpen);
  const [row, col] = middleOf(open.length ? open : touched);
  return [openCell([row + 0.5, col + 0.5], what, terrain)];
}

function middleOf(cells: Cell[]): Cell {
  const [row, col] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
  const distance = (cell: Cell) => Math.hypot(cell[0] - row, cell[1] - col);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

async function placesInMask(name: string, terrain: Terrain, count: (cells: number) => void): Promise<Found[]> {
  const mask = await openLayer(name, terrain);
  eachMarked(mask, () => count(1));
  const byValue = new Map<number, Cell[]>();
  eachMarked(mask, (row, col, value) => {
    if (!byValue.has(value)) byValue.set(value, []);
    byValue.get(value)?.push([row, col]);
  });
  if (!byValue.size)
    throw new LeastcostError(
      `${name} marks no cell of ${terrain.grid.name}: a mask needs values other than 0 and nodata.`,
    );
  return [...byValue]
    .sort(([a], [b]) => a - b)
    .map(([value, cells]) => {
      const open = cells.filter(terrain.isOpen);
      if (open.length) return { name: String(value), cells: open };
      const [row, col] = middleOf(cells);
      return { name: String(value), cells: [openCell([row + 0.5, col + 0.5], `Value ${value} of ${name}`, terrain)] };
    });
}
