import { transformer } from "../crs/transform.js";
import { LeastcostError } from "../errors.js";
import { type Area, type Layer, valueAt, wholeOf, widened } from "../grid/layer.js";
import { loaderOf } from "../grid/views.js";
import { Georeference, type Grid, sameGrid } from "./georeference.js";

/** From a place on one grid, in rows and columns, to the same place on another. */
type Locate = (row: number, col: number) => [row: number, col: number];

/** The side of the largest piece that is located at once. */
const PIECE = 64;
/** How far interpolated places may be off, in cells of the source, before a piece is split. */
const MAX_ERROR = 0.01;
/** A centre that lies on the edge between two cells takes the later one, despite rounding. */
const NUDGE = 1e-7;
/** A box that reaches less far into a cell only lies on its edge. */
const ON_EDGE = 1e-5;
/** From a source with more cells than this under each one, single cells are quicker to read than whole windows. */
const MAX_DENSITY = 64;
/** Where in a piece its interpolation is tested: the middle, and the middle of each side. */
const PROBES = [
  [0.5, 0.5],
  [0, 0.5],
  [1, 0.5],
  [0.5, 0],
  [0.5, 1],
];

/** A view of `raster` on another grid, where each cell has the value under its centre. One with no CRS has the other's. */
export async function resample(raster: Layer & Grid, onto: Grid): Promise<Layer> {
  if (sameGrid(raster, onto)) return raster;
  const [name, other] = [raster.name ?? "The layer", onto.name ?? "the main raster"];
  if (!raster.transform || !onto.transform) {
    throw new LeastcostError(
      `${name} has ${raster.width} x ${raster.height} cells and ${other} has ${onto.width} x ${onto.height}: give them the same size, or georeference both.`,
    );
  }
  const locate = await locator(onto, raster);
  if (!reaches(onto, locate, raster) && !reaches(raster, await locator(raster, onto), onto)) {
    throw new LeastcostError(
      `${name} does not overlap ${other}: check that both cover the same ground, and each one's CRS.`,
    );
  }
  return new Resampled(raster, onto, locate);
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

/** Whether any of a lattice of centres, from edge to edge of `from`, lies on `to`. */
function reaches(from: Grid, locate: Locate, to: Grid): boolean {
  const STEPS = 64;
  for (let i = 0; i <= STEPS; i++) {
    for (let j = 0; j <= STEPS; j++) {
      const [row, col] = locate(0.5 + ((from.height - 1) * i) / STEPS, 0.5 + ((from.width - 1) * j) / STEPS);
      if (row >= 0 && row < to.height && col >= 0 && col < to.width) return true;
    }
  }
  return false;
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
  const box = boxOf(area, locate, Math.min(64, 1 + Math.ceil(Math.max(area.width, area.height) / PIECE)));
  return widened(box, 1 + Math.ceil(Math.max(box.width, box.height) / 32));
}

class Resampled implements Layer {
  readonly width: number;
  readonly height: number;
  readonly name?: string;
  readonly load?: Layer["load"];
  private readonly source: Layer;
  private readonly locate: Locate;
  /** The source's cell under each cell of a piece, with a row of -1 where there is none. */
  private readonly rows = new Int32Array(PIECE * PIECE);
  private readonly cols = new Int32Array(PIECE * PIECE);
  private window = new Float64Array();

  constructor(source: Layer, { width, height }: Grid, locate: Locate) {
    this.width = width;
    this.height = height;
    this.name = source.name;
    this.source = source;
    this.locate = locate;
    this.load = loaderOf([source], (area) => footprintOf(area, locate));
  }

  read(area: Area, into: Float64Array, offset: number, stride: number): void {
    const { row, col, width, height } = area;
    if (width * height <= 16) this.findCells(area);
    else if (width > PIECE || height > PIECE || !this.interpolateCells(area)) {
      const [rows, cols] = height > width ? [height >> 1, 0] : [0, width >> 1];
      this.read({ row, col, width: cols || width, height: rows || height }, into, offset, stride);
      this.read(
        { row: row + rows, col: col + cols, width: width - cols, height: height - rows },
        into,
        offset + rows * stride + cols,
        stride,
      );
      return;
    }
    this.copyCells(area, into, offset, stride);
  }

  private setCell(index: number, row: number, col: number): void {
    const isInside = row >= 0 && row < this.source.height && col >= 0 && col < this.source.width;
    this.rows[index] = isInside ? row : -1;
    this.cols[index] = col;
  }

  private findCell(index: number, row: number, col: number): void {
    const place = this.locate(row + 0.5, col + 0.5);
    this.setCell(index, place[0] + NUDGE, place[1] + NUDGE);
  }

  private findCells({ row, col, width, height }: Area): void {
    for (let r = 0; r < height; r++) for (let c = 0; c < width; c++) this.findCell(r * width + c, row + r, col + c);
  }

  /**
   * Projecting is slow, so places are interpolated from the corners, unless that is too far off. Those that come near
   * an edge are projected after all: no cell's value depends on the area that it is read with.
   */
  private interpolateCells({ row, col, width, height }: Area): boolean {
    const at = (down: number, across: number) => this.locate(row + down * height, col + across * width);
    const [a, b, c, d] = [at(0, 0), at(0, 1), at(1, 0), at(1, 1)];
    const guess = (axis: number, down: number, across: number) =>
      (a[axis] + (b[axis] - a[axis]) * across) * (1 - down) + (c[axis] + (d[axis] - c[axis]) * across) * down;
    let error = 0;
    for (const [down, across] of PROBES) {
      const exact = at(down, across);
      error = Math.max(error, Math.abs(exact[0] - guess(0, down, across)), Math.abs(exact[1] - guess(1, down, across)));
    }
    if (!(error <= MAX_ERROR)) return false;
    const sure = 0.5 - 3 * error - NUDGE / 10;
    for (let r = 0; r < height; r++) {
      const down = (r + 0.5) / height;
      const [firstRow, firstCol] = [guess(0, down, 0), guess(1, down, 0)];
      const [rowStep, colStep] = [(guess(0, down, 1) - firstRow) / width, (guess(1, down, 1) - firstCol) / width];
      for (let i = 0; i < width; i++) {
        const y = firstRow + (i + 0.5) * rowStep + NUDGE;
        const x = firstCol + (i + 0.5) * colStep + NUDGE;
        if (Math.abs(y - Math.floor(y) - 0.5) < sure && Math.abs(x - Math.floor(x) - 0.5) < sure)
          this.setCell(r * width + i, y, x);
        else this.findCell(r * width + i, row + r, col + i);
      }
    }
    return true;
  }

  private copyCells({ width, height }: Area, into: Float64Array, offset: number, stride: number): void {
    const { rows, cols, source } = this;
    let [top, left, bottom, right] = [source.height, source.width, -1, -1];
    for (let i = 0; i < width * height; i++) {
      if (rows[i] < 0) continue;
      top = Math.min(top, rows[i]);
      bottom = Math.max(bottom, rows[i]);
      left = Math.min(left, cols[i]);
      right = Math.max(right, cols[i]);
    }
    const under = { row: top, col: left, width: right - left + 1, height: bottom - top + 1 };
    const isDense = bottom >= 0 && under.width * under.height <= MAX_DENSITY * width * height;
    if (isDense && this.window.length < under.width * under.height)
      this.window = new Float64Array(under.width * under.height);
    const { window } = this;
    if (isDense) source.read(under, window, 0, under.width);
    for (let r = 0, i = 0; r < height; r++) {
      for (let to = offset + r * stride; i < (r + 1) * width; i++, to++) {
        if (rows[i] < 0) into[to] = Number.NaN;
        else
          into[to] = isDense
            ? window[(rows[i] - top) * under.width + cols[i] - left]
            : valueAt(source, rows[i], cols[i]);
      }
    }
  }
}
