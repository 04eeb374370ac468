import type { Move } from "../../grid/moves.js";

/** A straight step between two of a route's cells, which are given by their places in it. */
export interface Segment extends Move {
  readonly from: number;
  readonly to: number;
  readonly row: number;
  readonly cost: number;
  /** Of a budget. */
  readonly use: number;
  /** NaN for a shortcut, which makes no turn. */
  readonly bearing: number;
  readonly metres: number;
}

/** Segments from the route's start, held as the last one and the line before it. */
export interface Line {
  readonly before?: Line;
  readonly last?: Segment;
  readonly count: number;
  readonly cost: number;
  readonly use: number;
  readonly weight: number;
  /** Metres since the last turn that its arc leaves free. */
  readonly spare: number;
}

/** What holds where one segment meets the next. */
export interface Bends {
  readonly cost: number;
  readonly use: number;
  readonly maxTurn: number;
  /** The straight metres that a turn in `row` needs on each side. */
  readonly room?: (row: number, from: Move, to: Move) => number;
}

export const isLeap = (segment: Segment): boolean => Number.isNaN(segment.bearing);

export const isTurn = (a: Segment | undefined, b: Segment): boolean => angleOf(a, b) > 0;

function angleOf(a: Segment | undefined, b: Segment): number {
  const apart = a ? Math.abs(a.bearing - b.bearing) : Number.NaN;
  return Math.min(apart, 360 - apart);
}

/**
 * The line of least cost + `rate` x use + `toll` x segments: a shortest path in an acyclic graph.
 * `arrivals` has the segments that end at each cell, in the route's order.
 */
export function lightest(
  arrivals: Segment[][],
  start: Line,
  toll: number,
  rate: number,
  bends?: Bends,
): Line | undefined {
  const linesTo = [[start]];
  let lines = linesTo[0];
  for (const segments of arrivals) {
    lines = [];
    let [least, roomiest] = [Infinity, 0];
    for (const segment of segments) {
      // Where bends matter, a line is beaten only by one that ends in the same segment.
      if (bends) least = Infinity;
      for (const before of linesTo[segment.from] ?? []) {
        let { cost, use } = segment;
        let spare = 0;
        if (bends) {
          const angle = angleOf(before.last, segment);
          if (angle > bends.maxTurn) continue;
          if (angle > 0) [cost, use] = [cost + bends.cost, use + bends.use];
          if (bends.room) {
            const room = angle > 0 ? bends.room(segment.row, before.last as Segment, segment) : 0;
            if (angle !== 0 && before.spare < room) continue;
            spare = (angle === 0 ? before.spare : -room) + (isLeap(segment) ? 0 : segment.metres);
          }
        }
        const weight = before.weight + cost + rate * use + toll;
        if (weight >= least && spare <= roomiest) continue;
        roomiest = least < Infinity ? Math.max(roomiest, spare) : spare;
        least = Math.min(least, weight);
        const count = before.count + 1;
        lines.push({ before, last: segment, count, cost: before.cost + cost, use: before.use + use, weight, spare });
      }
    }
    lines = bends ? lines.sort((a, b) => a.weight - b.weight) : lines.slice(-1);
    if (lines[0]?.last) linesTo[lines[0].last.to] = lines;
  }
  return lines.find((line) => line.spare >= 0);
}

export function segmentsOf(line: Line | undefined): Segment[] {
  const segments = [];
  for (; line?.last; line = line.before) segments.push(line.last);
  return segments.reverse();
}
