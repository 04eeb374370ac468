import { checkOneOf } from "../check.js";
import { LeastcostError } from "../errors.js";
import type { Compass, RouterOptions } from "../types/core.js";

export interface Move {
  readonly dRow: number;
  readonly dCol: number;
}

const COMPASS: Compass[] = ["NW", "N", "NE", "W", "E", "SW", "S", "SE"];

/** Whether a step is one of the 32 moves: it spans 3 cells at most, and is not a shorter one repeated. */
export const isMove = (step: Move): boolean =>
  spanOf(step) <= 3 && [2, 3].every((factor) => step.dRow % factor || step.dCol % factor);

function movesWithin(halo: number): Move[] {
  const moves = [];
  for (let dRow = -halo; dRow <= halo; dRow++) {
    for (let dCol = -halo; dCol <= halo; dCol++) {
      if (isMove({ dRow, dCol })) moves.push({ dRow, dCol });
    }
  }
  return moves;
}

/** Ground has true lengths, so it takes the moves that come nearest to a straight line. A board is priced cell by cell. */
export const defaultMoves = (isGround: boolean, { per, charge = "mean" }: Pick<RouterOptions, "per" | "charge">) =>
  isGround && per !== "cell" && charge === "mean" ? 32 : 8;

/** The moves in reading order: by row, then by column. Ties between routes go by this order. */
export function moveSet(moves: NonNullable<RouterOptions["moves"]>): Move[] {
  if (!Array.isArray(moves)) {
    if (moves === 4) return moveSet(["N", "E", "S", "W"]);
    return movesWithin([4, 8, 16, 32].indexOf(checkOneOf([4, 8, 16, 32], moves as number, "moves")));
  }
  if (!moves.length) throw new LeastcostError('moves needs at least one compass name, such as ["E", "S"].');
  for (const name of moves) checkOneOf(COMPASS, name, "A move");
  return movesWithin(1).filter((_, index) => moves.includes(COMPASS[index]));
}

/** Cells along the move's longer axis. */
export const spanOf = ({ dRow, dCol }: Move): number => Math.max(Math.abs(dRow), Math.abs(dCol));

export const opposite = ({ dRow, dCol }: Move): Move => ({ dRow: 0 - dRow, dCol: 0 - dCol });

/** Degrees clockwise from the row above, which is 360. */
export function bearingOf({ dRow, dCol }: Move): number {
  const degrees = (Math.atan2(dCol, -dRow) * 180) / Math.PI;
  return degrees > 0 ? degrees : degrees + 360;
}

/** What a step of any length passes over, relative to its first cell. */
export interface Crossing {
  /** In order, each with its share of the step. There is always an even number. */
  cells: (Move & { share: number })[];
  /** The two cells beside each corner that the step goes exactly through. */
  corners: [Move, Move][];
}

export function crossingOf({ dRow, dCol }: Move): Crossing {
  // The shares of its length at which the step meets the borders between rows, and between columns.
  const cutsOf = (cells: number) => Array.from({ length: Math.abs(cells) }, (_, at) => (at + 0.5) / Math.abs(cells));
  const cuts = [...new Set([0, ...cutsOf(dRow), ...cutsOf(dCol), 1])].sort((a, b) => a - b);
  const crossing: Crossing = { cells: [], corners: [] };
  for (let at = 1; at < cuts.length; at++) {
    const middle = (cuts[at - 1] + cuts[at]) / 2;
    const cell = { dRow: Math.round(dRow * middle), dCol: Math.round(dCol * middle), share: cuts[at] - cuts[at - 1] };
    const last = crossing.cells.at(-1);
    crossing.cells.push(cell);
    if (last && last.dRow !== cell.dRow && last.dCol !== cell.dCol) {
      crossing.corners.push([
        { dRow: last.dRow, dCol: cell.dCol },
        { dRow: cell.dRow, dCol: last.dCol },
      ]);
    }
  }
  return crossing;
}

/** Where a step passes each line of cell centres across its longer axis: `share` of the way from `low` to `high`. */
export function stationsOf(move: Move): { low: Move; high: Move; share: number }[] {
  const pieces = spanOf(move);
  return Array.from({ length: pieces + 1 }, (_, index) => {
    const row = (move.dRow * index) / pieces;
    const col = (move.dCol * index) / pieces;
    const low = { dRow: Math.floor(row), dCol: Math.floor(col) };
    return { low, high: { dRow: Math.ceil(row), dCol: Math.ceil(col) }, share: row - low.dRow + (col - low.dCol) };
  });
}
