import { crossingOf, type Move, opposite, stationsOf } from "../grid/moves.js";
import { FRAME, ORIGIN, STRIDE, TILE } from "../grid/tile-layout.js";
import { BETWEEN, HEIGHTS } from "../kernel/kernel.js";

export const offsetOf = ({ dRow, dCol }: Move): number => dRow * STRIDE + dCol;

/** The frame of heights `share` of the way from each cell to the one `apart` from it: a third, a half or two thirds. */
export const heightsBetween = (apart: number, share: number): number =>
  apart ? BETWEEN + (Math.round(6 * share) - (apart > 1 ? 2 : -1)) * FRAME * 8 : HEIGHTS;

/** A move that leads down or east, together with its reverse. Cells are offsets in a frame. */
export class Edge {
  /** Pricing covers every such edge with an end in the tile: `rows` x `cols` from the frame cell `first`. */
  readonly first: number;
  readonly rows: number;
  readonly cols: number;
  readonly cells: number[];
  readonly shares: number[];
  readonly corners: number[][];
  /** Where the heights of each station are, for the step from a frame's first cell. */
  readonly stations: number[];
  readonly pieces: number;

  constructor(readonly move: Move) {
    const { cells, corners } = crossingOf(move);
    this.first = ORIGIN - move.dRow * STRIDE - Math.max(move.dCol, 0);
    this.rows = TILE + move.dRow;
    this.cols = TILE + Math.abs(move.dCol);
    this.cells = cells.map(offsetOf);
    this.shares = cells.map((cell) => cell.share);
    this.corners = corners.map((sides) => sides.map(offsetOf));
    this.stations = stationsOf(move).map(
      ({ low, high, share }) => heightsBetween(offsetOf(high) - offsetOf(low), share) + 8 * offsetOf(low),
    );
    this.pieces = this.stations.length - 1;
  }
}

const known = new Map<number, Edge>();

export function edgeOf(move: Move): Edge {
  const offset = offsetOf(move);
  if (offset < 0) return edgeOf(opposite(move));
  if (!known.has(offset)) known.set(offset, new Edge(move));
  return known.get(offset) as Edge;
}
