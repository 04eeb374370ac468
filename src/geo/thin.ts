// A line that is drawn in more detail than its grid has would zigzag, if each vertex moved to the centre of its cell.
import { distanceToSegment } from "./densify.js";
import type { Point } from "./georeference.js";

// All in cells.
const TOLERANCE = 0.5;
const ON_CENTRE = 0.01;
/** Over a segment so long, moving an end to a centre does little harm. */
const LONG = 8;

/** At worst, the work grows with the square of a run of vertices. */
const MAX_RUN = 2048;

/**
 * Without the vertices that it stays within half a cell of anyway, by Douglas and Peucker. Its ends stay, and so does a
 * vertex that is on a centre or far from both its neighbours. Whole coordinates are the edges of cells.
 */
export function thinned(points: readonly Point[]): Point[] {
  const isFar = ([x, y]: Point, other: Point) => Math.hypot(x - other[0], y - other[1]) >= LONG;
  const isKept = points.map(
    (point, at) =>
      at % MAX_RUN === 0 ||
      at === points.length - 1 ||
      point.every((value) => Math.abs((value % 1) - 0.5) < ON_CENTRE) ||
      (isFar(point, points[at - 1]) && isFar(point, points[at + 1])),
  );
  for (let first = 0; first < points.length - 1; ) {
    const last = isKept.indexOf(true, first + 1);
    let [farthest, most] = [0, TOLERANCE];
    for (let at = first + 1; at < last; at++) {
      const apart = distanceToSegment(points[at], points[first], points[last]);
      if (apart > most) [farthest, most] = [at, apart];
    }
    if (farthest) isKept[farthest] = true;
    else first = last;
  }
  return points.filter((_, at) => isKept[at]);
}
