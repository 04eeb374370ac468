import { turnBetween } from "../../grid/cell-shape.js";
import type { Move } from "../../grid/moves.js";
import { tangentOf } from "../../search/radius/arcs.js";

/** A straight step between two of a route's cells, which are given by their places in it. */
export interface Segment extends Move {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  /** Of a budget. */
  readonly use: number;
  /** In degrees on the ground, at its start and at its end. NaN for a shortcut, which makes no turn. */
  readonly heading: number;
  readonly lastHeading: number;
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
  /** 0 for none. */
  readonly radius: number;
}

const ALWAYS_KEPT = 32;

/** Where lengths vary, lines along one straight differ by a hair, and every one of them would be kept. */
const isRoomier = (spare: number, than: number): boolean => spare - 1e-3 * Math.abs(spare) > than;

export const isLeap = (segment: Segment): boolean => Number.isNaN(segment.heading);

/** Whether it is one of the route's steps. */
export const isOwn = ({ from, to }: Segment): boolean => to === from + 1;

export const isTurn = (a: Segment | undefined, b: Segment): boolean => angleOf(a, b) > 0;

/** NaN where there is no turn to speak of. */
function angleOf(a: Segment | undefined, b: Segment): number {
  if (!a) return Number.NaN;
  const angle = turnBetween(a.lastHeading, b.heading);
  return angle < 1e-9 ? 0 : angle;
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
    for (const segment of segments) {
      const before = linesTo[segment.from];
      if (before && bends) bendInto(segment, before, toll, rate, bends, lines);
      else if (before && weightAfter(before[0], segment, toll, rate) < (lines[0]?.weight ?? Infinity))
        lines[0] = longer(
          before[0],
          segment,
          segment.cost,
          segment.use,
          weightAfter(before[0], segment, toll, rate),
          0,
        );
    }
    if (bends) lines = fittest(lines);
    if (lines[0]?.last) linesTo[lines[0].last.to] = lines;
  }
  return lines.find((line) => line.spare >= 0);
}

const weightAfter = (before: Line, { cost, use }: Segment, toll: number, rate: number): number =>
  before.weight + cost + rate * use + toll;

const longer = (before: Line, last: Segment, cost: number, use: number, weight: number, spare: number): Line => ({
  before,
  last,
  count: before.count + 1,
  cost: before.cost + cost,
  use: before.use + use,
  weight,
  spare,
});

/** Adds the lines that end in a segment, but those that another beats on both weight and spare straight. */
function bendInto(segment: Segment, befores: Line[], toll: number, rate: number, bends: Bends, lines: Line[]): void {
  const { radius, maxTurn } = bends;
  const turnWeight = bends.cost + rate * bends.use;
  const metres = isLeap(segment) ? 0 : segment.metres;
  let least = Infinity;
  let roomiest = -Infinity;
  for (const before of befores) {
    const plain = weightAfter(before, segment, toll, rate);
    if (!radius && plain >= least) return;
    const angle = angleOf(before.last, segment);
    if (angle > maxTurn) continue;
    const tangent = radius && angle > 0 ? tangentOf(radius, angle) : 0;
    if (radius && angle !== 0 && before.spare < tangent) continue;
    const spare = radius && (angle === 0 ? before.spare : -tangent) + metres;
    const turns = angle > 0 ? 1 : 0;
    const weight = plain + turns * turnWeight;
    if (weight >= least && !isRoomier(spare, roomiest)) continue;
    roomiest = Math.max(roomiest, spare);
    least = Math.min(least, weight);
    lines.push(
      longer(before, segment, segment.cost + turns * bends.cost, segment.use + turns * bends.use, weight, spare),
    );
  }
}

/** Lightest first. Past the first few, a line stays only if it is the lightest to end in its segment, or the roomiest yet. */
function fittest(lines: Line[]): Line[] {
  const lasts = new Set<Segment | undefined>();
  let roomiest = -Infinity;
  return lines
    .sort((a, b) => a.weight - b.weight)
    .filter(({ last, spare }, rank) => {
      const isKept = rank < ALWAYS_KEPT || !lasts.has(last) || isRoomier(spare, roomiest);
      lasts.add(last);
      roomiest = Math.max(roomiest, spare);
      return isKept;
    });
}

export function segmentsOf(line: Line | undefined): Segment[] {
  const segments = [];
  for (; line?.last; line = line.before) segments.push(line.last);
  return segments.reverse();
}
