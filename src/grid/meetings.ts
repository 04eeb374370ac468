// Where a line through cell centres meets itself. Rows and columns are whole, so every test is exact.
import type { Move } from "./moves.js";

/** A straight part of a line. */
export interface Straight extends Move {
  readonly row: number;
  readonly col: number;
}

const sideOf = ({ row, col, dRow, dCol }: Straight, atRow: number, atCol: number): number =>
  Math.sign(dRow * (atCol - col) - dCol * (atRow - row));

const straddles = (a: Straight, b: Straight): boolean =>
  sideOf(a, b.row, b.col) * sideOf(a, b.row + b.dRow, b.col + b.dCol) <= 0;

const overlap = (a: number, byA: number, b: number, byB: number): boolean =>
  Math.min(a, a + byA) <= Math.max(b, b + byB) && Math.min(b, b + byB) <= Math.max(a, a + byA);

/** Whether two straights have a point in common. */
export const meet = (a: Straight, b: Straight): boolean =>
  overlap(a.row, a.dRow, b.row, b.dRow) && overlap(a.col, a.dCol, b.col, b.dCol) && straddles(a, b) && straddles(b, a);

/** Whether `next` starts where `last` ends, and meets it only there. So does a round trip's first straight its last. */
export const follows = (last: Straight, next: Straight): boolean =>
  last.row + last.dRow === next.row &&
  last.col + last.dCol === next.col &&
  (last.dRow * next.dCol !== last.dCol * next.dRow || last.dRow * next.dRow + last.dCol * next.dCol > 0);
