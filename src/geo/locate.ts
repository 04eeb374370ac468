import { type Crs, groundMetres, isLonLat, sameCrs } from "../crs/crs.js";
import { transformer } from "../crs/transform.js";
import { confine, densify, SHORT_CELLS, TOLERANCE } from "./densify.js";
import { Georeference, type Grid, type Point, type Transform } from "./georeference.js";
import type { Coordinates, Shape } from "./shape.js";

export type Box = [left: number, low: number, right: number, high: number];

const SAMPLES = 16;
const same: Transform = (x, y) => [x, y];

/** From one CRS to another. Where either is unknown, coordinates are taken as they are. */
export async function converter(from: Crs | undefined, to: Crs | undefined): Promise<Transform> {
  return from && to && from !== to ? transformer(from, to) : same;
}

export function boxOf(paths: Coordinates[]): Box {
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const path of paths) {
    for (let i = 0; i < path.length; i++) {
      if (path[i] < box[i & 1]) box[i & 1] = path[i];
      if (path[i] > box[2 + (i & 1)]) box[2 + (i & 1)] = path[i];
    }
  }
  return box;
}

const overlap = (a: Box, b: Box) => a[0] <= b[2] && a[2] >= b[0] && a[1] <= b[3] && a[3] >= b[1];
const holds = (a: Box, b: Box) => a[0] <= b[0] && a[2] >= b[2] && a[1] <= b[1] && a[3] >= b[3];

/** A box that holds the whole grid once its map coordinates are converted, with room for what bulges between samples. */
export function footprint(grid: Grid, convert: Transform): Box {
  const geo = new Georeference(grid);
  const samples: number[] = [];
  for (let i = 0; i <= SAMPLES; i++) {
    for (let j = 0; j <= SAMPLES; j++)
      samples.push(...convert(...geo.toMap((i * grid.height) / SAMPLES, (j * grid.width) / SAMPLES)));
  }
  const [left, low, right, high] = boxOf([Float64Array.from(samples)]);
  const [padX, padY] = [(right - left) / 8, (high - low) / 8];
  return [left - padX, low - padY, right + padX, high + padY];
}

/** Converts a path, leaving out the points that do not convert. */
export function mapPath(path: Coordinates, convert: Transform): Coordinates {
  const mapped = new Float64Array(path.length);
  let size = 0;
  for (let i = 0; i < path.length; i += 2) {
    [mapped[size], mapped[size + 1]] = convert(path[i], path[i + 1]);
    if (Number.isFinite(mapped[size] + mapped[size + 1])) size += 2;
  }
  return mapped.subarray(0, size);
}

/** Takes shapes in `crs` to grid coordinates, and keeps only the parts that lie on or around the grid. */
export async function locator(grid: Grid, crs: Crs | undefined): Promise<(shape: Shape) => Shape> {
  const geo = new Georeference(grid);
  const unwrapped = new Georeference({ width: grid.width, height: grid.height, transform: grid.transform });
  const toMap = await converter(crs, grid.crs);
  const isForeign = crs && grid.crs && !sameCrs(crs, grid.crs);
  const onMap = isForeign ? await reprojector(geo, crs, grid.crs as Crs, toMap) : (paths: Coordinates[]) => [paths];
  const extent = footprint(grid, same);
  const whole: Box = [0, 0, grid.width, grid.height];
  const toGrid = (place: Georeference, x: number, y: number) => place.toGrid(x, y).reverse() as Point;

  const place = (paths: Coordinates[]): Coordinates[][] =>
    onMap(paths)
      .flatMap((part) => copiesIn(extent, part, geo.turn))
      .map((copy) => copy.map((path) => mapPath(path, (x, y) => toGrid(unwrapped, x, y))))
      .filter((copy) => overlap(boxOf(copy), whole));
  const pointOnGrid: Transform = (x, y) => {
    const point = toMap(x, y);
    return geo.cellAt(...point) ? toGrid(geo, ...point) : [Number.NaN, Number.NaN];
  };

  return (shape) => ({
    points: shape.points.map((path) => mapPath(path, pointOnGrid)),
    lines: shape.lines.flatMap((line) => place([line]).flat()),
    polygons: shape.polygons.flatMap((rings) => place(rings.map(closed))),
  });
}

/** Takes a line, or the rings of a polygon, to the grid's CRS: once, twice where it comes round the earth, or not at all. */
async function reprojector(
  geo: Georeference,
  from: Crs,
  to: Crs,
  toMap: Transform,
): Promise<(paths: Coordinates[]) => Coordinates[][]> {
  const { grid } = geo;
  const turn = isLonLat(from) ? 360 / from.degreesPerUnit : 0;
  const metres = geo.metres();
  const cell = Math.min(metres.width, metres.height);
  const [short, tolerance] = [(SHORT_CELLS * cell) / groundMetres(from), (TOLERANCE * cell) / groundMetres(to)];
  const convert = (path: Coordinates) => densify(path, toMap, short, tolerance);
  if (geo.turn) return (paths) => [paths.map((path) => convert(joinAtDateLine(path, turn)))];

  // A projection tears the far side of the earth apart, so only what lies near the grid is projected.
  const fromMap = await converter(to, from);
  const [middle] = fromMap(...geo.toMap(grid.height / 2, grid.width / 2));
  const near = footprint(grid, (x, y) => {
    const [east, north] = fromMap(x, y);
    return [east - ((turn && turn * Math.round((east - middle) / turn)) || 0), north];
  });
  // Round a pole, every longitude is near.
  if (turn && near[2] - near[0] > turn) [near[0], near[2]] = [-Infinity, Infinity];
  const confined = (path: Coordinates) => (holds(near, boxOf([path])) ? path : confine(path, near));
  return (paths) => copiesIn(near, paths, turn).map((copy) => copy.map((path) => convert(confined(path))));
}

/** Where x repeats round the earth, a line or polygon may meet a box in any of its copies. */
function copiesIn(box: Box, paths: Coordinates[], turn: number): Coordinates[][] {
  const joined = paths.map((path) => joinAtDateLine(path, turn));
  const [left, low, right, high] = boxOf(joined);
  return (turn && Number.isFinite(box[0]) ? [0, -turn, turn] : [0])
    .filter((shift) => overlap([left + shift, low, right + shift, high], box))
    .map((shift) => (shift ? joined.map((path) => mapPath(path, (x, y) => [x + shift, y])) : joined));
}

const closed = (ring: Coordinates): Coordinates =>
  ring[0] === ring.at(-2) && ring[1] === ring.at(-1) ? ring : Float64Array.from([...ring, ring[0], ring[1]]);

/** A step from 179 to -179 goes the short way, to 181. A step of a whole turn is the edge of a world map, and stays. */
export function joinAtDateLine(path: Coordinates, turn: number): Coordinates {
  let joined = path;
  let shift = 0;
  for (let i = 2; turn && i < path.length; i += 2) {
    const step = path[i] - path[i - 2];
    if (Math.abs(step) > 0.75 * turn && Math.abs(step) < turn * (1 - 1e-12)) shift -= Math.sign(step) * turn;
    if (shift && joined === path) joined = path.slice();
    joined[i] = path[i] + shift;
  }
  return joined;
}
