import { crossingOf, type Move, opposite, stationsOf } from "../grid/moves.js";
import { ORIGIN, STRIDE, TILE } from "../grid/tile-layout.js";

export const offsetOf = ({ dRow, dCol }: Move): number => dRow * STRIDE + dCol;

/** A move that leads down or east, together with its reverse. Cells are offsets in a frame. */
export class Edge {
  /** Pricing covers every such edge with an end in the tile: `rows` x `cols` from the frame cell `first`. */
  readonly first: number;
  readonly rows: number;
  readonly cols: number;
  readonly cells: number[];
  readonly shares: number[];
  readonly corners: number[][];
  readonly stations: { low: number; high: number; share: number }[];

  constructor(readonly move: Move) {
    const { cells, corners } = crossingOf(move);
    this.first = ORIGIN - move.dRow * STRIDE - Math.max(move.dCol, 0);
    this.rows = TILE + move.dRow;
    this.cols = TILE + Math.abs(move.dCol);
    this.cells = cells.map(offsetOf);
    this.shares = cells.map((cell) => cell.share);
    this.corners = corners.map((sides) => sides.map(offsetOf));
    this.stations = stationsOf(move).map(({ low, high, share }) => ({
      low: offsetOf(low),
      high: offsetOf(high),
      share,
    }));
  }
}

const known = new Map<number, Edge>();

export function edgeOf(move: Move): Edge {
  const offset = offsetOf(move);
  if (offset < 0) return edgeOf(opposite(move));
  if (!known.has(offset)) known.set(offset, new Edge(move));
  return known.get(offset) as Edge;
}
