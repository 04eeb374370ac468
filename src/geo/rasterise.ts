import type { Size } from "../grid/layer.js";
import type { Coordinates, Shape } from "./shape.js";

// Shapes here are in grid coordinates: x runs along columns, y along rows, and cell (r, c) spans c..c+1, r..r+1.

/** Takes the cells of `row` from column `first` to `last`, both included. A cell may come more than once. */
export type Paint = (row: number, first: number, last: number) => void;

/** A polygon whose edge lies on a cell's border, give or take rounding, does not touch that cell. */
const GRAZE = 1e-7;

/** Every cell that the shape touches. Those of a line share sides, so that no move can slip between them. */
export function paintTouched(shape: Shape, size: Size, paint: Paint): void {
  for (const path of shape.points) {
    for (let i = 0; i < path.length; i += 2) paintSegment(path, i, i, 0, size, paint);
  }
  for (const line of shape.lines) {
    for (let i = 0; i < line.length; i += 2) paintSegment(line, Math.max(0, i - 2), i, 0, size, paint);
  }
  for (const rings of shape.polygons) {
    paintInside(rings, size, paint);
    for (const ring of rings) {
      for (let i = 0; i < ring.length; i += 2) paintSegment(ring, i, (i + 2) % ring.length, GRAZE, size, paint);
    }
  }
}

/** The cells whose centres a polygon holds. */
export function paintInside(rings: Coordinates[], { width, height }: Size, paint: Paint): void {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    for (let i = 0; i < ring.length; i += 2) {
      const j = (i + 2) % ring.length;
      const [x0, y0, x1, y1] = [ring[i], ring[i + 1], ring[j], ring[j + 1]];
      const end = Math.min(height, Math.ceil(Math.max(y0, y1) - 0.5));
      for (let row = Math.max(0, Math.ceil(Math.min(y0, y1) - 0.5)); row < end; row++) {
        if (!crossings.has(row)) crossings.set(row, []);
        crossings.get(row)?.push(x0 + ((row + 0.5 - y0) * (x1 - x0)) / (y1 - y0));
      }
    }
  }
  for (const [row, xs] of crossings) {
    xs.sort((a, b) => a - b);
    for (let i = 0; i + 1 < xs.length; i += 2) {
      const [first, last] = [Math.max(0, Math.round(xs[i])), Math.min(width, Math.round(xs[i + 1])) - 1];
      if (first <= last) paint(row, first, last);
    }
  }
}

function paintSegment(path: Coordinates, from: number, to: number, graze: number, size: Size, paint: Paint): void {
  const [top, bottom] = path[from + 1] <= path[to + 1] ? [from, to] : [to, from];
  const [x0, y0, x1, y1] = [path[top], path[top + 1], path[bottom], path[bottom + 1]];
  const xAt = (y: number) => x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
  const lastRow = Math.min(size.height - 1, Math.floor(y1 - graze));
  for (let row = Math.max(0, Math.floor(y0 + graze)); row <= lastRow; row++) {
    const [enter, leave] = [row <= y0 ? x0 : row === y1 ? x1 : xAt(row), row + 1 >= y1 ? x1 : xAt(row + 1)];
    const first = Math.max(0, Math.floor(Math.min(enter, leave) + graze));
    const last = Math.min(size.width - 1, Math.floor(Math.max(enter, leave) - graze));
    if (first <= last) paint(row, first, last);
  }
}
