import { LeastcostError } from "../errors.js";
import { runtimeOf } from "../formats/bytes.js";
import { type Paint, paintInside, paintTouched } from "../geo/rasterise.js";
import { emptyShape, isEmpty, type Shape } from "../geo/shape.js";
import type { Cell } from "../grid/layer.js";
import { checkSelectors, OF_MASKS, type Selection } from "../job/selection.js";
import { bufferOf, type Located, namesOf, openFeatures, sayFeature } from "./features.js";
import { isRaster } from "./files.js";
import { eachMarked, openMask, unmarked } from "./masks.js";
import { type Found, middleOf, openCell, pointOf, type Terrain, tryOpenCell } from "./open-cell.js";
import { andOthers, sayNumber } from "./words.js";

/** A set holds under 2^24 cells. */
const MAX_PLACE_CELLS = 16_000_000;
/** With the lists that it is in, on its way to a search. */
const CELL_BYTES = 150;
const CELLS_AT_ONCE = 8192;

/** Turns the shapes of one file into open cells, and counts them. */
class Placer {
  private cellCount = 0;
  private reserved = 0;
  private readonly reserve: (bytes: number) => void;
  private readonly skipped: string[] = [];

  constructor(
    private readonly selection: Selection,
    private readonly terrain: Terrain,
  ) {
    const { budget } = runtimeOf(terrain.files.storage);
    this.reserve = budget.requirer(`The places of ${selection.name}`, "give their outlines as lines");
  }

  /** Refuses so many more cells, if they would be too many. */
  expect(more: number): void {
    const count = this.cellCount + more;
    if (count > MAX_PLACE_CELLS) {
      throw new LeastcostError(
        `The places of ${this.selection.name} cover over ${sayNumber(MAX_PLACE_CELLS)} cells: give their outlines as lines instead.`,
        "too-large",
      );
    }
    if (count < this.reserved + CELLS_AT_ONCE) return;
    this.reserve(CELL_BYTES * (count - this.reserved));
    this.reserved = count;
  }

  collect(draw: (paint: Paint) => void): Cell[] {
    const { width } = this.terrain.grid;
    const found = new Set<number>();
    // A buffer paints a cell many times, so it can be counted only as it goes.
    let painted = 0;
    if (!this.selection.buffer) {
      draw((_, first, last) => {
        painted += last - first + 1;
      });
    }
    this.expect(painted);
    draw((row, first, last) => {
      this.expect(found.size + last - first + 1);
      for (let col = first; col <= last; col++) found.add(row * width + col);
    });
    this.cellCount += found.size;
    return Array.from(found, (index): Cell => [Math.floor(index / width), index % width]);
  }

  /** The open cell for a point in grid coordinates. There is none only where blocked places are skipped. */
  at(point: [row: number, col: number], what: string): Cell[] {
    const cell = (this.selection.outside ? tryOpenCell : openCell)(point, what, this.terrain);
    return cell ? [cell] : [];
  }

  /** For a place that holds no open centre: the middle one of the open cells among these, or of all. */
  oneOf(cells: Cell[], what: string): Cell[] {
    const open = cells.filter(this.terrain.isOpen);
    const [row, col] = middleOf(open.length ? open : cells);
    return this.at([row + 0.5, col + 0.5], what);
  }

  /** Notes a place that is left with no cell. */
  kept(cells: Cell[], what: string): Cell[] {
    if (!cells.length) this.skipped.push(what);
    return cells;
  }

  finish(found: Found[]): Found[] {
    const { skipped, terrain } = this;
    const where = `off ${terrain.grid.name} or on a blocked cell`;
    if (!found.some(({ cells }) => cells.length))
      throw new LeastcostError(`Every place of ${this.selection.name} is ${where}.`);
    if (skipped.length) terrain.notify(`${skipped[0]} is ${where} and is left out${andOthers(skipped.length)}.`);
    return found;
  }
}

/** One place for each feature of a file, or for each value of a raster mask. */
export async function placesIn(selection: Selection, terrain: Terrain): Promise<Found[]> {
  const { name } = selection;
  const placer = new Placer(selection, terrain);
  if (await isRaster(selection, terrain.files)) return placer.finish(await placesInMask(selection, terrain, placer));

  checkSelectors(selection, ["layername", "where", "id", "buffer", "outside"], "features");
  const features = await openFeatures(selection, terrain);
  const names = namesOf(features, selection, "places", terrain.notify);
  if (!selection.outside) checkInside(features, name, terrain);
  const bare = features.filter(({ shape }) => isEmpty(shape));
  if (bare.length && !selection.outside)
    throw new LeastcostError(
      `${sayFeature(bare[0], name)} has no coordinates${andOthers(bare.length)}: fill them in, or add |outside=skip to the file's name.`,
    );
  if (bare.length)
    terrain.notify(`${sayFeature(bare[0], name)} has no coordinates and is left out${andOthers(bare.length)}.`);

  const buffer = bufferOf(selection, terrain.grid);
  const found = Array.from({ length: features.count }, (): Found => ({ cells: [] }));
  for (const [i, feature] of features.entries()) {
    found[feature.number - 1].fields = feature.properties;
    if (isEmpty(feature.shape)) continue;
    const what = sayFeature(feature, name);
    const cells = cellsUnder(feature.onGrid, buffer, what, terrain, placer);
    if (!cells.length && !selection.outside) throw outside(what, terrain);
    const { points, lines, polygons } = feature.onGrid;
    const isPoint = !buffer && points.length === 1 && points[0].length === 2 && !lines.length && !polygons.length;
    found[feature.number - 1] = {
      name: names[i],
      id: selection.id && (names[i] ?? ""),
      cells: placer.kept(cells, what),
      fields: feature.properties,
      decimal: feature.decimal,
      point: isPoint && terrain.snap !== undefined ? pointOf([points[0][1], points[0][0]], what, cells) : undefined,
    };
  }
  return placer.finish(found);
}

const outside = (what: string, { grid }: Terrain, count = 1) =>
  new LeastcostError(
    `${what} is outside ${grid.name}${andOthers(count)}: correct it, or add |outside=skip to the file's name.`,
  );

function checkInside(features: Located[], name: string, terrain: Terrain): void {
  const pointCount = ({ points }: Shape) => points.reduce((sum, path) => sum + path.length, 0);
  const off = features.filter(
    ({ shape, onGrid }) => !isEmpty(shape) && (isEmpty(onGrid) || pointCount(onGrid) < pointCount(shape)),
  );
  if (off.length) throw outside(sayFeature(off[0], name), terrain, off.length);
}

function cellsUnder(
  shape: Shape,
  buffer: ReturnType<typeof bufferOf>,
  what: string,
  terrain: Terrain,
  placer: Placer,
): Cell[] {
  const { grid, isOpen } = terrain;
  const taken = placer
    .collect((paint) => {
      paintTouched({ ...emptyShape(), points: buffer ? shape.points : [], lines: shape.lines }, grid, paint);
      for (const rings of shape.polygons) paintInside(rings, grid, paint);
      buffer?.paint(shape, paint);
    })
    .filter(isOpen);
  for (const path of buffer ? [] : shape.points) {
    for (let i = 0; i < path.length; i += 2) taken.push(...placer.at([path[i + 1], path[i]], what));
  }
  if (taken.length) return taken;
  const touched = placer.collect((paint) => paintTouched(shape, grid, paint));
  return touched.length ? placer.oneOf(touched, what) : [];
}

async function placesInMask(selection: Selection, terrain: Terrain, placer: Placer): Promise<Found[]> {
  checkSelectors(selection, [...OF_MASKS, "id", "buffer", "outside"], "a mask");
  const { id } = selection;
  if (id && id.toLowerCase() !== "value")
    throw new LeastcostError(`id=${id} cannot name the places of ${selection.name}: a raster's one field is value.`);
  const buffer = bufferOf(selection, terrain.grid);
  const runsByValue = new Map<number, number[]>();
  let count = 0;
  const touches = new Map<number, number[]>();
  const onTouch = (value: number, row: number, col: number) =>
    touches.has(value) || touches.set(value, [row, col, col]);
  const mask = await openMask(selection, terrain, { onTouch });
  eachMarked(mask, (row, first, last, value) => {
    count += last - first + 1;
    placer.expect(count);
    if (!runsByValue.has(value)) runsByValue.set(value, []);
    runsByValue.get(value)?.push(row, first, last);
  });
  // A place may have lost all its cells to others.
  for (const [value, run] of touches) if (!runsByValue.has(value)) runsByValue.set(value, run);
  if (!count) throw await unmarked(selection, terrain);
  return [...runsByValue]
    .sort(([a], [b]) => a - b)
    .map(([value, runs]) => {
      const what = `${mask.areas ? "Patch" : "Value"} ${value} of ${selection.name}`;
      const cells = placer.collect((paint) => {
        const grown = buffer?.around(paint) ?? paint;
        for (let at = 0; at < runs.length; at += 3) grown(runs[at], runs[at + 1], runs[at + 2]);
      });
      const open = cells.filter(terrain.isOpen);
      return {
        name: String(value),
        cells: placer.kept(open.length ? open : placer.oneOf(cells, what), what),
        fields: { value, ...(mask.areas && { area: mask.areas[value - 1] }) },
        id: id && String(value),
      };
    });
}
