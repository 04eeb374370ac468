import type { Crs } from "../crs/crs.js";
import { transformer } from "../crs/transform.js";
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
  const whole: Box = [0, 0, grid.width, grid.height];
  // A projection tears the far side of the earth apart, so what lies far away is dropped before it is projected.
  const near = toMap === same || geo.turn ? undefined : footprint(grid, await converter(grid.crs, crs));
  const isNear = (paths: Coordinates[]) => !near || overlap(boxOf(paths), near);
  const toGrid = (place: Georeference, x: number, y: number) => place.toGrid(x, y).reverse() as Point;

  /** Where x repeats round the earth, a line or polygon may meet the grid in any of its copies. */
  const copies = (paths: Coordinates[]): Coordinates[][] => {
    if (!isNear(paths)) return [];
    const onMap = paths.map((path) => joinAtDateLine(mapPath(path, toMap), geo.turn));
    return (geo.turn ? [0, -geo.turn, geo.turn] : [0])
      .map((shift) => onMap.map((path) => mapPath(path, (x, y) => toGrid(unwrapped, x + shift, y))))
      .filter((copy) => overlap(boxOf(copy), whole));
  };
  const pointOnGrid: Transform = (x, y) => {
    const onMap = toMap(x, y);
    return geo.cellAt(...onMap) ? toGrid(geo, ...onMap) : [Number.NaN, Number.NaN];
  };

  return (shape) => ({
    points: shape.points.map((path) => mapPath(path, pointOnGrid)),
    lines: shape.lines.flatMap((line) => copies([line]).flat()),
    polygons: shape.polygons.flatMap(copies),
  });
}

/** A step from 179 to -179 goes the short way, to 181. A step of a whole turn is the edge of a world map, and stays. */
function joinAtDateLine(path: Coordinates, turn: number): Coordinates {
  let shift = 0;
  for (let i = 2; turn && i < path.length; i += 2) {
    const step = path[i] + shift - path[i - 2];
    if (Math.abs(step) > 0.75 * turn && Math.abs(step) < turn * (1 - 1e-12)) shift -= Math.sign(step) * turn;
    path[i] += shift;
  }
  return path;
}
