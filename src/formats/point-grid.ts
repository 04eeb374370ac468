import { LeastcostError } from "../errors.js";
import { MemoryLayer } from "../grid/layer.js";
import type { Stored } from "./stored.js";

/** Fewer rows than these are a small grid of three columns, unless the file says otherwise. */
const [LEAST_ON_LATTICE, LEAST_SCATTERED] = [6, 20];
/** A list may leave out the cells that have no data, but one with fewer than this share is scattered. */
const LEAST_FILL = 1 / 20;

/** Evenly spaced values, as far as a file rounds them, of which some may be missing. */
function axisOf(rows: Float64Array[], column: number) {
  const values = Float64Array.from(new Set(rows.map((row) => row[column])))
    .filter(Number.isFinite)
    .sort();
  const [first, span] = [values[0], values[values.length - 1] - values[0]];
  let least = Infinity;
  for (let i = 1; i < values.length; i++) least = Math.min(least, values[i] - values[i - 1]);
  let steps = 0;
  for (let i = 1; i < values.length; i++) steps += Math.round((values[i] - values[i - 1]) / least);
  const step = span / steps;
  const indexOf = (value: number) => Math.round((value - first) / step);
  const isEven = values.every((value) => Math.abs((value - first) / step - indexOf(value)) < 0.05);
  return { first, last: first + span, step, count: steps + 1, indexOf, isEven };
}

/**
 * The raster that rows of x, y and a value list, or undefined if they are rather a grid of three columns.
 * `isStated` says that the file calls them points.
 */
export function readPointGrid(rows: Float64Array[], name: string, isStated: boolean): Stored | undefined {
  if (!isStated && rows.length < LEAST_ON_LATTICE) return undefined;
  const [x, y, z] = [0, 1, 2].map((column) => axisOf(rows, column));
  // The columns of a grid hold like values, where coordinates lie apart from each other and from what is measured.
  const areApart = (a: typeof x, b: typeof x) => a.last < b.first || b.last < a.first;
  const areUnlike = x.count > 2 && y.count > 2 && areApart(x, y) && (areApart(x, z) || areApart(y, z));
  const seemsPoints = isStated || (rows.length >= LEAST_SCATTERED && areUnlike);
  const [width, height] = [x.count, y.count];
  const fits =
    rows.every((row) => Number.isFinite(row[0] + row[1])) &&
    x.isEven &&
    y.isEven &&
    rows.length >= width * height * (seemsPoints ? LEAST_FILL : 0.5);
  const cells = fits ? rows.map((row) => (height - 1 - y.indexOf(row[1])) * width + x.indexOf(row[0])) : [];
  if (new Set(cells).size < rows.length || !(seemsPoints || isInOrder(rows))) {
    if (!seemsPoints) return undefined;
    throw new LeastcostError(
      `${name} is a list of points that do not lie on a grid, one to a cell: make a raster of them with gdal_grid.`,
    );
  }
  const values = new Float64Array(width * height).fill(Number.NaN);
  for (const [i, cell] of cells.entries()) values[cell] = rows[i][2];
  return {
    ...{ format: "XYZ list", dataType: "Float64", bands: 1, cells: new MemoryLayer({ values, width, height, name }) },
    transform: [x.first - x.step / 2, x.step, 0, y.last + y.step / 2, 0, -y.step],
    notice: isStated
      ? undefined
      : `${name} is read as a list of x, y and value, on a grid of ${width} x ${height} cells.`,
  };
}

/** Programs list a grid line by line, so one coordinate runs only one way. */
function isInOrder(rows: Float64Array[]): boolean {
  const runs = (column: number, sign: number) =>
    rows.every((row, i) => !i || sign * (row[column] - rows[i - 1][column]) >= 0);
  return runs(0, 1) || runs(0, -1) || runs(1, 1) || runs(1, -1);
}
