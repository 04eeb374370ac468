// A line with a radius never meets itself. The route did not, but a segment that cuts a corner may cross it elsewhere.
import { follows, meet } from "../../grid/meetings.js";
import type { Route } from "../../types/core.js";
import { isLeap, isOwn, type Line, type Segment, segmentsOf } from "./lightest.js";

/** After so many lines that meet themselves, none is given. */
const MAX_TRIES = 16;

/** The line that `choose` gives, once the segments that made its choices meet themselves are taken away. */
export function lightestSimple(
  { cells }: Route,
  arrivals: Segment[][],
  choose: (arrivals: Segment[][]) => Line | undefined,
): Line | undefined {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const line = choose(arrivals);
    const faulty = meetingIn(segmentsOf(line), cells[0]);
    if (!faulty.length) return line;
    // Those that skip the same cell would most likely cross as well.
    const kept = faulty.filter((segment) => !isOwn(segment)).map(({ from, to }) => (from + to) >> 1);
    arrivals = arrivals.map((segments) =>
      segments.filter(({ from, to }) => !kept.some((place) => from < place && place < to)),
    );
  }
  return undefined;
}

function meetingIn(segments: Segment[], [row, col]: readonly number[]): Segment[] {
  const straights = segments.map(({ dRow, dCol }) => {
    [row, col] = [row + dRow, col + dCol];
    return { row: row - dRow, col: col - dCol, dRow, dCol };
  });
  return segments.filter((segment, i) =>
    straights.some((other, j) => {
      if (Math.abs(i - j) < 2 || !meet(straights[i], other) || isLeap(segment) || isLeap(segments[j])) return false;
      return !(Math.abs(i - j) === segments.length - 1 && follows(straights[segments.length - 1], straights[0]));
    }),
  );
}
