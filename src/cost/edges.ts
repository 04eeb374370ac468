import { crossingOf, type Move, opposite, stationsOf } from "../grid/moves.js";
import { ORIGIN, STRIDE, TILE } from "../grid/tile-layout.js";
import { CELL_COUNT, EDGE_SIZE, FIRST, MOVE, PIECES, ROWS, SHARES, SIDES, STATION_CELLS } from "./ground-layout.js";

export const offsetOf = ({ dRow, dCol }: Move): number => dRow * STRIDE + dCol;

/** A move that leads down or east, together with its reverse. Cells are offsets in a frame. */
export class Edge {
  /** Pricing covers every such edge with an end in the tile: `rows` x `cols` from the frame cell `first`. */
  readonly first: number;
  readonly rows: number;
  readonly cols: number;
  /** The height of each is `share` of the way from the cell `low` to `high`. */
  readonly stations: { low: number; high: number; share: number }[];
  /** The same, as the kernel takes it. */
  readonly record: number[] = new Array(EDGE_SIZE).fill(0);

  constructor(readonly move: Move) {
    const { cells, corners } = crossingOf(move);
    this.first = ORIGIN - move.dRow * STRIDE - Math.max(move.dCol, 0);
    this.rows = TILE + move.dRow;
    this.cols = TILE + Math.abs(move.dCol);
    this.stations = stationsOf(move).map(({ low, high, share }) => ({
      low: offsetOf(low),
      high: offsetOf(high),
      share,
    }));

    const { record, stations } = this;
    const put = (at: number, values: number[]) => record.splice(at, values.length, ...values);
    record[FIRST] = this.first;
    record[ROWS] = this.rows;
    record[PIECES] = stations.length - 1;
    record[CELL_COUNT] = cells.length;
    put(MOVE, [move.dRow, move.dCol]);
    put(SIDES, corners.flat().map(offsetOf));
    // The kernel has a frame of heights for a third, a half and two thirds of the way south, and then east.
    const frameOf = (apart: number, share: number) => (apart ? Math.round(6 * share) - (apart > 1 ? 2 : -1) : -1);
    put(
      STATION_CELLS,
      stations.flatMap(({ low, high, share }) => [frameOf(high - low, share), low]),
    );
    put(
      SHARES,
      cells.flatMap((cell) => [offsetOf(cell), cell.share]),
    );
  }
}

/** The edges of some moves, and each move's index among them. */
export function edgesOf(moves: readonly Move[]): [edges: Edge[], edgeOf: number[]] {
  const byOffset = new Map(moves.map((move) => [Math.abs(offsetOf(move)), offsetOf(move) < 0 ? opposite(move) : move]));
  const offsets = [...byOffset.keys()];
  return [
    Array.from(byOffset.values(), (move) => new Edge(move)),
    moves.map((move) => offsets.indexOf(Math.abs(offsetOf(move)))),
  ];
}
