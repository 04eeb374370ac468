import type { Point, Transform } from "../crs/crs.js";
import type { Coordinates } from "./shape.js";

/** A segment is cut in three at most this often, into 6,561 pieces. */
const MAX_DEPTH = 8;
/** The share of a cell by which a curve may stray from its line. */
export const TOLERANCE = 0.05;
/** A segment of so few cells does not bend enough to be worth a look. */
export const SHORT_CELLS = 4;

/**
 * Converts a path. What is straight in one CRS is a curve in another, so a segment longer than `short` gains points
 * until it keeps within `tolerance` of that curve. Points that do not convert are left out.
 */
export function densify(path: Coordinates, convert: Transform, short: number, tolerance: number): Coordinates {
  const mapped: number[] = [];
  const keep = ([x, y]: Point) => Number.isFinite(x + y) && mapped.push(x, y);
  const follow = (x: number, y: number, dx: number, dy: number, start: Point, end: Point, depth: number): void => {
    if (depth < MAX_DEPTH && Math.abs(dx) + Math.abs(dy) > short) {
      const points = [start, convert(x + dx / 3, y + dy / 3), convert(x + (2 * dx) / 3, y + (2 * dy) / 3), end];
      const isStraight =
        distanceToSegment(points[1], start, end) <= tolerance && distanceToSegment(points[2], start, end) <= tolerance;
      if (!isStraight && points.some((point) => Number.isFinite(point[0]))) {
        for (let i = 0; i < 3; i++)
          follow(x + (i * dx) / 3, y + (i * dy) / 3, dx / 3, dy / 3, points[i], points[i + 1], depth + 1);
        return;
      }
    }
    keep(end);
  };
  let last: Point | undefined;
  for (let i = 0; i < path.length; i += 2) {
    const next = convert(path[i], path[i + 1]);
    if (last) follow(path[i - 2], path[i - 1], path[i] - path[i - 2], path[i + 1] - path[i - 1], last, next, 0);
    else keep(next);
    last = next;
  }
  return Float64Array.from(mapped);
}

export function distanceToSegment([x, y]: Point, [x0, y0]: Point, [x1, y1]: Point): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.max(0, Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
}

/** The path with what lies outside `box` pressed onto its edges. Inside, a line and a ring's interior stay as they were. */
export function confine(path: Coordinates, box: readonly number[]): Coordinates {
  const confined: number[] = [];
  const keep = (x: number, y: number) =>
    confined.push(Math.max(box[0], Math.min(box[2], x)), Math.max(box[1], Math.min(box[3], y)));
  for (let i = 0; i < path.length; i += 2) {
    // Where the segment meets the line of each edge, as a share of its length.
    const shares = i
      ? box.map((edge, k) => (edge - path[i - 2 + (k & 1)]) / (path[i + (k & 1)] - path[i - 2 + (k & 1)]))
      : [];
    for (const share of shares.filter((each) => each > 0 && each < 1).sort((a, b) => a - b))
      keep(path[i - 2] + share * (path[i] - path[i - 2]), path[i - 1] + share * (path[i + 1] - path[i - 1]));
    keep(path[i], path[i + 1]);
  }
  return Float64Array.from(confined);
}
