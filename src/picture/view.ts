import type { Area } from "../grid/layer.js";

/** A grid's shape on the ground. */
export interface Sheet {
  width: number;
  height: number;
  /** A cell's height over its width. It is negative where the first row belongs at the bottom. */
  aspect: number;
  /** A cell's width in `unit`, at evenly spaced rows from the first to the last. */
  cellWidths: number[];
  unit: "m" | "map units" | "cells";
  /** Where north lies, in radians clockwise from up. */
  north: number;
  /** Whether routes may leave by one side and come back by the other. */
  isRound?: boolean;
}

/** What a picture shows: the grid's point (row, col) lies at the pixel (x + col dx, y + row dy). */
export interface View {
  width: number;
  height: number;
  x: number;
  y: number;
  dx: number;
  dy: number;
}

export type Pixel = [x: number, y: number];

/** The view that holds all of `area` in its middle, in true proportions. */
export function viewOn({ aspect }: Sheet, area: Area, width: number, height: number): View {
  const dx = Math.min(width / area.width, height / area.height / Math.abs(aspect));
  const dy = dx * aspect;
  const [x, y] = [width / 2 - (area.col + area.width / 2) * dx, height / 2 - (area.row + area.height / 2) * dy];
  return { width, height, x, y, dx, dy };
}

/** The same view with `ratio` times as many pixels each way. */
export function magnified({ width, height, x, y, dx, dy }: View, ratio: number): View {
  const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  return { ...size, x: x * ratio, y: y * ratio, dx: dx * ratio, dy: dy * ratio };
}

/** The pixel of a cell's centre. */
export const pixelOf = (view: View, row: number, col: number): Pixel => [
  view.x + (col + 0.5) * view.dx,
  view.y + (row + 0.5) * view.dy,
];

/** The point under a pixel. Cell (r, c) spans r to r + 1 and c to c + 1. */
export const pointAt = (view: View, [x, y]: Pixel): [row: number, col: number] => [
  (y - view.y) / view.dy,
  (x - view.x) / view.dx,
];

/** The cells between two corners, as far as they lie on the grid, and at least one. */
export function areaBetween(size: { width: number; height: number }, a: readonly number[], b: readonly number[]): Area {
  const [[row, height], [col, width]] = [size.height, size.width].map((count, axis) => {
    const first = Math.max(0, Math.min(count - 1, Math.floor(Math.min(a[axis], b[axis]))));
    return [first, Math.max(1, Math.min(count, Math.ceil(Math.max(a[axis], b[axis]))) - first)];
  });
  return { row, col, width, height };
}
